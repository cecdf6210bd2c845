"""The console in headless Chromium. Set CONSOLE_SCREENSHOTS to a folder to keep pictures of it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1360, "height": 940}, "color_scheme": "dark"}
PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

expect.set_options(timeout=30_000)


@contextmanager
def chromium(*arguments, **options):
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        arguments = [*OFFLINE, "--disable-gpu", *arguments]
        yield playwright.chromium.launch(executable_path=program, args=arguments, **options)


@contextmanager
def visiting(browser, conversation=None):
    """Gives a way to open the console, and fails on a script error or a request to any other address."""
    faults, pages = [], []

    def visit(client, device=DESKTOP, status="Live"):
        pages.append(page := browser.new_context(**device).new_page())
        if conversation:
            page.context.add_init_script(f"sessionStorage.conversation ??= '{conversation}'")
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message))
        page.route(
            lambda url: not url.startswith(client.url), lambda route: (faults.append(route), route.abort())
        )
        page.goto(client.url)
        expect(page.get_by_role("status")).to_have_text(status)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert not faults, faults


def say(page, *texts):
    for text in texts:
        before = page.locator("#log article").count()
        page.get_by_label("Say something").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator("#log article")).to_have_count(before + 1)


def keep(page, name):
    if folder := os.environ.get("CONSOLE_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), animations="disabled")
