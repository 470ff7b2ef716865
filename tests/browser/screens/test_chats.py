"""Chats reach Friends by every usual way. `tests/player/sharing/test_chats.py` has what is read from them."""

import zipfile

import pytest
from playwright.sync_api import expect

from game.player.sharing.links import challenge_link
from tests.games import DATA, sent_game

SAMPLES = {
    "phone-export.zip": "Added 3 results.",
    "bare-codes.json": "Added 3 results.",
    "shortened-labels.json": "Added 3 results.",
    "rules-link-first.txt": "Added 1 result. A link offers house rules.",
    "one-good-two-cut.txt": "Added 1 result. 2 links were cut short or altered. Ask for them again.",
}
TALK = "18:00 Ann: good game\n" * 1_000
FORGET = "for (const key of Object.keys(localStorage)) if (key.includes(':friend:')) delete localStorage[key]"
WATCH_READS = """() => {
    const read = Blob.prototype.arrayBuffer;
    window.bytesRead = 0;
    Blob.prototype.arrayBuffer = function () { bytesRead += this.size; return read.call(this); };
}"""


def drop(me, **carried):
    data = {"items": [], "dragOperationsMask": 1, **carried}
    for kind in ("dragEnter", "dragOver", "drop"):
        me.devtools.send(
            "Input.dispatchDragEvent", {"type": kind, "data": data, **me.centre("#adding-title")}
        )


def choose_file(me, path):
    with me.page.expect_file_chooser() as chooser:
        me.click("chat")
    chooser.value.set_files(path)


def drop_file(me, path):
    drop(me, files=[str(path)])


def paste(me, text, target="#deal-field"):
    me.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    me[target].press("Control+v")


def paste_beside_the_field(me, text):
    paste(me, text, "#close-adding")


def drop_text(me, text):
    drop(me, items=[{"mimeType": "text/plain", "data": text}])


def insert(me, text):
    me["#deal-field"].focus()
    me.page.keyboard.insert_text(text)


def compose(me, text):
    me["#deal-field"].focus()
    me.devtools.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0})


@pytest.fixture
def me(visit):
    return visit(permissions=["clipboard-read", "clipboard-write"]).open().click("open-friends")


def check(me, way, given, outcome, opens=False):
    way(me.click("add-results"), given)
    if opens:
        me.press("Enter")
    expect(me["#friends-status"], way.__name__).to_have_text(outcome)
    expect(me["#deal-field"]).to_have_value("")
    me.click("close-adding").page.evaluate(FORGET)


def test_each_sample_is_read_when_chosen_or_dropped_and_several_at_once_get_one_message(me):
    for name, outcome in SAMPLES.items():
        for way in (choose_file, drop_file):
            check(me, way, DATA / "chats" / name, outcome)
    paths = [str(DATA / "chats" / name) for name in ("lines-beside-json.zip", "bare-codes.json")]
    check(me, choose_file, paths, "Added 3 results.")
    check(me, lambda me, files: drop(me, files=files), paths, "Added 3 results.")


def test_each_sample_is_read_as_text_both_short_and_long_and_a_long_one_never_enters_the_field(me):
    for name, outcome in list(SAMPLES.items())[1:]:
        text = (DATA / "chats" / name).read_text("utf-8")
        for way in (paste, insert, paste_beside_the_field, drop_text):
            check(me, way, text, outcome, opens=way in (paste, insert))
            check(me, way, TALK + text, outcome)
    check(me, compose, TALK.replace("\n", " ") + text, outcome)
    me.click("add-results").page.evaluate("window.inputs = 0; addEventListener('input', () => inputs++)")
    insert(me, TALK)
    assert me.sees("#friends-status", "no challenge").page.evaluate("inputs") == 0


def test_a_zips_video_is_never_loaded_and_a_photo_is_told_from_its_start(me, tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("a.mp4", bytes(40_000_000))
        archive.writestr("_chat.txt", challenge_link(sent_game(7), "", "Ann"), zipfile.ZIP_DEFLATED)
        archive.writestr("b.mp4", bytes(40_000_000))
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff" + bytes(25_000_000))
    me.page.evaluate(WATCH_READS)
    check(me, choose_file, tmp_path / "chat.zip", "Added 1 result.")
    choose_file(me.click("add-results"), tmp_path / "photo.jpg")
    assert 0 < me.sees("#friends-status", "not a chat").page.evaluate("bytesRead") < 5_000_000
