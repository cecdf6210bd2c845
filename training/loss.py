"""The distillation loss, through the frozen decoder.

Matching the teacher's encoder states instead, by squared error, makes recognition worse.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from training.networks.moonshine import START, Decoder
from training.networks.transcripts import Transcript

_LEAST_REST = 1e-5
"""The probability left outside the top tokens is a difference of floats, and can round to nothing."""


def divergences(decoder: Decoder, encoded: Tensor, transcripts: Sequence[Transcript]) -> Tensor:
    """KL(teacher ‖ student) in nats, at every token of the teacher's transcripts.

    Tokens outside the teacher's likeliest count as one.
    """
    sizes = np.array([len(transcript.tokens) for transcript in transcripts])
    inputs = np.full((len(sizes), sizes.max()), START)
    for row, transcript in zip(inputs, transcripts, strict=True):
        row[1 : len(transcript.tokens)] = transcript.tokens[:-1]
    tokens, unpadded, top_tokens, teacher = (
        torch.from_numpy(array).to(encoded.device)
        for array in (
            inputs,
            np.arange(sizes.max()) < sizes[:, None],
            np.concatenate([transcript.top_tokens for transcript in transcripts]),
            np.concatenate([transcript.top_probabilities for transcript in transcripts]),
        )
    )
    states, _ = decoder(tokens, decoder.memory(encoded))
    log_student = decoder.log_probabilities(states[unpadded]).gather(1, top_tokens)
    teacher_rest, student_rest = ((1 - p.sum(1)).clamp(min=_LEAST_REST) for p in (teacher, log_student.exp()))
    top = (torch.xlogy(teacher, teacher) - teacher * log_student).sum(1)
    return top + teacher_rest * (teacher_rest / student_rest).log()
