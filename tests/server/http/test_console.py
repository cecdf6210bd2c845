"""The console in headless Chromium."""

import re
import shutil
import signal
import threading
import time

import pytest
from playwright.sync_api import expect

from assistant.cli.main import main
from assistant.dialogue.events import Resumed, UserUtterance
from tests import virtual_device
from tests.cli.test_run import transcribed
from tests.room import APP, speech
from tests.running import PATIENCE
from tests.server.clients import CAFE, FLIGHTS, WAV, encoded, served, spoken, started
from tests.server.http.pages import PHONE, chromium, keep, say, visiting

MARKUP = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"
COLLISIONS = """chart => {
  chart.open = true;
  const areas = (selector) => [...chart.querySelectorAll(selector)].map(
    (node) => ({ name: node.textContent, box: node.querySelector("rect").getBBox() }));
  const titles = [...chart.querySelectorAll(".node:is(.group, .parallel) > text")].map(
    (text) => ({ name: text.textContent, box: text.getBBox() }));
  const states = [...areas(".node:not(.group, .parallel)"), ...titles];
  const points = [...chart.querySelectorAll(".arrow")].flatMap((arrow) => Array.from(
    { length: 400 }, (_, step) => arrow.getPointAtLength(arrow.getTotalLength() * step / 400)));
  const lines = points.map(({ x, y }) => ({ name: "an arrow", box: { x, y, width: 0, height: 0 } }));
  const meet = (a, b) => a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width
    && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
  return states.flatMap((state) => [...states, ...areas(".label"), ...lines]
    .filter((other) => other !== state && meet(state.box, other.box))
    .map((other) => `${state.name} and ${other.name}`));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    with visiting(browser, "local") as visit:
        yield visit


def test_cards_and_quick_replies_are_clicked_and_the_turn_explained(client, visit):
    page = visit(client)
    say(page, "open the cafe", "what is on the menu")
    page.locator(".card", has_text="Lemonade").get_by_role("button", name="Order").click()
    expect(page.get_by_label("Open question")).to_contain_text("size")
    page.get_by_role("button", name="large", exact=True).click()
    expect(page.locator(".said").last).to_have_text("One large lemonade, coming up.")
    expect(page.locator("#turn .quote")).to_have_text("large")
    expect(page.locator("#turn .timings")).to_contain_text(re.compile(r"\d ms"))
    for part, text in {"Beliefs": "lemonade", "Contexts": "ordered", "Profile": "favourite"}.items():
        expect(page.get_by_label(part, exact=True)).to_contain_text(text)
    client.request("POST", "/api/audio", encoded(spoken("I would like a small coffee.")), WAV)
    for text in ("certainty", "unsteered", "recognition"):
        expect(page.locator("#turn")).to_contain_text(text)
    keep(page, "console")
    page.get_by_title("Show why").first.click()
    expect(page.locator("#turn .verdict")).to_contain_text("cafe.open")
    expect(page.locator("#turn .why")).to_contain_text("cafe.open")
    expect(page.get_by_label("Profile")).not_to_contain_text("favourite")
    page.get_by_role("button", name="Show now").click()
    expect(page.get_by_label("Profile")).to_contain_text("favourite")


def test_plans_and_states_light_up_as_the_dialogue_moves(client, visit):
    page = visit(client)
    opening, closing = (page.locator(".plans li", has_text=text) for text in ("for the day", "for the night"))
    lit = page.locator(".node.active > text")

    def colours():
        return [plan.evaluate("plan => getComputedStyle(plan).color") for plan in (opening, closing)]

    expect(lit).to_have_text(["Closed"])
    expect(closing).to_contain_text("(not live)")
    bright, grey = colours()
    client.post("text", text="open the cafe")
    expect(lit).to_have_text(["Open", "Idle"])
    assert colours() == [grey, bright] != [bright, grey]
    say(page, "book a table", "for two")
    expect(lit).to_have_text(["Open", "Idle", "time"])
    expect(lit.last).to_be_in_viewport()
    keep(page, "flow")
    page.get_by_label("Search the plans").fill("night close")
    expect(page.locator(".plans li")).to_have_count(1)
    page.locator(".plans li").get_by_role("button").click()
    expect(page.get_by_label("Say something")).to_have_value("close the cafe")


def test_no_state_or_title_is_covered_by_another_or_by_a_label_or_an_arrow(tmp_path, visit):
    with served(tmp_path, apps=[CAFE, CAFE.with_name("radio")]) as client:
        page = visit(client)
        expect(page.locator(".chart")).to_have_count(3)
        assert [chart.evaluate(COLLISIONS) for chart in page.locator(".chart").all()] == [[]] * 3


def test_words_stay_text_and_harmful_addresses_are_not_linked(client, visit):
    page = visit(client)
    say(page, MARKUP)
    for address in (
        "javascript:document.title='run'",
        " JaVa\nScript:alert(1)",
        "data:text/html,x",
        "file:///x",
    ):
        client.post("signal", name="show", beliefs={"thing": MARKUP, "address": address})
    expect(page.locator(".card strong")).to_have_text([MARKUP] * 4)
    expect(page.locator(".heard")).to_have_text(MARKUP)
    expect(page.get_by_label("Session")).to_contain_text(MARKUP)
    assert page.locator("main :is(a, img, script, .picture)").count() == 0
    assert page.title() == "Assistant console"
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>'")


def test_a_picture_is_fetched_only_when_asked_for(client, visit):
    page, fetched = visit(client), []
    picture = client.url + "console/icon.svg?card"
    page.on("request", lambda request: fetched.append(request.url))
    client.post("signal", name="show", beliefs={"thing": "a logo", "address": picture})
    expect(page.get_by_role("link", name="More")).to_have_attribute("href", picture)
    assert picture not in fetched
    page.get_by_role("button", name="Show the picture from 127.0.0.1").click()
    expect(page.get_by_alt_text("a logo")).to_have_js_property("complete", True)
    assert picture in fetched


def test_the_keyboard_is_enough(client, visit):
    page = visit(client)
    page.keyboard.type("I would like a coffee\n")
    expect(page.get_by_role("button", name="large", exact=True)).to_be_visible()
    for key in (*["Shift+Tab"] * 4, "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".said").last).to_have_text("One large coffee, coming up.")
    for key in ("Tab", "/", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.get_by_label("Say something")).to_have_value("large")


def test_it_fits_a_phone(client, visit):
    page = visit(client, PHONE)
    say(page, "open the cafe", "what is on the menu", "I would like a coffee")
    views = {"Talk": "#composer", "Turn": "#turn", "Charts": ".node.active.state", "Plans": "#plans"}
    for view, shown in views.items():
        page.locator("nav").get_by_text(view).tap()
        expect(page.locator(shown)).to_be_in_viewport()
        expect(page.locator("main > section:visible")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        keep(page, f"phone-{view.lower()}")


def test_another_rooms_conversation_can_be_watched_and_ended(client, visit):
    page = visit(client)
    client.post("text", text="I would like a coffee", conversation="hall")
    page.get_by_label("Conversation").select_option("hall")
    expect(page.locator(".heard")).to_have_text("I would like a coffee")
    expect(page.get_by_label("Open question")).to_contain_text("size")
    page.get_by_role("button", name="Start over").click()
    expect(page.get_by_label("Open question")).to_have_count(0)
    expect(page.locator(".heard")).to_have_count(0)


def test_it_asks_for_the_token_and_reconnects_after_a_restart(tmp_path, visit, monkeypatch):
    monkeypatch.setenv("ASSISTANT_TOKEN", "sixteen-or-more-characters")
    with served(tmp_path) as client:
        page = visit(client, status="Not connected")
        page.get_by_label("Token", exact=True).press_sequentially("wrong\n")
        expect(page.get_by_role("dialog")).to_contain_text("That token is wrong.")
        page.get_by_label("Token", exact=True).press_sequentially("sixteen-or-more-characters\n")
        expect(page.get_by_role("status")).to_have_text("Live")
        say(page, "what is on the menu")
    expect(page.locator("#outage")).to_have_text("The assistant cannot be reached.")
    page.get_by_label("Say something").press_sequentially("hello\n")
    expect(page.locator("#problem")).to_have_text("The assistant cannot be reached.")
    with served(tmp_path, http=client.http) as client:
        page.reload()
        expect(page.get_by_label("Say something")).to_have_value("hello")
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#turns > *")).to_contain_text(["on the menu", "restarted", "Hello."])
        expect(page.get_by_role("button", name="Order").first).to_be_disabled()

        say(page, "I would like a small coffee")
        assert main(["memory", "erase", "profile", "--state", str(tmp_path)]) == 0
        expect(page.locator(".heard")).to_have_count(0)
        assert "coffee" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_button_does_what_its_card_says_once(tmp_path, visit):
    with served(tmp_path, apps=[FLIGHTS]) as client:
        page = visit(client)
        replies, field = page.get_by_label("Quick replies"), page.get_by_label("Say something")
        say(page, "book a flight from Boston to Toronto tomorrow")
        page.locator(".card", has_text="318").get_by_role("button").dblclick()
        expect(replies.get_by_role("button")).to_have_text(["Book it", "No thanks"])
        expect(field).to_be_focused()
        expect(page.locator(".card button:enabled")).to_have_count(0)
        replies.get_by_text("No thanks").click()
        expect(page.locator(".card")).to_have_count(6)
        page.reload()
        page.locator(".card", has_text="business").last.get_by_role("button").click()
        expect(page.get_by_label("Open question")).to_contain_text(re.compile("204 tomorrow.*business.*420"))
        replies.get_by_text("Book it").click()
        expect(page.locator(".said").last).to_contain_text("Flight 204 is booked")
        expect(page.locator(".heard")).to_have_count(5)
        expect(replies.get_by_role("button")).to_have_count(0)
        expect(page.locator(".node.active > text")).to_have_text(["ticketing"])


def test_nothing_typed_is_lost_or_left_unanswered(client, visit):
    page = visit(client)
    field = page.get_by_label("Say something")
    page.get_by_label("Quick replies").get_by_text("hello").click()
    expect(page.locator(".said")).to_have_text("Hello.")
    say(page, "👍")
    expect(page.locator("#turn .why")).to_contain_text("no words")
    field.fill(long := "hello " * 233 + "hi")
    field.press("Enter")
    expect(page.locator("#problem")).to_contain_text("1,400 characters, and the limit is 1,000")
    expect(field).to_have_value(long)

    released = threading.Event()
    client.runner.subscribe(lambda effect: released.wait(PATIENCE))
    field.fill("open the cafe")
    field.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Not answering")
    expect(page.locator("#pending")).to_contain_text("open the cafe")
    released.set()
    expect(page.locator(".heard")).to_have_text(["hello", "👍", "open the cafe"])
    expect(page.get_by_role("status")).to_have_text("Live")


def test_a_turn_that_was_taken_back_is_struck_out(tmp_path, visit):
    first, whole = UserUtterance("turn on the lights"), UserUtterance("turn on the lights in the kitchen")
    with served(tmp_path, apps=[APP]) as client:
        page = visit(client)
        client.runner.post(first)
        client.runner.post(UserUtterance("in the kitchen", resumed=Resumed(first, first.text, whole)))
        expect(page.locator("#turn .verdict")).to_contain_text("replaces the turn before")
        expect(page.locator(".replaced .heard")).to_have_text([first.text])
        keep(page, "replaced")


def test_a_seventh_tab_can_send(client, visit):
    first = visit(client)
    for _ in range(6):
        (tab := first.context.new_page()).goto(client.url)
    say(tab, "hello")
    expect(first.locator(".said")).to_have_text("Hello.")


@pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)
def test_under_run_it_shows_spoken_turns_and_faults_and_can_stay_silent(tmp_path, visit):
    app = shutil.copytree(CAFE, tmp_path / "cafe")
    with (
        virtual_device.VirtualDevice() as device,
        started("run", app, tmp_path, "--no-wake", environment=device.environment) as (assistant, client),
    ):
        assistant.await_log("Listening")
        page, began = visit(client), time.monotonic()
        page.get_by_label("Conversation").select_option(label="This browser")
        say(page, "take a note", "the silent one")
        expect(page.locator(".said").last).to_have_text("Noted: the silent one")
        page.get_by_label("Conversation").select_option("local")
        words, spoke = speech("Open the cafe."), time.monotonic()
        device.say(words)
        expect(page.locator(".said")).to_have_text(["We are open."])
        expect(page.locator("#turn")).to_contain_text("certainty")
        # Replies are spoken in order, so the silent conversation's would have come first.
        first = device.speaker.first_sound(began, PATIENCE)
        heard = transcribed(device.speaker.between(first - 0.2, device.speaker.quiet_for(1) + 0.2))
        assert first >= spoke and "note" not in heard

        (app / "more.yaml").write_text("\nplnas: {}")
        assistant.process.send_signal(signal.SIGHUP)
        expect(page.locator("#fault")).to_contain_text(re.compile(r"still running.*more\.yaml:2: unknown"))
        (app / "more.yaml").unlink()
        assistant.process.send_signal(signal.SIGHUP)
        expect(page.locator("#fault")).to_be_empty()
