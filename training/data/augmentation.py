"""Clean speech as a cheap microphone would hear it across a lived-in room."""

import numpy as np
from scipy import fft, signal

from training.audio import RATE, Samples, at_snr, normalised
from training.data import noises
from training.data.material import Material
from training.data.rooms import dereverberated, reverberated

CLOSE_BY = 0.16
"""The share of clips left clean, so that speech from close by does not suffer."""
DRY = 0.2
"""Of the rest, the share with noise but no room."""
TALKER, TALKER_SNR = 0.55, (6, 20)
NOISE, NOISE_SNR = 0.25, (3, 22)
HISS_SNR = (22, 55)
CHEAP_MICROPHONE = 0.5
ARRAY = 0.2
"""The share of rooms heard as a microphone array leaves them."""
NOISE_SUPPRESSION = 0.15
"""The share of clips heard through a device that turns its faint bands down."""
_STFT = signal.ShortTimeFFT(signal.windows.hann(512, sym=False), 256, RATE)


class Augmenter:
    def __init__(self, material: Material, random: np.random.Generator) -> None:
        self._material, self._random = material, random

    def heard(self, clean: Samples) -> Samples:
        random, size = self._random, len(clean)
        if random.random() < CLOSE_BY:
            return normalised(clean + at_snr(noises.steady(size, random), clean, random.uniform(45, 80)))
        room = self._material.rooms[random.integers(len(self._material.rooms))]
        dry = random.random() < DRY
        response = dereverberated(room.speaker, random) if random.random() < ARRAY else room.speaker
        speech = clean if dry else reverberated(clean, response)
        mixture = speech + at_snr(noises.steady(size, random), speech, random.uniform(*HISS_SNR))
        if talking := random.random() < (TALKER / 2 if dry else TALKER):
            mixture += at_snr(self.talker(size, room.interferer), speech, random.uniform(*TALKER_SNR))
        if random.random() < NOISE or (dry and not talking):
            noise = self.noise(size, self._material.things, self._material.homes)
            if random.random() < 0.5:
                noise = reverberated(noise, room.interferer)
            mixture += at_snr(noise, speech, random.uniform(*NOISE_SNR))
        if random.random() < NOISE_SUPPRESSION:
            mixture = self._suppressed(mixture)
        return normalised(self._coloured(mixture) if random.random() < CHEAP_MICROPHONE else mixture)

    def noise_alone(self, size: int) -> Samples:
        noise = self.noise(size, self._material.things)
        return normalised(noise + at_snr(noises.steady(size, self._random), noise, 40))

    def talker(self, size: int, response: Samples) -> Samples:
        """Someone who was talking before the clip began, and goes on after it."""
        speech, phrases = self._material.speech, []
        while sum(map(len, phrases)) < size + len(response):
            phrases.append(normalised(speech[self._random.integers(len(speech))].audio))
        return reverberated(self._stretch(np.concatenate(phrases), size + len(response)), response)[-size:]

    def noise(self, size: int, *recorded: list[Samples]) -> Samples:
        """From one of these sets of recordings, or synthetic."""
        kind = self._random.integers(len(recorded) + 2)
        if kind < len(recorded):
            return self._stretch(recorded[kind][self._random.integers(len(recorded[kind]))], size)
        return (noises.clatter if self._random.random() < 0.7 else noises.steady)(size, self._random)

    def _stretch(self, audio: Samples, size: int) -> Samples:
        return np.resize(np.roll(audio, self._random.integers(len(audio))), size)

    def _suppressed(self, audio: Samples) -> Samples:
        """By spectral subtraction, which takes faint consonants away with the noise."""
        spectra = _STFT.stft(audio)
        power = np.square(np.abs(spectra)) + 1e-12
        noise = np.quantile(power, self._random.uniform(0.2, 0.5), axis=1, keepdims=True)
        gains = np.maximum(
            power / (power + self._random.uniform(1, 4) * noise), self._random.uniform(0.05, 0.4)
        )
        return _STFT.istft(spectra * gains, k1=len(audio)).astype(np.float32)

    def _coloured(self, audio: Samples) -> Samples:
        """Band-limited, tilted and uneven."""
        random, padded = self._random, fft.next_fast_len(len(audio), real=True)
        hertz = np.maximum(fft.rfftfreq(padded, 1 / RATE), 1)
        octaves = np.log2(np.maximum(hertz, 125) / 1000)
        decibels = random.uniform(-3, 3) * octaves + np.interp(octaves, range(-3, 4), random.normal(0, 2, 7))
        low, high = 50 * 2 ** random.uniform(0, 2.7), random.uniform(3400, 10_000)
        gains = 10 ** (decibels / 20) / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 16))
        return fft.irfft(fft.rfft(audio, padded) * gains, padded)[: len(audio)].astype(np.float32)
