"""The questions on which kinds of game differ. The answers here are those of a game with nothing special."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from game.app.play.table import RivalScore, Tag
from game.app.shell.commands import Button, Command
from game.app.shell.routes import Route
from game.coach.slices import Work
from game.engine.cards import Card
from game.engine.hands import Seat
from game.player.games.record import Record
from game.player.games.sitting import Sitting
from game.text import narration, table
from game.text.catalogue import _, sentences


class Way(Enum):
    ONWARD = auto()
    LEAVE = auto()


class RunScore(NamedTuple):
    """How a run stands."""

    figure: str
    lives: int
    most_lives: int
    aloud: str


class FaceUp(NamedTuple):
    """What a puzzle adds to the table."""

    cards: Sequence[Card]
    """Those under the hole card, in order."""
    dealt: int
    """How many of them a hand would be dealt, if the hole card cleared it."""
    target: int
    is_solved: bool
    aloud: str


class Panel(NamedTuple):
    """Words and buttons beside the table."""

    title: str
    text: str
    way_out: Button
    actions: tuple[Button, ...] = ()
    run_score: RunScore | None = None
    face_up: FaceUp | None = None

    @property
    def obvious(self) -> Button | None:
        return next((button for button in self.actions if button.style == "primary"), None)


class Mode:
    is_timed = False
    """A timed game has a clock, a pause, hints and undo."""
    always_previews = False
    guest = ""
    """Whose turn it is, in a match for two. A guest gets no tip, hint or undo."""
    is_detour = False
    """A timed game that must lead back to where it began cannot be left for a new one."""
    has_bonus = True
    """Whether the time bonus is at stake, if the rules have one."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    def route(self) -> Route:
        """What would open this game again, as it now stands."""
        raise NotImplementedError

    def title(self) -> str:
        """What a timed game is played for, until help makes it practice."""
        return ""

    def rival(self) -> RivalScore | None:
        return None

    def is_out_of_date(self, kept: Record) -> bool:
        """Whether the game must be opened afresh, now that storage holds it so."""
        return False

    def refusal(self, seat: Seat) -> str:
        """Why the hole card may not go on this hand, or nothing if it may."""
        return ""

    def play(self, seat: Seat) -> str:
        """Make a move that is allowed. Returns what to say of it."""
        self.sitting.place(seat)
        game, rival = self.sitting.game, self.rival()
        said = narration.after_move(game)
        return (
            sentences(said, narration.rival_scored(rival.title, rival.score))
            if rival and rival.news
            else said
        )

    def take(self, command: Command) -> str:
        """A command that the play loop has no use for. If it changes the table, returns what to say."""
        return ""

    def is_done(self) -> bool:
        return self.sitting.game.is_over

    def arrive(self) -> str:
        """Called once at each new position. Returns what to write on the table."""
        return table.explanation(self.sitting.game)

    def tags(self) -> Mapping[Seat, Tag]:
        return {}

    def panel(self) -> Panel | None:
        return None

    def help_question(self, streak_at_stake: bool) -> tuple[str, str] | None:
        """The title and text of what to ask before a hint or an undo, or None if help costs nothing."""
        if self.sitting.record.practice:
            return None
        return _("Turn this into a practice game?"), (
            _("A game with a hint or an undo is practice. It does not count for your records or your streak.")
            if streak_at_stake
            else _("A game with a hint or an undo is practice. It does not count for your records.")
        )

    def shows_unseen(self) -> bool:
        """Whether the cards that are left are shown, counted by value."""
        return False

    def preparing(self) -> Work[None]:
        """What is left to work out before the rival can be shown."""
        yield from ()

    def studying(self) -> Work[None]:
        """What the coach should think about while the player does."""
        yield from ()

    def onward(self) -> Route | None:
        """What the panel's button for `Way.ONWARD` opens in place of this game."""
        return None

    def ending(self) -> Route | Literal[Way.LEAVE] | None:
        """Where the last move leads: on, or back, or None to stay at the table."""
        return None
