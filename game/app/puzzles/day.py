"""One day's puzzles: which are solved, sharing that, the days before, and the link that leads here."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import unquote

from game.app.puzzles.puzzle import SIZE_NAMES, SOLVED_NAMES, first_unsolved, opening_route
from game.app.shell.commands import Browse, Button, Command, Do
from game.app.shell.routes import Open, ToPuzzles
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.coach.puzzles import NoPuzzleError, finding_puzzle
from game.coach.slices import Work
from game.engine.rules import STANDARD, Rules, write_rules
from game.player.games.puzzles import PuzzleLog, Solving
from game.text import share
from game.text.catalogue import _, ngettext
from game.text.figures import day_name

_LINK = re.compile(r"puzzles=([\w-]*)(?:&rules=([\w-]*))?", re.IGNORECASE)
# Each differs in shape as well as in colour.
_SIGNS = {Solving.FIRST_GO: "⭐", Solving.LATER: "✅", Solving.WITH_HINT: "💡"}
_DATE_CHECK_MILLISECONDS = 30_000


class PuzzlesModel(NamedTuple):
    day: str
    earlier: Button
    later: Button
    problem: str
    puzzles: tuple[tuple[Button, Solving], ...]
    actions: tuple[Button, ...]
    """The obvious one comes first."""
    solved: str


class PuzzlesScreen(Screen):
    is_overlay = True
    survives_reload = True

    def __init__(self, route: ToPuzzles, services: Services) -> None:
        super().__init__(route, services)
        self._log = PuzzleLog(self.player.store)
        self._rules = self.player.settings.default_rules
        self._sharer = Sharer(self, services)
        self._link = route.link
        self._day, self._problem = _read_link(route.link, self.player.world.today(), self._rules)
        self._has_none = False

    @property
    def route(self) -> ToPuzzles:
        return ToPuzzles(self._link if self._problem else _link_to(self._day, self._rules))

    def refresh(self) -> None:
        self._today = self.player.world.today()
        self._solvings = self._log.on(self._day)
        self._solved = self._log.count_solved()
        self.scheduler.after(_DATE_CHECK_MILLISECONDS, self.refresh)
        self.scheduler.drop_work()
        self.scheduler.work(self._finding())

    def model(self) -> PuzzlesModel:
        day, count = self._day.toordinal(), self._solved
        return PuzzlesModel(
            day_name(self._day),
            Button("puzzles-earlier", _("The day before"), Browse(day - 1), enabled=self._day > date.min),
            Button("puzzles-later", _("The day after"), Browse(day + 1), enabled=self._day < self._today),
            _("These points allow no good puzzle.") if self._has_none else self._problem,
            () if self._has_none else tuple(map(self._puzzle, range(len(self._solvings)))),
            () if self._has_none else self._actions(),
            ngettext("{count} puzzle solved in all", "{count} puzzles solved in all", count) if count else "",
        )

    def take(self, command: Command) -> None:
        match command:
            case Browse(day):
                self._show(date.fromordinal(day))
            case Do.MORE:
                day_before = self._day
                while first_unsolved(self._log.on(day_before)) is None and day_before > date.min:
                    day_before -= timedelta(1)
                self._show(day_before)
            case Do.SHARE:
                self._sharer.share(self._share_line())
            case _:
                super().take(command)

    def _show(self, day: date) -> None:
        self._day, self._problem, self._has_none = day, "", False
        self.refresh()
        self.announcer.say(day_name(day))

    def _finding(self) -> Work[None]:
        """So that each opens at once. It goes on while one is being played."""
        try:
            for number in sorted(range(len(self._solvings)), key=lambda at: self._solvings[at].is_solved):
                yield from finding_puzzle(self._day, number, self._rules)
        except NoPuzzleError:
            self._has_none = True

    def _opening(self, number: int) -> Open:
        return Open(opening_route(self.player, self._day, number))

    def _puzzle(self, number: int) -> tuple[Button, Solving]:
        """A wrong move is not told, as that would give away part of the answer."""
        solving = self._solvings[number] if self._solvings[number].is_solved else Solving.UNTRIED
        detail = SOLVED_NAMES[solving]() if solving.is_solved else ""
        return Button(f"puzzle-{number}", SIZE_NAMES[number](), self._opening(number), detail=detail), solving

    def _actions(self) -> tuple[Button, ...]:
        number, send = first_unsolved(self._solvings), Button("share", _("Share"), Do.SHARE)
        if number is None:
            return send._replace(style="primary"), Button("puzzles-more", _("Play an earlier day"), Do.MORE)
        play = Button("puzzles-play", _("Play"), self._opening(number), "primary")
        return (play, send) if any(solving.is_solved for solving in self._solvings) else (play,)

    def _share_line(self) -> str:
        site, link = self._sharer.site, _link_to(self._day, self._rules)
        signs = "".join(_SIGNS.get(solving, "⬜") for solving in self._solvings)
        return f"{share.title(_('Puzzles'), day_name(self._day))} {signs} {site and site + '#'}{link}"


def _link_to(day: date, rules: Rules) -> str:
    return f"puzzles={day}" + ("" if rules == STANDARD else f"&rules={_points(rules)}")


def _points(rules: Rules) -> str:
    return write_rules(rules).replace(",", "-")


def _read_link(link: str, today: date, rules: Rules) -> tuple[date, str]:
    """The day to show, and what is wrong with the link, if anything is."""
    found = _LINK.search(unquote(link))
    if not found:
        return today, ""
    with suppress(ValueError):
        day = date.fromisoformat(found[1])
        if day > today:
            return today, _(
                "The puzzles for {day} open on that day, your time. Here are today’s.", day=day_name(day)
            )
        if found[2] not in (None, _points(rules)):
            return day, _("That link is for a game with other points, so its puzzles are not these.")
        return day, ""
    return today, _("That link has no date such as 2026-12-25. Here are today’s puzzles.")
