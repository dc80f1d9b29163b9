"""Judge each shortcut against the exact mode, on held-out groups of the training data.

python benchmarks/shortcuts.py TRAIN [SIZE ...]

A shortcut passes if its balanced accuracy is at most one standard error below the exact mode's.
"""

import sys

import numpy as np

import gauc

POOL, JUDGED = 2000, 320


def report(
    name: str, pool: gauc.Cases, model: gauc.Classifier, exact: gauc.Classifier, *kinds: str
) -> None:
    counts = np.unique(pool.labels, return_counts=True)[1]
    for kind in kinds:
        ours, theirs = (one.held_out_.loc[kind] for one in (model, exact))
        right = theirs["balanced_accuracy"]
        size = len(counts) ** 2 / (1 / counts).sum() if kind == "cases" else theirs["cases"]
        error = (right * (1 - right) / size) ** 0.5
        verdict = "passes" if ours["balanced_accuracy"] >= right - error else "FAILS"
        print(
            f"{name}, {kind}: {ours['balanced_accuracy']:.3f} against {right:.3f} ± {error:.3f} "
            f"on {ours['cases']:.0f} cases: {verdict}",
            flush=True,
        )


def main(data: str, *sizes: str) -> None:
    cases = gauc.load(data)
    pool = cases[np.sort(np.random.default_rng(0).permutation(len(cases))[:POOL])]

    def fit(vlm: gauc.VLM | None, precision: str = "auto") -> gauc.Classifier:
        encoder = gauc.ImageEncoder(precision=precision)
        options = {"vlm": vlm, "encoder": encoder, "validation_size": JUDGED, "verbose": False}
        return gauc.Classifier(gauc.MMD(), **options).fit(pool)

    report("the encoder in auto precision", pool, fit(None), fit(None, "float32"), "cases")
    exact = fit(gauc.VLM(precision="float32"))
    for size in sizes or ("512", "448", "384", "256"):
        quick = fit(gauc.VLM(image_size=int(size)))
        report(f"{size} px in auto precision", pool, quick, exact, "calibrated", "readout")


if __name__ == "__main__":
    main(*sys.argv[1:])
