"""The algorithms of `lodestone sample`, `fit --hidden` and `fit --base` in NumPy, on GenerativeBenchmark's inputs.

    python3 bench/generative/generative.py [CASE...]

Prints the best of a few runs of each case, small and large, in milliseconds. The work is arranged as suits NumPy:
hundreds of chains side by side, float32 BLAS, sublattices that are updated at once, and FFTs for wide stencils.
"""
import sys
import time

import numpy as np
import scipy.fft
import scipy.linalg
from scipy.special import logsumexp

F = np.float32
RNG = np.random.default_rng(0)
CHAINS = 256


def magnet(side):
    """A patch near its critical point, in which every pair is coupled."""
    y, x = np.divmod(np.arange(side * side), side)
    d2 = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2
    return np.where(d2 > 0, 0.25 / np.maximum(d2, 1) ** 2, 0).astype(F)


def signs(*shape):
    return np.where(RNG.random(shape, F) < 0.5, F(-1), F(1))


def noise(shape):
    """A spin goes up where its field exceeds this."""
    u = RNG.random(shape, F) + F(1e-12)
    return np.log(u / (1 - u + F(1e-12))) / 2


def sweep(J, s, beta=F(1)):
    """The heat bath on spins x chains, with one beta or one for each chain."""
    edge = noise(s.shape) / beta
    for row, spin, at in zip(J, s, edge):
        np.copysign(F(1), row @ s - at, out=spin)


def energy(J, s):
    return -np.einsum("ij,ij->j", s, J @ s) / 2


def sample(large):
    """25,600 sweeps, of 16 or 400 spins."""
    J = magnet(20 if large else 4)
    s = signs(len(J), CHAINS)

    def run():
        for _ in range(100):
            sweep(J, s)

    return run


