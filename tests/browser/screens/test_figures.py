"""A figure is written one way: −3 and 6,993. Only `#score` and `#final-score` are plain, for programs."""

import re

import pytest

from game import Rules
from game.player.sharing.links import challenge_link
from tests.browser.screens.tour import tour
from tests.games import sent_game

# What is shown or spoken, but for what a player types or copies.
WORDS = """() => {
    const words = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        if (holder.checkVisibility() && !holder.closest("#score, #final-score, textarea"))
            words.push(texts.currentNode.data);
    }
    return [...words, ...[...document.querySelectorAll("[aria-label]")].map(named => named.ariaLabel)];
}"""
NAMES = re.compile(r"Deal \d+|20\d\d-\d\d-\d\d|[A-Z][a-z]+ 20\d\d\b|https?://\S+")
MISWRITTEN = re.compile(r"(?<![\w-])-\d|\d{4}")


def miswritten(me):
    return [text for text in me.page.evaluate(WORDS) if MISWRITTEN.search(NAMES.sub("", text))]


def test_on_every_screen(visit):
    me = visit(reduced_motion="reduce")
    assert {screen: found for screen in tour(me, me.click) if (found := miswritten(me))} == {}


@pytest.mark.parametrize(
    "rules",
    [Rules(999, 333, 48, 48, time_bonus=999), Rules(0, 0, 999, 999, time_bonus=0)],
    ids=["thousands", "thousands below zero"],
)
def test_where_the_points_are_large(me, rules):
    friend, found = sent_game(11, rules, first="MMMM"), []
    me.open(f"challenge={challenge_link(friend, '', 'Ann')}").sees("#offer", "Ann")
    found += miswritten(me)
    me.start()
    for seat in sent_game(11, rules, first="LLLLLL").moves:
        found += miswritten(me.place(seat).drawn())
    assert abs(me.wait("over").final_score) > 999
    found += miswritten(me.press("x"))
    for path in ("menu open-friends table-0", "close-standings close-friends open-records"):
        found += miswritten(me.click(*path.split()))
    assert found == []
