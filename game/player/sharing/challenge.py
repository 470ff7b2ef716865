"""A finished game as a short code to play against, and its sender's signature. See docs/formats.md."""

import re
from binascii import crc32
from contextlib import suppress
from dataclasses import astuple
from datetime import date
from typing import NamedTuple

from game.engine.cards import DECK_SIZE, FACTORY_ORDER, read_deck
from game.engine.deals import checked_number
from game.engine.rules import STANDARD, Rules, read_rules
from game.player.errors import LinkError, NewerLinkError
from game.player.games.record import Deal, Offer, Record, SentGame, rivals_record
from game.player.sharing import base32
from game.player.sharing.base32 import Fields, Reader
from game.player.sharing.names import safe_name

MARK = "Q7"
VERSION = 1

_CHECK_DIGITS = 7
_MOST_DIGITS = 160
_SEATS = "LMR"
_NUMBERED, _DAILY, _GIVEN = range(3)
_BILLION = 1_000_000_000
_DAYS = 4_000_000
_RULE_VALUES = 4_000
_MOVE_COUNTS = 50


def write_challenge(record: Record) -> str:
    body = f"{MARK}{VERSION}{base32.pack(_fields(record))}"
    return body + base32.check(body, _CHECK_DIGITS)


def code_length(digits: str) -> int:
    """How many of these letters and digits make a code, or 0. Only its checksum tells where a code ends."""
    sound = digits[:_MOST_DIGITS].partition("U")[0]
    number, data, running = base32.read(sound), sound.encode(), 0
    for end in range(1, len(sound) - _CHECK_DIGITS + 1):
        running = crc32(data[end - 1 : end], running)
        if number >> 5 * (len(sound) - end - _CHECK_DIGITS) & 32**_CHECK_DIGITS - 1 == running:
            return end + _CHECK_DIGITS
    return 0


def cut_challenge() -> LinkError:
    return LinkError("This challenge was cut short or altered on its way. Ask your friend to send it again.")


def newer_challenge() -> LinkError:
    return NewerLinkError(
        "This challenge comes from a newer version of the game. Update, then open it again."
    )


def offer_against(sent: Record) -> Offer:
    return Offer(sent.deal, sent.rules, SentGame(sent.moves, sent.milliseconds, bool(sent.practice)))


def read_sent_game(code: str) -> Record:
    """Its moves are replayed, so only its time is taken on trust."""
    code = base32.as_written(code.partition("-")[0])
    body, check = code[:-_CHECK_DIGITS], code[-_CHECK_DIGITS:]
    if not re.fullmatch(rf"{MARK}[0-9A-Z]+", body) or check != base32.check(body, _CHECK_DIGITS):
        raise cut_challenge()
    if body[len(MARK)] != str(VERSION):
        raise newer_challenge()
    try:
        return _game(Reader(body[len(MARK) + 1 :]))
    except ValueError as error:
        raise cut_challenge() from error


def _fields(record: Record) -> Fields:
    deal = record.deal
    if isinstance(deal, int):
        yield from ((_NUMBERED, 3), (deal, _BILLION))
    elif isinstance(deal, date):
        yield from ((_DAILY, 3), (deal.toordinal(), _DAYS))
    else:
        yield _GIVEN, 3
        yield from ((FACTORY_ORDER.index(card), DECK_SIZE) for card in deal)
    yield from rules_fields(record.rules)
    yield record.practice is not None, 2
    yield len(record.moves), _MOVE_COUNTS
    yield from ((_SEATS.index(seat), len(_SEATS)) for seat in record.moves)
    yield record.milliseconds, _BILLION


def _game(reader: Reader) -> Record:
    deal, rules, practice = _deal(reader), take_rules(reader), bool(reader.take(2))
    moves = "".join(_SEATS[reader.take(len(_SEATS))] for _ in range(reader.take(_MOVE_COUNTS)))
    sent = rivals_record(Record("", 0, deal, rules), SentGame(moves, reader.take(_BILLION), practice))
    if reader.left or not sent.finished:
        raise ValueError("not one whole game")
    return sent


def _deal(reader: Reader) -> Deal:
    kind = reader.take(3)
    if kind == _NUMBERED:
        return checked_number(reader.take(_BILLION))
    if kind == _DAILY:
        return date.fromordinal(reader.take(_DAYS))
    return read_deck(FACTORY_ORDER[reader.take(DECK_SIZE)] for _ in FACTORY_ORDER)


