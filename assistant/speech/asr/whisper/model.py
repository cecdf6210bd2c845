"""The Whisper model: given audio and its language, how likely is each next token?

The sequences that a search asks about form a tree. One decoder pass takes all the new tokens of that tree as
one list, in which each attends to its own ancestors, and all to one copy of the audio.
"""

import mmap
import shutil
from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.errors import AssistantError
from assistant.inference import open_session
from assistant.speech.asr.constrained.acoustic_model import LogProbs, Tokens
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.asr.whisper.encoder import HIDDEN, NO_MEMORY, Encoding, Floats, WhisperEncoder, numbered
from assistant.speech.asr.whisper.mel import FRAME
from assistant.speech.asr.whisper.tokenizer import END, WhisperTokenizer
from assistant.speech.models.conversion import converted

_CODES = {"nb": "no", "jv": "jw", "fil": "tl"}
"""Whisper's own, where they differ."""
_ASIDES = (" [", " (", " *", " ...", "...", " ♪", " ♫")
"""How subtitles begin when there is only music or noise."""
_VOICE_DETECTED = 1.6
"""In nats, off the odds of silence. The model gives a short command even odds, but a voice has been heard."""


def runnable(folder: Path) -> Path:
    """The folder of the converted model, made if need be."""
    if made := converted(folder, folder / ".converted", "assistant.speech.asr.whisper.graphs"):
        return made
    raise AssistantError(
        f"The Whisper model in {folder} could not be converted; --verbose says why. "
        "Run `assistant models fetch` as a user who may write there."
    )


class WhisperWeights:
    """What all the languages share."""

    def __init__(self, folder: Path) -> None:
        made = runnable(folder)
        try:
            self.tokenizer = WhisperTokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
            self.encoder = WhisperEncoder(made)
            self.decoder = open_session(made / "decoder.onnx", full_range=True)
            self._tokens = np.load(made / "tokens.npy", mmap_mode="r")
            self.places = np.load(made / "token_places.npy", mmap_mode="r")
        except Exception as error:  # onnxruntime's errors share no narrower class
            shutil.rmtree(made, ignore_errors=True)  # the next start converts it again
            raise AssistantError(
                f"The Whisper model in {folder} is damaged; run `assistant models fetch` ({error})"
            ) from error

    def embeddings(self, tokens: list[int]) -> Floats:
        """Each row that is read maps its neighbours too, so the pages are handed back at once."""
        rows = np.asarray(self._tokens[tokens], np.float32)
        self._tokens.base.madvise(mmap.MADV_DONTNEED)
        return rows


class Whisper:
    """The `AcousticModel` for one of its languages."""

    confidence_file = Path(__file__).with_name("confidence.toml")

    def __init__(self, weights: WhisperWeights, language: str) -> None:
        self.weights, self.tokenizer = weights, weights.tokenizer
        special, code = self.tokenizer.special, _CODES.get(language, language)
        if not special["startoftranscript"] < special.get(code, 0) < special["translate"]:
            raise AssistantError(f"Whisper does not know the language '{language}'.")
        self.start = [special[name] for name in ("startoftranscript", code, "transcribe", "notimestamps")]
        self.earlier, self.no_speech = special["startofprev"], special["notimestamps"] - 1
        self.asides = [token for text in _ASIDES if (token := self.tokenizer.token(text))]

    def encode(self, audio: Samples) -> "WhisperDecoder":
        return WhisperDecoder(self, self.weights.encoder.encode(audio), len(audio) / RATE)


class _Step(NamedTuple):
    log_probs: LogProbs
    """The log-probability of each token coming next."""
    frame: int
    """Where the model looks for it."""


