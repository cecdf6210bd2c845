"""The Moonshine model: given audio, how likely is each next token?

A decoder pass costs about as much as eight more tokens in the same pass. So callers ask about many token
sequences at once, and the decoder caches every answer, so sequences that begin alike are paid for once.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.errors import AssistantError
from assistant.speech.asr.constrained.acoustic_model import LogProbs, Tokens, greedy
from assistant.speech.asr.moonshine.phones import PhoneSet, mismatches
from assistant.speech.asr.moonshine.tokenizer import END, START, MoonshineTokenizer
from assistant.speech.asr.moonshine.weights import AUDIO, OWN, DecoderGraphs, open_decoder, open_encoder
from assistant.speech.asr.recogniser import RATE, Samples

Floats = NDArray[np.float32]

HEADS, HEAD_SIZE = 8, 36
SHORTEST = RATE // 10
"""The encoder's convolutions fail on fewer samples than about this."""
PHONE_STEP = 384
_NO_PAST = np.zeros((len(OWN), HEADS, 0, HEAD_SIZE), np.float32)


class Moonshine:
    """The `AcousticModel` that hears English by default."""

    confidence_file = Path(__file__).with_name("confidence.toml")

    def __init__(self, folder: Path) -> None:
        try:
            self.tokenizer = MoonshineTokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
            self._encoder, self._decoder = open_encoder(folder), open_decoder(folder)
            self.phone_set = PhoneSet(self._encoder.get_modelmeta().custom_metadata_map["phones"])
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise AssistantError(
                f"the Moonshine model in {folder} is missing or damaged; install it again ({error})"
            ) from error

    def phones(self, audio: Samples) -> LogProbs:
        """For every `PHONE_STEP` samples, the log-probability of CTC's blank and of each phone."""
        return np.asarray(self._encoder.run(["phones"], _inputs(audio))[0][0])

    def encode(self, audio: Samples) -> "MoonshineDecoder":
        encoded, phones = self._encoder.run(None, _inputs(audio))
        return MoonshineDecoder(self._decoder, encoded, len(audio) / RATE, phones[0], self.phone_set)


def _inputs(audio: Samples) -> dict[str, Samples]:
    return {"input_values": np.pad(audio, (0, max(0, SHORTEST - len(audio))))[None]}


class _Step(NamedTuple):
    log_probs: LogProbs
    """The log-probability of each token coming next."""
    cache: Floats
    """The decoder's keys and values up to here, and perhaps beyond."""


class MoonshineDecoder:
    """The `Decoder` for one stretch of audio. Token sequences leave out the start token."""

    def __init__(
        self, graphs: DecoderGraphs, encoded: Floats, seconds: float, phones: LogProbs, phone_set: PhoneSet
    ) -> None:
        self.max_tokens = 8 + int(9 * seconds)
        """Faster than anyone speaks. On noise the model can repeat itself for ever."""
        self._graph, self._phones, self._phone_set = graphs.step, phones, phone_set
        nothing = _pasts(OWN + AUDIO, [*_NO_PAST[:, None]] * 2)
        inputs = {"encoder_hidden_states": encoded, "input_ids": np.array([[START]]), **nothing}
        audio = graphs.projection.run(
            [f"present.{name}" for name in AUDIO],
            _taken(graphs.projection, {**inputs, "use_cache_branch": np.array([False])}),
        )
        # From now on the audio is read from these keys and values, which broadcast over any batch.
        later = {"encoder_hidden_states": encoded[:, :1], "use_cache_branch": np.array([True])}
        self._inputs = _taken(graphs.step, later | _pasts(AUDIO, audio))
        log_probs, cache = self._pass(np.array([[START]]), _NO_PAST[:, None])
        self._steps: dict[Tokens, _Step] = {(): _Step(log_probs[0, 0], cache[0])}

    def next_log_probs(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        """For each sequence, the log-probability of every token coming next. One pass at most."""
        if wanted := list(dict.fromkeys(tokens for tokens in sequences if tokens not in self._steps)):
            self._run(wanted)
        return [self._steps[tokens].log_probs for tokens in sequences]

    def score(self, sequences: Sequence[Tokens]) -> list[LogProbs]:
        """For each sequence, the log-probability of each of its tokens. Add `END` to score a whole text."""
        self.next_log_probs([tokens[:-1] for tokens in sequences])
        return [
            np.array(
                [self._steps[tokens[:at]].log_probs[token] for at, token in enumerate(tokens)], np.float32
            )
            for tokens in sequences
        ]

    def mismatches(self, texts: Sequence[str]) -> list[float]:
        return [*map(float, mismatches(self._phones, [*map(self._phone_set.of, texts)]))]

    def greedy(self, start: Tokens = ()) -> Tokens:
        """The unconstrained transcript that begins with `start`, less its end token."""
        return greedy(self, END, start, self.max_tokens)

    def fresh(self) -> "MoonshineDecoder":
        """Another decoder of the same audio, which has been asked nothing yet."""
        twin = copy(self)
        twin._steps = {(): self._steps[()]}
        return twin

    def forget(self, size: int) -> None:
        """Free what is known of sequences up to this size, which a search has left behind. Ends `score`."""
        self._steps = {tokens: step for tokens, step in self._steps.items() if not 0 < len(tokens) <= size}

    def _known(self, tokens: Tokens) -> int:
        return next(size for size in range(len(tokens), -1, -1) if tokens[:size] in self._steps)

    def _run(self, sequences: Sequence[Tokens]) -> None:
        # The rows of a batch must have pasts of one length; what is padded on after a row cannot affect it.
        known = min(map(self._known, sequences))
        rows = _padded(tokens[known:] for tokens in sequences)
        past = np.stack([self._steps[tokens[:known]].cache[:, :, : known + 1] for tokens in sequences], 1)
        for tokens, log_probs, own in zip(sequences, *self._pass(rows, past), strict=True):
            for size in range(known + 1, len(tokens) + 1):
                self._steps.setdefault(tokens[:size], _Step(log_probs[size - known - 1], own))

    def _pass(self, rows: NDArray[np.int64], past: Floats) -> tuple[Floats, Floats]:
        """For each row, the log-probabilities after each of its tokens, and its keys and values."""
        logits, *cache = self._graph.run(
            ["logits", *(f"present.{name}" for name in OWN)],
            {**self._inputs, **_pasts(OWN, past), "input_ids": rows},
        )
        return _normalised(logits), np.stack(cache, 1)


def _pasts(names: Sequence[str], parts: Iterable[Floats]) -> dict[str, Floats]:
    return {f"past_key_values.{name}": part for name, part in zip(names, parts, strict=True)}


def _taken(graph: Any, inputs: dict[str, Any]) -> dict[str, Any]:
    """The published decoder needs them all, and its converted parts only some."""
    return {each.name: inputs[each.name] for each in graph.get_inputs() if each.name in inputs}


def _padded(sequences: Iterable[Tokens]) -> NDArray[np.int64]:
    rows = list(sequences)
    width = max(map(len, rows))
    return np.array([row + row[-1:] * (width - len(row)) for row in rows])


def _normalised(logits: Floats) -> Floats:
    logits -= logits.max(axis=-1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=-1, keepdims=True))
    return logits
