"""The views of the start screen, the ladder and the rules. The first and last fill in static HTML."""

from game.app.shell.commands import Button
from game.app.start.ladder import LadderModel, MatchCard, Rung
from game.app.start.offline import OfflineModel
from game.app.start.rules import RulesModel
from game.app.start.start import Callout, Front, GroupWeek, StartModel
from game.text.catalogue import N_, names_in
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el, emphasised, fill, named
from game.web.kit.emblems import match_score, portrait
from game.web.kit.view import Room, Sheet, View

_Match = tuple[Button, MatchCard] | None
_Games = tuple[Button | None, _Match, tuple[Button, ...]]


class StartView(View[StartModel]):
    def __init__(self, send: Send) -> None:
        super().__init__(dom.by_id("start-screen"), send)
        self._obvious = "start"
        buttons = self.controls.buttons
        self._offer = Region(dom.by_id("offer"), self._offered)
        self._opponent: Region[_Match] = Region(dom.by_id("opponent"), self._match)
        self._games: Region[_Games] = Region(dom.by_id("more-games"), self._other_games)
        self._sheets: Region[tuple[Button, ...]] = Region(dom.by_id("more-screens"), buttons)
        self._offline = Region(dom.by_id("offline"), self._last_line)
        dom.by_id("start").removeAttribute("data-pressed")
        dom.root.setAttribute("data-screen", "start")

    def draw(self, model: StartModel) -> None:
        self._obvious = (model.resume or model.play).id
        for button in (model.play, model.rules):
            self.controls.button(button, dom.by_id(button.id))
        self._offer.show((model.callout, model.week, model.resume))
        dom.root.setAttribute("data-front", model.front)
        # The opponent stands over Play, unless the pitch needs that room.
        is_over_play = model.front is Front.TODAY
        self._opponent.show(model.match if is_over_play else None)
        self._games.show((model.guide, None if is_over_play else model.match, model.games))
        self._sheets.show(model.sheets)
        self._offline.show((model.two_players, model.offline_menu))

    def focus(self) -> None:
        dom.by_id(self._obvious).focus()

    def close(self) -> None:
        super().close()
        # Other screens use some of the same ids.
        for region in (self._offer, self._opponent, self._games, self._sheets, self._offline):
            region.element.replaceChildren()

    def _offered(self, offer: tuple[Callout | None, GroupWeek | None, Button | None]) -> list[Element | None]:
        callout, week, resume = offer
        return [
            _challenge(callout.challenge) if callout else None,
            _callout(callout),
            *(self._week(week) if week else ()),
            *self.controls.buttons([resume]),
        ]

    def _week(self, week: GroupWeek) -> list[Element]:
        from game.web.friends import week_heading, week_table

        return [
            el("div", "week-heading", *week_heading(week.table, "h2")),
            *self.controls.buttons(week.above),
            el("section", "week", *week_table(week.table, self.controls), id="group-week"),
        ]

    def _other_games(self, games: _Games) -> list[Element]:
        guide, match, others = games
        return [*self.controls.buttons([guide]), *self._match(match), *self.controls.buttons(others)]

    def _match(self, offered: _Match) -> list[Element]:
        if offered is None:
            return []
        button, match = offered
        matches = el("small", "", match.matches) if match.matches else None
        live = self.controls.bare(
            button, portrait(match.opponent), el("span", "", match.name, match_score(match), matches)
        )
        live.set("class", "button")
        live.set("data-champion", match.is_champion)
        return [live.element]

    def _last_line(self, line: tuple[Button | None, OfflineModel]) -> list[Element]:
        two_players, offline_menu = line
        status = el("span", "", offline_menu.status, id="offline-status", role="status")
        return [
            *self.controls.buttons([two_players, offline_menu.update]),
            status,
            *self.controls.buttons(offline_menu.buttons),
        ]


def _challenge(text: str) -> Element | None:
    """Only the game's own words are read for markup, never the name."""
    runs = ([el("bdi", "name", run)] if is_name else emphasised(run) for is_name, run in names_in(text))
    return el("p", "challenge", *(part for run in runs for part in run)) if text else None


def _callout(callout: Callout | None) -> Element | None:
    if callout is None:
        return None
    title = el("strong", "", *named(callout.title)) if callout.title else None
    if callout.is_problem:
        return el("p", "callout", title, callout.text, role="alert")
    return el("p", "callout", title, el("span", "muted", *named(callout.text)))


class LadderView(Room[LadderModel]):
    id = "ladder"
    title = N_("Opponents")
    obvious = "play-match"

    def __init__(self, send: Send) -> None:
        super().__init__(send)

        # Below what scrolls, so that it is always in sight.
        self._alone: Region[list[Button]] = Region(el("footer"), self.controls.buttons)
        self.root.append(self._alone.element)

    def draw(self, model: LadderModel) -> None:
        super().draw(model)
        self._alone.show([model.alone])

    def content(self, model: LadderModel) -> list[Element]:
        rungs = el("ol", "rungs", *map(self._rung, reversed(model.rungs)), reversed=True)
        return [el("p", "muted", model.text), rungs]

    def _rung(self, rung: Rung) -> Element:
        match, name = rung.match, f"rung-{rung.opponent}"
        about = el("div", "", el("h3", "", rung.name, id=name), el("p", "", rung.way))
        if match:
            about.append(match_score(match), el("p", "", match.matches))
        play = self.controls.buttons([rung.play])
        for button in play:
            button.setAttribute("aria-describedby", name)
        state = "present" if match else "beaten" if rung.play else "ahead"
        return el("li", "", portrait(rung.opponent), about, *play, data_state=state)


class RulesView(Sheet[RulesModel]):
    id = "rules"
    is_static = True

    def draw(self, model: RulesModel) -> None:
        for blank in self.root.querySelectorAll("[data-text]"):
            blank.replaceChildren(*emphasised(model.text[str(blank.getAttribute("data-text"))]))
        dom.by_id("rules-in-force").textContent = model.in_force
        fill(dom.by_id("rules-more"), *self.controls.buttons(model.buttons))
