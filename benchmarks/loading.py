"""Time loading and inspecting 10,000 and 100,000 cases: a table, and small distinct images.

python benchmarks/loading.py
"""

import timeit

import numpy as np
import pandas as pd
from PIL import Image

import gauc
from gauc.testing.fixtures import scratch


def main() -> None:
    folder, random, rows = scratch(), np.random.default_rng(0), np.arange(100_000)
    names = [f"{row // 1000}/{row}.bmp" for row in rows]
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        Image.fromarray(random.integers(0, 256, (8, 8, 3), np.uint8)).save(folder / name)
    table = pd.DataFrame(
        {"image": names, "label": rows % 8, "patient": rows // 5, "age": rows % 61}
    )
    seconds = []
    for count in (10_000, 100_000):
        table[:count].to_csv(path := folder / "cases.csv", index=False)
        runs = timeit.repeat(
            lambda p=path: gauc.inspect(gauc.load(p, fields="age")), number=1, repeat=2
        )
        seconds.append(min(runs))
        print(f"{count:,} cases: {seconds[-1]:.1f} s, {seconds[-1] / seconds[0]:.1f}x")


if __name__ == "__main__":
    main()
