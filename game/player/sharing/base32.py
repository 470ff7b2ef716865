"""Crockford's base 32, which has one letter case, no punctuation, and no pair of look-alikes."""

from collections.abc import Iterator

from game.player.storage.store import checksum

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# `int` reads the first 32 of the digits and letters, and refuses a `Z`.
_FOR_INT = str.maketrans(DIGITS + "U", "0123456789ABCDEFGHIJKLMNOPQRSTUVZ")

Fields = Iterator[tuple[int, int]]
"""Values, each with its radix."""


def as_written(typed: str) -> str:
    """In capitals, with each letter that looks like a digit read as that digit."""
    return typed.upper().translate(_LOOK_ALIKES)


def write(number: int, width: int = 0) -> str:
    places = range(max(-(-number.bit_length() // 5), width))
    return "".join(DIGITS[number >> 5 * place & 31] for place in reversed(places))


def read(digits: str) -> int:
    """Raises a ValueError for a character that is no digit."""
    return int("0" + digits.translate(_FOR_INT), 32)


def check(text: str, width: int) -> str:
    """The last digits of the text's CRC-32. Seven hold all of it."""
    return write(int(checksum(text), 16), width)[-width:]


def pack(fields: Fields) -> str:
    """The fields are the digits of one mixed-radix number, the first field lowest."""
    number = 0
    for value, radix in reversed(list(fields)):
        number = number * radix + value
    return write(number)


class Reader:
    """Takes packed fields back out, lowest first."""

    def __init__(self, digits: str) -> None:
        self.left = read(digits)

    def take(self, radix: int) -> int:
        self.left, value = divmod(self.left, radix)
        return value
