import re

import pytest
from playwright.sync_api import expect

from game import Game, Rules
from game.engine.deals import numbered_deck
from game.player.links import challenge_link
from game.player.record import Record
from tests.browser.play.visitor import Visitor
from tests.games import finished

GAME = finished(7)
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


def challenge(game, deal=7):
    return challenge_link(Record("", 0, deal, game.rules, game.moves, 41_700), "")


def test_a_bad_link_says_why_and_offers_a_normal_game(me):
    me.open("deal=0").sees("#offer", "from 1 to 999,999,999")
    for link, cause in {
        "deck=7S9H": "this one has 2",
        "daily=2999-01-01": "not out yet",
        f"challenge={challenge(GAME)[:-3]}": "cut short or altered",
        "deal=%3Cimg/src=x%3E": "“img/src=x”",
        "daily=%3Cb%3E1%3C/b%3E1": "b>1</b>1",
    }.items():
        me.open(link).sees("#offer", cause)
    assert me["#offer img, #offer b"].count() == 0
    assert me.sees("#start", "Play a normal game").start().records("playing")[0].practice is None


def test_the_field_takes_a_number_a_code_or_a_link(me):
    me.open()
    for text, offered in {
        " 1,234 ": "Deal 1234",
        challenge(GAME).lower(): "A friend",
        f"{me.site}#deal=9.": "Deal 9",
    }.items():
        me.click("open-deal")["#deal-field"].fill(text)
        me.press("Enter").sees("#offer", offered)
    me.click("open-deal")["#deal-field"].press_sequentially("help?")
    me.press("Enter").sees("#deal-problem", "is not a deal number")
    expect(me["#deal-field"]).to_have_value("help?")


def test_a_friend_takes_a_challenge_and_steps_through_the_other_game(visit):
    me = visit(permissions=["clipboard-read", "clipboard-write"])
    me.store({"quick-seven:settings": '{"version": 1, "rules": "21,9,1,1,0,25,60"}'})
    mine = finished(7, Rules(seven=9))
    me.start("deal=7").finish(mine.moves).click("share").sees("#sharing", "Copied")
    message = me.page.evaluate("navigator.clipboard.readText()")
    assert f"I scored {mine.score + 25} in" in message
    assert message.split()[-1].startswith(f"{me.site}#challenge=")

    friend = visit().open(message.partition("#")[2]).sees("#offer", f"A friend scored {mine.score + 25}")
    theirs = Game.deal(numbered_deck(7), mine.rules)
    while not theirs.is_over:
        theirs = theirs.place("L")
    friend.click("learn", "menu").start().sees("#deal-name", f"To beat: {mine.score + 25}")
    friend.place(theirs.moves[:4]).reload("paused").click("resume").finish(theirs.moves[4:])
    friend.sees("#versus", f"Your friend wins by {mine.score - theirs.score}").click("review", "line-friend")
    for game in Game.deal(numbered_deck(7), mine.rules).line(mine.moves):
        assert friend.table == str(game)
        friend.press("ArrowRight")


def test_a_challenge_on_a_deal_already_played_compares_the_two(me):
    me.start("deal=7").finish(GAME.moves).open(f"challenge={challenge(GAME)}")
    me.sees("#offer", "Practice").click("compare").sees("#versus", "A tie")


def test_sharing_prefers_the_systems_sheet(me):
    me.page.add_init_script("navigator.share = async data => { document.title = data.text }")
    me.start("deal=7").finish(GAME.moves).click("share")
    expect(me.page).to_have_title(re.compile("#challenge=Q71"))
    assert me["#sharing"].count() == 0


@pytest.mark.parametrize("url", ["", "https://example.org/seven/"])
def test_a_saved_page_shares_the_builds_address_or_a_code_as_text_to_select(
    new_page, build_site, packed_file, url
):
    me = Visitor(new_page(), (build_site(url=url) if url else packed_file).as_uri())
    me.page.add_init_script(NO_CLIPBOARD)
    me.start("deal=7").finish(GAME.moves).click("share").sees("#sharing", "Copy this")
    [record] = me.records()
    assert me["#share-text"].input_value().split()[-1] == challenge_link(record, url)


@pytest.mark.parametrize("reloading", [False, True])
def test_a_link_opened_during_a_game_never_costs_that_game(me, reloading):
    table = me.start("deal=7").place(GAME.moves[:5]).table
    if reloading:
        me.page.goto("about:blank")
    me.open("deal=8", "paused").sees("#offer", "Deal 8").start().finish(finished(8).moves)
    assert me.click("resume").wait("playing").table == table
    assert [record.deal for record in me.finish(GAME.moves[5:]).records()] == [7, 8]
