"""Brings out one voice from any number of microphones, whose positions need not be known.

The filter is fitted with hindsight, band by band, to the few seconds that it is then applied to.

1. Reverberation is predicted from the moments before, and subtracted (weighted prediction error; Nakatani
   and others, 2010). The speaker's echo is predicted along with it, from what was played.
2. The channels are mixed so as to keep what is new since the voice began, and cancel what was there before
   (the generalised eigenvalue beamformer; Warsitz and Haeb-Umbach, 2007).

With one microphone there is only the first step, and for a voice close by not even that.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio.echo import echo_delay
from assistant.audio.samples import Samples
from assistant.audio.spectra import Spectra, spectra, waveform

HOP = 512
_MOST_TAPS, _ALL_TAPS = 8, 20
"""Hops of the past to predict from: for one microphone, and for all together."""
_ECHO_TAPS = 9
_HOPS_PER_TAP = 4
"""With less sound than this to fit on, the prediction would take the voice itself away."""
_FAINT = 0.4
"""Moments below this share of a band's mean power count alike."""
_DRY_FALL_DB = 16
"""In two hops. From three metres a voice falls by 12 at most, and close by it mostly falls by over 20."""
_LEAST_REVERBERANT = 20
"""Hops."""
_LOUD_DB, _SWITCHED_OFF_DB = 30, -90
_RIDGE, _LOADING = 1e-4, 1e-4
_LEAST_BACKGROUND = 16
"""Hops."""
_OWN_VOICE = 0.1
"""Background with more than this share of the voice's power may have been the same person."""
_AGREEMENT = 0.6
_OTHERS = 0.5
_BANDS_AT_ONCE = 65
_LOWEST_BAND = 2


