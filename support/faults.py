"""Nothing is lost to a kill, to Ctrl-C or to a full disk."""

import os
import resource
import shutil
import signal
import sys
import time
from collections import Counter
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
import torch

import gauc
from gauc.benchmark.models import tiny_image_model, tiny_vlm
from gauc.cli.main import main as command_line
from gauc.files import scratch

DATA, HOME = scratch(), scratch() / "home"
TRAIN, MORE, TEST = (DATA / name / "tiles.csv" for name in ("train", "more", "test"))
MODELS = ["--vlm", tiny_vlm(), "--encoder", tiny_image_model()]
STUDY = ["--methods", "gauc", "--image-size", 16, "--pool", 24, "--queries", 8]
COMMANDS = {
    "fit": ["fit", TRAIN, "--out", "model", "--shots", 1, "--budget", 6, *MODELS],
    "add": ["add", "model", MORE],
    "predict": ["predict", "model", TEST, "--out", "out.csv", "--ask-vlm"],
    "experiment": ["experiment", "smoke", "--data", TRAIN, "--out", "study", *STUDY, *MODELS],
}


def child(arguments: list[object], file_size: int | None) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    sys.stdout = sys.stderr = open(os.devnull, "w")
    torch.set_num_threads(1)  # builds torch's pool again, before several threads can race to do so
    if file_size:  # writing past it fails, as on a full disk
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
    sys.exit(command_line([str(argument) for argument in arguments]))


def run(arguments: list[object], fault: str = "", when: float = 0) -> int | None:
    size = int(when) if fault == "full disk" else None
    process = get_context("fork").Process(target=child, args=(arguments, size))
    process.start()
    process.join(when if fault in ("kill", "interrupt") else None)
    if process.is_alive() and process.pid:
        os.kill(process.pid, signal.SIGKILL if fault == "kill" else signal.SIGINT)
    process.join()
    return process.exitcode


def state() -> list[pd.DataFrame | None]:
    "What the model predicts, the table of predictions, and the study's results."
    os.environ["GAUC_CACHE"] = str(DATA / "checking")
    model = gauc.Classifier.load("model").set_params(verbose=False)
    tables = [model.predict_table(TEST, ask_vlm=True)]
    os.environ["GAUC_CACHE"] = str(HOME / "cache")
    files = Path("out.csv"), Path("study/results.csv")
    return tables + [pd.read_csv(path) if path.exists() else None for path in files]


def same(one: pd.DataFrame | None, other: pd.DataFrame | None) -> bool:
    try:
        if one is not None or other is not None:
            pd.testing.assert_frame_equal(one, other, atol=1e-3)
    except AssertionError:
        return False
    return True


def reset() -> None:
    os.chdir(DATA)
    shutil.rmtree(HOME, ignore_errors=True)
    os.chdir(shutil.copytree(DATA / "start", HOME))


def main(kills: int = 50, interrupts: int = 12, full_disks: int = 12) -> None:
    torch.set_num_threads(1)  # threads do not survive a fork
    for seed, (table, count) in enumerate({TRAIN: 10, MORE: 3, TEST: 4}.items()):
        gauc.synthetic_tiles(table.parent, per_class=count, seed=seed)
    os.environ["GAUC_CACHE"] = str(DATA / "checking")
    old = gauc.Classifier(gauc.Random(1), vlm=tiny_vlm(), encoder=tiny_image_model(), verbose=False)
    old.fit(TRAIN).save(DATA / "start/model")
    assert run(["predict", DATA / "start/model", MORE, "--out", DATA / "start/out.csv"]) == 0
    gauc.experiment  # noqa: B018 (imported before the forks)
    reset()
    before, after, seconds = state(), {}, {}
    for name, arguments in COMMANDS.items():
        reset()
        start = time.perf_counter()
        assert run(arguments) == 0, name
        seconds[name], after[name] = time.perf_counter() - start, state()

    random, struck = np.random.default_rng(0), Counter[str]()
    for fault, count in {"kill": kills, "interrupt": interrupts, "full disk": full_disks}.items():
        for _ in range(20 * count):  # a command that ends before its fault does not count
            if struck[fault] == count:
                break
            name = list(COMMANDS)[struck[fault] % len(COMMANDS)]
            when = (
                10 ** random.uniform(2, 5.2)
                if fault == "full disk"
                else random.uniform(0, seconds[name])
            )
            reset()
            struck[fault] += run(COMMANDS[name], fault, when) != 0
            found = state()[:2]
            assert all(
                same(a, b) or same(a, c)
                for a, b, c in zip(found, before, after[name], strict=False)
            )
            assert run(COMMANDS[name]) == 0, (name, fault, when)
            assert all(map(same, state(), after[name], strict=True)), (name, fault, when)
        assert struck[fault] == count, f"Too few commands were struck by: {fault}"
    print(f"Nothing was lost: {dict(struck)}")
