import re

import pytest
from playwright.sync_api import expect

from game.player.games.record import Record
from game.player.sharing.links import challenge_link
from tests.browser.visitor import PHONE, Visitor
from tests.games import finished, sent_game

GAME = finished(7)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = """navigator.share = async ({text}) => {
    if (window.dismisses) throw new DOMException("Dismissed", "AbortError");
    document.title = text;
}"""
# A link to this machine is never handed to the sheet.
PUBLIC_ADDRESS = "quickSeven.siteUrl = 'https://example.org/seven/'"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


def challenge(game, deal=7):
    return challenge_link(Record("", 0, deal, game.rules, game.moves, 41_700), "")


def test_what_a_bad_link_says_stays_text_and_the_field_takes_a_number_a_code_or_a_link(me):
    me.open("daily=1%3Cimg/src=x%3E1").sees("#offer", "“1<img/src=x>1”")
    me.open("daily=%3Cb%3E1%3C/b%3E1").sees("#offer", "b>1</b>1")
    assert me["#offer img, #offer b"].count() == 0
    for text, offered in {
        " 1,234 ": "Deal 1234",
        challenge(GAME).lower(): "Your friend",
        f"{me.site}#deal=9.": "Deal 9",
    }.items():
        me.click("open-friends", "add-results")["#deal-field"].fill(text)
        me.press("Enter").sees("#offer", offered)
    me.click("open-friends", "add-results")["#deal-field"].press_sequentially("help?")
    me.press("Enter").sees("#friends-status", "is not a deal number")
    expect(me["#deal-field"]).to_have_value("help?")


def test_a_named_challenge_goes_by_the_clipboard_and_a_long_chat_comes_back_by_it(visit):
    me = visit(permissions=CLIPBOARD)
    me.start("deal=7").finish(GAME.moves).click("share")["#name-field"].fill("Zoë")
    me.press("Enter").sees("#sharing", "Copied")
    link = me.page.evaluate("navigator.clipboard.readText()").split()[-1]
    assert link.startswith(f"{me.site}#challenge=")
    me.open(link.partition("#")[2]).sees("#offer", "your own link")
    reply = challenge_link(sent_game(7), "", "<b>\u202eمريم")
    me.open(f"challenge={reply}").click("compare").sees("#verdict", "tie")
    expect(me.page).to_have_url(me.site)
    assert me["#result bdi"].all_text_contents() == ["<b>مريم"]
    chat = f"{link}\n{'blah ' * 2_000}\n{challenge_link(sent_game(7, first='LL'), me.site, 'Bo')}"
    me.click("menu", "open-friends", "add-results").page.evaluate(
        "text => navigator.clipboard.writeText(text)", chat
    )
    me["#deal-field"].press("Control+v")
    me.sees("#friends-status", "Added 1 result. 1 link was your own.")
    expect(me["#deal-field"]).to_have_value("")
    expect(me.click("close-adding", "table-0")["#standings .standing > i"]).to_have_text(["1", "2", "2"])


def test_a_phone_shares_by_its_sheet_and_can_copy_once_that_is_dismissed(visit):
    me = visit(permissions=CLIPBOARD, **PHONE)
    me.page.add_init_script(SHARE_SHEET)
    me.start("deal=7").finish(GAME.moves).page.evaluate(PUBLIC_ADDRESS)
    me.click("share", "name-done")
    expect(me.page).to_have_title(re.compile("Q71"))
    assert me["#sharing"].count() == 0
    me.page.evaluate("window.dismisses = true")
    me.click("share", "share-copy").sees("#sharing", "Copied")
    assert me.page.evaluate("navigator.clipboard.readText()") == me["#share-text"].input_value()


def test_a_desktop_copies_though_it_has_a_sheet_and_the_link_has_none_of_the_visitors_query(visit, site):
    me = visit(permissions=CLIPBOARD)
    me.site += "?email=ann@example.org"
    me.page.add_init_script(SHARE_SHEET)
    me.start("deal=7").finish(GAME.moves).click("share", "name-done").sees("#sharing", "Copied")
    message = me.page.evaluate("navigator.clipboard.readText()")
    assert (f"{site}#challenge=" in message, "email" in message) == (True, False)
    me.page.evaluate(PUBLIC_ADDRESS)
    me.click("close-sharing", "share").sees("#sharing", "Copied").sees("#share-text", "example.org")


@pytest.mark.parametrize("url", ["", "https://example.org/seven/"])
def test_a_saved_page_shares_the_builds_address_or_a_code_as_text_to_select(
    new_page, build_site, packed_file, url
):
    me = Visitor(new_page(), (build_site(url=url) if url else packed_file).as_uri())
    me.page.add_init_script(NO_CLIPBOARD)
    me.start("deal=7").finish(GAME.moves).click("share", "name-done").sees("#sharing", "Copy this")
    [record] = me.records()
    assert me["#share-text"].input_value().split()[-1].startswith(challenge_link(record, url))


def test_a_link_opened_during_a_game_never_costs_that_game(me):
    table = me.start("deal=7").place(GAME.moves[:5]).table
    me.open("deal=9", "paused").sees("#offer", "Deal 9").page.goto("about:blank")
    me.open("deal=8", "paused").sees("#offer", "Deal 8").start().finish(finished(8).moves)
    assert me.click("menu", "resume").wait("playing").table == table
    assert [record.deal for record in me.finish(GAME.moves[5:]).records()] == [7, 8]
