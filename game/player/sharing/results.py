"""Finding friends' results in any text, from one link to a whole chat."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.coach.slices import Work, portion
from game.engine.rules import Rules, read_rules
from game.player.errors import LinkError, NewerLinkError
from game.player.games.record import Fact, Record
from game.player.sharing import base32, challenge
from game.player.sharing.challenge import Signature
from game.player.sharing.group_link import MOST_DIGITS, read_group
from game.player.sharing.groups import Group
from game.player.sharing.typed import plain
from game.player.storage.store import checksum

MAX_CHAT_BYTES = 20_000_000

_SLICE = 4_000
# A piece ends at a space if it can, and never inside an escape.
_PIECE = re.compile(rf".{{1,{_SLICE}}}\S{{0,{_SLICE}}}[^\s\\%]{{0,8}}", re.DOTALL)
# What mail puts into a line when it wraps or quotes it. `=3D` is how it encodes `=`.
_BREAK = r"[\s>=|]{0,40}"
_START = re.compile(
    rf"(?<![0-9a-z])(?:(?<![0-9a-z][_.-])(challenge\s?=)(?:3d)?{_BREAK}|(?:3d)?(?=q{_BREAK}7))",
    re.IGNORECASE | re.ASCII,
)
_LONGEST_START = 100
# A code and its signature, wrapped and quoted on every line.
_REACH = 1_000
_NO_DIGIT = re.compile(r"&#?[0-9a-z]{1,8};|<w?br ?/?>|[^0-9a-z]", re.IGNORECASE | re.ASCII)
_MEANT_AS_CODE = re.compile(r"q7[0-9il][0-9a-z]{4,}", re.IGNORECASE | re.ASCII)
_WORD = re.compile(r"[0-9a-z]{0,200}", re.IGNORECASE | re.ASCII)
_ELLIPSIS = re.compile(r"\s?[\[(]?(?:…|\.\.\.|&hellip;)")
# Different codes often share fewer digits than this.
_TELLING_DIGITS = 7
# Other sites' addresses have a `group=` too. So only a link that begins with one, or whose signature has the
# flag that says that one follows, is known to have lost it.
_GROUP = re.compile(
    rf"(#group=|\Agroup=|q7[0-9a-z]{{15,60}}-[23])(?:3d)?|{_BREAK.join('group')}{_BREAK}=(?:3d)?",
    re.IGNORECASE | re.ASCII,
)
_GROUP_REACH = 2 * MOST_DIGITS
_RULES = re.compile(r"rules(?<![0-9a-z_.-]rules)=(?:3d)?(\d{1,4}(?:-\d{1,4}){6})", re.IGNORECASE | re.ASCII)


class Result(NamedTuple):
    """A finished game that came in a challenge. It has been replayed, and only its time is taken on trust."""

    record: Record
    name: str = ""

    @property
    def score(self) -> int:
        """With the time bonus."""
        return self.record.final_score

    @property
    def is_partners(self) -> bool:
        """Whether it was played on this device, and came in no link."""
        return self.record.field(Fact.PARTNER)

    @property
    def code(self) -> str:
        """The challenge that carries it."""
        return challenge.signed(challenge.write_challenge(self.record), self.signature)

    @property
    def signature(self) -> Signature:
        facts = map(self.record.field, (Fact.MARK, Fact.ANSWERS, Fact.FORMER, Fact.EDITION))
        mark, answers, former, edition = facts
        return Signature(self.name, self.record.is_unaided, mark, answers, former, edition)

    def filled_in(self, copy: Signature) -> "Result":
        """With whatever it lacks that another copy of its link has, or has later news of."""
        own = self.signature
        named = max(own, copy, key=lambda each: (bool(each.name), each.edition))
        marked = max(own, copy, key=lambda each: (bool(each.mark), bool(each.former), each is named))
        record = (
            self.record.with_field(Fact.UNAIDED, own.unaided or copy.unaided)
            .with_field(Fact.MARK, marked.mark)
            .with_field(Fact.FORMER, marked.former)
            .with_field(Fact.EDITION, named.edition)
            .with_field(Fact.ANSWERS, own.answers or copy.answers)
        )
        return Result(record, named.name)


class Findings(NamedTuple):
    results: list[Result]
    cut: int
    """How many different links were cut short or altered."""
    newer: int
    """How many come from a newer version of the game."""
    rules: Rules | None
    """The last house rules that a link in the text offers."""
    groups: dict[str, Group]
    """What each group's link carried, by its digits."""
    lost_group: LinkError | None
    """Why a link's group could not be read, if none could."""


