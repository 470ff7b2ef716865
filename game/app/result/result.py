"""The result of any game, just played or long past, after its final table."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.app.play.table import TableModel
from game.app.result.duel import Duel
from game.app.shell.coaching import Coach, can_review, costliest
from game.app.shell.commands import Button, Command, Do, Place
from game.app.shell.dealer import Dealer, continue_buttons
from game.app.shell.routes import (
    Open,
    Route,
    ToBackup,
    ToCalendar,
    ToNaming,
    ToResult,
    ToRetry,
    ToReview,
    ToStandings,
)
from game.app.shell.scheduler import dispensable
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.app.shell.sharer import Sharer
from game.app.start.offline import OfflineMenu, offline_menu
from game.coach.appraisal import Appraisal
from game.coach.grades import Cards, Play, Verdict, stars_for
from game.coach.review import Review, stretches
from game.coach.slices import Work, finish
from game.engine.hands import Kind
from game.engine.rules import STANDARD
from game.player.games.history import entry_name
from game.player.games.record import Field, Offer, Record, write_deal
from game.player.games.stats import Shelf, Standing, shelf_of, tally
from game.player.player import Player
from game.player.sharing.friends import Friends
from game.player.sharing.links import challenge_link, offer_link
from game.player.sharing.standings import place_among
from game.player.storage.settings import Switch
from game.player.storage.store import Trouble
from game.text import common, narration, share
from game.text.catalogue import N_, _, labels, ngettext, sentences
from game.text.figures import duration, number, signed, spoken
from game.text.friends import place, unaided
from game.text.review import gap

_CARDS = {
    Cards.BAD: N_("You had bad luck."),
    Cards.ORDINARY: N_("You had ordinary luck."),
    Cards.GOOD: N_("You had good luck."),
}

_PLAY = {
    Play.FLAWLESS: N_("Flawlessly played!"),
    Play.GOOD: N_("Well played!"),
    Play.FAIR: N_("Decently played."),
    Play.LOOSE: N_("Loosely played."),
}

_KINDS = {
    Kind.QUICK_SEVEN: N_("Quick Sevens"),
    Kind.SEVEN: N_("Sevens"),
    Kind.BUST: N_("Busts"),
    Kind.DEALT_BUST: N_("Dealt Busts"),
}

_CELEBRATION_MILLISECONDS = 2_000
# A result is left to be enjoyed first.
_REMINDER_MILLISECONDS = 2_000


class _Do(Enum):
    DEAL_AGAIN = auto()


class Score(NamedTuple):
    final: int
    counted_from: int
    """What the cards scored, if a bonus is to land on that, or else nothing."""
    bonus: str
    """Such as `+25`, or nothing."""
    about_time: str


class Grading(NamedTuple):
    stars: int | None
    """None until the coach has spoken, and for a game that it cannot grade."""
    stars_aloud: str
    play: str
    luck: str


class Comparison(NamedTuple):
    headline: str
    """A new best, or who won."""
    text: str


class Item(NamedTuple):
    name: str
    detail: str
    points: str


class Details(NamedTuple):
    items: tuple[Item, ...]
    about: str
    deal_again: Button


class ResultModel(NamedTuple):
    table: TableModel
    celebrating: bool
    score: Score
    grading: Grading
    comparison: Comparison
    parting: Button | None
    unsaved: Button | None
    retry: Button | str | None
    """The way to the costliest move, or why there is none. None if the coach cannot review this game."""
    again: Button
    buttons: tuple[Button, ...]
    extras: tuple[Button, ...]
    more: Button
    details: Details | None


class ResultScreen(Screen):
    def __init__(
        self,
        frame: Frame,
        record: Record,
        just_played: bool,
        player: Player,
        dealer: Dealer,
        coach: Coach,
        offline_menu: OfflineMenu,
        friends: Friends,
        sharer: Sharer,
    ) -> None:
        super().__init__(frame)
        self._record = record
        self._games = record.replay()
        self._just_played = self._celebrating = just_played
        self._player = player
        self._dealer = dealer
        self._coach = coach
        self._offline_menu = offline_menu
        self._friends = friends
        self._sharer = sharer
        rival = friends.rival_of(record)
        self._duel = Duel(record, rival) if rival and record.finished else None
        self._links: list[Button] = []
        self._review: Review | None = None
        self._comparison = Comparison("", "")
        self._waiting: list[Button] = []
        self._unfolded = False

    @property
    def route(self) -> Route:
        return ToResult(entry_name(self._record))

    def enter(self) -> None:
        if self._just_played:
            self.announcer.add(_("Final score {score}.", score=spoken(self._record.final_score)))
            self.scheduler.after(_CELEBRATION_MILLISECONDS, self.cover)
        else:
            self.announcer.say(_("Final score {score}.", score=spoken(self._score().final)))
        if not self._player.history.is_saved(self._record):
            self.announcer.withdraw(Trouble.CANNOT_SAVE)
        # The score comes with the last move. The rest follows in slices, so that no task is long.
        self.scheduler.work(dispensable(self._coach.reviewing(self._record, self._games)), self._graded)

    def refresh(self) -> None:
        filed = self._player.history.filed(self._record)
        if self._duel and filed and not filed.rival:
            self.navigator.replace(self.route)
            return
        own, others = self._dealer.waiting()
        self._waiting = continue_buttons([own, *others] if own else others)[:1]
        deal, self._links = self._record.deal, []
        if len(results := self._friends.on(deal)) > bool(self._duel):
            label = labels(_("Friends’ table"), place(*place_among(self._record, results)))
            route = ToStandings(write_deal(deal))
            self._links.append(Button("friends-table", label, Open(route), "quiet link"))
        if isinstance(deal, date) and self._just_played:
            self._links.append(Button("open-calendar", _("Calendar"), Open(ToCalendar()), "quiet link"))

    def cover(self) -> None:
        self._celebrating = False

    def model(self) -> ResultModel:
        record = self._record
        duel = self._duel
        unsaved = Button(
            "unsaved",
            _("This game is not saved"),
            Open(ToBackup()),
            "danger",
            _("Storage is full or blocked. Make a backup to keep it."),
        )
        update = self._offline_menu.model().update
        muted = not (self._just_played and self._player.settings.is_on(Switch.SOUND))
        return ResultModel(
            TableModel(self._games, gap=duel.final_gap() if duel else None, muted=muted),
            self._celebrating,
            self._score(),
            self._grading(),
            self._comparison,
            duel.parting if duel else None,
            None if self._player.history.is_saved(record) else unsaved,
            self._retry(),
            self._again(),
            (
                Button("review", _("Review"), Open(ToReview(entry_name(record)))),
                self._share_button(),
                Button("menu", _("Menu") if self._just_played else _("Back"), Do.BACK),
            ),
            tuple(
                button
                for button in (*self._links, *self._waiting, update)
                if button and button.id != "take-up"
            ),
            Button("more", _("Details"), Do.MORE, "quiet", on=self._unfolded),
            self._details() if self._unfolded else None,
        )

    def take(self, command: Command) -> None:
        if isinstance(command, Place):
            return
        self._celebrating = False
        match command:
            case Do.GO | Do.PLAY if self._duel:
                self._dealer.deal(Offer(rules=self._record.rules), is_rematch=True)
            case Do.GO | Do.PLAY:
                self._dealer.deal(Offer())
            case _Do.DEAL_AGAIN:
                self._dealer.deal(Offer(self._record.deal, self._record.rules))
            case Do.MORE:
                self._unfolded = not self._unfolded
            case Do.SHARE if self._record.finished and self._friends.own_name is None:
                self.navigator.open(ToNaming(shares=True))
            case Do.SHARE:
                self._share()
            case Do.READ:
                self.announcer.say(narration.whole_table(self._games[-1], previews=False))
            case _ if not (self._dealer.take(command) or self._offline_menu.take(command)):
                super().take(command)

    def _graded(self, review: Review | None) -> None:
        self._review = review
        if review:
            self.announcer.add(sentences(*self._grading()[1:]))
        self.scheduler.work(dispensable(self._comparing()))

    def _comparing(self) -> Work[None]:
        record = self._record
        practice = common.WHY_PRACTICE[record.practice]() if record.practice else ""
        if duel := self._duel:
            account = yield from duel.judging(self._review, self._coach)
            self._comparison = Comparison(duel.winner, sentences(account, practice))
        elif record.practice:
            self._comparison = Comparison("", practice)
        elif ranked := (yield from self._player.history.ranking(record)):
            self._comparison = self._against(ranked)
        elif shelf_of(record, self._player.settings.default_rules) is Shelf.HOUSE_RULES:
            self._comparison = Comparison("", _("House rules: this game is kept apart from your records."))
        self.announcer.add(sentences(*self._comparison))
        self.refresh()

    def _against(self, ranked: Standing) -> Comparison:
        record, player = self._record, self._player
        streak = ""
        if record.is_daily_attempt and self._just_played:
            streak = common.streak(player.history.streak(*player.local_date))
        best = N_("New best!") if self._just_played else N_("Your best game")
        headline = labels(best() if ranked.is_beaten_by(record) else "", streak)
        return Comparison(headline, _standing(ranked, record))

    def _again(self) -> Button:
        is_plain = isinstance(self._record.deal, int) and self._just_played
        label = (
            N_("Rematch on a new deal")
            if self._duel
            else N_("Play again")
            if is_plain
            else N_("Play a new deal")
        )
        return Button("again", label(), Do.PLAY, "primary")

    def _share_button(self) -> Button:
        is_rematch = self._record.finished and self._record.field(Field.REMATCH)
        is_answer = self._duel and self._just_played
        label = N_("Send back") if is_answer else N_("Send the rematch") if is_rematch else N_("Share")
        return Button("share", label(), Do.SHARE)

    def _score(self) -> Score:
        record, from_cards = self._record, self._games[-1].score
        if not record.finished:
            return Score(from_cards, 0, "", "")
        time, mark = duration(record.milliseconds), unaided(record)
        if record.bonus:
            earned = labels(_("time bonus included, for {time}", time=time), mark)
            return Score(record.final_score, from_cards, signed(record.bonus), earned)
        missed = (
            N_("You took {time}. The bonus needs {seconds}\u00a0s.")
            if record.rules.time_bonus
            else N_("You took {time}.")
        )
        return Score(
            from_cards, 0, "", sentences(missed(time=time, seconds=record.rules.bonus_seconds), mark)
        )

    def _grading(self) -> Grading:
        record = self._record
        if self._review:
            stars = stars_for(self._review.given_away, record.rules)
            return Grading(stars, common.stars_earned(stars), *_verdict(self._review.verdict))
        if not record.finished:
            return Grading(None, "", _given_up(len(record.moves)), "")
        return Grading(None, "", "", "") if can_review(record) else Grading(None, "", "", common.NO_ADVICE())

    def _retry(self) -> Button | str | None:
        if self._review is None:
            return "" if can_review(self._record) else None
        at = costliest(self._review)
        if at is None:
            return _("The coach would not change a single move.")
        move = self._review.moves[at]
        cost = gap(Appraisal.of(self._games[at], move.values), move.seat)
        route = ToRetry(entry_name(self._record), at)
        return Button(
            "retry",
            _("Try move {move} again", move=at + 1),
            Open(route),
            detail=_("It cost you most: {gap} points", gap=cost),
        )

    def _details(self) -> Details:
        record = self._record
        items = [
            Item(_KINDS[kind](), number(len(points)), signed(sum(points)))
            for kind, points in tally(self._games).items()
            if points
        ]
        if record.bonus:
            items.append(Item(_("Time bonus"), duration(record.milliseconds), signed(record.bonus)))
        return Details(
            tuple(items),
            labels(
                common.deal_name(record.deal),
                common.rules_in_force(record.rules, self._player.settings.default_rules),
            ),
            Button("deal-again", _("Practise this deal"), _Do.DEAL_AGAIN),
        )

    def _share(self) -> None:
        record, site, name = self._record, self._sharer.site, self._friends.own_name or ""
        site_rules = self._player.settings.default_rules
        cards = Offer(record.deal, None if record.rules == site_rules == STANDARD else record.rules)
        link = challenge_link(record, site, name) if record.finished else offer_link(cards, site)
        # The browser lets a page share only in answer to a tap, so this cannot wait for the slices.
        review = self._review or finish(self._coach.reviewing(record, self._games))
        stars = stars_for(review.given_away, record.rules) if review else None
        self._sharer.share(
            share.invitation(record, stars, stretches(review) if review else [], link, not site, site_rules)
        )


def _verdict(judged: Verdict) -> tuple[str, str]:
    """The play, and the luck."""
    return _PLAY[judged.play](), _CARDS[judged.cards]()


def _given_up(moves: int) -> str:
    return ngettext("Given up after {count} move", "Given up after {count} moves", moves)


def _standing(ranked: Standing, record: Record) -> str:
    if ranked.best_other is None:
        return _("This is your first score. Now beat it!")
    figures = {"best": number(ranked.best_other), "mean": number(ranked.mean)}
    if ranked.is_beaten_by(record):
        return _("It beats your {best}. Your average is {mean}.", **figures)
    if record.final_score > round(ranked.mean):
        return _("That beats your average of {mean}. Your best is {best}.", **figures)
    return _("Your average is {mean}, and your best {best}.", **figures)


def build(frame: Frame, route: ToResult, services: Services) -> Screen | None:
    record = services.player.history.filed_as(route.game)
    if record is None:
        return None
    frame.scheduler.after(_REMINDER_MILLISECONDS, lambda: services.reminders.review())
    return ResultScreen(
        frame,
        record,
        route.just_played,
        services.player,
        services.dealer,
        services.coach,
        offline_menu(services),
        services.friends,
        Sharer(frame, services.device.exports),
    )
