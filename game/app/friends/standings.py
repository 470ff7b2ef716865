"""The group's table for one deal. The coach grades its games while it is in view."""

from typing import NamedTuple

from game.app.shell.coaching import can_review
from game.app.shell.commands import Button, Command, Do, Pick
from game.app.shell.routes import Open, Route, ToLink, ToReview, ToStandings
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.player.games.history import entry_name
from game.player.games.record import Record, read_deal
from game.player.games.stats import shelve
from game.player.sharing import meetings
from game.player.sharing.friends import friend_entry
from game.player.sharing.meetings import Division
from game.player.sharing.results import Result
from game.text import common, share
from game.text.catalogue import _, labels
from game.text.figures import duration, number
from game.text.friends import known_as, quoted, unaided

_PAGE = 30
_SCORE, _PLAY = "score", "play"


class Entry(NamedTuple):
    button: Button
    place: str
    score: str
    is_own: bool


class Section(NamedTuple):
    title: str
    rows: tuple[Entry, ...]


class StandingsModel(NamedTuple):
    title: str
    orders: tuple[Button, ...]
    sections: tuple[Section, ...]
    note: str
    actions: tuple[Button, ...]


class StandingsScreen(Screen):
    is_overlay = True
    _route: ToStandings

    def __init__(self, route: ToStandings, services: Services) -> None:
        super().__init__(route, services)
        self._deal = read_deal(route.deal)
        self._friends = services.friends
        self._coach = services.coach
        self._sharer = Sharer(self, services)

    def refresh(self) -> None:
        history, self._circle = self.player.history, self._friends.circle()
        self._has_played = bool(history.played_among([self._deal]))
        # In each division, the player's first game stands for them.
        finished = [record for record in history.attempts(self._deal) if record.finished]
        shelved = shelve(finished, self.player.settings.default_rules).values()
        divided = meetings.divisions(Result(record) for records in shelved for record in records)
        self._own = {results[0].record.id: results[0] for results in divided.values()}
        self._results = self._own | {result.record.id: result for result in self._friends.on(self._deal)}
        self._rank()
        records = (result.record for placed in self._ranked.values() for _place, result in placed)
        # A friend's game keeps its grade, but not the habits behind it.
        self._coach.grade_each(
            (game for game in records if game.given_away is None), self.scheduler, self._graded
        )

    def cover(self) -> None:
        self.scheduler.drop_work()

    def model(self) -> StandingsModel:
        is_graded = any(can_review(result.record) for result in self._results.values())
        orders = (
            Button("by-score", _("By score"), Pick(_SCORE), on=not self._route.by_play),
            Button("by-play", _("By skill"), Pick(_PLAY), on=self._route.by_play),
        )
        note = (
            _("Whoever lost the fewest points to mistakes comes first. Luck has no part in that.")
            if self._route.by_play
            else ""
            if self._has_played
            else _("Play this deal to join the table, and to see how the others played it.")
        )
        actions = []
        if len(self._results) > self._route.pages * _PAGE:
            actions.append(Button("more-rows", _("Show more"), Do.MORE))
        if self._results and not self._has_played:
            leader = next(iter(self._ranked.values()))[0][1]
            actions.append(Button("play-deal", _("Play this deal"), Open(_race(leader)), "primary"))
        if self._results:
            actions.append(Button("copy-table", _("Copy the table"), Do.COPY))
        return StandingsModel(
            common.deal_name(self._deal),
            orders if is_graded else (),
            self._sections,
            note if self._results else _("Nobody’s result on this deal is here."),
            tuple(actions),
        )

    def take(self, command: Command) -> None:
        match command:
            case Pick(order):
                self._route = self._route.but(by_play=order == _PLAY)
                self._rank()
            case Do.MORE:
                self._route = self._route.but(pages=self._route.pages + 1)
                self._rank()
            case Do.COPY:
                self._sharer.copy(self._as_text())
            case _:
                super().take(command)

    def _rank(self) -> None:
        key = meetings.by_play if self._route.by_play else meetings.by_score
        divided = meetings.divisions(self._results.values())
        self._ranked = {division: meetings.ranked(results, key) for division, results in divided.items()}
        room, sections = self._route.pages * _PAGE, []
        for division, placed in self._ranked.items():
            # The player's own row shows however far down it is.
            shown = [pair for at, pair in enumerate(placed) if at < room or pair[1].record.id in self._own]
            room -= len(placed)
            sections.append(Section(self._title(division), tuple(self._row(*pair) for pair in shown)))
        self._sections = tuple(section for section in sections if section.rows)

    def _graded(self, record: Record) -> None:
        now = self._results[record.id]
        self._results[record.id] = now = now._replace(
            record=now.record._replace(given_away=record.given_away)
        )
        if record.id not in self._own:
            self._friends.amend(now)
        self._rank()

    def _row(self, place: int | None, result: Result) -> Entry:
        record = result.record
        is_own = record.id in self._own
        return Entry(
            Button(
                f"row-{record.id}",
                _("You") if is_own else known_as(self._circle.sender_of(result)),
                Open(self._way_in(result)),
                detail=_detail(record),
            ),
            "–" if place is None else number(place),
            number(result.score),
            is_own,
        )

    def _way_in(self, result: Result) -> Route:
        """To a game's review, or until the player has played the deal, to a race against it."""
        record = result.record
        if record.id in self._own:
            return ToReview(entry_name(record))
        if not self._has_played:
            return _race(result)
        mine = self._friends.answer_to(result)
        return ToReview(entry_name(mine) if mine else "", "friend", friend=friend_entry(result))

    def _title(self, division: Division) -> str:
        in_force = common.rules_in_force(division.rules, self.player.settings.default_rules)
        return labels(_("Practice") if division.practice else "", in_force)

    def _as_text(self) -> str:
        lines = [share.title(common.deal_name(self._deal), _("By skill") if self._route.by_play else "")]
        own_name = self._friends.own_name
        for division, placed in self._ranked.items():
            lines.append(self._title(division))
            for place, result in placed:
                name = known_as(self._circle.sender_of(result), quoted)
                if result.record.id in self._own:
                    name = quoted(own_name) if own_name else _("Me")
                row = labels(name, number(result.score), _detail(result.record))
                lines.append(f"{place or '–'}. {row}")
        return share.lines(*lines)


def _race(result: Result) -> Route:
    """The result is here already. The name that it is shown under may not be the one that it came with."""
    return ToLink(result._replace(name="").code)


def _detail(record: Record) -> str:
    tenths = meetings.by_play(Result(record))
    return labels(
        duration(record.milliseconds),
        "" if tenths is None else _("{points} lost to mistakes", points=number(tenths / 10, 1)),
        unaided(record),
    )
