"""Writes formats.zip: small images from encoders that are not ours, each with the grey pixels it must give.

usage: make_fixtures.py ../resources/org/lodestone/io/formats.zip
Needs numpy, scipy, pillow, tifffile, imagecodecs, h5py, astropy and opencv-python-headless.
"""
import bz2, gzip, lzma, struct, sys, tempfile, zipfile, zlib
from pathlib import Path

import cv2, h5py, imagecodecs, numpy as np, scipy.io, scipy.sparse, tifffile
from astropy.io import fits
from PIL import Image, ImageCms, ImageOps

H, W = 19, 37
rng = np.random.default_rng(0)
work = Path(tempfile.mkdtemp())
cases, refusals = [], []


def noise(depth, *shape):
    return rng.integers(0, 1 << depth, shape or (H, W)).astype("u1" if depth <= 8 else "u2")


def grey(rgb):
    return (np.asarray(rgb)[..., :3].astype("i8") @ [299, 587, 114] + 500) // 1000


def mapped(values):
    values = np.asarray(values, "f8")
    low = min(0, values.min())
    return np.floor((values - low) / (values.max() - low) * 65535 + 0.5)


def case(name, depth, expected, tolerance=0, option=""):
    """Records what a file must give, and returns the path to write it to."""
    expected = np.asarray(expected)
    cases.append((name, depth, tolerance, option, expected.reshape(-1, *expected.shape[-2:])))
    return work / name


def lossy(name, picture, tolerance=1, **how):
    picture.save(work / name, **how)
    case(name, 8, grey(ImageOps.exif_transpose(Image.open(work / name)).convert("RGB")), tolerance)


