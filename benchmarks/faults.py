"""Break fit, add, predict and experiment at random moments, and check that nothing is lost.

python benchmarks/faults.py [KILLS INTERRUPTS FULL_DISKS]

Each trial starts from a saved model, a table of predictions and an empty store. After the fault
both must be whole, old or new; the same command must then end as an undisturbed run does. The
models are tiny and random. Commands are forked, so no fault is wasted on start-up. Not for Windows.
"""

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
from gauc.cli.main import main as command_line
from gauc.testing.fixtures import scratch
from gauc.testing.models import tiny_image_model, tiny_vlm

torch.set_num_threads(1)  # threads do not survive a fork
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
    for seed, (table, count) in enumerate({TRAIN: 10, MORE: 3, TEST: 4}.items()):
        gauc.synthetic_tiles(table.parent, per_class=count, seed=seed)
    os.environ["GAUC_CACHE"] = str(DATA / "checking")
    old = gauc.Classifier(gauc.Random(1), vlm=tiny_vlm(), encoder=tiny_image_model(), verbose=False)
    old.fit(TRAIN).save(DATA / "start/model")
    old.predict_table(MORE, ask_vlm=True).to_csv(DATA / "start/out.csv", index=False)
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
        while struck[fault] < count:  # a command that ends before its fault does not count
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
            assert all(map(same, state(), after[name])), (name, fault, when)
    print(f"Nothing was lost: {dict(struck)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
