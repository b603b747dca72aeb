/* Speed baseline: heat-bath sweeps of the periodic J1..J4 Ising lattice, as a plain loop.
 * usage: heat_bath SIDE J1 J2 J3 J4 FIELD SWEEPS SEED; prints the energy per spin after each sweep. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t state;

static inline uint32_t draw(void) {
    state += 0x9e3779b97f4a7c15u;
    __uint128_t product = (__uint128_t)state * (state ^ 0xd1b54a32d192ed03u);
    return (uint32_t)(product >> 64) ^ (uint32_t)product;
}

int main(int argc, char **argv) {
    if (argc != 9) return 2;
    const int side = atoi(argv[1]), w = side + 4, sweeps = atoi(argv[7]);
    const double j[4] = {atof(argv[2]), atof(argv[3]), atof(argv[4]), atof(argv[5])}, h = atof(argv[6]);
    state = strtoull(argv[8], NULL, 10) * 0x2545f4914f6cdd1du;

    /* The chance of +1, by the number of up spins in each of the four shells. */
    static uint32_t up[5][5][5][9];
    for (int a = 0; a < 5; a++)
        for (int b = 0; b < 5; b++)
            for (int c = 0; c < 5; c++)
                for (int d = 0; d < 9; d++) {
                    double f = h + j[0] * (2 * a - 4) + j[1] * (2 * b - 4) + j[2] * (2 * c - 4) + j[3] * (2 * d - 8);
                    up[a][b][c][d] = (uint32_t)(4294967295.0 / (1 + exp(-2 * f)));
                }

    /* Spins are 0 or 1, inside a border of two that copies the far side. */
    uint8_t *spins = (uint8_t *)calloc((size_t)w * w, 1) + 2 * w + 2;
    for (int sweep = 0; sweep < sweeps; sweep++) {
        for (int y = 0; y < side; y++) {
            uint8_t *row = spins + y * w;
            for (int x = 0; x < side; x++) {
                uint8_t *s = row + x;
                int a = s[-1] + s[1] + s[-w] + s[w];
                int b = s[-w - 1] + s[-w + 1] + s[w - 1] + s[w + 1];
                int c = s[-2] + s[2] + s[-2 * w] + s[2 * w];
                int d = s[-w - 2] + s[-w + 2] + s[w - 2] + s[w + 2] + s[-2 * w - 1] + s[-2 * w + 1] + s[2 * w - 1] + s[2 * w + 1];
                *s = draw() < up[a][b][c][d];
                if (x < 2) s[side] = *s;
            }
            memcpy(row - 2, row + side - 2, 2);
            if (y < 2) memcpy(row - 2 + side * w, row - 2, w);
            if (y >= side - 2) memcpy(row - 2 - side * w, row - 2, w);
        }
        long unlike[4] = {0}, ones = 0;
        for (int y = 0; y < side; y++) {
            int a = 0, b = 0, c = 0, d = 0, n = 0;
            for (const uint8_t *s = spins + y * w, *end = s + side; s < end; s++) {
                a += (uint8_t)((*s ^ s[1]) + (*s ^ s[w]));
                b += (uint8_t)((*s ^ s[w - 1]) + (*s ^ s[w + 1]));
                c += (uint8_t)((*s ^ s[2]) + (*s ^ s[2 * w]));
                d += (uint8_t)((*s ^ s[w - 2]) + (*s ^ s[w + 2]) + (*s ^ s[2 * w - 1]) + (*s ^ s[2 * w + 1]));
                n += *s;
            }
            unlike[0] += a, unlike[1] += b, unlike[2] += c, unlike[3] += d, ones += n;
        }
        double n = (double)side * side, energy = -h * (2 * ones / n - 1);
        for (int k = 0; k < 4; k++) energy -= j[k] * ((k == 3 ? 4 : 2) - 2 * unlike[k] / n);
        printf("%.8f\n", energy);
    }
    return 0;
}
