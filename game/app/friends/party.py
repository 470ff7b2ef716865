"""Passing the phone: the round's small table, and whose turn it is."""

from enum import Enum, auto
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do, Fill
from game.app.shell.routes import Entrance, Route, ToGame, ToParty, ToResult, ToStart, ToTurn
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.history import entry_name
from game.player.sharing.names import fits, tidy_name
from game.player.sharing.party import MOST_PLAYERS, Member, Party
from game.text.catalogue import _, labels, ngettext, sentences, set_apart
from game.text.figures import duration, number, spoken
from game.text.friends import name_too_long


class _Do(Enum):
    ADD = auto()
    SKIP = auto()
    CANCEL = auto()
    NEW_DEAL = auto()


class Placing(NamedTuple):
    name: str
    detail: str
    score: str
    """Nothing until they have played."""
    has_won: bool


class NameField(NamedTuple):
    label: str
    text: str
    problem: str


class PartyModel(NamedTuple):
    title: str
    figure: str
    """The best score so far, or nothing before a new deal."""
    is_won: bool
    headline: str
    about: str
    rows: tuple[Placing, ...]
    name: NameField | None
    obvious: Button
    others: tuple[Button, ...]


class PartyScreen(Screen):
    is_overlay = True
    survives_reload = True

    def __init__(self, frame: Frame, route: ToParty, party: Party) -> None:
        super().__init__(frame)
        self._game = route.game
        self._party = party
        self._round = party.round()
        self._adding = route.adding
        self._name = route.name
        # The owner's game counts, so its clock must not start while a guest still holds the phone.
        self._handing_back = False

    @property
    def route(self) -> Route:
        return ToParty(self._game, self._adding, self._name)

    @property
    def _takes_name(self) -> bool:
        round_ = self._round
        has_room = len(round_.members) < MOST_PLAYERS
        return has_room and not round_.up_next and (self._adding or len(round_.members) == 1)

    def enter(self) -> None:
        self._announce()

    def uncover(self) -> None:
        self.refresh()
        self._announce()

    def refresh(self) -> None:
        self._round = self._party.round()
        if self._party.is_erased:
            self.navigator.start_over(ToStart())

    def model(self) -> PartyModel:
        round_, up_next = self._round, self._round.up_next
        leaders, first = round_.leaders, round_.members[0]
        play = Button("party-play", _("Play"), Do.SUBMIT, "primary")
        cancel = Button("party-cancel", _("Cancel"), _Do.CANCEL, "quiet")
        count = round_.number + self._handing_back
        to_beat = PartyModel(
            _("Round {count}", count=number(count)) if count > 1 else _("Pass the phone"),
            number(round_.score(leaders[0])),
            False,
            _("Who can beat that?"),
            _("Everyone gets the same cards, so no peeking!"),
            self._rows(has_winner=False) if len(round_.members) > 1 else (),
            None,
            play,
            (),
        )
        if up_next:
            skip = Button("party-skip", _("Play on without {name}", name=_called(up_next)), _Do.SKIP, "quiet")
            return to_beat._replace(
                headline=_("Your turn, {name}", name=_called(up_next)),
                obvious=play._replace(label=_("Resume")) if up_next.game else play,
                others=(skip,),
            )
        if self._takes_name:
            field = NameField(_("Your name, if you like"), self._name, self._problem())
            return to_beat._replace(name=field, others=(cancel,) if self._adding else ())
        if self._handing_back:
            return to_beat._replace(
                figure="",
                headline=_("Your turn, {name}", name=_called(first)),
                about=_("This phone’s owner goes first. Everyone else, look away!"),
                rows=(),
                others=(cancel,),
            )
        add = Button("party-add", _("Another player"), _Do.ADD)
        return to_beat._replace(
            is_won=True,
            headline=_("It is a tie.") if leaders[1:] else _("{name} wins!", name=_called(leaders[0])),
            about="",
            rows=self._rows(has_winner=True),
            obvious=Button("party-deal", _("New deal"), _Do.NEW_DEAL, "primary"),
            others=(add,) if len(round_.members) < MOST_PLAYERS else (),
        )

    def take(self, command: Command) -> None:
        shown = self._round
        if isinstance(command, _Do) or command is Do.SUBMIT:
            self.refresh()
        match command:
            case Fill(_, text):
                self._name = tidy_name(text)
            case _Do() | Do.SUBMIT if self._round.members != shown.members or self._party.is_erased:
                # Another tab has played on, so the button that was pressed may now mean something else.
                self._announce()
            case Do.SUBMIT:
                self._play()
            case _Do.SKIP if shown.up_next:
                self._party.drop(shown.up_next)
                self.uncover()
            case _Do.ADD | _Do.NEW_DEAL | _Do.CANCEL:
                self._adding, self._handing_back = command is _Do.ADD, command is _Do.NEW_DEAL
                self._announce()
            case Do.BACK | Do.ESCAPE if self._adding or self._handing_back:
                self.take(_Do.CANCEL)
            case Do.BACK | Do.ESCAPE if shown.number > 1:
                # The owner's turn led straight here. Its result has the way back in.
                self.navigator.start_over(ToResult(self._game, just_played=True, is_reopened=True))
            case _:
                super().take(command)

    def _play(self) -> None:
        guest = self._round.up_next
        if self._takes_name and not self._problem():
            guest = self._party.join(self._name)
            self._adding, self._name = False, ""
        if guest and guest.game:
            self.navigator.open(ToTurn(self._game, Entrance.RESUMED))
        elif guest:
            self._party.deal(guest)
            self.navigator.open(ToTurn(self._game, Entrance.DEALT))
        elif self._handing_back:
            self.navigator.start_over(ToGame(entry_name(self._party.deal_next_round()), Entrance.DEALT))

    def _problem(self) -> str:
        if not fits(self._name):
            return name_too_long()
        taken = {name_of(member).casefold() for member in self._round.members}
        return _("Someone here already has that name.") if self._name.casefold() in taken else ""

    def _rows(self, has_winner: bool) -> tuple[Placing, ...]:
        """The best first, and then those who are yet to play."""
        round_ = self._round
        played = sorted((each for each in round_.members if each.has_played), key=round_.score, reverse=True)
        waiting = (each for each in round_.members if not each.has_played)
        return tuple(self._row(each, has_winner and each in round_.leaders) for each in (*played, *waiting))

    def _row(self, member: Member, has_won: bool) -> Placing:
        round_, game = self._round, member.game if member.has_played else None
        wins = round_.wins(member) if round_.number > 1 else 0
        detail = labels(
            ngettext("{count} round won", "{count} rounds won", wins) if wins else "",
            duration(game.milliseconds) if game else "",
            _("Practice") if game and game.practice else "",
        )
        return Placing(name_of(member), detail, number(round_.score(member)) if game else "", has_won)

    def _announce(self) -> None:
        round_ = self._round
        scores = (
            _("{name} scored {score}.", name=_called(member), score=spoken(round_.score(member)))
            for member in round_.members
            if member.has_played and not self._handing_back
        )
        self.announcer.say(sentences(*scores, self.model().headline))


def name_of(member: Member) -> str:
    return member.name or _("Player {count}", count=number(member.number))


def _called(member: Member) -> str:
    return set_apart(member.name) if member.name else name_of(member)


def party_of(game: str, services: Services) -> Party | None:
    """None unless the owner has finished this game."""
    record = services.player.history.filed_as(game)
    return Party(services.player, services.friends, record) if record and record.finished else None


def build(frame: Frame, route: ToParty, services: Services) -> Screen | None:
    party = party_of(route.game, services)
    return PartyScreen(frame, route, party) if party else None
