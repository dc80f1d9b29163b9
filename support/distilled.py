"""A small pool, and how well a network learns from a few images that stand for it."""

import numpy as np
import torch
from torch import Tensor

from gauc.baselines.distillation import as_inputs, augment, convnet
from gauc.baselines.training import descend, pixels, seeded
from support.fixtures import tiles


def small_pool(seed: int = 0) -> tuple[Tensor, Tensor]:
    "Synthetic tiles of 16 pixels, and their classes."
    cases = tiles(per_class=24, seed=seed)
    return pixels(cases.paths, 16), torch.from_numpy(np.searchsorted(cases.classes, cases.labels))


def accuracy_after_training(made: Tensor) -> float:
    "On new tiles, of a network trained on these images, whose four classes take turns."
    (images, truth), labels = small_pool(seed=1), torch.arange(len(made), device=made.device) % 4
    with seeded(0):
        network = convnet(16, 16, 4)
        optimizer = torch.optim.Adam(network.parameters(), 3e-3)
        for _ in range(100):
            logits = network(augment(made, torch.rand(6)))
            descend(optimizer, torch.nn.functional.cross_entropy(logits, labels))
    return float((network(as_inputs(images)).argmax(1).cpu() == truth).float().mean())
