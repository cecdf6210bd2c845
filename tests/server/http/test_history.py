"""Kept turns, buttons and streams, as the console's page relies on them."""

from datetime import datetime
from http.client import IncompleteRead

import pytest

from assistant.cli.main import main
from assistant.server import limits
from tests.server.clients import CAFE, FLIGHTS, served, started


def heard(history):
    return [turn["record"]["heard"] for turn in history["turns"]]


def press(client, record, text, **more):
    return client.request("POST", "/api/text", {"text": text, "offer": record["offer"], **more})[0]


def test_a_button_of_an_earlier_offer_is_refused(tmp_path):
    with served(tmp_path, apps=[FLIGHTS]) as client:
        found = client.post("text", text="book a flight from Boston to Toronto tomorrow")
        assert press(client, found, "take flight 318 in economy", conversation="other") == 409
        assert press(client, found, "show my tickets") == 409
        quoted = client.post("text", text="take flight 318 in economy", offer=found["offer"])
        assert press(client, found, "take flight 204 in economy") == 409
        latest = client.post("text", text="take flight 204 in business")
        assert press(client, quoted, "Book it") == 409
        assert client.get("state")["offer"] == latest["offer"]
        assert [press(client, latest, "Book it") for _ in range(2)] == [200, 409]
        tickets = client.post("text", text="show my tickets")["cards"]
        assert [card["title"] for card in tickets] == ["Flight 204 to Toronto"]
        assert len(client.get("history")["turns"]) == 5


def test_a_button_never_answers_a_later_question(client):
    shown = client.post("signal", name="show", beliefs={"thing": "yes"})
    assert client.post("text", text="empty the till")["question"] == "confirm"
    assert (client.get("state")["offer"], press(client, shown, "yes")) == (None, 409)


@pytest.mark.parametrize("text", ["👍", "???"])
def test_symbols_get_a_reply_and_cost_an_open_question_no_try(client, text):
    record = client.post("text", text=text)
    assert (record["heard"], record["outcome"], len(record["say"])) == (text, "not_understood", 1)
    client.post("text", text="I would like a coffee")
    assert [client.post("text", text=text)["outcome"] for _ in range(3)] == ["asked"] * 3


def test_each_turn_keeps_the_question_and_the_beliefs_of_its_time(client):
    for text in (
        "I would like a small coffee",
        "I would like a lemonade",
        "never mind",
        "book a table",
        "two",
    ):
        client.post("text", text=text)
    first, order, _, _, stage = (turn["memory"]["question"] for turn in client.get("history")["turns"])
    assert first is None
    assert order["text"].startswith("Which size?")
    assert (order["choices"], order["beliefs"]) == (["small", "medium", "large"], {"drink": "lemonade"})
    assert (stage["text"], stage["stage"], stage["beliefs"]["guests"]) == ("At what time?", "booking.time", 2)
    assert stage["choices"]


def test_a_busy_room_pushes_out_only_its_own_turns(client, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_TURNS", 3)
    client.post("text", text="hello")
    for number in range(5):
        client.post("text", text=f"show {number}", conversation="hall")
    assert heard(client.get("history")) == ["hello"]
    hall = client.get("history?conversation=hall")
    assert heard(hall) == ["show 2", "show 3", "show 4"]
    later = f"history?conversation=hall&after={hall['turns'][1]['number']}"
    assert heard(client.get(f"{later}&run={hall['run']}")) == ["show 4"]
    assert heard(client.get(f"{later}&run=an-earlier-one")) == heard(hall)


def test_erasing_stored_data_erases_the_kept_turns(client, tmp_path):
    client.post("text", text="I would like a small coffee", conversation="hall")
    assert main(["memory", "erase", "--all", "--state", str(tmp_path)]) == 0
    client.post("text", text="hello")
    assert heard(client.get("history?conversation=hall")) == []
    assert heard(client.get("history")) == ["hello"]


def test_a_timer_that_fell_due_during_a_restart_is_among_the_turns(tmp_path):
    timers = CAFE.parents[3] / "config" / "apps" / "timers"
    with served(tmp_path, apps=[timers]) as client:
        client.post("text", text="set a rice timer for five minutes")
        later = datetime.fromtimestamp(client.runner.clock.time() + 330).isoformat(timespec="seconds")
    with started("serve", timers, tmp_path, "--now", later) as (_, client):
        while not (turns := client.get("history")["turns"]):
            pass  # its plan is waiting for a tool
    assert "rice" in turns[0]["record"]["say"][0]["text"].lower()


def test_a_new_token_closes_the_old_ones_stream(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", "old")
    with (
        served(tmp_path) as client,
        client.open("GET", "/api/turns", headers={"Authorization": "Bearer old"}) as stream,
    ):
        client.server.reload(client.settings)
        client.request("POST", "/api/text", {"text": "hello"}, {"Authorization": "Bearer old"})
        assert b"Hello." in stream.readline()
        monkeypatch.setenv("ASSISTANT_TOKEN", "new")
        client.server.reload(client.settings)
        client.request("POST", "/api/text", {"text": "show secrets"}, {"Authorization": "Bearer new"})
        with pytest.raises(IncompleteRead) as ended:
            stream.read()
        assert b"secrets" not in ended.value.partial


def test_things_to_try_and_the_plans_examples_are_understood(tmp_path):
    with served(tmp_path, apps=[FLIGHTS, CAFE.parents[3] / "config" / "apps" / "calculator"]) as client:
        state, apps = client.get("state"), client.get("apps")["apps"]
        examples = {f"{app['id']}.{plan['id']}": plan["example"] for app in apps for plan in app["plans"]}
        assert "from Boston to Chicago" in examples.values()
        sentences = [*state["suggestions"], *filter(None, map(examples.get, state["live"]))]
        outcomes = [client.post("text", text=text, conversation=text)["outcome"] for text in sentences]
        assert sentences and "not_understood" not in outcomes
