"""A game that a link or a typed code has named, before it is dealt. Or else why the link names none."""

from datetime import date
from enum import Enum, auto

from game.app.shell.commands import Button, Command, Continue, Do
from game.app.shell.dealer import continue_buttons
from game.app.shell.routes import Goal, Open, ToLink, ToResult, ToStandings
from game.app.shell.screen import Screen, Services
from game.app.start.start import Callout, LinkScreen, StartModel, learn_button
from game.coach.slices import finish
from game.engine.rules import Rules
from game.player.errors import FutureDealError, LinkError
from game.player.games import daily
from game.player.games.history import entry_name
from game.player.games.match import is_undecided
from game.player.games.record import Deal, Offer, Practice, Record, write_deal
from game.player.sharing.friends import Added, friend_entry, identity
from game.player.sharing.links import MAX_TEXT, offer_link, read_link
from game.player.sharing.results import Result, finding
from game.text import common
from game.text.catalogue import N_, _, sentences, set_apart
from game.text.figures import day_name, duration, number, time_left
from game.text.friends import no_room

_MINUTE_MILLISECONDS = 60_000


class _Do(Enum):
    ADOPT_RULES = auto()
    COMPARE = auto()


class OfferScreen(LinkScreen):
    def __init__(self, route: ToLink, services: Services, lost: LinkError | None) -> None:
        super().__init__(route, services)
        self._friends = services.friends
        self._lost = lost
        """Why the group that came with the link could not be read."""

    def refresh(self) -> None:
        self.own = self.dealer.waiting()[0]
        self._offer: Offer | None = None
        self._terms: tuple[Practice | None, Rules] | None = None
        self._theirs: Result | None = None
        self._challenge = self._warning = ""
        self._obvious: Button | None = None
        self._games = continue_buttons([self.own] if self.own else [])
        try:
            offer, theirs = read_link(self._route.text)
            if theirs and self._route.was_kept and not self._friends.has(theirs):
                offer, theirs = offer._replace(rival=None), None
                self._route = ToLink(offer_link(offer, ""), self._route.in_address)
            if offer.deal:
                self._describe(offer.deal, offer, theirs)
            else:
                self._describe_rules(offer)
        except (LinkError, FutureDealError) as error:
            self._callout = Callout(
                _("That link does not open a game"), common.explain(self._lost or error), is_problem=True
            )
            self._label = _("Play a normal game")

    def model(self) -> StartModel:
        rules = self._terms[1] if self._terms else None
        return self.offering(self._callout, self._obvious, self._label, self._games, rules)

    def take(self, command: Command) -> None:
        match command:
            case Do.PLAY_WHEN_READY if self.own or not self._offer or self._warning or self._obvious:
                pass  # The player has not yet read what this screen has to say.
            case Do.GO if self._obvious:
                self.take(self._obvious.command)
            case Do.GO | Do.PLAY | Do.PLAY_WHEN_READY:
                self._play()
            case _Do.COMPARE if self._theirs and (answer := self._friends.answer_to(self._theirs)):
                self.navigator.replace(ToResult(entry_name(answer), friend=friend_entry(self._theirs)))
            case _Do.ADOPT_RULES if self._offer and self._offer.rules:
                self.player.settings.choose_rules(self._offer.rules)
                self.navigator.close()
            case _:
                super().take(command)

    def _play(self) -> None:
        """If midnight or another tab has changed the terms since they were shown, they are shown again."""
        shown = self._terms
        self.refresh()
        if shown == self._terms:
            self.dealer.take_offer(self._offer or Offer())

    def _describe(self, deal: Deal, offer: Offer, theirs: Result | None) -> None:
        player, about = self.player, ""
        if theirs:
            offer, about = self._meet(offer, theirs)
        begun = player.begun(offer)
        if (
            theirs
            and isinstance(deal, date)
            and deal > player.world.today()
            and not player.history.attempts(deal)
        ):
            self._describe_wait(deal, about)
            return
        practice = begun.practice if begun else player.practice_on(deal)
        rules = begun.rules if begun else player.rules_for(offer)
        self._offer, self._terms = offer, (practice, rules)
        self._warning = "" if practice or begun else self._daily_warning(deal, rules)
        if not begun and (spoilt := player.spoilt_by(deal)):
            self._put_first(spoilt[0])
        why = common.WHY_PRACTICE[practice]() if practice and not self._obvious else ""
        text = sentences(
            about, why, self._warning, common.rules_in_force(rules, self.player.settings.default_rules)
        )
        self._callout = Callout(common.deal_name(deal), text, challenge=self._challenge)
        label = (
            N_("Practise this deal") if self._obvious else N_("Take the challenge") if theirs else N_("Play")
        )
        self._label = _("Continue this deal") if begun else label()
        if self.is_newcomer and not (begun or self._obvious):
            self._offer_guide(
                Goal.CHALLENGE if theirs else Goal.DAILY if isinstance(deal, date) else Goal.GAME
            )

    def _put_first(self, paused: Record) -> None:
        """A game that still counts should be finished before its cards are seen in another."""
        self._obvious = Button("resume", _("Resume your game"), Continue(entry_name(paused)), "primary")
        self._games = [button for button in self._games if button.id != "resume"]
        self._warning = (
            _("Finish your game on these cards first, or the match counts it as lost.")
            if is_undecided(paused)
            else _("Finish your game on these cards first, or it becomes practice.")
        )

    def _offer_guide(self, goal: Goal) -> None:
        """A newcomer should not spend a race, or the day's one attempt, on learning the rules."""
        if goal is Goal.GAME:
            self._games.insert(0, learn_button(goal))
        else:
            self._obvious = learn_button(goal, "primary")

    def _describe_wait(self, day: date, about: str) -> None:
        """A friend further east is a day ahead."""
        player, opens = self.player, _("It opens on {day}, your time.", day=day_name(day))
        left = daily.milliseconds_to_next_deal(player.world.epoch(), player.zone)
        if (day - player.world.today()).days == 1:
            opens = _("It opens at midnight, in {wait}.", wait=time_left(left))
        kept = _("The challenge is kept under Friends.") if self._route.was_kept else ""
        self._callout = Callout(
            common.deal_name(day), sentences(about, kept, opens), challenge=self._challenge
        )
        self._label = _("Play a normal game")
        self.scheduler.after(left % _MINUTE_MILLISECONDS + 1, self.refresh)

    def _meet(self, offer: Offer, theirs: Result) -> tuple[Offer, str]:
        """Keeps a friend's result. Returns the offer to take up, and anything more to say of it."""
        deal = theirs.record.deal
        added = self._friends.add(theirs)
        self._theirs = theirs = self._friends.result_as(friend_entry(theirs)) or theirs
        self._route = self._route.but(was_kept=added in (Added.NEW, Added.KNOWN))
        others = [result for result in self._friends.on(deal) if result.record.id != theirs.record.id]
        if others:
            self._games.append(
                Button("friends-table", _("Friends’ table"), Open(ToStandings(write_deal(deal))))
            )
        if own := self._own_game(theirs.record):
            self._obvious = Button(
                "compare", _("See your result"), Open(ToResult(entry_name(own))), "primary"
            )
            about = _(
                "This is your own link. You scored {score} in {time}.",
                score=number(theirs.score),
                time=duration(own.milliseconds),
            )
            return offer._replace(rival=None), about
        if self._route.was_kept and self._friends.answer_to(theirs):
            self._obvious = Button("compare", _("See who won"), _Do.COMPARE, "primary")
        self._challenge = _scored(theirs)
        return offer, sentences(
            _("That was a practice game.") if theirs.record.practice else "",
            _("It was played without previews.") if theirs.record.is_unaided else "",
            common.explain(self._lost) if self._lost else "",
            no_room() if added is Added.NO_ROOM else "",
        )

    def _own_game(self, sent: Record) -> Record | None:
        return next(
            (own for own in self.player.history.attempts(sent.deal) if identity(own) == identity(sent)), None
        )

    def _describe_rules(self, offer: Offer) -> None:
        rules = self.player.rules_for(offer)
        self._offer, self._terms, self._label = offer, (None, rules), _("Play one game with them")
        self._callout = Callout(
            _("House rules to try"),
            common.rules_in_force(rules, self.player.settings.default_rules)
            or _("These are the standard rules."),
        )
        if rules != self.player.settings.rules:
            self._games.append(Button("adopt-rules", _("Make them my rules"), _Do.ADOPT_RULES))

    def _daily_warning(self, deal: Deal, rules: Rules) -> str:
        spoils = isinstance(deal, date) and rules != self.player.settings.default_rules
        return (
            _(
                "These are today’s cards under other rules, so this game will not count for your streak. "
                "Play the daily deal first if you want to keep it."
            )
            if spoils
            else ""
        )


def _scored(theirs: Result) -> str:
    figures = {"score": f"*{number(theirs.score)}*", "time": duration(theirs.record.milliseconds)}
    if theirs.name:
        # Translators: {name} has a line to itself, so put no punctuation straight after it.
        return _("{name} scored {score} in {time}.", name=set_apart(theirs.name), **figures)
    return _("Your friend scored {score} in {time}.", **figures)


def build(route: ToLink, services: Services) -> Screen:
    found = finish(finding(route.text[:MAX_TEXT]))
    if found.groups:
        from game.app.start import group_offer

        return group_offer.GroupOfferScreen(route, services, found)
    return OfferScreen(route, services, found.lost_group)
