import html
import io
import json
import random
import struct
import zipfile

import pytest

from game import Rules
from game.coach.slices import finish
from game.player.sharing.chats import reading_chats
from game.player.sharing.links import challenge_link
from game.player.sharing.results import MAX_CHAT_BYTES, finding
from tests.games import DATA, sent_game

DAMAGED_ARCHIVE = "That zip file is cut short or damaged"

UNUSUAL_ARCHIVE = "The game cannot open that zip file"

LOCKED_ARCHIVE = "That zip file has a password"

NO_CHAT_IN_ARCHIVE = "There is no chat in that zip file"

NOT_A_CHAT = "That file is not a chat"

EMPTY_FILE = "That file is empty"

CHAT_TOO_LONG = "That is more than 20 MB of text"

LINK = challenge_link(sent_game(7), "https://example.org/seven/", "Ann")
CODE = LINK.partition("=")[2]
CHAT = f"[24.12.2026, 18:00] Аня: Привет!\n{LINK}\n"
NOISE = random.Random(1).randbytes(300_000)
PHOTO = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + NOISE
THREE = [("Player 1", 109), ("Player 2", 139), ("Player 3", 127)]


class Watched:
    name = "chat"

    def __init__(self, data):
        self.data, self.size, self.taken = data, len(data), 0

    def reading(self, start, size):
        yield 0.0
        self.taken += len(part := self.data[start : start + size])
        return part


def zipped(members, method=zipfile.ZIP_DEFLATED, comment=b"", file=None):
    file = file or io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.comment = comment
        for name, contents in members.items():
            archive.writestr(name, contents)
    return file.getvalue()


def with_entry_field(archive, place, form, value):
    changed = bytearray(archive)
    struct.pack_into(form, changed, archive.rindex(b"PK\1\2") + place, value)
    return bytes(changed)


def read(*files):
    """The names on the results, and the first sentence of each refusal."""
    refusals = []
    found = finish(reading_chats(files, lambda _, error: refusals.append(str(error).partition(".")[0])))
    assert (found.cut, found.newer) == (0, 0)
    return [result.name for result in found.results], refusals


def names_in(data):
    names, refusals = read(Watched(data))
    assert refusals == []
    return names


def refusal(file):
    names, [cause] = read(file)
    assert names == []
    return cause


@pytest.mark.parametrize(
    ("name", "results", "cut", "rules"),
    [
        ("phone-export.zip", THREE, 0, None),
        ("lines-beside-json.zip", THREE, 0, None),
        ("bare-codes.json", THREE, 0, None),
        ("shortened-labels.json", THREE, 0, None),
        ("rules-link-first.txt", THREE[:1], 0, Rules(30, 10, 2)),
        ("one-good-two-cut.txt", THREE[:1], 2, None),
    ],
)
def test_a_sample_reads_the_same_as_a_file_a_short_paste_and_a_long_one(name, results, cut, rules):
    data = (DATA / "chats" / name).read_bytes()
    ways = [reading_chats([Watched(data)], None)]
    if not name.endswith(".zip"):
        ways += [finding(data.decode()), finding("hello " * 900 + data.decode() + " bye" * 900)]
    for found in map(finish, ways):
        assert [(result.name, result.score) for result in found.results] == results
        assert (found.cut, found.rules) == (cut, rules)


