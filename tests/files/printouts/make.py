"""Writes one 17 x 17 grid as Python, NumPy and pandas really print and save it. Run in this folder."""
import json
import numpy as np
import pandas as pd

grid = np.array([[((7 * x * x + 13 * y + 5 * x * y) % 211 - 100) / 8 for x in range(17)] for y in range(17)])
frame = pd.DataFrame(grid)
points = pd.DataFrame([(x, y, grid[y, x]) for x in range(17) for y in range(17)], columns=["x", "y", "height"])
pd.set_option("display.width", 80)
with pd.option_context("display.max_columns", None):
    wrapped = str(frame)

np.savetxt("numpy-savetxt.txt", grid, fmt="%.4e", header="heights [m], 17 x 17")
for name, text in {
    "python-print": str(grid.tolist()),
    "python-numpy-scalars": str([list(row) for row in grid]),
    "python-tuples": "\n".join(str(tuple(row)) for row in grid.tolist()),
    "python-dict": str({"size": 17, "corners": [0, 0, 0, 0], "heights": grid.tolist()}),
    "python-json": json.dumps({"heights": grid.tolist()}),
    "numpy-print": str(grid),
    "numpy-print-flat": str(grid.ravel()),
    "numpy-repr": repr(grid.astype("float32")),
    "numpy-rows": str(list(grid)),
    "pandas-csv": frame.to_csv(),
    "pandas-csv-no-index": frame.to_csv(index=False),
    "pandas-csv-no-header": frame.to_csv(header=False),
    "pandas-csv-european": frame.to_csv(sep=";", decimal=","),
    "pandas-csv-quoted-commas": frame.to_csv(decimal=","),
    "pandas-to-string": frame.to_string(),
    "pandas-print-wrapped": wrapped,
    "pandas-json": frame.to_json(),
    "pandas-json-split": frame.to_json(orient="split"),
    "pandas-json-records": frame.to_json(orient="records"),
    "pandas-series": pd.Series(grid.ravel()).to_csv(),
    "pandas-series-no-index": pd.Series(grid.ravel()).to_csv(index=False),
    "pandas-points": points.to_csv(),
    "cut-numpy": str(np.tile(grid, (2, 2))),
    "cut-numpy-repr": repr(np.tile(grid, (2, 2))),
    "cut-pandas": str(pd.DataFrame(np.tile(grid, (4, 4)))),
}.items():
    with open(f"{name}.txt", "w") as file:
        print(text, file=file)
