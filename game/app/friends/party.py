"""Two players, or more: the table that shows between their turns, and a turn."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from game.app.play.mode import Mode, Way
from game.app.play.play import PlayScreen
from game.app.play.race import Race
from game.app.play.table import RivalScore
from game.app.shell.commands import Button, Command, Do, Fill, Pick
from game.app.shell.routes import Entrance, Route, ToQuestion, ToTurn, ToTwoPlayers
from game.app.shell.screen import Screen, Services
from game.player.games.match import WINS_NEEDED
from game.player.games.record import Fact
from game.player.games.rival import Rival
from game.player.games.sitting import Sitting
from game.player.sharing.names import fits, tidy_name
from game.player.sharing.party import MOST_PLAYERS, Member, Party, PartyStore
from game.text import common
from game.text.catalogue import _, labels, ngettext, sentences, set_apart
from game.text.figures import number, spoken
from game.text.friends import name_too_long
from game.text.opponents import tally

# Whoever was tapping out cards must not start the next player's clock, or skip a win.
_HAND_OVER_MILLISECONDS = 1_200


class _Do(Enum):
    ONWARD = auto()
    PLAYERS = auto()
    ASK_TO_RESTART = auto()
    RESTART = auto()


class _LeaveOut(NamedTuple):
    name: str


class Top(NamedTuple):
    headline: str
    about: str
    figure: str = ""
    is_lit: bool = False
    is_match_won: bool = False


class Placing(NamedTuple):
    name: str
    detail: str
    wins: int
    wins_aloud: str
    score: str
    """Nothing until they have played."""
    has_won: bool
    remove: Button | None


class PartyModel(NamedTuple):
    title: str
    top: Top
    rows: tuple[Placing, ...]
    typed: str | None
    """The name of one more player, while there is a field for it."""
    problem: str
    ways: tuple[Button, ...]


class PartyScreen(Screen):
    is_overlay = True
    survives_reload = True
    _route: ToTwoPlayers

    def __init__(self, route: ToTwoPlayers, services: Services) -> None:
        super().__init__(route, services)
        self._store = PartyStore(self.player)
        self._is_handing_over = False

    @property
    def _shows_players(self) -> bool:
        return self._route.players or len(self._party.members) < 2

    @property
    def _can_add(self) -> bool:
        return bool(self._route.typed) and not self._problem() and len(self._party.members) < MOST_PLAYERS

    def enter(self) -> None:
        self.refresh()
        self._announce()

    def uncover(self) -> None:
        played = len(self._party.scores)
        self.enter()
        if len(self._party.scores) > played:
            self._is_handing_over = True
            self.scheduler.after(_HAND_OVER_MILLISECONDS, self._end_hand_over)

    def refresh(self) -> None:
        self._party, self._matches = self._store.read(), self._store.matches_won()

    def model(self) -> PartyModel:
        party = self._party.going_on() if self._shows_players else self._party
        rows = tuple(self._row(place, member, party) for place, member in enumerate(party.members))
        if not self._shows_players:
            title = _("Round {count}", count=number(party.round))
            ways = self._onward(), Button("party-players", _("Players"), _Do.PLAYERS, "quiet")
            return PartyModel(title, self._top(), rows, None, "", ways)
        add = Button("party-add", _("Add"), Do.SUBMIT, "primary", enabled=self._can_add)
        restart = Button("party-restart", _("New match"), _Do.ASK_TO_RESTART, "quiet")
        return PartyModel(
            _("Players") if party.members[2:] else _("Two players"),
            Top(_("Who is playing?"), _("The first to win four rounds takes the match.")),
            rows,
            self._route.typed if len(party.members) < MOST_PLAYERS else None,
            self._problem(),
            (add,) if party == party.anew() else (add, restart),
        )

    def take(self, command: Command) -> None:
        shown = self._party
        if not isinstance(command, Fill):
            self.refresh()
        match command:
            case Fill(_, text):
                self._route = self._route.but(typed=tidy_name(text))
            case _Do.ONWARD if self._party != shown:
                # Another tab has played on, so the button that was pressed may now mean something else.
                self._announce()
            case _Do.ONWARD:
                self._play() if shown.up_next else self._change(shown.going_on())
            case Do.SUBMIT if self._can_add:
                self._change(self._party.joined_by(self._route.typed))
            case Pick(name):
                title = _("Remove {name}?", name=set_apart(name))
                self._ask(title, _("Remove"), _LeaveOut(name), ends_match=len(self._party.members) == 2)
            case _LeaveOut(name):
                self._change(self._party.without(name))
            case _Do.ASK_TO_RESTART:
                self._ask(_("Start a new match?"), _("New match"), _Do.RESTART)
            case _Do.RESTART:
                self._change(self._party.anew())
            case _Do.PLAYERS:
                self._route = self._route.but(players=True)
            case Do.BACK | Do.ESCAPE if self._route.players:
                self._route = self._route.but(players=False)
            case _:
                super().take(command)

    def _change(self, party: Party) -> None:
        self._store.save(party)
        self._route = ToTwoPlayers()
        self.enter()

    def _play(self) -> None:
        if not self._party.dealt_in:
            self._store.deal(self._party)
            self.refresh()
        if (member := self._party.up_next) and (game := member.game):
            self.navigator.open(ToTurn(game.id, Entrance.RESUMED if member.has_begun else Entrance.DEALT))

    def _ask(self, title: str, label: str, yes: Command, ends_match: bool = True) -> None:
        """There is no need, until the match has begun."""
        if self._party.going_on() == self._party.anew():
            self.take(yes)
        else:
            text = (
                _("This match will not count.")
                if ends_match
                else _("Their game and their wins are thrown away.")
            )
            self.navigator.open(ToQuestion(title, text, label, yes, dangerous=True))

    def _end_hand_over(self) -> None:
        self._is_handing_over = False

    def _problem(self) -> str:
        if not fits(self._route.typed):
            return name_too_long()
        taken = {member.name.casefold() for member in self._party.members}
        return _("Someone here already has that name.") if self._route.typed.casefold() in taken else ""

    def _onward(self) -> Button:
        party = self._party
        if party.up_next:
            id_, label = "party-play", _("Resume") if party.up_next.has_begun else _("Play")
        else:
            id_, label = "party-deal", _("New match") if party.winner else _("Next round")
        return Button(id_, label, _Do.ONWARD, "primary", enabled=not self._is_handing_over)

    def _top(self) -> Top:
        party, settings = self._party, self.player.settings
        best = number(max(party.scores.values())) if party.scores else ""
        if member := party.up_next:
            rules = member.game.rules if member.game else settings.rules
            about = _("Can you beat that?") if best else _("Everyone gets the same cards, so no peeking!")
            about = "\n".join(filter(None, (about, common.rules_in_force(rules, settings.default_rules))))
            return Top(_("Your turn, {name}", name=set_apart(member.name)), about, best)
        if member := party.winner:
            wins = sorted(each.wins for each in party.members)
            headline = _("{name} wins the match!", name=set_apart(member.name))
            return Top(headline, "", tally(wins[-1], wins[-2]), is_lit=True, is_match_won=True)
        if member := party.round_winner:
            about = _("One more win takes the match.") if member.wins == WINS_NEEDED - 1 else ""
            return Top(_("{name} wins the round", name=set_apart(member.name)), about, best, is_lit=True)
        return Top(_("It is a tie"), _("It does not count for the match."), best)

    def _row(self, place: int, member: Member, party: Party) -> Placing:
        matches = self._matches[member.name.casefold()]
        detail = labels(
            ngettext("{count} match won", "{count} matches won", matches) if matches else "",
            _("Joins in the next round") if party.dealt_in and not member.game else "",
        )
        label = _("Remove {name}", name=set_apart(member.name))
        return Placing(
            member.name,
            detail,
            member.wins,
            ngettext("{count} round won", "{count} rounds won", member.wins),
            "" if member.score is None else number(member.score),
            member == party.round_winner,
            Button(f"party-remove-{place}", label, Pick(member.name)) if self._shows_players else None,
        )

    def _announce(self) -> None:
        scores = (
            _("{name} scored {score}.", name=set_apart(name), score=spoken(score))
            for name, score in self._party.scores.items()
        )
        self.announcer.say(sentences(*scores, self.model().top.headline))


class GuestsTurn(Mode):
    is_timed = True
    is_detour = True

    def __init__(self, sitting: Sitting, name: str, party: Party) -> None:
        """It is raced against the best game of the round so far."""
        super().__init__(sitting)
        self.guest = name
        self.has_bonus = not sitting.record.field(Fact.NO_BONUS)
        self._round = party.round
        rivals = (
            Rival(each.game, each.name, with_bonus=self.has_bonus) for each in party.leaders if each.game
        )
        self._race = next(map(Race, rivals), None)

    def route(self) -> Route:
        return ToTurn(self.sitting.record.id)

    def title(self) -> str:
        return _("Round {count}", count=number(self._round))

    def rival(self) -> RivalScore | None:
        return self._race.score(self.sitting.line) if self._race else None

    def ending(self) -> Literal[Way.LEAVE]:
        return Way.LEAVE


def build_turn(route: ToTurn, services: Services) -> Screen | None:
    player = services.player
    store = PartyStore(player)
    party = store.read()
    member = party.up_next
    if not (member and member.game and member.game.id == route.game):
        return None
    turn = GuestsTurn(Sitting(member.game, store, player.world.monotonic), member.name, party)
    return PlayScreen(turn, services, route.entrance)
