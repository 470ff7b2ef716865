"""A walk through every screen and sheet."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from game.app.learn import guide
from game.app.shell.language import take_up
from game.coach import OPPONENTS
from game.player.sharing.links import challenge_link
from game.player.sharing.party import Member, Party, write_party
from game.text.catalogue import N_, _, language
from tests.app.friends.chat_group import MONDAY, Phone
from tests.games import DATA, finished, played_out, sent_game
from tests.languages import compiled

GAME = finished(11)
LONG_NAME = "Wilhelmina Wolfeschlegel"
STORAGE = json.loads((DATA / "formats/storage-1.json").read_text("utf-8"))
HISTORY = {key: text for key, text in STORAGE.items() if ":game:" in key} | {"quick-seven:playing:1:a": "?"}


def wording(message):
    """The longest run of its words, in the language in use."""
    return max(re.split(r"\{\w+\}|\*", message.template), key=len).strip()


MATCH_POINT = Party(
    (
        Member(LONG_NAME, 3, sent_game(11)._replace(id="1", moves="", milliseconds=0, score=None)),
        Member("Bo", 2, sent_game(11, milliseconds=99_000)._replace(id="2")),
    ),
    6,
)


def tour(me, go):
    """Yields the name of each screen while it shows. `go` presses the buttons with these ids."""
    me.store(HISTORY).open()
    yield "start, with a notice"
    go("notice-damaged-dismiss")
    yield from _sheets(go)
    go("learn")
    yield "the guide"
    me.place([step.seat for step in guide.STEPS])
    yield "the guide's end"
    me.open("deal=0").sees("#offer [role=alert]", "999")
    yield "a bad link"
    code = challenge_link(sent_game(11, milliseconds=70_000, first="MMMM"), "", LONG_NAME)
    me.open(f"challenge={code}").sees("#offer", LONG_NAME)
    yield "a challenge"
    go("start")
    yield from _game(me, go)
    yield from _review(me, go)
    go("close-review", "menu")
    yield "start again"
    yield from _party(me, go)
    yield from _friends(me, go)
    yield from _puzzles(me, go)
    yield from _learning(me, go)
    yield from _group(me, go)


def _friends(me, go):
    go("open-friends", "table-0")
    me.sees("#standings", wording(N_("{points} lost to mistakes")))
    yield "a deal's table"
    go("close-standings")
    me.sees("#people", LONG_NAME)
    go("friend-0")
    expect(me["#friend .figures"]).to_be_visible()
    yield "a friend's page"
    go("close-friend", "close-friends")
    me.open(f"challenge={challenge_link(sent_game(_today(me)), '', LONG_NAME)}")
    go("open-friends")
    me.sees("#week", LONG_NAME)
    yield "the week"
    go("close-friends", "decline")


def _today(me):
    return date(
        *me.page.evaluate("(now => [now.getFullYear(), now.getMonth() + 1, now.getDate()])(new Date())")
    )


def group_link(today, name, members):
    """The newest link of a group whose members have each played today and a week ago."""
    number, spoken = (today - MONDAY).days, language().tag
    phones = [Phone(member, f"{name} {member}") for member in members]
    link = phones[0].on(number - 7).start_group(name)
    for day in (number - 7, number):
        for at, phone in enumerate(phones):
            phone.on(day).open(link).play("M" * at)
            link = phone.share()
    # The phones have taken up English.
    take_up(compiled(spoken))
    return link


def _group(me, go):
    me.open(group_link(_today(me), "The Wolfeschlegels", [LONG_NAME, "Bo", "مريم", "Chloe"]))
    me.sees("#group-week", "Chloe")
    yield "a group's link"
    go("open-friends")
    me.sees("#week", "Chloe")
    yield "a group's table"
    go("open-group")
    yield "the members"
    go("close-group", "close-friends", "share-group")
    me.sees("#naming", "Chloe")
    yield "which one are you"
    go("close-naming", "open-friends", "start-group")
    yield "a new group"


def _puzzles(me, go):
    go("puzzles", "puzzle-2")
    me.wait("playing").place("MR").wait("over")
    yield "a puzzle that falls short"
    go("start-again")
    me.place("L")
    expect(me["#solved"]).to_be_attached()
    yield "a solved puzzle"
    go("onward", "hint")
    yield "a long puzzle"
    while not me["#solved"].count():
        me.press("h").place(me[".hand[data-chosen]"].get_attribute("data-seat")).drawn()
    go("leave")
    yield "the day's puzzles"
    go("close-puzzle-day")


def _learning(me, go):
    go("get-better")
    yield "the ways to get better"
    go("lesson-least-loss")
    yield "a lesson"
    go("leave", "drill")
    me.wait("playing").place("M").wait("over")
    yield "a run's answer"
    while not me["#run-end"].count():
        me.place("M").wait("over")
        go("onward")
        expect(me["#run-end, html[data-phase=playing]"]).to_be_attached()
    yield "a run's end"
    go("done", "close-learning", "open-records")
    me.sees("#skill", wording(N_("Your weak spot, “{lesson}”, costs you {points} points a game.")))
    yield "the costliest habit"
    go("close-records")
    yield from _ladder(me, go)


def _ladder(me, go):
    me.page.evaluate("localStorage['quick-seven:ladder'] = '1,0,0,3,1'")
    go("open-ladder")
    yield "the ladder"
    go("play-match")
    me.wait("playing")
    opening = me.records("playing")[-1].replay()[0]
    me.finish(max((each.play(opening) for each in OPPONENTS[1:6]), key=lambda game: game.score).moves)
    expect(me["#again"]).to_be_visible()
    yield "a promotion"
    go("menu", "daily")
    me.wait("playing").finish(played_out(me.records("playing")[-1].replay()[0]).moves)
    expect(me[".squares li"]).to_have_count(7)
    expect(me["#share"]).to_be_visible()
    yield "the daily deal's result"


def _sheets(go):
    for *path, close in (
        ["open-rules", "close-rules"],
        ["open-records", "records-calendar", "close-calendar"],
        ["close-records"],
        ["open-settings", "open-house-rules", "open-credit", "close-crediting"],
        ["close-house-rules"],
        ["open-licences", "close-licence-notices"],
        ["open-keys", "close-keys"],
        ["open-backup", "erase", "confirm-no"],
    ):
        for id_ in path:
            go(id_)
            yield id_
        go(close)
    go("close-backup", "close-settings", "open-friends", "add-results", "deal-go")
    yield "a bad deal"
    go("close-adding", "close-friends")


def _game(me, go):
    me.wait("playing").place(GAME.moves[:9])
    yield "the table"
    go("pause")
    yield "paused"
    go("hint")
    yield "the warning"
    go("confirm-yes")
    expect(me["#unseen"]).to_be_visible()
    yield "a hint"
    me.finish(GAME.moves[9:])
    expect(me["#share"]).to_be_visible()
    yield "the result"
    go("share")
    yield "the name"
    go("name-done")
    me.sees(
        "#sharing",
        _(
            "Only this machine can open this link. A friend with a copy of the game can paste it under "
            "Friends."
        ),
    )
    yield "sharing"
    go("close-sharing")


def _party(me, go):
    me.page.evaluate("text => localStorage['quick-seven:players'] = text", write_party(MATCH_POINT))
    go("two-players", "party-players")
    yield "who is playing"
    go("close-party")
    yield "between turns"
    go("party-play")
    me.wait("playing").place(GAME.moves[:9])
    yield "a guest's turn"
    me.finish(GAME.moves[9:])
    expect(me["#party .glory"]).to_be_attached()
    yield "a match for two, won"
    go("close-party")


def _review(me, go):
    go("review")
    me.sees("#review-action", _("Try again"))
    yield "the review"
    go("review-action")
    me.place("M").sees("#lesson", _("You can play on from here."))
    yield "a move tried again"
    go("leave")
    me.place("R" * len(GAME.moves))
    expect(me["#line-best"]).to_be_visible()
    yield "the review's end"
    go("line-best", "review-action")
    yield "the best line"
