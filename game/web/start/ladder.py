"""The ladder of opponents, with the House at the top."""

from game.app.shell.commands import Button
from game.app.start.ladder import LadderModel, Rung
from game.web.browser import dom
from game.web.browser.interfaces import Element
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el
from game.web.kit.opponents import match_score, portrait
from game.web.kit.sheet import Room


class LadderView(Room[LadderModel]):
    id = "ladder"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._whole = Region(self.body, self._content)
        # Below what scrolls, so that it is always in sight.
        self._alone: Region[list[Button]] = Region(el("footer"), self.controls.buttons)
        self.root.append(self._alone.element)

    def draw(self, model: LadderModel) -> None:
        self.set_title(model.title)
        self._whole.show(model)
        self._alone.show([model.alone])

    def first_control(self) -> Element:
        return dom.by_id("play-match")

    def _content(self, model: LadderModel) -> list[Element]:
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
