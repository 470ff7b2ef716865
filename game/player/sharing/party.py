"""A match between people who share one device. None of its games is in the history, and each round has a
new deal, so nobody ever plays for the records on cards that they have watched."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.engine.deals import DEAL_NUMBERS
from game.player.errors import DamagedError
from game.player.games.match import WINS_NEEDED
from game.player.games.record import Fact, Record, read_record, replayed, write_record
from game.player.player import Player
from game.player.sharing.names import safe_name
from game.player.storage.store import PLAYERS, WON

MOST_PLAYERS = 8


class Member(NamedTuple):
    name: str
    wins: int = 0
    game: Record | None = None
    """In this round. Someone who came after it was dealt has none, since they may have seen its cards."""

    @property
    def has_begun(self) -> bool:
        return bool(self.game and (self.game.moves or self.game.milliseconds))

    @property
    def score(self) -> int | None:
        if not (self.game and self.game.finished):
            return None
        return self.game.score if self.game.field(Fact.NO_BONUS) else self.game.final_score


class Party(NamedTuple):
    members: tuple[Member, ...] = ()
    round: int = 1

    @property
    def dealt_in(self) -> list[Member]:
        return [member for member in self.members if member.game]

    @property
    def up_next(self) -> Member | None:
        """None once the round is over. It helps to know the score to beat, so who goes last takes turns."""
        count = len(self.members)
        order = (self.members[(place + 1 - self.round) % count] for place in range(count))
        waiting = [each for each in order if each.score is None and (each.game or not self.dealt_in)]
        return max(waiting, key=lambda each: each.has_begun, default=None)

    @property
    def scores(self) -> dict[str, int]:
        return {member.name: member.score for member in self.members if member.score is not None}

    @property
    def leaders(self) -> list[Member]:
        scores = self.scores.values()
        return [member for member in self.members if scores and member.score == max(scores)]

    @property
    def round_winner(self) -> Member | None:
        """As in any match, a tie is not counted."""
        return self.leaders[0] if len(self.leaders) == 1 and not self.up_next else None

    @property
    def winner(self) -> Member | None:
        return next((member for member in self.members if member.wins >= WINS_NEEDED), None)

    def going_on(self) -> "Party":
        """The round that the next turn belongs to."""
        if self.up_next or not self.members:
            return self
        return self.anew() if self.winner else self._undealt(self.round + 1)

    def anew(self) -> "Party":
        return Party(tuple(Member(member.name) for member in self.members))

    def joined_by(self, name: str) -> "Party":
        party = self.going_on()
        return party._replace(members=(*party.members, Member(name)))

    def without(self, name: str) -> "Party":
        """A match needs two players, and a round two games."""
        party = self.going_on()
        party = party._replace(members=tuple(member for member in party.members if member.name != name))
        if len(party.members) < 2:
            return party.anew()
        return party._scored() if len(party.dealt_in) > 1 else party._undealt(party.round)

    def with_game(self, game: Record) -> "Party":
        members = (
            each._replace(game=game) if each.game and each.game.id == game.id else each
            for each in self.members
        )
        return self._replace(members=tuple(members))._scored()

    def _scored(self) -> "Party":
        won = self.round_winner
        members = (each._replace(wins=each.wins + 1) if each == won else each for each in self.members)
        return self._replace(members=tuple(members))

    def _undealt(self, round_: int) -> "Party":
        return Party(tuple(member._replace(game=None) for member in self.members), round_)


def write_party(party: Party) -> str:
    """The round, and then a line for each player. A name never holds a tab or a line break."""
    rows = (f"{name}\t{wins}\t{write_record(game) if game else ''}" for name, wins, game in party.members)
    return "\n".join((str(party.round), *rows))


def read_party(text: str, check: Callable[[Record], Record] = replayed) -> Party:
    round_, *rows = text.split("\n")
    try:
        members = (
            Member(safe_name(name), int(wins), check(read_record(line)) if line else None)
            for name, wins, line in (row.split("\t") for row in rows)
        )
        return Party(tuple(members), int(round_))
    except ValueError as error:
        raise DamagedError("it is not a match") from error


class PartyStore:
    """It keeps a turn's game for its `Sitting`, as the history keeps the player's own."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._store = player.store

    def read(self) -> Party:
        return self._store.read(PLAYERS, read_party) or Party()

    def save(self, party: Party) -> None:
        self._store.put(PLAYERS, write_party(party))
        # An entry for each match, so that none is counted twice or lost when a backup is merged.
        if (winner := party.winner) and winner.game:
            self._store.put(WON + winner.game.id, winner.name)

    def matches_won(self) -> Counter[str]:
        """By name, without its case."""
        return Counter(name.casefold() for name in self._store.entries(WON).values())

    def deal(self, party: Party) -> None:
        """The same new cards for everyone. They are saved before any is shown."""
        world, settings = self._player.world, self._player.settings
        game = Record("", world.epoch(), DEAL_NUMBERS[world.random_below(len(DEAL_NUMBERS))], settings.rules)
        game = game.with_field(Fact.NO_BONUS, settings.matches_without_bonus)
        games = (game._replace(id=f"{world.random_below(1 << 48):012x}") for _ in party.members)
        self.save(party._replace(members=tuple(each._replace(game=next(games)) for each in party.members)))

    def kept(self, record: Record) -> Record | None:
        games = (member.game for member in (self._read_quickly() or Party()).members)
        return next((game for game in games if game and game.id == record.id and not game.finished), None)

    def keep(self, record: Record) -> None:
        if party := self._read_quickly():
            self.save(party.with_game(record))

    def file(self, record: Record) -> None:
        self.keep(record)

    def _read_quickly(self) -> Party | None:
        """Without replaying the games, since a turn reads it at every save."""
        return self._store.read(PLAYERS, lambda text: read_party(text, lambda record: record))
