"""Playing a puzzle: the cards to come lie face up, and only the best possible score solves it."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto

from game.app.play.mode import FaceUp, Mode, Panel, Way
from game.app.play.play import PlayScreen
from game.app.play.table import Tag
from game.app.shell.commands import Button, Command, Do
from game.app.shell.routes import Route, ToPuzzle
from game.app.shell.screen import Screen, Services
from game.coach.puzzles import NoPuzzleError, finding_puzzle, teaching_puzzle
from game.coach.search import best_possible
from game.coach.slices import finish
from game.engine.cards import Card
from game.engine.game import Game
from game.engine.hands import Seat
from game.player.games.puzzles import PuzzleLog, Solving
from game.player.games.record import Record
from game.player.player import Player
from game.player.storage.store import LESSON
from game.text import narration, table
from game.text.catalogue import N_, _, listed, ngettext, sentences
from game.text.figures import number, spoken

SIZE_NAMES = (N_("Short"), N_("Medium"), N_("Long"))
SOLVED_NAMES = {
    Solving.FIRST_GO: N_("First go"),
    Solving.LATER: N_("Solved"),
    Solving.WITH_HINT: N_("With a hint"),
}
_TITLES = (N_("Short puzzle"), N_("Medium puzzle"), N_("Long puzzle"))
_CHEERS = {Solving.FIRST_GO: N_("Solved at the first go!"), Solving.WITH_HINT: N_("Solved, with a hint!")}
_TAUGHT = LESSON + "puzzles"


class _Do(Enum):
    START_AGAIN = auto()


def first_unsolved(solvings: Sequence[Solving]) -> int | None:
    return next((place for place, solving in enumerate(solvings) if not solving.is_solved), None)


def opening_route(player: Player, day: date, number: int) -> ToPuzzle:
    """The teaching puzzle comes before a player's first, if its trick pays under the site's points."""
    rules = player.settings.default_rules
    pays = rules.quick_seven - 3 * rules.bust > rules.seven
    return ToPuzzle(day.isoformat(), number, teaches=pays and not player.store.get(_TAUGHT))


class PuzzleMode(Mode):
    always_previews = True

    def __init__(self, route: ToPuzzle, start: Game, player: Player) -> None:
        super().__init__(player.rehearse(Record("", 0, start.deck, start.rules, start.moves)))
        self.sitting.score_from_here()
        self._route = route
        self._day = date.fromisoformat(route.day)
        self._store = player.store
        self._log = PuzzleLog(player.store)
        self._opening = len(start.moves)
        self._target = best_possible(self.sitting.game).score
        for seat in route.moves:
            self.sitting.place(Seat(seat))
        self._hint = route.hint
        self._hint_went_back = False
        self._solvings = self._log.on(self._day)

    @property
    def _moves(self) -> str:
        return self.sitting.game.moves[self._opening :]

    @property
    def _is_solved(self) -> bool:
        return self.sitting.game.is_over and self.sitting.game.score == self._target

    def route(self) -> Route:
        return self._route.but(moves=self._moves, hint=self._hint)

    def play(self, seat: Seat) -> str:
        """The first go ends with the first wrong move, so leaving the table cannot hide one."""
        said, self._hint = super().play(seat), ""
        if self._is_solved:
            self._store.put(_TAUGHT, "done")
            self._note(self._log.on(self._day)[self._route.number].once_solved)
        elif self._solvings[self._route.number] is Solving.UNTRIED and self._is_lost(self.sitting.game):
            self._note(Solving.MISSED)
        return said

    def take(self, command: Command) -> str:
        if self._is_solved:
            return ""
        if command is Do.HINT:
            return self._give_hint()
        if command in (Do.UNDO, _Do.START_AGAIN) and self._moves:
            self._hint = ""
            self.sitting.go_back(1 if command is Do.UNDO else len(self._moves))
            return _("Undone.")
        return ""

    def arrive(self) -> str:
        """The cards to come lie where a note would."""
        return ""

    def tags(self) -> Mapping[Seat, Tag]:
        tags = {
            seat: Tag(_("Gets {cards}", cards=_values(cards)))
            for seat in Seat
            if (cards := self._dealt(seat))
        }
        return tags | (
            {Seat(self._hint): Tag(_("Put it here"), best=True, chosen=True)} if self._hint else {}
        )

    def panel(self) -> Panel:
        route, is_short = self._route, self.is_done() and not self._is_solved
        title = _("Your first puzzle") if route.teaches else _TITLES[route.number]()
        actions: tuple[Button, ...] = (
            Button(
                "start-again",
                _("Start again"),
                _Do.START_AGAIN,
                "primary" * is_short,
                enabled=bool(self._moves),
            ),
            Button("undo", _("Undo"), Do.UNDO, enabled=bool(self._moves)),
            Button("hint", _("Hint"), Do.HINT),
        )
        if self._is_solved:
            label, way = (_("Next puzzle"), Way.ONWARD) if self.onward() else (_("Done"), Way.LEAVE)
            actions = (Button("onward", label, way, "primary"),)
        way_out = Button("leave", _("Back"), Way.LEAVE, "quiet")
        return Panel(title, self._text(), way_out, actions, face_up=self._face_up())

    def onward(self) -> Route | None:
        place = self._route.number if self._route.teaches else first_unsolved(self._solvings)
        return None if place is None else ToPuzzle(self._route.day, place)

    def _text(self) -> str:
        game, route = self.sitting.game, self._route
        if self._is_solved:
            solving = None if route.teaches else self._solvings[route.number]
            return _CHEERS[solving]() if solving in _CHEERS else _("Solved!")
        if game.is_over:
            return ngettext("{count} point short.", "{count} points short.", self._target - game.score)
        if self._hint and self._hint_went_back:
            return _("The hint took you back to before your first wrong move.")
        if route.teaches and not self._moves:
            return _("Bust a hand on purpose, so that it is dealt the 7: a Quick Seven.")
        surprise = table.surprise(game.events) if self._moves else ""
        return surprise or _("Play every card, and make {target}.", target=number(self._target))

    def _face_up(self) -> FaceUp:
        game = self.sitting.game
        cards = game.deck[game.played + 1 :]
        aloud = sentences(
            _("{score} of {target}.", score=spoken(game.score), target=spoken(self._target)),
            _("To come: {cards}.", cards=_values(cards)) if cards else "",
        )
        dealt = max(len(self._dealt(seat)) for seat in Seat)
        return FaceUp(cards, dealt, self._target, self._is_solved, aloud)

    def _dealt(self, seat: Seat) -> Sequence[Card]:
        """What this hand would be dealt, if the hole card cleared it."""
        game = self.sitting.game
        return () if game.is_over else game.deck[game.played + 1 : game.place(seat).played]

    def _is_lost(self, game: Game) -> bool:
        return best_possible(game).score < self._target

    def _give_hint(self) -> str:
        self._hint_went_back = self._is_lost(self.sitting.game)
        while self._is_lost(self.sitting.game):
            self.sitting.go_back(1)
        self._hint = best_possible(self.sitting.game).moves[0]
        self._note(Solving.HINTED)
        return narration.BEST_HAND[Seat(self._hint)]()

    def _note(self, solving: Solving) -> None:
        if not self._route.teaches:
            self._log.note(self._day, self._route.number, solving)
            self._solvings = self._log.on(self._day)


def _values(cards: Sequence[Card]) -> str:
    return listed(number(card.value) for card in cards)


def build(route: ToPuzzle, services: Services) -> Screen | None:
    """None if the site's points allow no puzzle, which the day's screen then says."""
    day, rules = date.fromisoformat(route.day), services.player.settings.default_rules
    try:
        start = teaching_puzzle(rules) if route.teaches else finish(finding_puzzle(day, route.number, rules))
    except NoPuzzleError:
        return None
    return PlayScreen(PuzzleMode(route, start, services.player), services)