class WhisperDecoder:
    """The `Decoder` for one stretch of audio. Token sequences leave out the start tokens."""

    def __init__(self, model: Whisper, audio: Encoding, seconds: float, prompt: Tokens = ()) -> None:
        self.max_tokens = 8 + int(12 * seconds)
        """Faster than anyone speaks. On noise the model can repeat itself for ever."""
        self._model, self._encoding, self._seconds = model, audio, seconds
        self._audio = numbered("audio", audio.memory) | {"audio_bias": audio.bias}
        start = [model.earlier, *prompt, *model.start] if prompt else model.start
        size = len(start)
        logits, self._start, looks = self._run(start, range(size), NO_MEMORY, np.tri(size, dtype=bool))
        # Whisper has its own ways of saying that nothing was said. The search knows only an empty transcript.
        opening = logits[-len(model.start)]
        opening[model.no_speech] -= _VOICE_DETECTED
        silence = np.exp(_normalised(opening)[model.no_speech])
        first = np.exp(_normalised(logits[-1, : END + 1]))
        first[END] += first[model.asides].sum()
        first[model.asides] = 0
        first *= 1 - silence
        first[END] += silence
        self._steps: dict[Tokens, _Step] = {(): _Step(np.log(first + 1e-30), int(looks[-1]))}
        self._memories: dict[Tokens, Floats] = {}
        """The keys and values of each sequence's last token."""

    def next_log_probs(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        """For each sequence, the log-probability of every token coming next. One pass at most."""
        self._grow([tokens for tokens in sequences if tokens not in self._steps])
        return [self._steps[tokens].log_probs for tokens in sequences]

    def score(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        self.next_log_probs([tokens[:at] for tokens in sequences for at in range(len(tokens))])
        return [
            np.array(
                [self._steps[tokens[:at]].log_probs[token] for at, token in enumerate(tokens)], np.float32
            )
            for tokens in sequences
        ]

    def moment(self, tokens: Tokens) -> int:
        """The sample at about which the token after these is said."""
        self.next_log_probs([tokens])
        return self._steps[tokens].frame * FRAME

    def prompted(self, tokens: Tokens) -> "WhisperDecoder":
        """Another decoder of the same audio, which expects these, as if they had just been said."""
        return WhisperDecoder(self._model, self._encoding, self._seconds, tokens)

    def mismatches(self, texts: Sequence[str]) -> list[float]:
        return [0.0] * len(texts)

    def fresh(self) -> "WhisperDecoder":
        twin = copy(self)
        twin._steps, twin._memories = {(): self._steps[()]}, {}
        return twin

    def forget(self, size: int) -> None:
        """Going on from a sequence takes only its keys and values, so all the log-probabilities go."""
        live = [tokens for tokens in self._steps if len(tokens) > size]
        ancestors = {tokens[:at] for tokens in live for at in range(1, len(tokens) + 1)}
        self._memories = {tokens: self._memories[tokens] for tokens in ancestors}
        self._steps = {(): self._steps[()]}

    def _grow(self, wanted: Sequence[Tokens]) -> None:
        if not wanted:
            return
        tree = dict.fromkeys(tokens[:size] for tokens in wanted for size in range(1, len(tokens) + 1))
        new = dict.fromkeys([*wanted, *(tokens for tokens in tree if tokens not in self._memories)])
        old = [tokens for tokens in tree if tokens not in new]
        lead = self._start.shape[2]
        columns = {tokens: column for column, tokens in enumerate([*old, *new], lead)}
        visible = np.zeros((len(new), lead + len(columns)), bool)
        for row, tokens in zip(visible, new, strict=True):
            row[[*range(lead), *(columns[tokens[:size]] for size in range(1, len(tokens) + 1))]] = True
        known = np.concatenate([self._start, *(self._memories[tokens] for tokens in old)], axis=2)
        places = (lead + len(tokens) - 1 for tokens in new)
        logits, own, looks = self._run([tokens[-1] for tokens in new], places, known, visible)
        for row, tokens in enumerate(new):
            self._memories[tokens] = own[:, :, row : row + 1].copy()
            self._steps[tokens] = _Step(_normalised(logits[row, : END + 1]), int(looks[row]))

    def _run(
        self, tokens: list[int], places: Iterable[int], known: Floats, visible: np.ndarray
    ) -> tuple[Floats, Floats, np.ndarray]:
        weights = self._model.weights
        inputs = {
            "tokens": weights.embeddings(tokens),
            "places": weights.places[list(places)],
            "bias": np.where(visible, 0, HIDDEN).astype(np.float32),
        }
        logits, own, attention = weights.decoder.run(None, inputs | numbered("known", known) | self._audio)
        return logits, own, attention[:, : self._encoding.frames].argmax(axis=1)


def _normalised(logits: Floats) -> Floats:
    logits -= logits.max()
    logits -= np.log(np.exp(logits).sum())
    return logits
