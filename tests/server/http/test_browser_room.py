"""The console as a room: Chromium on a virtual sound device, whose speaker is heard by its microphone."""

import os
import shutil
import subprocess
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from assistant.runtime.assembly import SHIPPED_APPS
from assistant.server import limits
from tests import virtual_device
from tests.cli.test_run import transcribed
from tests.room import recognisers, speech
from tests.running import PATIENCE
from tests.server.clients import CAFE, LOOPBACK, served
from tests.server.http.pages import DESKTOP, PHONE, chromium, keep, say, visiting

pytestmark = pytest.mark.skipif(not virtual_device.AVAILABLE, reason=virtual_device.MISSING)

ALLOWED = {"permissions": ["microphone"]}
NAME, TOKEN = "speaker.test", "sixteen-or-more-characters"
PATIENT = {"listening": {"max_age": 60, "timeout": 60}, "recognisers": recognisers()}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A user's folder, with a certificate that mkcert has made and Chromium trusts, as the docs describe."""
    folder = tmp_path_factory.mktemp("home")
    if shutil.which("mkcert") and shutil.which("certutil"):
        (store := folder / ".pki" / "nssdb").mkdir(parents=True)
        variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "CAROOT": str(folder)}
        for command in (
            ["certutil", "-N", "--empty-password", "-d", f"sql:{store}"],
            ["mkcert", "-cert-file", "speaker.pem", "-key-file", "speaker-key.pem", NAME],
            ["certutil", "-d", f"sql:{store}", "-A", "-t", "C,,", "-n", "speaker", "-i", "rootCA.pem"],
        ):
            subprocess.run(command, cwd=folder, env=variables, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def device():
    with virtual_device.VirtualDevice(rate=44_100, echo=0.3) as device:
        yield device


@pytest.fixture(scope="module")
def browser(device, home):
    options = {"env": device.environment | {"HOME": str(home)}, "ignore_default_args": ["--mute-audio"]}
    with chromium(f"--host-resolver-rules=MAP {NAME} {LOOPBACK}", **options) as browser:
        yield browser


@pytest.fixture
def visit(browser, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", PATIENCE)
    with visiting(browser) as visit:
        yield visit


def doing(page, text):
    expect(page.locator("#doing")).to_contain_text(text)


def until_it_says(page, reply, speak):
    """A browser on a loaded machine drops sound, and its user then says it again."""
    for _ in range(4):
        speak()
        with suppress(AssertionError):
            return expect(page.locator(".said").last).to_have_text(reply, timeout=15_000)
    raise AssertionError(page.inner_text("#talk"))


def hold(page, device, text, down, up):
    down()
    doing(page, "Listening…")
    device.say(speech(0.2, text))
    up()


def test_a_held_button_and_the_wake_phrase_get_spoken_replies(tmp_path, visit, device):
    with served(tmp_path, **PATIENT) as client:
        page, began = visit(client, DESKTOP | ALLOWED), time.monotonic()
        page.get_by_label("Hold to talk").hover()
        mouse = page.mouse.down, page.mouse.up
        until_it_says(page, "We are open.", lambda: hold(page, device, "Open the cafe.", *mouse))
        first = device.speaker.first_sound(began, PATIENCE)
        assert "open" in transcribed(device.speaker.between(first - 0.2, device.speaker.quiet_for(1) + 0.2))
        key = lambda: page.keyboard.down("F2"), lambda: page.keyboard.up("F2")
        until_it_says(page, "Hello.", lambda: hold(page, device, "Hello.", *key))

        page.get_by_role("button", name="Listen for “Jarvis”").click()
        page.add_init_script("navigator.wakeLock.request = async (kind) => void (globalThis.awake = kind)")
        page.reload()
        doing(page, "Say “Jarvis”")
        assert page.evaluate("awake") == "screen"
        own, began = page.get_by_label("Conversation").input_value(), time.monotonic()
        client.post("say", text="Jarvis, close the cafe.", conversation=own)
        assert device.speaker.first_sound(began, PATIENCE)
        device.speaker.quiet_for(1)
        order = speech(0.3, "Jarvis, I would like a small coffee.", 0.5)
        until_it_says(page, "One small coffee, coming up.", lambda: device.say(order))
        assert "close the cafe" not in page.locator(".heard").all_inner_texts()
        keep(page, "room")


def test_a_phone_is_a_room_again_after_a_restart_and_rings_in_one_tab_until_stop(tmp_path, visit, device):
    apps = [SHIPPED_APPS / "timers"]
    with served(tmp_path, apps=apps) as client:
        page = visit(client, PHONE)
        page.get_by_role("button", name="Room…").tap()
        page.get_by_label("Name", exact=True).fill("Kitchen")
        page.get_by_label("Language").select_option(label="German")
        keep(page, "phone-room")
        page.get_by_role("button", name="Save").tap()
        doing(page, "Hold the microphone")
        (tab := page.context.new_page()).goto(client.url)
        tab.get_by_label("Say something").tap()
        doing(tab, "Another tab has the sound")
        stranger = visit(client)
    with served(tmp_path, apps=apps, http=client.http) as client:
        page.close()
        doing(tab, "Hold the microphone")
        say(tab, "stell einen Timer auf eine Sekunde")
        expect(tab.locator("#ring")).to_contain_text("Kitchen (this browser)")
        expect(tab.locator(".said span").last).to_have_attribute("lang", "de")
        assert device.speaker.first_sound(device.speaker.quiet_for(0.5) + 0.5, PATIENCE, level=0.05)
        keep(tab, "phone-ring")
        tab.get_by_role("button", name="Stop", exact=True).tap()
        expect(tab.locator("#ring")).to_be_empty()
        device.speaker.quiet_for(2.5)
        expect(stranger.locator("#log article")).to_have_count(0)


def test_an_insecure_page_says_what_to_do_and_https_brings_the_microphone(
    tmp_path, visit, device, home, monkeypatch
):
    if not (home / "speaker.pem").exists():
        pytest.skip("needs the packages mkcert and libnss3-tools")
    monkeypatch.setenv("ASSISTANT_TOKEN", TOKEN)

    def sign_in(client, scheme):
        client.url = f"{scheme}://{NAME}:{client.http}/"
        page = visit(client, PHONE, status="Not connected")
        page.get_by_label("Token", exact=True).press_sequentially(f"{TOKEN}\n")
        expect(page.get_by_role("status")).to_have_text("Live")
        page.get_by_label("Hold to talk").tap()
        return page

    with served(tmp_path, allowed_hosts=[NAME]) as client:
        page = sign_in(client, "http")
        expect(page.get_by_text("--certificate")).to_be_visible()
        keep(page, "phone-insecure")
        page.close()
    files = {"certificate": home / "speaker.pem", "private_key": home / "speaker-key.pem"}
    with served(tmp_path, apps=[CAFE], allowed_hosts=[NAME], **files, **PATIENT) as client:
        page = sign_in(client, "https")
        expect(page.locator("#problem")).to_contain_text("The microphone is blocked")
        page.context.grant_permissions(["microphone"])
        box, screen = page.get_by_label("Hold to talk").bounding_box(), page.context.new_cdp_session(page)

        def touch(kind, *points):
            return lambda: screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        finger = touch("touchStart", {"x": box["x"] + 20, "y": box["y"] + 20}), touch("touchEnd")
        until_it_says(page, "We are open.", lambda: hold(page, device, "Open the cafe.", *finger))