def rules_fields(rules: Rules) -> Fields:
    yield rules != STANDARD, 2
    if rules != STANDARD:
        yield from ((value, _RULE_VALUES) for value in astuple(rules))


def take_rules(reader: Reader) -> Rules:
    if not reader.take(2):
        return STANDARD
    return read_rules(",".join(str(reader.take(_RULE_VALUES)) for _ in astuple(STANDARD)))


_UNAIDED, _WITH_GROUP = 1, 2
_LENGTH_DIGITS = 2
_HEAD_DIGITS = 1 + _LENGTH_DIGITS
_SIGNATURE_CHECK = 4

MARK_DIGITS = 6
TAG_DIGITS = 5
EDITION_DIGITS = 3
# By their flags. The second addition has a check of its own, since earlier releases read only the first.
_ADDITIONS = {1: MARK_DIGITS, 2: TAG_DIGITS}, {4: MARK_DIGITS, 8: EDITION_DIGITS}


class Signature(NamedTuple):
    name: str = ""
    unaided: bool = False
    """Whether the game was played without previews throughout."""
    mark: str = ""
    """Tells the sender from others of the same name, and stays when they change theirs."""
    answers: str = ""
    """The tag of the game that the sender raced."""
    former: str = ""
    """Another mark under which the sender has shared."""
    edition: str = ""
    """Rises with each change of name, so that the latest is known in whatever order links are read."""


def mark_from(chance: int) -> str:
    """A player's mark, from a random number of 30 bits or more."""
    return base32.write(chance, MARK_DIGITS)[-MARK_DIGITS:]


def signed(code: str, signature: Signature, with_group: bool = False) -> str:
    """The code as it is, if there is nothing to add."""
    if not any(signature):
        return code
    name = base32.write(int.from_bytes(safe_name(signature.name).encode()))
    flags = _UNAIDED * signature.unaided + _WITH_GROUP * with_group
    body = base32.write(flags, 1) + base32.write(len(name), _LENGTH_DIGITS) + name
    return f"{code}-{_checked(code, body)}{_additions(code + body, signature)}"


def read_signature(code: str, following: str) -> Signature:
    """From the digits after a code. An empty one if they are something else, or are cut short."""
    with suppress(ValueError):
        body = following[: _HEAD_DIGITS + base32.read(following[1:_HEAD_DIGITS])]
        if following.startswith(_checked(code, body)):
            number = base32.read(body[_HEAD_DIGITS:])
            name = number.to_bytes(-(-number.bit_length() // 8)).decode(errors="replace")
            mark, tag, former, edition = _read_additions(
                code + body, following[len(body) + _SIGNATURE_CHECK :]
            )
            unaided = bool(base32.read(body[0]) & _UNAIDED)
            return Signature(safe_name(name), unaided, mark, tag.lower(), former, edition)
    return Signature()


def _checked(before: str, digits: str) -> str:
    return digits + base32.check(before + digits, _SIGNATURE_CHECK)


def _additions(before: str, signature: Signature) -> str:
    """A part may come from a backup, so one that is malformed is left out."""
    given = {1: signature.mark, 2: signature.answers, 4: signature.former, 8: signature.edition}
    parts = {
        flag: base32.as_written(given[flag])
        for widths in _ADDITIONS
        for flag, width in widths.items()
        if re.fullmatch(f"[{base32.DIGITS}]{{{width}}}", base32.as_written(given[flag]))
    }
    flags = base32.write(sum(parts))
    first, second = ("".join(parts.get(flag, "") for flag in widths) for widths in _ADDITIONS)
    return (flags and _checked(before, flags + first)) + (second and _checked(before, second))


def _read_additions(before: str, following: str) -> list[str]:
    """Their four parts, each empty if it is absent or unsound."""
    flags, start = base32.DIGITS.find(following[:1]), 1
    parts: list[str] = []
    for widths in _ADDITIONS:
        one, other = (width * bool(flags & flag) for flag, width in widths.items())
        middle, end = start + one, start + one + other
        is_sound = following.startswith(_checked(before, following[:end]))
        parts += (following[start:middle], following[middle:end]) if is_sound else ("", "")
        following, start = following[end + _SIGNATURE_CHECK :], 0
    return parts
