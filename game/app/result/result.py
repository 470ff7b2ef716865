"""The result of any game, just played or long past: its ending, and the ways on from it."""

from datetime import date
from typing import NamedTuple

from game.app.friends.group import GroupSharer, ShareTo
from game.app.play.table import TableModel
from game.app.result.ending import Ending, Mood, Promotion, ScoreCard, Square, won_cards
from game.app.result.onward import Onward, Ways
from game.app.shell.commands import Button, Command, Do, Place
from game.app.shell.routes import Route, ToNaming, ToResult
from game.app.shell.scheduler import dispensable
from game.app.shell.screen import Screen, Services
from game.app.shell.sharer import Sharer
from game.app.start.ladder import MatchCard, match_card
from game.app.start.offline import OfflineMenu
from game.coach.review import Review
from game.coach.slices import Work, finish
from game.engine.cards import Card
from game.engine.rules import STANDARD
from game.player.games import daily
from game.player.games.match import match_of
from game.player.games.record import Offer, Record
from game.player.games.rival import playing_opponent, playing_opponents
from game.player.games.stats import Shelf, standing
from game.player.sharing.challenge import offer_against
from game.player.sharing.links import offer_link
from game.player.sharing.results import Result
from game.player.storage.settings import Switch
from game.player.storage.store import Trouble
from game.text import common, narration, share
from game.text.catalogue import _, labels, sentences
from game.text.figures import duration, spoken

# result/motion.css is timed to this.
_ENDING_MILLISECONDS = 2_500
# A result is left to be enjoyed first.
_REMINDER_MILLISECONDS = 3_000
# A result left open overnight comes to offer the new day's deal.
_DATE_CHECK_MILLISECONDS = 30_000
_KEYS = (Do.TOUCH, Do.ESCAPE, Do.READ, Do.PAUSE, Do.HINT, Do.UNDO, Do.REDO)


class ResultModel(NamedTuple):
    table: TableModel
    celebrating: bool
    about: str
    streak: str
    cards: tuple[Card, ...]
    final: int
    """The game's true score, which the player's side shows unless the match is played without the bonus."""
    sides: tuple[ScoreCard, ScoreCard | None]
    mood: Mood
    verdict: str
    note: str
    match: MatchCard | None
    scored_for: str
    squares: tuple[Square, ...]
    promotion: Promotion | None
    ways: Ways
    update: Button | None


