#!/usr/bin/env python3
"""Times the commands on inputs that the races do not have, beside the baseline where it can read them.

usage, from the project's root: sweep.py VAN_HATEREN_FOLDER JPEG_FOLDER. It prints a Markdown table of seconds.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parent / "reference"))
import race
import reference

COMMANDS = ["layers", "spectrum", "patches", "clusters"]
images = [reference.read(file) for file in reference.find([sys.argv[1]])]
mosaic = np.block([[images[(4 * row + column) % len(images)] for column in range(4)] for row in range(4)])
INPUTS = {
    "One of 256 × 256": [images[0][:256, :256]],
    "48 of odd sizes, about 700 × 500": [image[: 449 + 2 * n, : 751 - 2 * n] for n, image in enumerate(images[:48])],
    "Four of 24 megapixels": [mosaic[n : n + 4000, n : n + 6000] for n in range(4)],
}


def seconds(*command):
    with tempfile.TemporaryDirectory() as folder:
        return f"{race.timed([*command, '-o', Path(folder, 'results')]):.1f}"


def row(name, folder, with_baseline):
    cells = [seconds("./lodestone", command, folder, "--no-report", "--quiet")
             + (" / " + seconds(sys.executable, reference.__file__, command, folder) if with_baseline else "")
             for command in COMMANDS]
    print("|", " | ".join([name, *cells]), "|", flush=True)


subprocess.run(["./lodestone", "--version"], check=True, stdout=subprocess.DEVNULL)
print("| Input |", " | ".join(f"`{command}`" for command in COMMANDS), "|\n|", "--- | " * (1 + len(COMMANDS)))
for name, arrays in INPUTS.items():
    with tempfile.TemporaryDirectory() as folder:
        for n, array in enumerate(arrays):
            np.save(Path(folder, f"{n:02}.npy"), array)
        row(name, folder, True)
row("The JPEG files", sys.argv[2], False)
