"""Adding results: one field that takes a link, a deal or a whole chat, and files that hold chats."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Do, Fill, Load, LoadAll
from game.app.shell.jobs import Job, Outcome
from game.app.shell.routes import Open, Route, ToAdding, ToLink, ToPuzzles, names_puzzles
from game.app.shell.screen import Screen, Services
from game.coach.slices import Work, finish, portion
from game.player.errors import FutureDealError, LinkError
from game.player.games.record import Offer
from game.player.sharing.groups import Group, Groups
from game.player.sharing.links import MAX_TEXT, offer_link, read_link
from game.player.sharing.results import Findings, finding
from game.text import common
from game.text.catalogue import _, sentences
from game.text.friends import some_of, taken_in

_CHAT = "chat"
# An archive may hold thousands of small texts side by side, and each request costs a wait.
_READ_AHEAD = 1 << 20


class Pasted(NamedTuple):
    """A text that has been pasted, dropped or inserted, and has not gone into the field."""

    text: Load


class AddingModel(NamedTuple):
    open: Button
    progress: float | None
    status: str
    is_problem: bool
    rules: Button | None
    """The way to house rules that a chat offered."""
    chats_read: int
    """Each time that this rises, the field is emptied: only results are kept, never the chat."""


class AddingScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToAdding, services: Services) -> None:
        super().__init__(route, services)
        self._friends = services.friends
        self._jobs = services.jobs
        self._exports = services.device.exports
        self._text = self._rules_link = self._only_link = ""
        self._outcome = Outcome()
        self._chats_read = 0
        self._is_covered = False

    @property
    def route(self) -> Route:
        return ToAdding()

    def enter(self) -> None:
        self.refresh()
        if self._route == ToAdding(pastes=True):
            self._exports.paste(self.scheduler.callback(self._submit))

    def refresh(self) -> None:
        self._is_covered = False
        self._jobs.listeners[_CHAT] = self._have_read

    def cover(self) -> None:
        self._is_covered = True

    def leave(self) -> None:
        self._jobs.listeners.pop(_CHAT, None)

    def model(self) -> AddingModel:
        rules = Button("chat-rules", _("See the house rules"), Open(ToLink(self._rules_link)))
        return AddingModel(
            Button("deal-go", _("Open"), Do.SUBMIT, "primary"),
            self._jobs.progress,
            self._jobs.doing or self._outcome.text,
            self._outcome.is_problem and not self._jobs.doing,
            rules if self._rules_link else None,
            self._chats_read,
        )

    def take(self, command: Command) -> None:
        match command:
            case Fill(_, text):
                self._text = text
            case Do.SUBMIT:
                self._submit(self._text)
            case Pasted(Load(size, read, _)) if size <= MAX_TEXT:
                read(
                    self.scheduler.callback(lambda data: self._submit((data or b"").decode(errors="replace")))
                )
            case Pasted(load):
                self._queue([load], opens=True)
            case Load():
                self._queue([command], opens=False)
            case LoadAll(files):
                self._queue(files, opens=False)
            case _:
                super().take(command)

    def _submit(self, text: str) -> None:
        """One link is offered at once. Anything more goes into the tables."""
        self._rules_link = ""
        found = finish(finding(text)) if len(text) <= MAX_TEXT else None
        if found and not (found.results or found.groups) and names_puzzles(text):
            self.navigator.start_over(ToPuzzles(text))
        elif found and (link := _only_link(found)):
            self.navigator.start_over(ToLink(link))
        elif (
            found is None or found.results or found.groups or found.lost_group or found.cut + found.newer > 1
        ):
            self._queue([_as_file(text)], opens=True)
        else:
            self._open_deal(text)

    def _open_deal(self, text: str) -> None:
        try:
            offer = read_link(text)[0]
            if offer.deal:
                self.player.practice_on(offer.deal)
        except (LinkError, FutureDealError) as error:
            self._outcome = Outcome(common.explain(error), True)
        else:
            self.navigator.start_over(ToLink(offer_link(offer, "")))

    def _queue(self, files: Sequence[Load], opens: bool) -> None:
        self._rules_link = ""
        self._jobs.add(Job(_CHAT, _("Looking for results…"), self._taking_in(files, opens), [_CHAT]))

    def _taking_in(self, files: Sequence[Load], opens: bool) -> Work[Outcome]:
        self._only_link = ""
        found, refusals = yield from portion(_finding_in(files), 0, 0.8)
        added = yield from portion(self._friends.adding(found.results), 0.8, 1)
        news: dict[int, Group] = {}
        for group in found.groups.values():
            news[group.id] = news.get(group.id, group).merged(group)
            yield 1.0
        names = [Groups(self.player).merge(group).name for group in news.values()]
        self._only_link = _only_link(found) if opens else ""
        if found.rules:
            self._rules_link = offer_link(Offer(rules=found.rules), "")
        said = sentences(
            taken_in(found, added) if any(found) or not refusals else "",
            _("Groups brought up to date: {names}.", names=some_of(names)) if names else "",
            common.explain(found.lost_group) if found.lost_group else "",
            refusals,
            "" if self.player.store.all_saved else common.UNSAVED(),
        )
        return Outcome(said, not (found.results or found.rules or found.groups))

    def _have_read(self, outcome: Outcome) -> None:
        self._outcome, self._text, self._chats_read = outcome, "", self._chats_read + 1
        if self._only_link and not self._is_covered:
            self.navigator.start_over(ToLink(self._only_link))


def _only_link(found: Findings) -> str:
    """Of a message that holds one whole link, only what was read from it goes on."""
    if (
        found.results[1:]
        or len(found.groups) > 1
        or found.cut
        or found.newer
        or found.rules
        or found.lost_group
    ):
        return ""
    games, groups = (f"challenge={each.code}" for each in found.results), map("group={}".format, found.groups)
    return "&".join([*games, *groups])


def _as_file(text: str) -> Load:
    data = text.encode(errors="replace")
    return Load(len(data), lambda done, start=0, end=None: done(data[start:end]))


class _File:
    """It holds only the part that was last asked for, so a zip's photos never come into memory."""

    def __init__(self, load: Load) -> None:
        self.size, self._read, self.name = load
        self._start, self._held = 0, b""

    def reading(self, start: int, size: int) -> Work[bytes]:
        end = min(start + size, self.size)
        if start < end and not (self._start <= start and end <= self._start + len(self._held)):
            answers: list[bytes | None] = []
            self._read(answers.append, start, max(end, start + _READ_AHEAD))
            while not answers:
                yield 0.0
            if answers[0] is None:
                raise OSError
            self._start, self._held = start, answers[0]
        return self._held[start - self._start : end - self._start] if start < end else b""


def _finding_in(files: Sequence[Load]) -> Work[tuple[Findings, str]]:
    """With what to say of any that were refused: each reason once, and of several files, which they were."""
    from game.player.sharing.chats import reading_chats

    refused: dict[str, list[str]] = {}

    def refuse(name: str, error: LinkError) -> None:
        if name not in (names := refused.setdefault(common.explain(error), [])):
            names.append(name)

    found = yield from reading_chats(map(_File, files), refuse)
    named = (_("{files}: {why}", files=some_of(names), why=why) for why, names in refused.items())
    return found, sentences(*(named if len(files) > 1 else refused))
