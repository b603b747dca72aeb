"""Times decoding to grey pixels, in milliseconds per megapixel on one core, beside Python's readers.

usage: decoding.py IMAGE.iml FOLDER [NAME...]     (after ./lodestone has been run once; with JDK 25 as java)
Saves the van Hateren image in every format under FOLDER. Each figure is the best of repeated reads from the page cache.
"""
import subprocess, sys, timeit
from pathlib import Path

import cv2, h5py, numpy as np, scipy.io, tifffile
from astropy.io import fits
from PIL import Image

here, folder = Path(__file__).parent, Path(sys.argv[2])
deep = np.fromfile(sys.argv[1], ">u2").reshape(1024, 1536).astype("u2")
grey = (255 * np.minimum(1, deep / np.quantile(deep, 0.995)) ** (1 / 2.2)).astype("u1")
colour = Image.fromarray(np.dstack([grey, np.roll(grey, 1, 1) // 8 * 7, np.roll(grey, 1, 0) // 4 * 3]))


def pillow(path):
    picture = Image.open(path)
    return np.asarray(picture.convert("L") if picture.mode == "RGB" else picture)


def hdf5(path):
    with h5py.File(path, "w") as f:
        f.create_dataset("a", data=deep, compression="gzip")


formats = {
    "raw.iml": (deep.astype(">u2").tofile, lambda p: np.fromfile(p, ">u2").astype("u2")),
    "grey8.png": (Image.fromarray(grey).save, pillow),
    "grey16.png": (Image.fromarray(deep).save, pillow),
    "rgb8.png": (colour.save, pillow),
    "plain16.tif": (lambda p: tifffile.imwrite(p, deep), tifffile.imread),
    "lzw16.tif": (lambda p: tifffile.imwrite(p, deep, compression="lzw"), lambda p: tifffile.imread(p, maxworkers=1)),
    "deflate16.tif": (lambda p: tifffile.imwrite(p, deep, compression="zlib", predictor=True), lambda p: tifffile.imread(p, maxworkers=1)),
    "float32.tif": (lambda p: tifffile.imwrite(p, deep / np.float32(7)), lambda p: np.rint(tifffile.imread(p) * 7).astype("u2")),
    "baseline.jpg": (lambda p: colour.save(p, quality=90), pillow),
    "progressive.jpg": (lambda p: colour.save(p, quality=90, progressive=True), pillow),
    "lossy.webp": (colour.save, pillow),
    "lossless.webp": (lambda p: colour.save(p, lossless=True), pillow),
    "rgb8.bmp": (colour.save, pillow),
    "grey16.pgm": (Image.fromarray(deep).save, pillow),
    "rgbe.hdr": (lambda p: cv2.imwrite(str(p), np.float32(colour) / 7), lambda p: cv2.imread(str(p), cv2.IMREAD_UNCHANGED) @ np.float32([0.114, 0.587, 0.299])),
    "uint16.fits": (lambda p: fits.writeto(p, deep), lambda p: fits.getdata(p)[::-1].copy()),
    "uint16.npy": (lambda p: np.save(p, deep), np.load),
    "v7.mat": (lambda p: scipy.io.savemat(p, {"a": deep}, do_compression=True), scipy.io.loadmat),
    "gzip.h5": (hdf5, lambda p: h5py.File(p)["a"][:]),
}
folder.mkdir(exist_ok=True)
paths = [folder / name for name in sys.argv[3:] or formats]
for path in paths:
    if not path.exists():
        formats[path.name][0](path)
java = ["java", "--add-modules=jdk.incubator.vector", "--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED", "-XX:+UseParallelGC"]
ours = subprocess.check_output([*java, "-cp", here / "../../lodestone-cli/target/lodestone.jar", here / "Decoding.java", *paths], text=True)
print("| File | Lodestone | Python |\n| --- | --- | --- |")
for path, seconds in zip(paths, ours.split()):
    theirs = min(timeit.repeat(lambda: formats[path.name][1](path), number=1, repeat=5))
    print(f"| `{path.name}` | {float(seconds) * 1e9 / deep.size:.1f} | {theirs * 1e9 / deep.size:.1f} |")