def packed_png(name, values, depth, interlace):
    """No Python encoder writes every depth, or interlaces. libpng confirms what this writes."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    steps = [(0, 0, 8, 8), (0, 4, 8, 8), (4, 0, 8, 4), (0, 2, 4, 4), (2, 0, 4, 2), (0, 1, 2, 2), (1, 0, 2, 1)] if interlace else [(0, 0, 1, 1)]
    rows = [row.reshape(-1, 1) for y, x, down, across in steps for row in values[y::down, x::across] if row.size]
    data = b"".join(b"\0" + np.packbits(row >> np.arange(depth)[::-1] & 1).tobytes() for row in rows)
    header = struct.pack(">IIBBBBB", values.shape[1], len(values), depth, 2 * (values.ndim - 2), 0, 0, interlace)
    file = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b"")
    assert (imagecodecs.png_decode(file) // max(1, 255 // ((1 << depth) - 1)) == values).all()
    case(name, depth, grey(values) if values.ndim == 3 else values).write_bytes(file)


def exif(orientation):
    tags = Image.Exif()
    tags[274] = orientation
    return tags


g1, g8, g16, c8, c16 = noise(1), noise(8), noise(16), noise(8, H, W, 3), noise(16, H, W, 3)
a8, stack, real = noise(8, H, W, 4), noise(16, 5, 9, 11), rng.normal(size=(H, W))
smooth = Image.fromarray(noise(8, 4, 6, 3)).resize((W, H), Image.BICUBIC)
indexed = Image.fromarray(c8).quantize(200)
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

# PNG
for depth in (1, 2, 4, 8, 16):
    for interlace in (False, True):
        packed_png(f"grey{depth}{'-interlaced' * interlace}.png", noise(depth), depth, interlace)
packed_png("interlaced.png", c16, 16, True)
packed_png("tiny-interlaced.png", g16[:1, :3], 16, True)
Image.fromarray(g8).save(case("transparent.png", 8, g8), transparency=1)
for depth in (8, 16):
    for bands, mode in ((2, "LA"), (3, "RGB"), (4, "RGBA")):
        a = noise(depth, H, W, bands)
        case(f"{mode}{depth}.png", depth, grey(a) if bands > 2 else a[..., 0]).write_bytes(imagecodecs.png_encode(a))
indexed.save(case("palette.png", 8, grey(indexed.convert("RGB"))), transparency=3)
smooth.save(case("filtered.png", 8, grey(smooth)), icc_profile=profile, optimize=True)
for name in ("SUB", "UP", "AVG", "PAETH"):
    cv2.imwrite(str(case(f"filter-{name}.png", 16, grey(c16))), c16[..., ::-1], [cv2.IMWRITE_PNG_FILTER, getattr(cv2, "IMWRITE_PNG_FILTER_" + name)])
for code in range(1, 9):
    Image.fromarray(g8).save(work / f"turn{code}.png", exif=exif(code))
    case(f"turn{code}.png", 8, ImageOps.exif_transpose(Image.open(work / f"turn{code}.png")))

# JPEG, WebP, BMP
lossy("grey.jpg", smooth.convert("L"))
for subsampling in range(3):
    lossy(f"subsampling{subsampling}.jpg", smooth, subsampling=subsampling)
lossy("progressive.jpg", smooth, progressive=True, icc_profile=profile)
lossy("bad-profile.jpg", smooth, icc_profile=b"not a profile" * 20)
lossy("rgb.jpg", smooth, keep_rgb=True)
lossy("restarts.jpg", smooth, restart_marker_blocks=1)
lossy("turned.jpg", smooth, exif=exif(6))
lossy("cmyk.jpg", Image.frombytes("CMYK", (W, H), a8.tobytes()))
Image.fromarray(c8).save(case("lossless.webp", 8, grey(c8)), lossless=True, icc_profile=profile)
Image.fromarray(a8).save(case("alpha.webp", 8, grey(a8)), lossless=True, exact=True)
smooth.save(case("smooth.webp", 8, np.rot90(grey(smooth), -1)), lossless=True, exif=exif(6))
for colours in (2, 4, 16, 200):
    few = Image.fromarray(c8).quantize(colours).convert("RGB")
    few.save(case(f"colours{colours}.webp", 8, grey(few)), lossless=True)
lossy("lossy.webp", smooth, 2)
lossy("lossy-grey.webp", Image.fromarray(g8), 2)
for mode in ("1", "L", "P", "RGB", "RGBA"):
    picture = indexed if mode == "P" else Image.fromarray(a8).convert(mode)
    picture.save(case(f"{mode}.bmp", 8, grey(picture.convert("RGB"))))

# TIFF
for compression in ("none", "lzw", "zlib", "packbits", "lzma", "zstd"):
    predictor = compression in ("lzw", "zlib")
    tifffile.imwrite(case(f"{compression}.tif", 16, g16), g16, compression=compression, predictor=predictor, rowsperstrip=7, byteorder=">")
runs = np.repeat(noise(3, 90, 60), 3, axis=1)
tifffile.imwrite(case("long-lzw.tif", 8, runs), runs, compression="lzw")
wide = noise(8, 60, 120)
tifffile.imwrite(case("full-table-lzw.tif", 8, wide), wide, compression="lzw")
tifffile.imwrite(case("tiled-planar.tif", 16, grey(c16)), np.moveaxis(c16, 2, 0), photometric="rgb", planarconfig="separate", tile=(16, 16), compression="lzw", predictor=True, bigtiff=True)
tifffile.imwrite(case("rgba.tif", 8, grey(a8)), a8, photometric="rgb", tile=(16, 32), compression="zlib", predictor=True)
for depth in (2, 4, 10, 12, 14):
    a = noise(depth)
    tifffile.imwrite(case(f"depth{depth}.tif", depth, a), a, bitspersample=depth)
tifffile.imwrite(case("white-is-zero.tif", 16, 65535 - g16), g16, photometric="miniswhite")
for kind in ("f2", "f4", "f8"):
    tifffile.imwrite(case(f"{kind}.tif", 16, mapped(real.astype(kind))), real.astype(kind), compression="zlib", predictor=True, tile=(16, 16))
for kind in ("i1", "i2", "i4", "i8"):
    a = (real * 30).astype(kind)
    tifffile.imwrite(case(f"{kind}.tif", 16, mapped(a)), a, compression="lzw", predictor=kind != "i8", byteorder=">")
tifffile.imwrite(case("whole-colour.tif", 8, grey(c8)), c8.astype("f4"), photometric="rgb", compression="lzw", predictor=True)
tifffile.imwrite(case("pages.tif", 16, stack), stack, photometric="minisblack")
tifffile.imwrite(case("imagej.tif", 16, stack), stack, imagej=True, truncate=True)
with tifffile.TiffWriter(case("thumbnail.tif", 16, g16)) as f:
    f.write(g16)
    f.write(g8[::4, ::4], subfiletype=1)
tifffile.imwrite(case("turned.tif", 8, np.rot90(g8)), g8, extratags=[(274, "H", 1, 8)])
indexed.save(case("palette.tif", 8, grey(indexed.convert("RGB"))))
inks = Image.frombytes("CMYK", (W, H), a8.tobytes())
inks.save(case("cmyk.tif", 8, grey(inks.convert("RGB"))))
for compression in ("group3", "group4", "tiff_ccitt"):
    Image.fromarray(g1 > 0).save(case(f"{compression}.tif", 1, g1), compression=compression)
Image.fromarray(g1 > 0).save(case("white-is-zero-fax.tif", 1, g1), compression="group4", tiffinfo={262: 0})
lossy("jpeg.tif", smooth, compression="jpeg")
tifffile.imwrite(work / "ycbcr-jpeg.tif", np.asarray(smooth), photometric="rgb", compression="jpeg", tile=(16, 16))
case("ycbcr-jpeg.tif", 8, grey(tifffile.imread(work / "ycbcr-jpeg.tif")), 1)
lossy("ycbcr.tif", smooth.convert("YCbCr"), compression="tiff_lzw")

# PNM and Radiance
for name, depth, a, expected in (("a.pbm", 1, g1 * 255, g1), ("a.pgm", 16, g16, g16), ("a.ppm", 8, c8[..., ::-1], grey(c8))):
    for raw in (0, 1):
        cv2.imwrite(str(case(("plain-", "raw-")[raw] + name, depth, expected)), a, [cv2.IMWRITE_PXM_BINARY, raw])
a = g16 % 1001
case("maxval.pgm", 10, [a, a[::-1]]).write_bytes(b"".join(b"P5 # note\n%d\t%d\n#\n1000\n" % (W, H) + b.astype(">u2").tobytes() for b in (a, a[::-1])))
cv2.imwrite(str(case("a.pam", 16, g16)), g16)
cv2.imwrite(str(case("a.pfm", 16, mapped(real.astype("f4")))), real.astype("f4"))
for name, light in (("runs.hdr", np.repeat(c8, 3, axis=1) / 7), ("flat.hdr", c8[:, :5] / 7)):
    cv2.imwrite(str(work / name), light.astype("f4"))
    case(name, 16, mapped(cv2.imread(str(work / name), cv2.IMREAD_UNCHANGED).astype("f8") @ [114, 587, 299] / 1000))

# FITS
fits.writeto(case("u8.fits", 8, g8[::-1]), g8)
fits.writeto(case("u16.fits", 16, g8[::-1]), g8.astype("u2"))
fits.writeto(case("cube.fits", 16, stack[:, ::-1]), stack.astype("i4"))
table = fits.BinTableHDU.from_columns([fits.Column("x", "E", array=real[0])])
fits.HDUList([fits.PrimaryHDU(), table, fits.ImageHDU(real, name="SCI")]).writeto(case("extension.fits", 16, mapped(real)[::-1]))
fits.HDUList([fits.PrimaryHDU(g8), fits.ImageHDU(g16, name="SCI")]).writeto(case("chosen.fits", 16, g16[::-1], option="variable=sci"))
for method in ("RICE_1", "GZIP_2"):
    fits.HDUList([fits.PrimaryHDU(), fits.CompImageHDU(g16, compression_type=method)]).writeto(case(f"{method}.fits.fz", 16, g16[::-1]))
fits.HDUList([fits.PrimaryHDU(), fits.CompImageHDU(real.astype("f4"), quantize_method=1, dither_seed=5)]).writeto(work / "quantised.fits")
case("quantised.fits", 16, mapped(fits.getdata(work / "quantised.fits"))[::-1], 1)
for suffix, codec in (("gz", gzip), ("bz2", bz2), ("xz", lzma)):
    case(f"u16.fits.{suffix}", 16, g8[::-1]).write_bytes(codec.compress((work / "u16.fits").read_bytes()))

# NumPy and raw
for order in "CF":
    for kind in (">u2", "<i4", ">f8"):
        np.save(case(f"{order}-{kind[1:]}.npy", 16, g16), g16.astype(kind, order=order))
    np.save(case(f"{order}-stack.npy", 16, stack), np.asarray(stack, order=order))
    np.save(case(f"{order}-stack-last.npy", 16, stack, option="axes=yxn"), np.asarray(np.moveaxis(stack, 0, 2), order=order))
    np.save(case(f"{order}-colour.npy", 16, grey(c16), option="axes=yxc"), np.asarray(c16, order=order))
    np.save(case(f"{order}-planes.npy", 8, grey(c8), option="axes=cyx"), np.asarray(np.moveaxis(c8, 2, 0), "i2", order=order))
np.save(case("bool.npy", 1, g1), g1 > 0)
np.save(case("batch.npy", 8, [grey(c8), grey(a8)]), np.array([c8, a8[..., :3]]))
np.save(case("squeezed.npy", 16, stack), stack[:, None, :, :, None])
np.savez(case("stored.npz", 16, stack), labels=np.arange(5), names=["a"], images=stack)
np.savez_compressed(case("chosen.npz", 8, g8, option="variable=b"), a=g16, b=g8)
stack.astype(">u2").tofile(case("frames.raw", 16, stack, option="raw=11x9:uint16be"))

# MATLAB and HDF5
scipy.io.savemat(case("v4.mat", 16, g16), {"n": 3.0, "image": g16.astype("f8")}, format="4")
scipy.io.savemat(case("v6.mat", 8, g8), {"note": "text", "x": np.arange(4), "image": g8})
scipy.io.savemat(case("v7.mat", 16, stack), {"images": np.moveaxis(stack, 0, 2)}, do_compression=True)
scipy.io.savemat(case("logical.mat", 1, g1), {"run": {"mask": g1 > 0, "n": 1}})
scipy.io.savemat(case("signed.mat", 16, mapped((real * 99).astype("i2"))), {"a": (real * 99).astype("i2")})
scipy.io.savemat(case("cells.mat", 16, stack, option="variable=c"), {"c": np.array([*stack, None], object)[:-1], "d": g8})
with h5py.File(case("plain.h5", 16, g16), "w") as f:
    f["scan/image"], f["scan/time"], f["title"], f["loop"] = g16.astype(">u2"), np.arange(3.0), "text", f["/"]
with h5py.File(case("chunked.h5", 16, stack), "w", libver=("v110", "v110")) as f:
    f.create_dataset("images", data=stack.astype(">u2"), chunks=(2, 4, 4), compression="gzip", shuffle=True, fletcher32=True)
with h5py.File(case("bool.h5", 1, g1), "w") as f:
    f.create_dataset("mask", data=g1 > 0, compression="lzf")
with h5py.File(case("unwritten.h5", 8, np.where(np.arange(H)[:, None] < 8, g8, 0)), "w") as f:
    f.create_dataset("image", (H, W), "u1", chunks=(8, W), fillvalue=0)[:8] = g8[:8]
with h5py.File(work / "refused-fill.h5", "w") as f:
    f.create_dataset("image", (H, W), "u1", chunks=(8, W), fillvalue=7)[:8] = g8[:8]
fits.PrimaryHDU(np.array([[1, -99]], "i2"), fits.Header([("BLANK", -99)])).writeto(work / "refused-blank.fits")
tifffile.imwrite(work / "refused-lab.tif", c8, photometric="cielab")
smooth.save(work / "refused-animated.webp", save_all=True, append_images=[indexed])
np.savez(work / "refused-two.npz", a=g8, b=g16)
np.save(work / "refused-complex.npy", real * 1j)
for name, reason in {"fill.h5": "never written", "blank.fits": "blank", "lab.tif": "colour model", "animated.webp": "animated", "two.npz": "--variable", "complex.npy": "c16"}.items():
    refusals.append(("refused-" + name, reason))


def v73(path, write):
    with h5py.File(path, "w", userblock_size=512) as f:
        write(f)
    with open(path, "r+b") as f:
        f.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")


def variable(f, name, values, kind, **how):
    dataset = f.create_dataset(name, data=values.T, **how)
    dataset.attrs["MATLAB_class"] = np.bytes_(kind)
    return dataset


v73(case("v73.mat", 16, stack), lambda f: (variable(f, "images", np.moveaxis(stack, 0, 2), "uint16"), variable(f, "text", g16, "char")))
v73(case("v73-logical.mat", 1, g1), lambda f: variable(f, "mask", g1, "logical", compression="gzip"))
v73(case("v73-cells.mat", 16, stack, option="variable=c"), lambda f: variable(
    f, "c", np.array([[variable(f, f"#refs#/{i}", a, "uint16").ref for i, a in enumerate(stack)]], h5py.ref_dtype), "cell"))
spikes = scipy.sparse.csc_matrix(g1 * (g8 > 200) * 1.0)
scipy.io.savemat(case("sparse.mat", 8, spikes.toarray()), {"s": spikes})
scipy.io.savemat(case("sparse-logical.mat", 8, spikes.toarray()), {"s": spikes > 0})


def sparse(f):
    f["s/data"], f["s/ir"], f["s/jc"] = spikes.data, spikes.indices.astype("u8"), spikes.indptr.astype("u8")
    f["s"].attrs["MATLAB_sparse"] = np.uint64(H)


v73(case("v73-sparse.mat", 8, spikes.toarray()), sparse)

with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as out:
    out.writestr("cases.csv", "".join(f"{n},{d},{t},{o},{e.shape[0]},{e.shape[2]},{e.shape[1]}\n" for n, d, t, o, e in cases))
    for name, *_, expected in cases:
        out.write(work / name, name)
        out.writestr(name + ".expected", expected.astype(">u2").tobytes())
    out.writestr("refusals.csv", "".join(f"{name},{reason}\n" for name, reason in refusals))
    for name, _ in refusals:
        out.write(work / name, name)
