"""The command line: `python -m training DATA`."""

import argparse
import logging
import math
import shutil
import time
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from training.data import corpus
from training.run import Run

STEPS = 2900


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    for part in (corpus.SPEECH, corpus.THINGS, corpus.HOMES, corpus.REQUESTS, corpus.HOME_REQUESTS):
        if not (options.data / part).exists():
            parser.error(f"{options.data / part} is missing; docs/training.md lists the data")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", level=logging.ERROR)
    logging.getLogger("training").setLevel(logging.INFO)
    torch.set_num_threads(options.threads)
    # The softmax of a sure model is full of denormal numbers, which are slow on some processors.
    torch.set_flush_denormal(True)
    _train(parser, options)


def _train(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    deadline = time.monotonic() + 60 * options.minutes
    if not shutil.which("espeak-ng"):
        parser.error("espeak-ng is not installed")
    options.run.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(options.run / "lock").acquire(blocking=False)
    except Timeout:
        parser.error(f"another process is training in {options.run}")
    with lock:
        Run(options.data, options.run).train(options.seed, options.steps, deadline)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m training", description="Adapt the encoder to rooms.")
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--run", type=Path, default=Path("encoder-run"), help="the run's folder")
    parser.add_argument("--steps", type=int, default=STEPS, help="the step to stop at (default %(default)s)")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop sooner, after this long")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    return parser


if __name__ == "__main__":
    main()
