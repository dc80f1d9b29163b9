"""Time `VLM.score` in float32 beside a stock call per query and a hand-copied prefix cache.

python benchmarks/scoring.py DATA

The peers are plain transformers, and score one answer for each query where gauc scores them all.
"""

import copy
import sys
import time
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

import gauc
from gauc.data.splits import balanced_sample
from gauc.prompts.messages import Message, conversations
from gauc.vlm.local import DEFAULT_VLM

SHOWN, QUERIES, STOCK_QUERIES = 24, 64, 3


class Peers:
    def __init__(self) -> None:
        self.processor = AutoProcessor.from_pretrained(DEFAULT_VLM, do_image_splitting=False)
        self.model = AutoModelForImageTextToText.from_pretrained(DEFAULT_VLM, dtype=torch.float32)

    def inputs(self, messages: list[Message], first: bool = True) -> Any:
        text = self.processor.apply_chat_template(messages, tokenize=False)
        paths = [part["image"] for m in messages for part in m["content"] if "image" in part]
        text = text if first else text.removeprefix("<|im_start|>")
        images = [Image.open(path).convert("RGB") for path in paths]
        return self.processor(text=text, images=images, return_tensors="pt")

    @torch.inference_mode()
    def prefix(self, messages: list[Message]) -> Any:
        return self.model(**self.inputs(messages), use_cache=True, logits_to_keep=1).cache

    @torch.inference_mode()
    def score(self, messages: list[Message], answer: str, cache: Any = None) -> float:
        turn = {"role": "assistant", "content": [{"type": "text", "text": answer}]}
        inputs = self.inputs([*messages, turn], first=cache is None)
        del inputs["attention_mask"]
        count = len(self.processor.tokenizer(f" {answer}")["input_ids"]) + 1  # with end of turn
        logits = self.model(**inputs, cache=copy.deepcopy(cache), logits_to_keep=count + 2).logits
        tokens = inputs["input_ids"][0, -count - 1 : -1]
        return float(logits[0, :count].log_softmax(-1)[range(count), tokens].sum())


def main(data: str) -> None:
    cases = gauc.load(data)
    task, cases = gauc.Task.for_cases(cases), cases[balanced_sample(cases.labels, SHOWN + QUERIES)]
    first, second = (
        list(conversations(task, [cases[:SHOWN]] * QUERIES, cases[SHOWN:], [wording] * QUERIES))
        for wording in (None, task.search_paraphrases[0])
    )
    vlm = gauc.VLM(precision="float32")
    vlm.engine  # noqa: B018 (loading is not timed)
    start, scores = time.perf_counter(), vlm.score(first, task.answers)
    ours, start = (time.perf_counter() - start) / QUERIES, time.perf_counter()
    vlm.score(second, task.answers)
    again = (time.perf_counter() - start) / QUERIES
    print(f"gauc: {ours:.2f} s a query; second instruction: {again:.2f} s ({again / ours:.0%})")

    peers = Peers()
    for name, count in {"stock call": STOCK_QUERIES, "hand-copied cache": QUERIES}.items():
        start, gaps = time.perf_counter(), []
        cache = peers.prefix(first[0][:-1]) if count == QUERIES else None
        for number, messages in enumerate(first[:count]):
            choice = number % len(task.answers)
            score = peers.score(messages[-1:] if cache else messages, task.answers[choice], cache)
            gaps.append(abs(score - scores[number, choice]))
        theirs = (time.perf_counter() - start) / count
        print(f"{name}: {theirs:.2f} s a query, {theirs / ours:.1f}x; gap {np.max(gaps):.1e}")


if __name__ == "__main__":
    main(*sys.argv[1:])
