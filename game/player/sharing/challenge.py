"""A finished game as a short code that a friend can play against. See docs/formats.md."""

import re
from binascii import crc32
from collections.abc import Iterator
from dataclasses import astuple
from datetime import date

from game.engine.cards import DECK_SIZE, FACTORY_ORDER, read_deck
from game.engine.deals import checked_number
from game.engine.rules import STANDARD, Rules, read_rules
from game.player.errors import LinkError, NewerLinkError
from game.player.games.record import Deal, Offer, Record, SentGame, rivals_record
from game.player.sharing import base32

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
    """The fields are the digits of one mixed-radix number, the first field lowest."""
    number = 0
    for value, radix in reversed(list(_fields(record))):
        number = number * radix + value
    body = f"{MARK}{VERSION}{base32.write(number)}"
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
        return _game(_Reader(body[len(MARK) + 1 :]))
    except ValueError as error:
        raise cut_challenge() from error


def _fields(record: Record) -> Iterator[tuple[int, int]]:
    deal = record.deal
    if isinstance(deal, int):
        yield from ((_NUMBERED, 3), (deal, _BILLION))
    elif isinstance(deal, date):
        yield from ((_DAILY, 3), (deal.toordinal(), _DAYS))
    else:
        yield _GIVEN, 3
        yield from ((FACTORY_ORDER.index(card), DECK_SIZE) for card in deal)
    yield record.rules != STANDARD, 2
    if record.rules != STANDARD:
        yield from ((value, _RULE_VALUES) for value in astuple(record.rules))
    yield record.practice is not None, 2
    yield len(record.moves), _MOVE_COUNTS
    yield from ((_SEATS.index(seat), len(_SEATS)) for seat in record.moves)
    yield record.milliseconds, _BILLION


class _Reader:
    """Takes the fields back out of the number, lowest first."""

    def __init__(self, digits: str) -> None:
        self.left = base32.read(digits)

    def take(self, radix: int) -> int:
        self.left, value = divmod(self.left, radix)
        return value


def _game(reader: _Reader) -> Record:
    deal, rules, practice = _deal(reader), _rules(reader), bool(reader.take(2))
    moves = "".join(_SEATS[reader.take(len(_SEATS))] for _ in range(reader.take(_MOVE_COUNTS)))
    sent = rivals_record(Record("", 0, deal, rules), SentGame(moves, reader.take(_BILLION), practice))
    if reader.left or not sent.finished:
        raise ValueError("not one whole game")
    return sent


def _deal(reader: _Reader) -> Deal:
    kind = reader.take(3)
    if kind == _NUMBERED:
        return checked_number(reader.take(_BILLION))
    if kind == _DAILY:
        return date.fromordinal(reader.take(_DAYS))
    return read_deck(FACTORY_ORDER[reader.take(DECK_SIZE)] for _ in FACTORY_ORDER)


def _rules(reader: _Reader) -> Rules:
    if not reader.take(2):
        return STANDARD
    return read_rules(",".join(str(reader.take(_RULE_VALUES)) for _ in astuple(STANDARD)))
