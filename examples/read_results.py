#!/usr/bin/env python3
"""Reads a folder that `lodestone analyze` wrote: a headline, a table and a model. usage: read_results.py FOLDER"""
import csv
import json
import sys
from pathlib import Path

import numpy as np

folder = Path(sys.argv[1])
headlines = json.loads((folder / "summary.json").read_text(encoding="utf-8"))["headlines"]
eta = headlines["eta_image"]
print(f"eta = {eta['value']:.3f} ({eta['low']:.3f} to {eta['high']:.3f})")

# The nearest-neighbour coupling of the critical layer, from the table and again from the matrix.
name = f"layer-{headlines['critical_layer']['value']:.0f}"
with open(folder / "tables/couplings.csv", encoding="utf-8") as table:
    row = next(r for r in csv.DictReader(table) if r["model"] == name and r["distance2"] == "1")
couplings = np.load(folder / f"models/{name}.npz")["J"]
y, x = np.divmod(np.arange(len(couplings)), int(len(couplings) ** 0.5))  # spins go row by row
j1 = couplings[(y[:, None] - y) ** 2 + (x[:, None] - x) ** 2 == 1].mean()
print(f"J1 of {name} = {j1:.4f}; the table has {float(row['mean']):.4f}")
assert abs(j1 - float(row["mean"])) < 1e-8
