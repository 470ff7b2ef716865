"""The game in a frame on somebody else's page."""

import html
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.delivery.playing import DEAL, KEYS, SCORES, expect_phase
from tools.hosting import folder_site

[EMBED] = re.findall(
    r"<iframe .*</iframe>", (Path(__file__).parents[3] / "docs/hosting.md").read_text("utf-8")
)
AROUND = """<!doctype html><link rel="icon" href="data:,"><input id="comment" autofocus>
<div style="height: 100px"></div>{frame}<div style="height: 3000px"></div>"""
SANDBOX = 'sandbox="allow-scripts"'


@pytest.mark.parametrize(
    "kind",
    [
        "same origin",
        "another origin",
        "sandboxed",
        pytest.param("pasted in", marks=pytest.mark.exhaustive),
    ],
)
def test_it_plays_as_a_guest_and_says_what_it_cannot_do(
    new_page, host, site, packed_file, expected_errors, kind
):
    address = host.publish("seven/", folder_site(packed_file.parent)) if kind == "same origin" else site
    frame = re.sub(r'src="[^"]*"', f'src="{address}"', EMBED)
    if kind == "sandboxed":
        frame = frame.replace("<iframe", f"<iframe {SANDBOX}")
    if kind == "pasted in":
        frame = frame.replace("<iframe", f'<iframe {SANDBOX} srcdoc="{html.escape(packed_file.read_text())}"')
    page = new_page(service_workers="allow", viewport={"width": 800, "height": 900})
    page.goto(host.publish("blog/", {"index.html": AROUND.format(frame=frame).encode()}.get))
    game, entries = page.frame_locator("iframe"), page.evaluate("history.length")

    expect(game.locator("#offline-status")).to_contain_text("Inside another page")
    expect(game.locator("#save-offline, #install")).to_have_count(0)
    page.keyboard.type("123")
    expect(page.locator("#comment")).to_have_value("123")

    if kind == "pasted in":
        expect(game.locator("#own-tab")).to_have_count(0)
    elif kind == "sandboxed":
        expected_errors.append("allow-popups")
        game.locator("#own-tab").click()
        expect(game.locator("#notice-own-tab")).to_contain_text(address)

    game.locator("#open-friends").click()
    game.locator("#add-results").press("Enter")
    game.locator("#deal-field").fill(str(DEAL))
    page.keyboard.press("Enter")
    expect(game.locator("#decline")).to_be_visible()
    game.locator("#start").click()
    expect_phase(game, "playing")
    moves = len(KEYS) if kind == "sandboxed" else 4
    page.keyboard.type(KEYS[:moves])
    expect_phase(game, "over" if kind == "sandboxed" else "playing")
    expect(game.locator("#score")).to_have_text(str(SCORES[moves]))
    assert page.evaluate("[history.length, scrollY]") == [entries, 0]
    assert page.context.service_workers == []

    page.mouse.move(100, 300)
    page.mouse.wheel(0, 50)
    page.wait_for_function("scrollY > 0")
    if kind == "another origin":
        page.keyboard.press("Escape")
        game.locator("#menu").click()
        with page.expect_popup() as opened:
            game.locator("#own-tab").click()
        opened.value.wait_for_url(address, wait_until="commit")
