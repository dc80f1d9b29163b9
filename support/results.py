"""Made-up results of a study, for the checks of its tables."""

import pandas as pd


def made_up_results() -> pd.DataFrame:
    "Three selectors and a control, with an accuracy and an ECE that rise a little with the seed."
    figures = {"gauc": (0.6, 0.3), "knn": (0.5, 0.2), "random": (0.4, 0.1), "linear": (0.9, 0.01)}
    results = pd.DataFrame(
        {"method": method, "seed": seed, "metric": metric, "value": value * (1 + seed / 100)}
        for method, values in figures.items()
        for metric, value in zip(["accuracy", "ece"], values, strict=True)
        for seed in range(7)
    ).assign(model="vlm", shots=3, evidence="vlm", labels_used=12)
    control = results["method"] == "linear"
    results.loc[control, ["model", "evidence", "labels_used"]] = ["", "direct", 400]
    return results