def temper(large):
    """25,600 sweeps over ladders of 16 rungs, with swaps."""
    J = magnet(20 if large else 4)
    s = signs(len(J), CHAINS)
    betas = np.tile(np.linspace(1, 1e-6, 16, dtype=F), CHAINS // 16)

    def run():
        for step in range(100):
            sweep(J, s, betas)
            e = energy(J, s)
            cold = np.arange(step % 2, CHAINS - 1, 2)
            cold = cold[cold % 16 < 15]
            cold = cold[np.log(RNG.random(len(cold))) < (betas[cold] - betas[cold + 1]) * (e[cold] - e[cold + 1])]
            s[:, cold], s[:, cold + 1] = s[:, cold + 1], s[:, cold]

    return run


def anneal(large):
    """128 runs of 200 steps."""
    J = magnet(20 if large else 4)

    def run():
        s = signs(len(J), 128)
        logs = np.zeros(128)
        for step in range(1, 201):
            logs -= energy(J, s) / 200
            sweep(J, s, F(step / 200))
        return len(J) * np.log(2) + logsumexp(logs) - np.log(128)

    return run


def enumeration(large):
    """ln Z of 9 or 20 spins with 8 hidden units, with the spins split into two halves."""
    n = 20 if large else 9
    J = magnet(5)[:n, :n].astype(float)
    W = RNG.uniform(-0.3, 0.3, (8, n))

    def run():
        k = n // 2
        a, b = (2.0 * (np.arange(1 << m)[:, None] >> np.arange(m) & 1) - 1 for m in (k, n - k))
        logs = a @ J[:k, k:] @ b.T
        logs += (a @ J[:k, :k] * a).sum(1)[:, None] / 2 + (b @ J[k:, k:] * b).sum(1) / 2
        product = np.ones_like(logs)
        for w in W:
            u, v = np.exp(a @ w[:k]), np.exp(b @ w[k:])
            product *= np.stack([u, 1 / u], 1) @ np.stack([v, 1 / v])
        top = logs.max()
        return top + np.log(np.vdot(np.exp(logs - top), product))

    return run


def moments(large):
    """The means and pair correlations of 65,536 samples of 16 or 400 spins."""
    s = signs(65536, 400 if large else 16)
    return lambda: (s.mean(0), s.T @ s)


def hidden(large):
    """The flow and its gradient on 8,192 distinct samples: 16 spins with 8 units, or 100 with 32."""
    n, m = (100, 32) if large else (16, 8)
    X = signs(n, 8192)
    J, W = magnet(round(n**0.5)), RNG.uniform(-0.1, 0.1, (m, n)).astype(F)
    h, c = np.zeros((n, 1), F), np.zeros((m, 1), F)

    def run():
        tau = np.tanh(2 * W)
        logs = np.log(np.cosh(2 * W)).sum(0)[:, None] / 2
        total, dJ, dh, dW, dc = 0, 0, 0, 0, 0
        block = 65536 // (n * m) * 4  # keeps units x spins x samples in the cache
        for start in range(0, X.shape[1], block):
            s = np.ascontiguousarray(X[:, start : start + block])
            t = np.tanh(W @ s + c)
            factors = tau[:, :, None] * s
            factors *= t[:, None, :]
            np.subtract(1, factors, out=factors)
            flow = np.exp(logs - s * (J @ s + h)) * np.sqrt(factors.prod(0))
            slope = -s * flow
            np.divide(slope, factors, out=factors)
            pull = (1 - t * t) * (tau[:, None, :] @ factors)[:, 0] / 2
            total += flow.sum()
            dJ += slope @ s.T
            dh += slope.sum(1)
            dW += pull @ s.T + tau * flow.sum(1) + (1 - tau * tau) * (factors @ t[:, :, None])[..., 0]
            dc += pull.sum(1)
        return total, dJ + dJ.T, dh, dW, dc

    return run


def digits(large):
    """The flow and its gradient on 8,192 distinct samples: 16 spins in base 3, or 100 in base 5."""
    n, base = (100, 5) if large else (16, 3)
    levels = np.linspace(-1, 1, base, dtype=F)
    X = levels[RNG.integers(base, size=(8192, n))]
    J, h, own = magnet(round(n**0.5)), np.zeros(n, F), np.full(n, -0.25, F)

    def run():
        total, dJ, dh, down = 0, 0, 0, 0
        for s in np.split(X, 8 if large else 2):
            field = s @ J + h
            slope, bend = np.zeros_like(s), np.zeros_like(s)
            for value in levels:
                half, middle = (value - s) / 2, (value + s) / 2
                flow = np.exp(half * (field + own * middle))
                total += flow.sum()
                flow *= half
                slope += flow
                bend += flow * middle
            dJ += slope.T @ s
            dh += slope.sum(0)
            down += bend.sum(0)
        return total - X.size, dJ + dJ.T, dh, down

    return run


def links():
    near = {(y, x) for y in range(-3, 4) for x in range(-3, 4) if 0 < x * x + y * y <= 9}
    far = {
        (sy * y, sx * x)
        for d in (4, 6, 8, 11, 16)
        for y, x in ((0, d), (d, 0), (round(d / 2**0.5),) * 2)
        for sy in (-1, 1)
        for sx in (-1, 1)
    }
    return sorted(near | far)


def steer(large):
    """A step of a layer's refinement on four lattices: new fields, two sweeps, and the moments. One layer of 60 x 60,
    or the fourth of a stack of 510 x 510. No link joins two sites of a 5 x 5 sublattice, so each is updated at once."""
    side, above = (510, 3) if large else (60, 0)
    n, margin = side // 5, 4
    wide = n + 2 * margin
    own = [(y, x, F(0.25 / (x * x + y * y) ** 2)) for y, x in links()]
    upper = scipy.fft.rfft2(signs(above, 4, side, side), workers=-1)
    s = signs(5, 5, 4, wide, wide)
    inner = (Ellipsis, slice(margin, -margin), slice(margin, -margin))
    flat = s.reshape(5, 5, -1)
    pad = margin * (wide + 1)
    length = flat.shape[2] - 2 * pad
    ys, xs = np.array(links()).T

    def run():
        external = np.zeros_like(s)
        if above:
            kernel = np.zeros((above, 1, side, side), F)
            kernel[:, :, ys, xs] = 0.001
            field = scipy.fft.irfft2((scipy.fft.rfft2(kernel, workers=-1) * upper).sum(0), workers=-1)
            external[inner] = field.reshape(4, n, 5, n, 5).transpose(2, 4, 0, 1, 3)
        for _ in range(2):
            for a, b in np.ndindex(5, 5):
                total = external[a, b].reshape(-1)[pad:-pad] - noise(length)
                for y, x, weight in own:
                    at = pad + (a + y) // 5 * wide + (b + x) // 5
                    total = scipy.linalg.blas.saxpy(flat[(a + y) % 5, (b + x) % 5, at : at + length], total, a=weight)
                np.copysign(F(1), total, out=flat[a, b, pad:-pad])
                s[a, b] = np.pad(s[a, b][inner], ((0, 0), (margin, margin), (margin, margin)), "wrap")
        layer = scipy.fft.rfft2(s[inner].transpose(2, 3, 0, 4, 1).reshape(4, side, side), workers=-1)
        return [scipy.fft.irfft2((other * layer.conj()).sum(0), workers=-1)[ys, xs] for other in (*upper, layer)]

    return run


CASES = [sample, temper, anneal, enumeration, moments, hidden, digits, steer]

if __name__ == "__main__":
    for case in CASES:
        for size in ("small", "large") if case.__name__ in sys.argv or len(sys.argv) == 1 else ():
            work, times = case(size == "large"), []
            while len(times) < 3 or sum(times) < 0.3:
                began = time.perf_counter()
                work()
                times.append(time.perf_counter() - began)
            print(f"{case.__name__:12} {size:6} {1000 * min(times):10.3f}", flush=True)
