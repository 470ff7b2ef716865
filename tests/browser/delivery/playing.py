"""A known game, and how to play it through the page's public surface."""

from playwright.sync_api import expect

from game import Game
from game.engine.deals import numbered_deck

DEAL = 7
LINK = f"#deal={DEAL}"


def _keys_and_scores():
    game, keys = Game.deal(numbered_deck(DEAL)), ""
    scores = [game.score]
    while not game.is_over:
        hand = len(keys) % 3
        keys += "123"[hand]
        game = game.place("LMR"[hand])
        scores.append(game.score)
    return keys, scores


# `SCORES[n]` is the score after the first n keys.
KEYS, SCORES = _keys_and_scores()


def expect_phase(page, phase):
    expect(page.locator("html")).to_have_attribute("data-phase", phase)


def expect_failure(page, words):
    expect_phase(page, "failed")
    expect(page.locator("#failure")).to_contain_text(words)
    expect(page.locator("#failure-reload")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()


def open_ready(page, url):
    page.goto(url)
    expect_phase(page, "ready")
    return page


def begin(page, moves=0):
    page.click("#start")
    expect_phase(page, "playing")
    page.keyboard.type(KEYS[:moves])


def finish(page, moves_made=0):
    page.keyboard.type(KEYS[moves_made:])
    expect_phase(page, "over")
    expect(page.locator("#score")).to_have_text(str(SCORES[-1]))


def play_whole_game(page, url):
    open_ready(page, url + LINK)
    # A page that is open already takes the link a moment later.
    expect(page.locator("#decline")).to_be_visible()
    begin(page)
    finish(page)
