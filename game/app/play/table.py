"""The table as a model. Play, the result and the review all show one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.app.shell.commands import Button, Do
from game.engine.game import Game
from game.engine.hands import Event, Seat
from game.text.catalogue import _, set_apart
from game.text.opponents import title_of


class Tag(NamedTuple):
    """What the coach or the guide says of one hand."""

    caption: str = ""
    figure: str = ""
    best: bool = False
    chosen: bool = False


class RivalScore(NamedTuple):
    """How the rival stands on the cards that the player has played."""

    name: str
    """A friend's or a guest's, if they gave one."""
    opponent: int | None
    score: int | None = None
    """Without the bonus, like the player's. None until an opponent's moves have been worked out."""
    bonus: int = 0
    news: tuple[Event, ...] = ()
    """The rival's Sevens and busts on the cards of the player's last move."""

    @property
    def title(self) -> str:
        if self.opponent is not None:
            return title_of(self.opponent)
        return set_apart(self.name) if self.name else _("A friend")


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
    title: str = ""
    """What is being played for."""
    caption: str = ""
    guest: str = ""
    """Whose score it is, if not the owner's."""
    rival: RivalScore | None = None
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
    pausable: bool = False
    free_help: bool = False
    """Whether a hint or an undo costs nothing. Otherwise they wait in the pause panel."""
    can_undo: bool = False
    can_redo: bool = False
    muted: bool = True

    @property
    def help_buttons(self) -> tuple[Button, ...]:
        return Button("undo", _("Undo"), Do.UNDO, enabled=self.can_undo), Button("hint", _("Hint"), Do.HINT)

    @property
    def buttons(self) -> tuple[Button, ...]:
        """The tools. Redo, or else the sign that sound is off, comes only when it applies."""
        if not self.pausable:
            return ()
        return (
            *(self.help_buttons if self.free_help else ()),
            *([Button("redo", _("Redo"), Do.REDO)] if self.can_redo else []),
            *(
                [Button("unmute", _("Sound is off. Turn it on."), Do.MUTE)]
                if self.muted and not self.can_redo
                else []
            ),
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
