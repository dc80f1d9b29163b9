"""Compare the budgeted search with 200 of the authors' random swaps, on one pool and its probes.

python benchmarks/search.py DATA SEED [SEED ...]
"""

import os
import sys
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

import gauc
from gauc.select.context import Context


class Recorder:
    "A selector that keeps what it is lent, so that each search gets the same."

    def fit(self, pool: gauc.Cases, context: Context) -> None:
        Recorder.lent = pool, context


def main(data: str, *seeds: str) -> None:
    gauc.Classifier(Recorder(), vlm=None, verbose=False).fit(gauc.load(data))
    pool, context = Recorder.lent
    for seed in map(int, seeds):
        for selector in (gauc.GAUC(), gauc.GAUC(search="random-swap", budget=200)):
            store = TemporaryDirectory()  # so that no score is remembered from an earlier search
            os.environ["GAUC_CACHE"] = store.name
            vlm, start = gauc.VLM(image_size=256), time.perf_counter()
            selector.fit(pool, replace(context, vlm=vlm, seed=seed))
            print(
                f"seed {seed}, {selector.search}: {vlm.work}, {time.perf_counter() - start:.0f} s"
            )
            kept = selector.history_.query("kept")
            print("gains:", (-kept.objective.diff()).groupby(kept.move).sum().round(3).to_dict())
            print(selector.summary_.round(4).to_string(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
