"""Run the melanoma paper's grid: 2 encoders, 3 metadata formats, and K from 1 to 4.

python benchmarks/melanoma_grid.py TRAIN.csv TEST.csv OUT.csv

Neighbour votes are taken on all test cases, and the VLM is asked about 80 of each class. Votes are
also taken after splitting all the cases again, by lesion and by image, to show what leaks.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

import gauc
from gauc.data.metadata import SERIALIZATIONS
from gauc.data.splits import balanced_sample
from gauc.encoders.fusion import Balance, Embedder
from gauc.select.context import Context
from gauc.select.retrieval import neighbour_vote

SHOTS, ASKED, SPLITS = (1, 2, 3, 4), 160, 3


def votes(shown: list[gauc.Cases], queries: gauc.Cases) -> Iterator[dict[str, Any]]:
    for shots in SHOTS:
        answers = [neighbour_vote(cases[:shots]) for cases in shown]
        figures = gauc.evaluate(pd.DataFrame({"label": queries.labels, "prediction": answers}))
        yield {"K": shots, "answer": "vote"} | figures


def ask(context: Context, shown: list[gauc.Cases], queries: gauc.Cases) -> Iterator[dict[str, Any]]:
    rows = balanced_sample(queries.labels, ASKED)
    prompts = [shown[row][:shots] for row in rows for shots in SHOTS]  # each K extends the last
    scores = context.score(prompts, queries[rows.repeat(len(SHOTS))])
    for place, shots in enumerate(SHOTS):
        part = slice(place, None, len(SHOTS))
        table = pd.DataFrame(np.exp(scores[part]), columns=[f"p_{c}" for c in queries.classes])
        table = table.div(table.sum(axis=1), axis=0).assign(label=queries.labels[rows])
        table["prediction"] = table["vlm_answer"] = np.array(queries.classes)[
            scores[part].argmax(1)
        ]
        table["neighbour_vote"] = [neighbour_vote(cases) for cases in prompts[part]]
        figures = gauc.evaluate(table, positive="melanoma")
        yield {"K": shots, "answer": "vlm"} | figures


def main(train_table: str, test_table: str, out: str) -> None:
    train, test = (
        gauc.load(t, fields="age,sex,site").checked()[0] for t in (train_table, test_table)
    )
    everything, vlm, text, results = train + test, gauc.VLM(image_size=256), gauc.TextEncoder(), []
    for name, form in product(["resnext50", "efficientnetv2-m"], SERIALIZATIONS):
        embedder = Embedder(gauc.ImageEncoder(name, layers="last"), text, form)
        embedder = embedder.knowing(everything, embedder(everything))
        balance, cell = Balance.of(embedder(train)), {"encoder": name, "format": form}
        raw = Context(gauc.Task.for_cases(train), lambda c, e=embedder: np.hstack(e(c)), vlm, form)
        balanced = replace(raw, embed=lambda c, e=embedder, b=balance: b.fuse(e(c), 0.05))
        for fusion, context in {"raw": raw, "balanced": balanced}.items():
            shown = gauc.RAG(max(SHOTS)).fit(train, context).select(test)
            rows = [*votes(shown, test), *(ask(context, shown, test) if fusion == "raw" else ())]
            results += [cell | {"fusion": fusion, "split": "given"} | row for row in rows]
        for by, seed in product(["group", "image"], range(SPLITS * (form == "attribute-value"))):
            pool, _, queries = gauc.two_stage_split(everything, by=by, seed=seed)
            shown = gauc.RAG(max(SHOTS), exclude=by).fit(pool, raw).select(queries)
            results += [
                cell | {"fusion": "raw", "split": by} | row for row in votes(shown, queries)
            ]
        pd.json_normalize(results).to_csv(out, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
