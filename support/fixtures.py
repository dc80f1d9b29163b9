"""Scratch folders, small data and stand-in models for the notebooks' checks."""

from collections.abc import Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from gauc.cli.main import main
from gauc.data.cases import Array, Cases
from gauc.data.synthetic import synthetic_tiles
from gauc.encoders.fusion import Balance
from gauc.encoders.image import FunctionEncoder
from gauc.files import scratch
from gauc.prompts.task import Task
from gauc.select.context import Context
from gauc.vlm.choice import open_vlm
from gauc.vlm.interface import Scores


def files_named(*names: str) -> Path:
    "A new folder of empty files."
    folder = scratch()
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def run(*arguments: object, status: int = 0) -> str:
    "What a gauc command prints. It must end with this status."
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        assert main([str(argument) for argument in arguments]) == status, err.getvalue()
    return out.getvalue() if "--json" in arguments else err.getvalue() + out.getvalue()


@cache
def _drawn_once(per_class: int, slides: int, seed: int) -> Cases:
    return synthetic_tiles(scratch(), per_class, slides, seed)


def tiles(per_class: int = 12, slides: int = 4, seed: int = 0) -> Cases:
    "Synthetic tiles of four classes."
    return _drawn_once(per_class, slides, seed)


def patients(count: int = 24, seed: int = 0) -> Cases:
    "Synthetic tiles with made-up metadata: a rare class, in older patients, two images each."
    cases = tiles(count, slides=1, seed=seed)
    rare, random = cases.labels == "tumor", np.random.default_rng(seed)
    ages = np.where(rare, 70, 40) + 5 * random.integers(0, 3, len(cases))
    columns = pd.DataFrame({"age": ages, "sex": random.choice(["female", "male"], len(cases))})
    cases = cases.assign(
        label=np.where(rare, "tumor", "other"),
        group=[f"P{seed}-{row // 2}" for row in range(len(cases))],
    )
    return replace(cases, columns=columns.astype(str)).with_fields(["age", "sex"])


def colours(images: Sequence[Image.Image]) -> Array:
    "A few quantiles of each colour channel."
    pixels = [np.asarray(image)[::2, ::2].reshape(-1, 3) for image in images]
    return np.array([np.quantile(one, [0.05, 0.25, 0.5, 0.9], axis=0).ravel() for one in pixels])


def colour_context(pool: Cases, vlm: Scores | None = None) -> Context:
    "A selector's context in which cases are embedded by their colours."
    encoder = FunctionEncoder(colours)

    def parts(cases: Cases) -> list[Array]:
        return [encoder.embed(list(cases.digests), list(cases.paths))]

    balance = Balance.of(parts(pool))
    return Context(Task.for_cases(pool), lambda cases: balance.fuse(parts(cases), 0), open_vlm(vlm))


class StandInVLM:
    "Adds `skill` to the true class of a known query, and noise that depends on the prompt."

    def __init__(self, cases: Cases, skill: float, sway: float = 0.3) -> None:
        self.truth = {
            Path(path).name: label for path, label in zip(cases.paths, cases.labels, strict=True)
        }
        self.skill, self.sway = skill, sway
        self.asked: list[list[str]] = []  # the images of each conversation

    def score(
        self, conversations: Sequence[Sequence[Mapping[str, Any]]], answers: Sequence[str]
    ) -> Array:
        scores = np.zeros((len(conversations), len(answers)))
        for row, messages in zip(scores, conversations, strict=True):
            parts = [part for message in messages for part in message["content"]]
            images = [Path(part["image"]).name for part in parts if "image" in part]
            self.asked.append(images)
            for text in [*images, parts[-1]["text"] + images[0]]:
                row += _noise(text, len(answers)) * self.sway
            row += self.skill * np.equal(np.array(answers, object), self.truth.get(images[-1], ""))
        return scores - 10


@cache
def _noise(text: str, size: int) -> Array:
    return np.random.default_rng(list(text.encode())).normal(size=size)
