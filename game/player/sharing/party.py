"""Passing the phone: the rounds, and the guests' games in them. None of it is in the owner's history.

A round is named after the owner's game on its cards. That game is always finished before a guest's is
dealt, so the owner never plays for the records on cards that they have watched.
"""

import json
from typing import NamedTuple

from game.player.errors import DamagedError, NewerVersionError
from game.player.games.history import entry_name
from game.player.games.record import Fact, Offer, Practice, Record, read_record, replayed, write_record
from game.player.games.sitting import Sitting
from game.player.player import Player
from game.player.sharing.friends import Friends, friend_entry
from game.player.sharing.names import safe_name
from game.player.storage.settings import Switch
from game.player.storage.store import PARTY, read_json

VERSION = 2
MOST_PLAYERS = 8
_ROUNDS_KEPT = 10


class Member(NamedTuple):
    number: int
    """The owner is 1. It stands for a name that was not given."""
    name: str = ""
    wins: int = 0
    """In earlier rounds."""
    game: Record | None = None
    result: str = ""
    """The `friend_entry` of a guest's finished game."""

    @property
    def has_played(self) -> bool:
        return bool(self.game and self.game.finished)


class Round(NamedTuple):
    begun: int
    number: int
    members: tuple[Member, ...]
    """The owner, then the guests in the order of their turns."""

    @property
    def up_next(self) -> Member | None:
        return next((member for member in self.members if not member.has_played), None)

    @property
    def leaders(self) -> list[Member]:
        played = [member for member in self.members if member.has_played]
        best = max(map(self.score, played))
        return [member for member in played if self.score(member) == best]

    def score(self, member: Member) -> int:
        assert member.game
        return member.game.final_score

    def wins(self, member: Member) -> int:
        """With this round, once it is over. Those who tie share the win."""
        is_over = len(self.members) > 1 and not self.up_next
        return member.wins + (is_over and member in self.leaders)

    def with_member(self, member: Member) -> "Round":
        others = (other for other in self.members if other.number != member.number)
        return self._replace(members=tuple(sorted((*others, member), key=lambda each: each.number)))

    def without(self, member: Member) -> "Round":
        return self._replace(members=tuple(other for other in self.members if other.number != member.number))


def write_round(round_: Round) -> str:
    """The owner's game and name are kept elsewhere."""
    owner, *guests = round_.members
    rows = [guest._asdict() | {"game": guest.game and write_record(guest.game)} for guest in guests]
    members = [Member(owner.number, wins=owner.wins)._asdict(), *rows]
    return json.dumps({"version": VERSION, **round_._asdict(), "members": members})


def read_round(text: str) -> Round:
    """It does not replay the games, since a turn reads it at every save."""
    try:
        stored = read_json(text)
    except ValueError as error:
        raise DamagedError("it is not a round") from error
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise NewerVersionError("it comes from a newer version of the game")
        case {"begun": int(begun), "number": int(number), "members": [_, *_] as rows}:
            return Round(begun, number, tuple(map(_read_member, rows)))
    raise DamagedError("it is not a round")


def _read_member(row: object) -> Member:
    match row:
        case {
            "number": int(number),
            "name": str(name),
            "wins": int(wins),
            "game": str() | None as line,
            **rest,
        }:
            game = read_record(line) if line else None
            return Member(number, safe_name(name), wins, game, str(rest.get("result", "")))
    raise DamagedError("it is not a round")


def _read_replayed(text: str) -> Round:
    round_ = read_round(text)
    members = (member._replace(game=member.game and replayed(member.game)) for member in round_.members)
    return round_._replace(members=tuple(members))


class Party:
    """One round. Each change is made to what storage holds at that moment, so two tabs lose nothing.

    It keeps a guest's game for its `Sitting`, as the history keeps the owner's.
    """

    def __init__(self, player: Player, friends: Friends, owners: Record) -> None:
        """`owners` is the owner's finished game."""
        self._player = player
        self._friends = friends
        self._owners = owners
        self._entry = PARTY + entry_name(owners)

    @property
    def is_erased(self) -> bool:
        return self._player.history.filed(self._owners) is None

    def round(self) -> Round:
        """Without any guest who has since been removed from Friends."""
        store, owners = self._player.store, self._owners
        round_ = store.read(self._entry, _read_replayed) or Round(self._player.world.epoch(), 1, (Member(1),))
        owner, *guests = round_.members
        owner = owner._replace(name=self._friends.own_name or "", game=owners)
        staying = (guest for guest in guests if not guest.result or store.get(guest.result))
        return round_._replace(members=(owner, *staying))

    def join(self, name: str) -> Member:
        round_ = self.round()
        guest = Member(round_.members[-1].number + 1, name)
        self._save(self._entry, round_.with_member(guest))
        self._forget_old_rounds()
        return guest

    def drop(self, guest: Member) -> None:
        self._save(self._entry, self.round().without(guest))

    def deal(self, guest: Member) -> None:
        """It is saved before any card is shown, so a reload gives no second look."""
        owners, world = self._owners, self._player.world
        has_seen = guest.name and any(result.name == guest.name for result in self._friends.on(owners.deal))
        game = Record(
            f"{world.random_below(1 << 48):012x}",
            world.epoch(),
            owners.deal,
            owners.rules,
            practice=Practice.SEEN if has_seen else None,
        ).with_field(Fact.UNAIDED, not self._player.settings.is_on(Switch.PREVIEWS))
        self._save(self._entry, self.round().with_member(guest._replace(game=game)))

    def sit(self, game: Record) -> Sitting:
        return Sitting(game, self, self._player.world.monotonic)

    def deal_next_round(self) -> Record:
        """The owner's game on a new deal: an ordinary one, with no opponent."""
        round_, player = self.round(), self._player
        game = player.deal(Offer(rules=self._owners.rules)).record.with_field(Fact.PARTY, True)
        player.history.keep(game)
        members = tuple(Member(each.number, each.name, round_.wins(each)) for each in round_.members)
        following = Round(player.world.epoch(), round_.number + 1, members)
        self._save(PARTY + entry_name(game), following)
        self._forget_old_rounds()
        return game

    def kept(self, record: Record) -> Record | None:
        found = self._seat_of(record)
        return found[1].game if found and not found[1].has_played else None

    def filed(self, record: Record) -> Record | None:
        """A turn that is no longer in progress has ended, though it may only have been skipped or erased."""
        return None if self.kept(record) else record

    def keep(self, record: Record) -> None:
        if found := self._seat_of(record):
            round_, guest = found
            result = friend_entry(self._friends.keep_partner(record, guest.name)) if record.finished else ""
            self._save(self._entry, round_.with_member(guest._replace(game=record, result=result)))

    def file(self, record: Record) -> None:
        self.keep(record)

    def _seat_of(self, record: Record) -> tuple[Round, Member] | None:
        if round_ := self._player.store.read(self._entry, read_round):
            for member in round_.members:
                if member.game and member.game.id == record.id:
                    return round_, member
        return None

    def _save(self, entry: str, round_: Round) -> None:
        """A round that a newer version wrote is left alone."""
        store = self._player.store
        if store.read(entry, read_round) or store.get(entry) is None:
            store.put(entry, write_round(round_))

    def _forget_old_rounds(self) -> None:
        """Their guests' results stay, under Friends."""
        store, now = self._player.store, self._player.world.epoch()
        rounds = ((store.read(name, read_round), name) for name in store.names(PARTY) - {self._entry})
        dated = sorted((round_.begun <= now, round_.begun, name) for round_, name in rounds if round_)
        for *_, name in dated[:-_ROUNDS_KEPT]:
            store.remove(name)
