"""Plays one whole game on a built site, in Chromium: `python -m tools.play_site FOLDER`.

The workflow deploys only files that have passed this.
"""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import Error, Page, expect, sync_playwright

from game import Game, Rules
from game.engine.deals import numbered_deck
from game.engine.rules import read_rules
from game.publish.sources import PAGE
from tools import chromium
from tools.hosting import Host, folder_site, running

DEAL = 7
PATIENCE_MILLISECONDS = 120_000
KEYS = {"L": "1", "M": "2", "R": "3"}


def play(page: Page, url: str) -> int:
    """Returns the score. Raises an AssertionError unless it is the engine's, and the site works offline."""
    page.set_default_timeout(PATIENCE_MILLISECONDS)
    page.goto(f"{url}#deal={DEAL}")
    page.wait_for_selector("html:not([data-phase=loading])", state="attached")
    assert page.get_attribute("html", "data-phase") == "ready", page.inner_text("#failure")
    own_rules = page.evaluate("quickSeven.defaultRules")
    game = Game.deal(numbered_deck(DEAL), read_rules(own_rules) if own_rules else Rules())
    page.click("#start")
    page.wait_for_selector("html[data-phase=playing]", state="attached")
    while not game.is_over:
        seat = "LMR"[len(game.moves) % 3]
        page.keyboard.press(KEYS[seat])
        game = game.place(seat)
    page.wait_for_selector("html[data-phase=over]", state="attached")
    expect(page.locator("#score")).to_have_text(str(game.score))
    page.wait_for_function("() => quickSeven.offline !== 'pending'")
    assert page.evaluate("quickSeven.offline") == "ready", "Its service worker could not keep it."
    return game.score


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.play_site", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    folder = parser.parse_args().folder
    if not (folder / PAGE).is_file():
        parser.error(f"{folder} has no {PAGE}")
    with running(host := Host()), sync_playwright() as playwright, chromium.launch(playwright) as browser:
        try:
            score = play(browser.new_page(), host.publish("seven/", folder_site(folder)))
        except (AssertionError, Error) as error:
            sys.exit(f"The site in {folder} does not work. {error}")
    print(f"The site in {folder} played a whole game, for {score} points.")


if __name__ == "__main__":
    main()
