"""What follows a challenge's code: who sent it, how they played, and what it answers. See docs/formats.md."""

import re
from contextlib import suppress
from typing import NamedTuple

from game.player.sharing import base32
from game.player.sharing.names import safe_name

_UNAIDED = 1
_LENGTH_DIGITS = 2
_HEAD_DIGITS = 1 + _LENGTH_DIGITS
_CHECK_DIGITS = 4

MARK_DIGITS = 6
TAG_DIGITS = 5
_MARKED, _ANSWERING = 1, 2
_MARK = re.compile(f"[{base32.DIGITS}]{{{MARK_DIGITS}}}")
_TAG = re.compile(f"[0-9A-F]{{{TAG_DIGITS}}}")


class Signature(NamedTuple):
    name: str = ""
    unaided: bool = False
    """Whether the game was played without previews throughout."""
    mark: str = ""
    """Tells the sender from others of the same name, and stays when they change theirs."""
    answers: str = ""
    """The tag of the game that the sender raced."""


def mark_from(chance: int) -> str:
    """A player's mark, from a random number of 30 bits or more."""
    return base32.write(chance, MARK_DIGITS)[-MARK_DIGITS:]


def signed(code: str, signature: Signature) -> str:
    """The code as it is, if there is nothing to add."""
    if not any(signature):
        return code
    name = base32.write(int.from_bytes(safe_name(signature.name).encode()))
    body = base32.write(_UNAIDED * signature.unaided, 1) + base32.write(len(name), _LENGTH_DIGITS) + name
    addition = _addition(signature)
    return f"{code}-{_checked(code, body)}{addition and _checked(code + body, addition)}"


def read_signature(code: str, following: str) -> Signature:
    """From the digits after a code. An empty one if they are something else, or are cut short."""
    with suppress(ValueError):
        body = following[: _HEAD_DIGITS + base32.read(following[1:_HEAD_DIGITS])]
        if following.startswith(_checked(code, body)):
            number = base32.read(body[_HEAD_DIGITS:])
            name = number.to_bytes(-(-number.bit_length() // 8)).decode(errors="replace")
            addition = _read_addition(code + body, following[len(body) + _CHECK_DIGITS :])
            return Signature(safe_name(name), bool(base32.read(body[0]) & _UNAIDED), *addition)
    return Signature()


def _checked(before: str, digits: str) -> str:
    return digits + base32.check(before + digits, _CHECK_DIGITS)


def _addition(signature: Signature) -> str:
    """A mark or a tag may come from a backup, so one that is malformed is left out."""
    mark = "".join(_MARK.findall(base32.as_written(signature.mark)[:MARK_DIGITS]))
    tag = "".join(_TAG.findall(signature.answers.upper()[:TAG_DIGITS]))
    flags = _MARKED * bool(mark) + _ANSWERING * bool(tag)
    return f"{flags}{mark}{tag}" if flags else ""


def _read_addition(before: str, following: str) -> tuple[str, str]:
    flags = base32.DIGITS.find(following[:1])
    middle = 1 + MARK_DIGITS * bool(flags & _MARKED)
    end = middle + TAG_DIGITS * bool(flags & _ANSWERING)
    if not following.startswith(_checked(before, following[:end])):
        return "", ""
    return following[1:middle], following[middle:end].lower()
