"""A player's name, in any script, made safe to stand among other text."""

import re
import unicodedata

MAX_NAME = 24
"""In characters as a keyboard offers them: a letter with its marks is one, and so is any emoji."""
MAX_CODE_POINTS = 80
"""Percent-encoded, this many still fit in a record's field."""

# Persian, the Indian scripts and emoji need these two between characters.
_JOINERS = "\u200c\u200d"
_MOST_MARKS = 4
# Unicode files these as letters and symbols, though they draw nothing.
_BLANK = re.compile(r"FILLER|BLANK$")
# Tags are invisible letters, so they stay only where they spell a flag that keyboards have.
_TAGGED_FLAG = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in place) + "\U000e007f"
    for place in ("gbeng", "gbsct", "gbwls", "ustx")
)
_FLAG_OR_POINT = re.compile(f"{_TAGGED_FLAG}|.", re.DOTALL)
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?[\U0001f3fb-\U0001f3ff]?"
_EMOJI_OR_POINT = re.compile(
    f"{_TAGGED_FLAG}|[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTURE}(?:\u200d{_PICTURE}){{0,3}}|.", re.DOTALL
)


def tidy_name(typed: str) -> str:
    """One line, with nothing that turns the text round, hides, or spills over other lines.

    Double quotes become single ones, so that a name cannot close the quotes that it is set in.
    """
    kept, marks = [], 0
    for character in _FLAG_OR_POINT.findall(unicodedata.normalize("NFC", typed[: 4 * MAX_CODE_POINTS])):
        kind, title = unicodedata.category(character[0]), unicodedata.name(character[0], "")
        if character.isspace() or _BLANK.search(title):
            kept.append(" ")
        elif _is_attached(character):
            marks += 1
            if marks <= _MOST_MARKS and kept and kept[-1] != " ":
                kept.append(character)
        elif kind not in ("Cc", "Cf", "Cs", "Co"):
            marks = 0
            kept.append("'" if "QUOTATION MARK" in title and "SINGLE" not in title else character)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def fits(name: str) -> bool:
    return len(name) <= MAX_CODE_POINTS and len(_characters(name)) <= MAX_NAME


def safe_name(text: str) -> str:
    """For a name from a link or from storage, where nobody can be asked for a shorter one."""
    characters = _characters(tidy_name(text))[:MAX_NAME]
    while sum(map(len, characters)) > MAX_CODE_POINTS:
        characters.pop()
    return "".join(characters).strip()


def _characters(name: str) -> list[str]:
    characters: list[str] = []
    for part in _EMOJI_OR_POINT.findall(name):
        characters.append(characters.pop() + part if characters and _is_attached(part) else part)
    return characters


def _is_attached(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character[0]).startswith("M")
