"""Writes a language's trigram model of requests, with absolute discounting."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.language.loading.packs import Packs
from assistant.language.ngrams import BOUNDARY, FILE, NGramModel, spoken
from assistant.language.packs.pack import Pack
from assistant.language.packs.shipped import SHIPPED
from assistant.language.tokeniser import words
from fitting.requests import LANGUAGES, TypedRequest, requests

DISCOUNT = 0.75
Gram = tuple[str, ...]


def sentence(text: str, pack: Pack) -> Gram:
    return (BOUNDARY, *(part for word in words(text) for part in spoken(word, pack)), BOUNDARY)


def balanced(corpus: list[TypedRequest], pack: Pack) -> Iterator[TypedRequest]:
    """A request shares its weight with its opposite, so that the data cannot tip "on" into "off".

    Only the rarer word of a pair is swapped: the other is often a mere preposition.
    """
    counts = Counter(word for text, _ in corpus for word in words(text))
    common = [word for word, _ in counts.most_common(1000)]
    opposites = {
        word: other
        for at, word in enumerate(common)
        for other in reversed(common[:at])
        if pack.thesaurus.are_antonyms(word, other)
    }
    for text, weight in corpus:
        both = dict.fromkeys([words(text), tuple(opposites.get(word, word) for word in words(text))])
        yield from (TypedRequest(" ".join(said), weight / len(both)) for said in both)


def fit(corpus: Iterable[TypedRequest], pack: Pack) -> dict[str, NDArray[Any]]:
    """The arrays of an `NGramModel`. A trigram that was seen once is left out, so no sentence is kept."""
    counts: Counter[Gram] = Counter()
    weights: defaultdict[Gram, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for text, weight in corpus:
        said = sentence(text, pack)
        for end in range(1, len(said)):
            for start in range(max(end - 2, 0), end + 1):
                counts[said[start : end + 1]] += 1
                weights[said[start:end]][said[end]] += weight
    vocabulary = sorted(weights.pop(()))
    index = {word: at for at, word in enumerate(vocabulary)}
    # As Kneser and Ney have it, a word is as likely in a new context as it has had many.
    unigrams = np.bincount([index[gram[1]] for gram in counts if len(gram) == 2])
    rows = {}
    for context, following in weights.items():
        total = sum(following.values())
        kept = {
            index[word]: weight * (1 - DISCOUNT / count) / total
            for word, weight in following.items()
            if (count := counts[(*context, word)]) >= len(context)
        }
        if kept:
            rows[(-1, *(index[word] for word in context))[-2:]] = kept
    contexts = sorted(rows)
    return {
        "words": np.frombuffer("\n".join(vocabulary).encode(), np.uint8),
        "unigrams": (unigrams / unigrams.sum()).astype(np.float32),
        "contexts": np.array(contexts, np.int16),
        "starts": np.array([0, *accumulate(len(rows[context]) for context in contexts)], np.int32),
        "successors": np.array([word for context in contexts for word in rows[context]], np.int16),
        "probabilities": np.array([p for context in contexts for p in rows[context].values()], np.float16),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds phrasings/")
    parser.add_argument("--language", choices=("en", *LANGUAGES), default="en")
    args = parser.parse_args()
    data, language, pack = args.data, args.language, Packs()[args.language]
    corpus = requests(data, "language model", language)
    arrays = fit(balanced(corpus, pack), pack)
    np.savez_compressed(SHIPPED / language / FILE, allow_pickle=False, **arrays)
    model, unseen = (
        NGramModel(arrays),
        [sentence(text, pack) for text, _ in requests(data, "report", language)],
    )
    found = np.array([model.probability(s[:at], [s[at]]) for s in unseen for at in range(1, len(s))])
    print(
        f"{len(corpus)} requests gave {len(model.words)} words. On {len(unseen)} others the perplexity is "
        f"{np.exp(-np.log(found[found > 0]).mean()):.0f}, and {(found == 0).mean():.1%} of words are unknown."
    )


if __name__ == "__main__":
    main()