def check_chat_size(size: int) -> None:
    if size > MAX_CHAT_BYTES:
        limit = MAX_CHAT_BYTES // 1_000_000
        raise LinkError(
            "That is more than {limit} MB of text. Paste a shorter part of the chat.", limit=limit
        )


def finding(text: str) -> Work[Findings]:
    """The challenges in a text, with a count of the links that could not be read."""
    check_chat_size(len(text))
    check_chat_size(len(text.encode(errors="replace")))
    return (yield from searching(text))


def searching(text: str) -> Work[Findings]:
    """`finding`, for a text whose size was checked before it was decoded."""
    cleaned, rules = yield from portion(_cleaning(text), 0.0, 0.3)
    groups, lost_group = yield from portion(_finding_groups(cleaned), 0.3, 0.4)
    found: dict[str, Result | LinkError] = {}
    stumps = set()
    for position, digits, stump in _starts(cleaned):
        yield 0.4 + 0.6 * position / len(cleaned)
        if length := challenge.code_length(digits):
            code = digits[:length]
            found[code] = _signed(
                found.get(code) or _read(code), challenge.read_signature(code, digits[length:])
            )
        elif stump:
            stumps.add(stump)
    codes, cut = sorted(found), set()
    for stump in stumps:
        if not stump.shortens_one_of(codes):
            cut.add(stump.digits)
        yield 1.0
    results = [result for result in found.values() if isinstance(result, Result)]
    newer = sum(isinstance(error, NewerLinkError) for error in found.values())
    return Findings(results, len(cut) + len(found) - len(results) - newer, newer, rules, groups, lost_group)


def as_result(record: Record) -> Result:
    """A friend's replayed game, under an id that is the same wherever it is read."""
    return Result(record._replace(id=checksum(challenge.write_challenge(record))))


def tag_of(record: Record) -> str:
    """What a reply calls this game, the player's own or a friend's. It tells apart the games on one deal."""
    return as_result(record).record.id[: challenge.TAG_DIGITS]


class _Stump(NamedTuple):
    """The first word of what can only be meant as a code."""

    digits: str
    has_ellipsis: bool

    def shortens_one_of(self, sorted_codes: list[str]) -> bool:
        place = bisect_left(sorted_codes, self.digits)
        begins_one = any(code.startswith(self.digits) for code in sorted_codes[place : place + 1])
        return begins_one and (self.has_ellipsis or len(self.digits) >= _TELLING_DIGITS)


def _cleaning(text: str) -> Work[tuple[str, Rules | None]]:
    pieces, rules = [], None
    for piece in _PIECE.finditer(text):
        pieces.append(plain(piece[0]))
        for values in _RULES.findall(pieces[-1]):
            with suppress(ValueError):
                rules = read_rules(values.replace("-", ","))
        yield piece.end() / len(text)
    return "".join(pieces), rules


def _finding_groups(text: str) -> Work[tuple[dict[str, Group], LinkError | None]]:
    groups, lost = {}, None
    for position in range(0, len(text), _SLICE):
        for start in _GROUP.finditer(text, position, position + _SLICE + _LONGEST_START):
            following = text[start.end() : start.end() + _GROUP_REACH]
            try:
                digits, group = read_group(base32.as_written(_NO_DIGIT.sub("", following)))
                groups[digits] = group
            except LinkError as error:
                is_ours = start[1] is not None or isinstance(error, NewerLinkError)
                lost = error if is_ours else lost
            yield position / len(text)
        yield position / len(text)
    return groups, None if groups else lost


def _starts(text: str) -> Iterator[tuple[int, str, _Stump | None]]:
    """Each place where a code may start, with the digits from there on, and its stump in case they are no
    code. A stretch with no such place gives no digits, so that the search can be sliced."""
    position = 0
    while position < len(text):
        start = _START.search(text, position, position + _SLICE + _LONGEST_START)
        if start is None or start.start() >= position + _SLICE:
            position += _SLICE
            yield min(position, len(text)), "", None
            continue
        position, following = start.end(), text[start.end() : start.end() + _REACH]
        is_meant = start[1] or _MEANT_AS_CODE.match(following)
        word = base32.as_written(_WORD.findall(following[:200])[0])
        stump = _Stump(word, bool(_ELLIPSIS.match(following, len(word)))) if is_meant else None
        yield position, base32.as_written(_NO_DIGIT.sub("", following)), stump
        position += following[:1] in ("q", "Q")


def _read(code: str) -> Result | LinkError:
    try:
        return as_result(challenge.read_sent_game(code))
    except LinkError as error:
        return error


def _signed(result: Result | LinkError, signature: Signature) -> Result | LinkError:
    return result.filled_in(signature) if isinstance(result, Result) and any(signature) else result
