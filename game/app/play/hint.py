"""A hint: what each hand is worth, why the best is best, and which cards are left."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.play.table import Tag
from game.app.shell.coaching import Coach, lesson_link
from game.app.shell.commands import Button
from game.coach.slices import Work
from game.engine.game import Game
from game.engine.hands import Seat
from game.text import narration, reasons
from game.text.catalogue import _, sentences


class Hint(NamedTuple):
    tags: Mapping[Seat, Tag]
    reason: str
    link: Button | None
    aloud: str


def hinting(game: Game, coach: Coach) -> Work[Hint]:
    appraisal = yield from coach.appraising(game)
    reason = yield from coach.praising(game, appraisal.best)
    figures = {seat: reasons.worth(appraisal, seat) for seat in Seat}

    def tag(seat: Seat) -> Tag:
        best = appraisal.is_as_good(seat)
        return Tag("", figures[seat], best, best)

    why = reasons.sentence(reason) if reason else _("All three hands are about as good.")
    left, middle, right = figures.values()
    each = _("Left: {left}. Middle: {middle}. Right: {right}.", left=left, middle=middle, right=right)
    aloud = sentences(why, narration.BEST_HAND[appraisal.best](), each, narration.to_come(game))
    return Hint(
        {seat: tag(seat) for seat in Seat},
        why,
        lesson_link(reason.theme if reason else None, game.rules),
        aloud,
    )
