import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.tools.language_model.sentences import MAX_CHARACTERS, MAX_SENTENCES, SentenceStream


def sentences(pieces, whole=True):
    stream = SentenceStream()
    return [*(each for piece in pieces for each in stream.add(piece)), *stream.finish(whole=whole)]


@pytest.mark.parametrize("cut", [lambda text: [text], list], ids=["whole", "by letter"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("It is tall. Is it? Yes!", ["It is tall.", "Is it?", "Yes!"]),
        ("Dr. J. Watt of the U.S. had 3.5 kg. More", ["Dr. J. Watt of the U.S. had 3.5 kg.", "More"]),
        ("It fell in 1989. Then", ["It fell in 1989.", "Then"]),
        ("<think>Hmm. Let me see.\nSo.</think>\n\nIt is blue.", ["It is blue."]),
        ("It is <think>no. wait.</think> blue.", ["It is blue."]),
        ("It is blue. <think>And never ends. Really.", ["It is blue."]),
        ("so it goes</think>Blue", ["Blue"]),
        ('<tool_call>{"name": "unlock"}</tool_call>', []),
        ("## Steps\n1. **Boil** it\n- Eat `it` 😀\n---\n", ["Steps", "Boil it", "Eat it"]),
        ("Run:\n```sh\nls. now\n```\nDone", ["Run:", "Done"]),
        ("See [the map](http://a.example/b) or https://a.example/c.", ["See the map or."]),
        ("<b>Salt</b> &amp; 2 * 3 < 7<|im_end|>", ["Salt & 2 × 3 < 7"]),
        ("A\x1b\x00 [[bi:]] \ud800B", ["A bi: B"]),
        ("是巴黎。对！", ["是巴黎。", "对！"]),
    ],
)
def test_text_becomes_plain_sentences(cut, text, said):
    assert sentences(cut(text)) == said


def test_a_sentence_is_given_as_soon_as_it_ends():
    stream = SentenceStream()
    assert [stream.add(piece) for piece in ("It is", " Paris", ".", " It")] == [[], [], ["It is Paris."], []]


def test_half_a_sentence_is_not_said():
    assert sentences(["It is tall. It was built in"], whole=False) == ["It is tall."]


@pytest.mark.parametrize(
    "piece", ["Very true. ", "and so on ", "x" * 50, "This sentence is far longer " * 9 + "too. "]
)
def test_an_endless_answer_ends(piece):
    stream = SentenceStream()
    said = [each for _ in range(400) for each in stream.add(piece)]
    assert stream.full and 0 < len(said) <= MAX_SENTENCES and sum(map(len, said)) <= MAX_CHARACTERS


@given(
    st.lists(st.sampled_from(["<think>", "</think>", "```", "*", ". ", "\n", "<", "[", "word "]) | st.text())
)
def test_any_text_gives_printable_sentences_within_the_bounds(pieces):
    said = sentences(pieces)
    assert len(said) <= MAX_SENTENCES and sum(map(len, said)) <= MAX_CHARACTERS
    assert all(each.isprintable() and "*" not in each and "think>" not in each for each in said)
