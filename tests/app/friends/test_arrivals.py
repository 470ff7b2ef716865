"""How results arrive: in a link that is early or finds a newcomer, in a paste, or in a file."""

import io
import re
import zipfile
from datetime import timedelta

import pytest

from game.app.friends.adding import Pasted
from game.app.shell.commands import Do, Fill, Load, LoadAll
from tests.app.visitor import challenge
from tests.player.device import TODAY

ANN = challenge(7, name="Ann")


def file_of(data, name=""):
    return Load(len(data), lambda done, start=0, end=None: done(data[start:end]), name)


def paste(me, text):
    return me.click("open-friends", "add-results").send(Pasted(file_of(text.encode()))).wait()


def type_in(me, text):
    return me.click("open-friends", "add-results").send(Fill("text", text), Do.SUBMIT).wait()


@pytest.mark.parametrize("way", [paste, type_in])
@pytest.mark.parametrize("talk", ["", "blah " * 2_000])
class TestAnyPaste:
    def test_opens_one_result(self, me, way, talk):
        way(me, f"{talk}#{ANN}").sees("Ann scored", "Take the challenge")

    def test_keeps_a_result_and_offers_the_rules_beside_it(self, me, way, talk):
        way(me, f"{talk}#rules=21-9-1-1-0-25-60 #{ANN}").sees("Added 1 result").click("chat-rules")
        me.sees("Seven\u00a0+9")

    def test_keeps_a_result_and_counts_the_cut_ones(self, me, way, talk):
        way(me, f"{talk}#{ANN} #{challenge(8)[:22]} #{challenge(9)[:22]}").sees("Added 1 result. 2 links")


def test_a_zip_is_read_in_parts_that_come_late_and_its_photos_are_not(me):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("video.mp4", bytes(25_000_000))
        archive.writestr("_chat.txt", ANN)
    data, asked, taken = file.getvalue(), [], 0
    me.click("open-friends", "add-results").send(Load(len(data), lambda *request: asked.append(request)))
    while me.work_a_little(20).model.progress is not None:
        while asked:
            done, start, end = asked.pop()
            taken += len(data[start:end])
            done(data[start:end])
    assert (me.model.status, taken < 2_000_000) == ("Added 1 result.", True)


def test_a_file_that_cannot_be_read_or_is_no_chat_says_so(me):
    me.click("open-friends", "add-results").send(Load(9, lambda done, *_: done(None))).wait().sees(
        "could not be read"
    )
    me.give(b"\xff\xd8\xff" + bytes(21_000_000)).wait().sees("not a chat")


def test_several_files_get_one_message_which_names_those_that_were_refused(me):
    files = {
        "1.html": f"#{ANN}".encode(),
        "2.html": f"#{ANN} #{challenge(8, name='Bo')}".encode(),
        "3.html": b"Good night",
        "a.jpg": b"\xff\xd8\xff",
        "b.jpg": b"\xff\xd8\xff",
    }
    me.click("open-friends", "add-results").send(LoadAll(tuple(map(file_of, files.values(), files)))).wait()
    assert (re.sub("[\u2066-\u2069]", "", me.model.status), me.model.is_problem) == (
        "Added 2 results. a.jpg, b.jpg: That file is not a chat. "
        "Export the chat, then choose its text or zip file.",
        False,
    )


def test_tomorrows_challenge_is_kept_and_opens_at_midnight(browser, me):
    browser.clock_error = -browser.world.epoch() % 86_400_000 - 90 * 60_000
    me.open(challenge(TODAY + timedelta(1), name="Ann"))
    me.sees("Ann scored", "is kept", "in 1\u00a0h 30\u00a0min").wait(31 * 60_000 + 1).sees("in 59\u00a0min")
    assert (me.model.callout.is_problem, len(browser.records("friend"))) == (False, 1)
    browser.today += timedelta(1)
    assert me.wait(60_000).start().table.rival.name == "Ann"


def test_start_still_starts_the_offered_game_for_a_newcomer(browser, me):
    me.start(ANN)
    assert [game.deal for game in browser.records("playing")] == [7]
