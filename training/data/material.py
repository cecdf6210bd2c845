"""Everything that examples are mixed from. The slow parts are made once and kept in the run's folder."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training.audio import Samples
from training.data import corpus, synthesis, teacher
from training.data.rooms import Room, random_room
from training.data.teacher import Clip
from training.networks.moonshine import Decoder
from training.storage import cached

ROOMS, COMMANDS = 500, 2100
VALIDATION_ROOMS, VALIDATION_PHRASES = 24, 160


@dataclass(frozen=True)
class Material:
    speech: list[Clip]
    commands: list[Clip]
    rooms: list[Room]
    things: list[Samples]
    """Noises with no speech in them."""
    homes: list[Samples]
    """Noises that may have voices in them."""


def for_training(data: Path, cache: Path, decoder: Decoder, seed: int) -> Material:
    # A generator for each part, so that none depends on which others were cached.
    cutting, speaking, building = np.random.default_rng(seed).spawn(3)

    def speech() -> list[Clip]:
        return teacher.label_speech(decoder, _phrases(data, cutting, held_back=False))

    def commands() -> list[Clip]:
        return teacher.label_commands(decoder, synthesis.commands(corpus.requests(data), COMMANDS, speaking))

    def rooms() -> list[Room]:
        return [random_room(building, (1.0, 4.5), (0.25, 0.85)) for _ in range(ROOMS)]

    return Material(
        cached(cache / f"speech-{seed}.pickle", speech),
        cached(cache / f"commands-{seed}.pickle", commands),
        cached(cache / f"rooms-{seed}.pickle", rooms),
        corpus.recordings(data / corpus.THINGS, held_back=False),
        corpus.recordings(data / corpus.HOMES, held_back=False),
    )


def for_validation(data: Path, cache: Path, decoder: Decoder) -> Material:
    """Held-back readers and noises, in other rooms. The same for every seed, so that runs compare."""

    def make() -> Material:
        random = np.random.default_rng(0)
        phrases = _phrases(data, random, held_back=True)
        chosen = [phrases[index] for index in random.permutation(len(phrases))[:VALIDATION_PHRASES]]
        return Material(
            teacher.label_speech(decoder, chosen),
            [],
            [random_room(random, (2.8, 3.2), (0.4, 0.7)) for _ in range(VALIDATION_ROOMS)],
            corpus.recordings(data / corpus.THINGS, held_back=True),
            [],
        )

    return cached(cache / "validation.pickle", make)


def _phrases(data: Path, random: np.random.Generator, *, held_back: bool) -> list[Samples]:
    recordings = corpus.recordings(data / corpus.SPEECH, held_back=held_back)
    return [phrase for recording in recordings for phrase in corpus.phrases(recording, random)]