class ResultScreen(Screen):
    survives_reload = True

    def __init__(self, route: ToResult, services: Services, record: Record) -> None:
        super().__init__(route, services)
        rival = services.rivals.of(record) if record.finished else None
        self._ending = Ending(record, route.just_played, rival)
        self._games = record.replay()
        self._is_fresh = route.just_played and not route.is_reopened
        self.is_celebrating = self._is_fresh and record.finished
        self._cards: tuple[Card, ...] = ()
        self._streak = 0
        self._coach = services.coach
        self._rivals = services.rivals
        self._friends = services.friends
        self._offline_menu = OfflineMenu(services)
        self._sharer = Sharer(self, services)
        self._groups = GroupSharer(self, services)
        self._in_group = self._groups.after(record)
        self._onward = Onward(services, record)
        self.scheduler.after(_REMINDER_MILLISECONDS, lambda: services.reminders.review())

    @property
    def route(self) -> Route:
        return self._route.but(is_reopened=True)

    @property
    def _record(self) -> Record:
        return self._ending.record

    def enter(self) -> None:
        score = self._record.final_score if self._record.finished else self._games[-1].score
        said = _("Final score {score}.", score=spoken(score))
        (self.announcer.add if self.is_celebrating else self.announcer.say)(said)
        if self.is_celebrating:
            self.scheduler.after(_ENDING_MILLISECONDS, self.cover)
        if not self.player.history.is_saved(self._record):
            self.announcer.withdraw(Trouble.CANNOT_SAVE)
        # The score comes with the last move. The rest follows in slices, so that no task is long.
        self.scheduler.work(self._settling(), self._announce)
        self.scheduler.work(dispensable(self._coach.reviewing(self._record, self._games)), self._graded)
        self.scheduler.work(dispensable(self._looking_back()))
        if not self.is_celebrating:
            self.scheduler.run()

    def refresh(self) -> None:
        rival, filed = self._ending.rival, self.player.history.filed(self._record)
        if self._ending.is_race and filed and rival and not self._friends.has(Result(rival.record)):
            self.navigator.replace(self.route)
        else:
            self._look_around()

    def cover(self) -> None:
        self.is_celebrating = False

    def model(self) -> ResultModel:
        ending, record, settings = self._ending, self._record, self.player.settings
        match, from_cards = ending.match, self._games[-1].score
        muted = not (self._is_fresh and settings.is_on(Switch.SOUND))
        return ResultModel(
            TableModel(self._games, muted=muted),
            self.is_celebrating,
            labels(
                common.deal_name(record.deal),
                duration(record.milliseconds),
                common.rules_in_force(record.rules, settings.default_rules),
            ),
            common.streak(self._streak),
            self._cards,
            record.final_score if record.finished else from_cards,
            ending.sides(from_cards),
            *self._judged(),
            match_card(match) if match else None,
            ending.scored_for,
            ending.squares,
            ending.promotion,
            self._onward.ways(ending, self._in_group),
            self._offline_menu.model().update,
        )

    def take(self, command: Command) -> None:
        was_celebrating, self.is_celebrating = self.is_celebrating, False
        if was_celebrating and (command in _KEYS or isinstance(command, Place)):
            return
        match command:
            case Do.GO:
                self.take(self._onward.ways(self._ending, self._in_group).obvious.command)
            case Do.SHARE if self._record.finished and self._friends.own_name is None:
                self.navigator.open(ToNaming(shares=True))
            case Do.SHARE:
                self._share()
            case ShareTo(group):
                self._groups.share(group, self.refresh, self._record)
            case Do.READ:
                self.announcer.say(narration.whole_table(self._games[-1], previews=False))
            case _ if not (self._onward.take(command) or self._offline_menu.take(command)):
                super().take(command)

    def _judged(self) -> tuple[Mood, str, str]:
        """In a group, beating whoever sent the link is no win if others have done better."""
        ending, group = self._ending, self._in_group
        if group is None or len(group.others) <= ending.is_race:
            return ending.mood, ending.verdict(), ending.note()
        place = 1 + sum(score > self._record.final_score for score in group.others)
        verdict = _("Place {place} of {total} so far", place=place, total=len(group.others) + 1)
        return Mood.WON if place == 1 else Mood.PLAIN, verdict, ""

    def _settling(self) -> Work[None]:
        """Who won, and what that did to the match."""
        record, history = self._record, self.player.history
        rival, opponent, seven = self._ending.rival, None, []
        self._cards = won_cards(self._games)
        if record.finished:
            rival = rival or (yield from self._rivals.finding(record))
            if isinstance(record.deal, date) and record.opponent is not None:
                seven = yield from playing_opponents(history, record)
        yield from self.player.ladder.updating()
        record = record._replace(fields=(history.latest(record) or record).fields)
        if record.finished and match_of(record) and record.opponent is not None:
            opponent = (
                (yield from playing_opponent(history, record, record.opponent)) if record.rival else rival
            )
        self._ending = self._ending._replace(record=record, rival=rival, opponent=opponent, seven=seven)
        self._look_around()

    def _look_around(self) -> None:
        """What may change while the result is open: the match, the date and the streak."""
        record, player = self._record, self.player
        self._ending = self._ending._replace(ladder=player.ladder.match)
        adds_to_streak = record.finished and daily.is_at_stake(record, player.local_date)
        self._streak = player.history.streak(*player.local_date) if adds_to_streak else 0
        self._in_group = self._groups.after(record)
        self._onward.refresh()
        self.scheduler.after(_DATE_CHECK_MILLISECONDS, self._look_around)

    def _announce(self, _settled: None) -> None:
        model = self.model()
        coming = model.promotion.name if model.promotion else ""
        self.announcer.add(sentences(model.verdict, model.match.aloud if model.match else "", coming))

    def _graded(self, review: Review | None) -> None:
        self._ending = self._ending._replace(review=review)
        self.announcer.add(self.model().note)

    def _looking_back(self) -> Work[None]:
        """What needs the whole history."""
        if self._record.practice and not self._ending.match:
            return
        counted = (yield from self.player.history.shelving())[Shelf.COUNTED]
        self._ending = self._ending._replace(standing=standing(self._record, counted))
        self._onward.find_habit(counted)
        if self._ending.is_best and self._ending.just_played:
            self.announcer.add(_("New best!"))

    def _share(self) -> None:
        # The browser lets a page share only in answer to a tap, so this cannot wait for the slices.
        finish(self._settling())
        record, site, site_rules = self._record, self._sharer.site, self.player.settings.default_rules
        cards = Offer(record.deal, None if record.rules == site_rules == STANDARD else record.rules)
        link = self._friends.link(record, site) if record.finished else offer_link(cards, site)
        self._sharer.share(share.invitation(record, self._onward.is_answer, link, not site, site_rules))


def build(route: ToResult, services: Services) -> Screen | None:
    record = services.player.history.filed_as(route.game)
    if record is None:
        return None
    if theirs := services.friends.result_as(route.friend):
        record = record._replace(rival=offer_against(theirs.record).rival)
    return ResultScreen(route, services, record)
