"""The table as a model. Play, the result and the review all show one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.app.shell.commands import Button, Do
from game.engine.game import Game
from game.engine.hands import Event, Seat
from game.text.catalogue import _


class Tag(NamedTuple):
    """What the coach or the guide says of one hand."""

    caption: str = ""
    figure: str = ""
    best: bool = False
    chosen: bool = False


class Gap(NamedTuple):
    """In a race, how far ahead the player is."""

    lead: int
    text: str
    opponent: int | None = None
    """Whose portrait goes with it."""


class Countdown(NamedTuple):
    """The time in which the bonus can still be won."""

    points: int
    seconds: int
    share: float
    """Of the whole time allowed."""


class TableModel(NamedTuple):
    games: Sequence[Game]
    """The line so far. The last is shown, and if it follows the one last shown, cards travel to it."""
    previews: bool = False
    playable: bool = False
    caption: str = ""
    gap: Gap | None = None
    note: str = ""
    link: Button | None = None
    """It follows the note, and leads to more about it."""
    tags: Mapping[Seat, Tag] = {}
    unseen: Mapping[int, int] | None = None
    coached: bool = False
    """Whether to keep room for the cards to come and a long note, so that no hint moves the table."""
    tutored: bool = False
    """Whether to keep room for a tip, in larger letters."""
    milliseconds: int | None = None
    """None if there is no clock."""
    held: bool = False
    """Whether the clock is waiting for a tip to be read."""
    bonus: bool = True
    """False if this game is played without the time bonus, whatever its rules offer."""
    opening: bool = False
    """Whether the opening deal is being dealt."""
    tools: bool = False
    can_undo: bool = False
    can_redo: bool = False
    muted: bool = True

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The tools. Redo, and the sign that sound is off, come only when they apply."""
        if not self.tools:
            return ()
        return (
            Button("undo", _("Undo"), Do.UNDO, enabled=self.can_undo),
            Button("hint", _("Hint"), Do.HINT),
            *([Button("redo", _("Redo"), Do.REDO)] if self.can_redo else []),
            *([Button("unmute", _("Sound is off. Turn it on."), Do.MUTE)] if self.muted else []),
        )

    @property
    def countdown(self) -> Countdown | None:
        """None if there is no bonus to be won. The seconds round up, so they never run out before it does."""
        rules = self.games[-1].rules
        if self.milliseconds is None or not (self.bonus and rules.bonus_for(self.milliseconds)):
            return None
        seconds = rules.bonus_seconds - self.milliseconds // 1_000
        return Countdown(rules.time_bonus, seconds, seconds / rules.bonus_seconds)

    def preview(self, seat: Seat) -> tuple[Event, ...]:
        """What the hole card would do on a hand, or nothing if that is not shown."""
        game = self.games[-1]
        return game.preview(seat) if self.previews and not game.is_over else ()
