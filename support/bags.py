"""Made-up bags of vectors, for the checks of learning from one label a bag."""

import numpy as np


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
