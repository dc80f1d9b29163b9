"""Measure how well a VLM learns from random demonstrations.

python benchmarks/in_context.py TRAIN TEST VLM [SHOTS ...] [--rotated] [--draws 10]

Each draw takes SHOTS random cases of each class from TRAIN. The VLM's raw answer and the case
evidence are given just those labels, and classify all of TEST. The interval is Student's, over
the draws. With --rotated, every class is also shown and listed under the name of another.
"""

from argparse import ArgumentParser
from dataclasses import replace

import numpy as np
from scipy import stats

import gauc
from gauc.data.splits import balanced_sample


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    for name in ("train", "test", "vlm"):
        parser.add_argument(name)
    parser.add_argument("shots", type=int, nargs="*", default=[3])
    parser.add_argument("--rotated", action="store_true")
    parser.add_argument("--draws", type=int, default=10)
    options = parser.parse_args()
    train, test = gauc.load(options.train), gauc.load(options.test)
    vlm, encoder, task = gauc.VLM(options.vlm), gauc.ImageEncoder(), gauc.Task.for_cases(train)
    names = np.roll(task.answers, 1).tolist()
    rotated = replace(task, classes=dict(zip(train.classes, names, strict=True)))
    ways = {"vlm": {"vlm": vlm, "evidence": "vlm", "task": task}, "cases": {"vlm": None}}
    if options.rotated:
        ways["vlm, rotated names"] = ways["vlm"] | {"task": rotated}
    for shots in options.shots:
        for name, settings in ways.items():
            figures = []
            for seed in range(options.draws):
                pool = train[balanced_sample(train.labels, shots * len(train.classes), seed)]
                model = gauc.Classifier(gauc.Random(shots), encoder=encoder, seed=seed, **settings)
                table = model.set_params(verbose=False).fit(pool).predict_table(test)
                figures.append(gauc.evaluate(table)["balanced_accuracy"])
            mean = np.mean(figures)
            low, high = stats.t.interval(0.95, len(figures) - 1, mean, stats.sem(figures) + 1e-9)
            print(f"{shots} shots, {name}: {mean:.3f} ({low:.3f} to {high:.3f})", flush=True)


if __name__ == "__main__":
    main()
