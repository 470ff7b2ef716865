"""The part of a link that carries a group: its name, its members and their days. See docs/formats.md."""

from datetime import date, timedelta
from itertools import product

from game.player.errors import LinkError, NewerLinkError
from game.player.games.record import Record
from game.player.player import World
from game.player.sharing import base32
from game.player.sharing.base32 import Fields, Reader
from game.player.sharing.challenge import Signature, rules_fields, signed, take_rules, write_challenge
from game.player.sharing.groups import (
    DAYS_AHEAD,
    GROUP_IDS,
    MEMBER_IDS,
    QUIET_DAYS,
    Group,
    GroupMember,
    first_day_sent,
)
from game.player.sharing.names import MAX_CODE_POINTS, safe_name

VERSION = 1

_LONGEST_LINK = 1_000
_NAME_LENGTHS = (MAX_CODE_POINTS, 24, 16, 12, 8, 5, 3, 1)
_LENGTH_DIGITS, _CHECK_DIGITS = 2, 5
_HEAD_DIGITS = 1 + _LENGTH_DIGITS
MOST_DIGITS = _HEAD_DIGITS + 32**_LENGTH_DIGITS - 1 + _CHECK_DIGITS
_WEEKS, _MINUTES, _DAY_COUNTS, _MEMBER_COUNTS, _ABSENCES, _SIZES = 600_000, 20_000, 13, 25, 34, 21
# A name is written in the first of these that holds all its code points.
_ALPHABETS = (0x80, 0x800, 0x10000, 0x110000)
_UNHEARD, _MISSED, _LOWEST = range(3)
_MINUTE_MILLISECONDS, _DAY_MINUTES = 60_000, 1_440


def link_to_group(group: Group, sender: int, world: World, game: tuple[Record, Signature] | None) -> str:
    """What follows the `#`: the sender's game, if they have one, and then the group.

    The signature does not say whom they raced, who may be in another.
    """
    for name_length in _NAME_LENGTHS:
        body = base32.pack(_fields(group, sender, world.today(), world.epoch(), name_length))
        text = f"{VERSION}{base32.write(len(body), _LENGTH_DIGITS)}{body}"
        link = f"group={text}{base32.check(text, _CHECK_DIGITS)}"
        if game:
            signature = game[1]._replace(name=game[1].name[:name_length], answers="", edition="")
            link = f"challenge={signed(write_challenge(game[0]), signature, with_group=True)}&{link}"
        if len(link) < _LONGEST_LINK:
            break
    return link


def read_group(digits: str) -> tuple[str, Group]:
    """From the start of these digits, which may run on into other text. With those that it took."""
    try:
        text = digits[: _HEAD_DIGITS + base32.read(digits[1:_HEAD_DIGITS])]
        if not (text and digits.startswith(text + base32.check(text, _CHECK_DIGITS))):
            raise ValueError("the check fails")
        if text[0] == str(VERSION):
            return digits[: len(text) + _CHECK_DIGITS], _group(Reader(text[_HEAD_DIGITS:]))
    except (ValueError, OverflowError) as error:
        raise cut_group() from error
    raise NewerLinkError(
        "This group’s link comes from a newer version of the game. Update, then open it again."
    )


def cut_group() -> LinkError:
    return LinkError("The group’s table in this link was cut short or altered. Ask for the link again.")


def _fields(group: Group, sender: int, today: date, now: int, name_length: int) -> Fields:
    first, last = first_day_sent(today), today + timedelta(DAYS_AHEAD)
    others = [id_ for id_ in group.present(today) if id_ != sender]
    members = [sender, *sorted(others, key=lambda id_: group.members[id_].active, reverse=True)]
    members = members[: _MEMBER_COUNTS - 1]
    known = {cell: score for cell, score in group.scores.items() if cell[0] in members}
    known = {cell: score for cell, score in known.items() if first <= cell[1] <= last}
    days = _days(first, max(((day - first).days + 1 for _, day in known), default=0))
    scores = [score for score in known.values() if score is not None] or [0]
    lowest, span = min(scores), max(scores) - min(scores) + 1
    yield group.id, GROUP_IDS
    yield from rules_fields(group.rules)
    yield from _name_fields(group.name[:name_length])
    yield first.toordinal() // 7, _WEEKS
    yield min(max(now // _MINUTE_MILLISECONDS - _minute_zero(first), 0), _MINUTES - 1), _MINUTES
    yield len(days), _DAY_COUNTS
    yield lowest < 0, 2
    yield from _number_fields(abs(lowest))
    yield from _number_fields(span)
    yield len(members), _MEMBER_COUNTS
    for id_ in members:
        member = group.members[id_]
        yield id_, MEMBER_IDS
        yield from _name_fields(member.name[:name_length])
        for cell in product([id_], days):
            score = known.get(cell)
            mark = _MISSED if cell in known else _UNHEARD
            yield mark if score is None else _LOWEST + score - lowest, _LOWEST + span
        if all(known.get(cell) is None for cell in product([id_], days)):
            yield min(max((member.active - first).days + QUIET_DAYS, 0), _ABSENCES - 1), _ABSENCES


def _group(reader: Reader) -> Group:
    group = Group(reader.take(GROUP_IDS), "", take_rules(reader), {}, {})
    group = group._replace(name=_take_name(reader))
    first = date.fromordinal(reader.take(_WEEKS) * 7 + 1)
    sent = (_minute_zero(first) + reader.take(_MINUTES)) * _MINUTE_MILLISECONDS
    days = _days(first, reader.take(_DAY_COUNTS))
    lowest = (-1 if reader.take(2) else 1) * _take_number(reader)
    span = _take_number(reader)
    for place in range(reader.take(_MEMBER_COUNTS)):
        id_, name, scored = reader.take(MEMBER_IDS), _take_name(reader), []
        for day in days:
            if (mark := reader.take(_LOWEST + span)) >= _LOWEST:
                group.scores[id_, day] = lowest + mark - _LOWEST
                scored.append(day)
            elif mark == _MISSED:
                group.scores[id_, day] = None
        active = scored[-1] if scored else first + timedelta(reader.take(_ABSENCES) - QUIET_DAYS)
        group.members[id_] = GroupMember(name, active, 0 if place else sent)
    if reader.left or not group.members:
        raise ValueError("not one whole group")
    return group


def _days(first: date, count: int) -> list[date]:
    return [first + timedelta(day) for day in range(count)]


def _minute_zero(first: date) -> int:
    """In minutes since 1970: a moment before that day has begun anywhere."""
    return ((first - date(1970, 1, 1)).days - 1) * _DAY_MINUTES


def _number_fields(number: int) -> Fields:
    yield number.bit_length(), _SIZES
    yield number, 1 << number.bit_length()


def _take_number(reader: Reader) -> int:
    return reader.take(1 << reader.take(_SIZES))


def _name_fields(name: str) -> Fields:
    alphabet = next(size for size in _ALPHABETS if all(ord(character) < size for character in name))
    yield _ALPHABETS.index(alphabet), len(_ALPHABETS)
    yield len(name), MAX_CODE_POINTS + 1
    yield from ((ord(character), alphabet) for character in name)


def _take_name(reader: Reader) -> str:
    alphabet = _ALPHABETS[reader.take(len(_ALPHABETS))]
    return safe_name("".join(chr(reader.take(alphabet)) for _ in range(reader.take(MAX_CODE_POINTS + 1))))