@pytest.mark.parametrize(
    "data",
    [
        *(CHAT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251", "koi8-r")),
        CHAT.encode() + bytes(5_000),
        json.dumps({"text": f"hi\t{CODE}"}).encode(),
        json.dumps(json.dumps([f"hi\n{CODE}"])).encode(),
        json.dumps(["\u200b".join(LINK)]).replace("/", r"\/").replace("=", r"\u003d").encode(),
        ("[" * 50_000 + json.dumps(f"\ud83d\n{CODE}")).encode(),
        f'<div>Hi<br><a href="{html.escape(LINK)}">{LINK[:50]}&hellip;</a></div>'.encode(),
        zipped({"_chat.txt": CHAT}, zipfile.ZIP_STORED),
        zipped({"Чат.TXT": CHAT.encode("utf-16")}, comment=b"Exported " * 50),
        zipped({"a/": "", "a/empty.txt": "", "__MACOSX/._b.txt": b"\0\5\x16\7\0\2\0\0Mac", "a/b.txt": CHAT}),
        zipped({"day1.json": "[]", "day2.json": json.dumps([f"hi\n{CODE}"]), "photo.txt": PHOTO}),
        zipped({"chat.csv": CHAT, "a.jpg": PHOTO}),
        zipped({"about.txt": "Exported", "sms.xml": f'<sms body="{LINK}"/>', "a.bin": NOISE}),
    ],
    ids=lambda data: "",
)
def test_a_chat_is_read_however_it_was_saved(data):
    assert names_in(data) == ["Ann"]


def test_an_escape_is_read_wherever_it_lies_across_the_slices():
    for start in range(7_980, 8_020):
        assert names_in(f'["{"x" * start}\\u000a{CODE}"]'.encode()) == ["Ann"]


def test_an_archive_that_was_streamed_or_has_wide_numbers_is_read(monkeypatch):
    class Stream(io.BytesIO):
        def seek(self, *_):
            raise OSError

    members = {"a.jpg": PHOTO, "_chat.txt": CHAT}
    assert names_in(zipped(members, file=Stream())) == ["Ann"]
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    assert b"PK\6\6" in zipped(members)
    assert names_in(zipped(members)) == ["Ann"]


def test_photos_and_videos_are_never_read_and_do_not_count_towards_the_limit():
    big = bytes(MAX_CHAT_BYTES + 1)
    file = Watched(zipped({"a.mp4": big, "_chat.txt": CHAT, "c.jpg": PHOTO}, zipfile.ZIP_STORED))
    assert (read(file), file.taken < 2_000) == ((["Ann"], []), True)


def test_a_text_that_is_too_long_is_told_of_and_costs_no_other():
    file = Watched(zipped({"a.csv": b"x" * MAX_CHAT_BYTES, "_chat.txt": CHAT}))
    assert read(file) == (["Ann"], [CHAT_TOO_LONG])


def test_several_files_are_one_chat():
    preview = f"{LINK[:60]}…".encode()
    assert read(*map(Watched, (preview, PHOTO, ARCHIVE, CHAT.encode()))) == (["Ann"], [NOT_A_CHAT])


def test_the_limit_is_on_the_bytes_of_the_file_in_its_own_encoding(monkeypatch):
    data = ("Привет, как дела?\n" * 490 + CHAT).encode("cp1251")
    monkeypatch.setattr("game.player.sharing.results.MAX_CHAT_BYTES", len(data))
    assert names_in(data) == names_in(zipped({"chat.txt": data})) == ["Ann"]
    assert "MB of text" in refusal(Watched(data + b" "))
    names, [cause] = read(Watched(data), Watched(b"more"))
    assert (names, "MB of text" in cause) == (["Ann"], True)


def test_too_much_text_is_refused_whatever_an_archive_claims():
    text = b"x" * (MAX_CHAT_BYTES + 1)
    archive = zipped({"_chat.txt": text})
    for file in map(Watched, (text, archive, with_entry_field(archive, 24, "<I", 100))):
        assert (refusal(file), file.taken < 70_000) == (CHAT_TOO_LONG, True)


ARCHIVE = zipped({"_chat.txt": CHAT})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", EMPTY_FILE),
        (PHOTO * 70, NOT_A_CHAT),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + NOISE, NOT_A_CHAT),
        (b"\0\0\0\x18ftypmp42" + NOISE, NOT_A_CHAT),
        (b"%PDF-1.7\n" + b"1 0 obj\n" * 999, NOT_A_CHAT),
        (NOISE, NOT_A_CHAT),
        (bytes(9_999), NOT_A_CHAT),
        (zipped({}), NO_CHAT_IN_ARCHIVE),
        (zipped({"a.jpg": PHOTO}), NO_CHAT_IN_ARCHIVE),
        (with_entry_field(ARCHIVE, 8, "<H", 1), LOCKED_ARCHIVE),
        (zipped({"_chat.txt": CHAT}, zipfile.ZIP_BZIP2), UNUSUAL_ARCHIVE),
        (with_entry_field(ARCHIVE, 16, "<I", 1), DAMAGED_ARCHIVE),
        (with_entry_field(ARCHIVE, 20, "<I", 60), DAMAGED_ARCHIVE),
        (zipped({"_chat.txt": CHAT, "a.jpg": PHOTO})[:-999], DAMAGED_ARCHIVE),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_file_that_is_no_chat_is_told_why_from_a_glance_at_it(data, cause):
    file = Watched(data)
    assert (refusal(file), file.taken < 70_000) == (cause, True)


def test_any_damage_to_an_archive_is_harmless_or_is_named():
    for place in range(4, len(ARCHIVE)):
        assert refusal(Watched(ARCHIVE[:place])) == DAMAGED_ARCHIVE
        names, refusals = read(
            Watched(ARCHIVE[:place] + bytes([ARCHIVE[place] ^ 0xFF]) + ARCHIVE[place + 1 :])
        )
        assert (names, len(refusals)) in ((["Ann"], 0), ([], 1))


def test_progress_only_rises():
    steps = list(reading_chats([Watched(zipped({"a.txt": CHAT + "hello " * 30_000, "b.txt": CHAT}))], None))
    assert (steps == sorted(steps), len(steps) > 50, steps[-1] <= 1) == (True, True, True)
