"""Made-up bags of vectors and of tiles, for the checks of learning from one label a bag."""

import numpy as np
import pandas as pd

from support.fixtures import tiles


def planted(bags=60, tiles=50, focus=2, classes=2, seed=0, width=48):
    """Bags in two parts each, and their classes, which take turns.

    Every bag has its own mix of six ordinary tissues. In a bag of any class but the first, the
    first `focus` tiles are of a tissue that only that class has.
    """
    tissues = np.random.default_rng(0).normal(size=(6 + classes, width))
    random = np.random.default_rng([seed, 1])
    truth = np.arange(bags) % classes
    made = []
    for label in truth:
        kinds = random.choice(6, tiles, p=random.dirichlet(np.ones(6)))
        if label:
            kinds[:focus] = 6 + label
        stain = 0.3 * random.normal(size=width)
        vectors = tissues[kinds] + stain + 0.7 * random.normal(size=(tiles, width))
        made.append(np.array_split(vectors.astype("f4"), min(2, tiles)))
    return made, truth


def cohort_table(patients, focus=1, seed=0, tissue="tumor", label="cancer"):
    """A table of synthetic tiles, ten for each patient, with the patient's label on each.

    Every second patient has this label, and `focus` tiles of this tissue among stroma and fat.
    """
    drawn = tiles(per_class=5 * patients, slides=5 * patients, seed=100 + seed)
    random = np.random.default_rng(seed)
    usual = list(random.permutation(drawn.paths[np.isin(drawn.labels, ["stroma", "fat"])]))
    telling = list(drawn.paths[drawn.labels == tissue])
    rows = []
    for number in range(patients):
        is_ill = number % 2 == 0
        for place in range(10):
            rows.append(
                {
                    "image": (telling if is_ill and place < focus else usual).pop(),
                    "label": label if is_ill else "normal",
                    "patient": f"S{seed}-P{number}",
                    "site": "ABC"[number % 3],
                }
            )
    return pd.DataFrame(rows)
