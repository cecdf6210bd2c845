"""The command line: `python -m training train DATA` and `python -m training export DATA`."""

import argparse
import logging
import math
import shutil
import time
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from training.data import corpus
from training.run import CHECKPOINT, ENCODER, Run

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
    options.command(parser, options)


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
        run = Run(options.data, options.run)
        run.train(options.seed, options.steps, deadline)
        run.export(options.run / ENCODER)


def _export(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if not (options.run / CHECKPOINT).exists():
        parser.error(f"{options.run} has no checkpoint yet")
    Run(options.data, options.run).export(options.output or options.run / ENCODER)


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("data", type=Path, help="the data folder")
    common.add_argument("--run", type=Path, default=Path("encoder-run"), help="the run's folder")
    common.add_argument("--threads", type=int, default=1)
    parser = argparse.ArgumentParser(prog="python -m training", description="Adapt the encoder to rooms.")
    commands = parser.add_subparsers(required=True)

    train = commands.add_parser("train", parents=[common], help="start or resume a run, then export")
    train.add_argument("--steps", type=int, default=STEPS, help="the step to stop at (default %(default)s)")
    train.add_argument("--minutes", type=float, default=math.inf, help="stop sooner, after this long")
    train.add_argument("--seed", type=int, default=0)
    train.set_defaults(command=_train)

    export = commands.add_parser("export", parents=[common], help="export the latest checkpoint")
    export.add_argument("--output", type=Path, help=f"in place of {ENCODER} in the run's folder")
    export.set_defaults(command=_export)
    return parser


if __name__ == "__main__":
    main()