@dataclass(frozen=True)
class Beam:
    """A fitted filter."""

    weights: Spectra
    """By band, for each column of `_columns`."""
    taps: int
    delay: int | None
    """Of the speaker's echo in samples, if there was one."""

    @property
    def memory(self) -> int:
        """How many hops one moment's result depends on."""
        return max(self.taps, _ECHO_TAPS) + 2

    def last_level(self, sound: Samples, played: Samples) -> float:
        """Of the result for the last window of `sound`, in decibels below full scale."""
        heard = sound[-self.memory * HOP :]
        columns = _columns(spectra(heard, HOP), _echo(played, self.delay, len(heard)), self.taps)
        bands = (columns[:, len(heard) // HOP - 1] * self.weights).sum(axis=1)
        return 10 * float(np.log10(_power(bands[_LOWEST_BAND:]).sum() / HOP**2 + 1e-10))


def beamformed(
    sound: Samples, played: Samples, start: int, guide: slice | None = None
) -> tuple[Samples, Beam]:
    """The voice that begins at sample `start`, throughout `sound`, which has a column for each microphone.

    In `guide` that voice is known to speak, so the beam stays on it if another joins in.
    """
    count = sound.shape[1]
    delay = echo_delay(sound[:, 0], played) if played.any() else None
    taps = min(_MOST_TAPS, _ALL_TAPS // count, len(sound) // (HOP * _HOPS_PER_TAP * count))
    if count == 1 and delay is None and _is_dry(sound[start:, 0]):
        taps = 0
    dry, echo = spectra(sound, HOP), _echo(played, delay, len(sound))
    # A few bands at a time, or a long utterance would take a hundred megabytes.
    parts = (slice(low, low + _BANDS_AT_ONCE) for low in range(0, len(dry), _BANDS_AT_ONCE))
    prediction = np.concatenate([_dry_out(dry[p], None if echo is None else echo[p], taps) for p in parts])
    mix = np.ones((len(dry), 1, 1), np.complex64)
    if count > 1:
        mix = _mix(dry, start // HOP, guide and slice(guide.start // HOP, guide.stop // HOP + 1))
    beam = Beam(np.concatenate([mix, -prediction @ mix], axis=1)[..., 0], taps, delay)
    return waveform((dry @ mix)[..., 0], HOP)[: len(sound)], beam


def _is_dry(voice: Samples) -> bool:
    """Whether it falls faster, or is over sooner, than a room allows. Prediction would take its vowels."""
    hops = voice[: len(voice) // HOP * HOP].reshape(-1, HOP)
    levels = 10 * np.log10(hops.var(axis=1) + 1e-12)
    before, after = levels[:-2], levels[2:]
    loud = (before > levels.max(initial=_SWITCHED_OFF_DB) - _LOUD_DB) & (after > _SWITCHED_OFF_DB)
    return bool(loud.sum() < _LEAST_REVERBERANT or (before - after)[loud].max() > _DRY_FALL_DB)


def _echo(played: Samples, delay: int | None, length: int) -> Spectra | None:
    """The end of `played`, half a hop sooner than it arrives, so that no part of the echo precedes it."""
    if delay is None:
        return None
    return spectra(np.pad(played, (max(delay - HOP // 2, 0), 0))[: len(played)][-length:, None], HOP)


def _columns(heard: Spectra, echo: Spectra | None, taps: int) -> Spectra:
    """For each band and moment: the microphones now, then in the moments before, then what was played."""
    return np.concatenate(
        [_lagged(heard, taps + 1), *([] if echo is None else [_lagged(echo, _ECHO_TAPS)])], 2
    )


def _lagged(bands: Spectra, lags: int) -> Spectra:
    backwards = np.pad(bands, ((0, 0), (lags - 1, 0), (0, 0)))[:, ::-1].reshape(len(bands), -1)
    return sliding_window_view(backwards, lags * bands.shape[2], axis=1)[:, :: -bands.shape[2]]


def _dry_out(heard: Spectra, echo: Spectra | None, taps: int) -> Spectra:
    """Subtracts from `heard` what can be predicted. Gives the prediction's weights."""
    past = _columns(heard, echo, taps)[..., heard.shape[2] :]
    prediction = _prediction(heard, past, heard)
    if echo is not None:
        # The echo hid which moments are the voice's.
        prediction = _prediction(heard, past, heard - past @ prediction)
    heard -= past @ prediction
    return prediction


def _prediction(present: Spectra, past: Spectra, voice: Spectra) -> Spectra:
    """By least squares, in which the moments when `voice` is loud count least."""
    power = _power(voice).mean(axis=2, keepdims=True)
    weighted = (past.conj() * (1 / (power + _FAINT * power.mean(axis=1, keepdims=True) + 1e-12))).mT
    square = weighted @ past
    ridge = _RIDGE * np.diagonal(square, axis1=1, axis2=2).real + 1e-6
    return np.linalg.solve(
        square + ridge[..., None] * np.eye(past.shape[2], dtype=np.float32), weighted @ present
    )


def _mix(dry: Spectra, start: int, guide: slice | None) -> Spectra:
    """For each band, the weight of each microphone."""
    power = _power(dry).mean(axis=2, keepdims=True)
    loudness = power / (power.mean(axis=1, keepdims=True) + 1e-12)
    if start >= _LEAST_BACKGROUND:
        squared = np.square(loudness.mean(axis=0, keepdims=True))
        limit = np.quantile(squared[:, start:], 0.9) * _OWN_VOICE**2 + 1e-12
        background = _covariance(dry[:, :start] * (limit / (limit + squared[:, :start])))
    else:
        # Whatever else sounds is heard best while the voice is faint.
        faint = np.quantile(power, 0.3, axis=1, keepdims=True) + 1e-12
        background = _covariance(dry * (faint / (power + faint)))
    voice = dry[:, start:]
    share = _share(voice, dry[:, guide.stop :] if guide else voice, background)
    if guide:
        guided, after = _share(voice, dry[:, guide], background), loudness[:, guide.stop :]
        there, anywhere = ((each[:, guide.stop - start :] * after).sum() for each in (guided, share))
        # Little comes from that very place if the person has moved, even by a hand's breadth.
        share = guided if there >= _AGREEMENT * anywhere else share
    others = _covariance(voice * np.square(1 - share))
    novelty, unmix = _sources(_covariance(voice * share), background + _OTHERS * others)
    # Each source as the first microphone hears it. If none stands out, all are kept, which is that
    # microphone's own sound.
    gains = novelty / novelty[:, -1:]
    return np.asarray(unmix @ (gains[..., None] * np.linalg.inv(unmix)[..., :1]), np.complex64)


def _share(bands: Spectra, example: Spectra, background: Spectra) -> NDArray[np.float32]:
    """How much of each band at each moment comes from where the example does."""
    sources = _power(bands @ _sources(_covariance(example), background)[1])
    return np.asarray(sources[..., -1:] / (sources.sum(axis=2, keepdims=True) + 1e-12))


def _sources(voice: Spectra, background: Spectra) -> tuple[NDArray[np.float32], Spectra]:
    """How much louder each mixture of the channels has become, least first, and a column for each mixture."""
    count = voice.shape[1]
    power = np.trace(background + _LOADING * voice, axis1=1, axis2=2).real[:, None, None] / count
    whiten = np.linalg.inv(np.linalg.cholesky(background + (_LOADING * power + 1e-15) * np.eye(count)))
    novelty, directions = np.linalg.eigh(whiten @ voice @ whiten.conj().mT)
    return np.maximum(novelty, 1e-9), (whiten.mT @ directions.conj()).astype(np.complex64)


def _covariance(bands: Spectra) -> Spectra:
    return np.asarray(bands.mT @ bands.conj() / max(bands.shape[1], 1))


def _power(bands: Spectra) -> NDArray[np.float32]:
    return np.asarray(np.square(bands.real) + np.square(bands.imag))
