"""The table, which draws any game that it is handed: in play, the result, the review or the guide.

A move is drawn in two steps. The first frame has what the next move depends on: the new hole card and the
other two hands. The hand that was played, which is most of the work, starts its show in the frame after,
and that is when the hands' labels and the rival's score are written.
"""

from game.app.play.table import TableModel, Tag
from game.app.shell.commands import Button, Do, Place
from game.engine.game import SEATS, Game
from game.engine.hands import Seat
from game.text import narration
from game.text.catalogue import _, pgettext
from game.web.browser import dom
from game.web.browser.calls import AfterFrame, listen
from game.web.browser.interfaces import Element
from game.web.kit.controls import Controls, Send
from game.web.kit.elements import LiveElement, Region, card, el
from game.web.table.choreography import latest_for
from game.web.table.hand_view import HandView
from game.web.table.scoreboard import ClockView, RivalView, ScoreView, UnseenView
from game.web.table.sound import Sound
from game.web.table.touch import Drag, Taps

_SHORT_NOTE = 64


class Table:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._shown = TableModel(())
        self._behind: Seat | None = None
        """The hand that has been played, and is yet to be drawn."""
        self._after_frame = AfterFrame(self._catch_up)
        self._hands = {seat: HandView(seat, self._choose) for seat in SEATS}
        self._score = ScoreView()
        self._rival = RivalView()
        self._clock = ClockView()
        self._caption = LiveElement(el("p", id="caption"))
        self._title = LiveElement(el("p", id="stake"))
        self._note = LiveElement(el("p", id="note"))
        self._link: Region[Button | None] = Region(
            el("span"), lambda link: [link and self._controls.icon(link, "lesson")]
        )
        self._unseen = UnseenView()
        self._count = LiveElement(el("b"))
        self._deck = LiveElement(el("div", "", self._count.element, id="deck", role="img"))
        self._tools = el("div", "tools")
        self.hole = el("div", id="hole", role="group", aria_label=_("Hole card"), tabindex=-1)
        heading = el("h1", "spoken", pgettext("Quick Seven", "the name of the game"))
        self.element = el("section", "", heading, id="table", aria_label=_("Table"))
        self._controls = Controls(self.element, send)
        self._whole = LiveElement(self.element)
        self._drag = Drag(self.hole, self._hands, self._drop)
        self._sound = Sound()
        self.element.append(self._layout())
        for kind in ("keydown", "pointerdown"):
            listen(dom.document, kind, lambda _: self._rest(), capture=True)

    def _layout(self) -> Element:
        hands = el("div", "hands", *(hand.element for hand in self._hands.values()))
        Taps(hands, self._choose)
        said = self._note.element, self._caption.element, self._link.element
        return el(
            "div",
            "layout",
            self._controls.icon(Button("pause", _("Pause"), Do.PAUSE), "pause"),
            self._tools,
            self._title.element,
            self._score.element,
            self._rival.element,
            self._clock.element,
            self._deck.element,
            self.hole,
            el("div", "notes", self._unseen.element, el("div", "said", *said)),
            hands,
        )

    def draw(self, model: TableModel) -> None:
        shown, games = self._shown, model.games
        opening = model.opening and not shown.opening
        moved = games != shown.games or opening
        if moved:
            self._rest()
        self._shown = model
        if moved:
            self._draw_cards(moving=opening or (len(games) > 1 and games[:-1] == shown.games))
        if model.opening != shown.opening:
            self._whole.set("data-opening", model.opening)
        if moved or (model.previews, model.tags) != (shown.previews, shown.tags):
            self._draw_previews()
        if model.playable != shown.playable or not shown.games:
            for hand in self._hands.values():
                hand.element.disabled = not model.playable
        if model.unseen is not None:
            self._unseen.draw(model.unseen)
        if (tools := model.buttons) != shown.buttons:
            self._draw_tools(tools)
        self._whole.set("data-coached", model.coached)
        self._whole.set("data-tutored", model.tutored)
        self._whole.set("data-counted", model.unseen is not None)
        self._whole.set("data-racing", model.rival is not None)
        countdown = model.countdown
        self._score.label(model.guest, model.rival is not None, countdown.points if countdown else 0)
        if not self._behind:
            self._rival.draw(model.rival)
        self._title.text(model.title)
        self._caption.text(model.caption)
        self._note.text(model.note)
        self._note.set("data-short", len(model.note) <= _SHORT_NOTE)
        self._link.show(model.link)
        self._clock.draw(model.milliseconds, countdown, model.held)
        if moved and self._behind:
            # The next frame is mostly some milliseconds off, and this part of its work fits in the wait.
            dom.lay_out(self.hole)

    def _choose(self, seat: Seat) -> None:
        self._send(Place(seat))

    def _drop(self, seat: Seat) -> None:
        self._choose(seat)
        self._catch_up()

    def _draw_cards(self, moving: bool) -> None:
        """If `moving`, cards travel to the last game from the one before."""
        games = self._shown.games
        game = games[-1]
        self._score.draw(game, moving)
        self._draw_shoe(game, moving)
        if moving and game.moves:
            self._behind = Seat(game.moves[-1])
            self._whole.set("data-behind", True)
            self._after_frame.start()
        else:
            for seat, hand in self._hands.items():
                hand.draw_cards(latest_for(games, seat), moving)
            if moving:
                self._start_sound()

    def _catch_up(self) -> None:
        seat, self._behind = self._behind, None
        if seat:
            game = self._shown.games[-1]
            self._hands[seat].draw_cards(game, moving=True)
            self._hands[seat].draw_preview(self._shown.preview(seat))
            self._draw_labels()
            self._rival.draw(self._shown.rival)
            self._whole.set("data-behind", False)
            self._start_sound()

    def _start_sound(self) -> None:
        """With the show. On a slow phone, any sooner would come before the move's first frame."""
        if not self._shown.muted:
            self._sound.play(self._shown.games)

    def _rest(self) -> None:
        """Cut the show short."""
        self._catch_up()
        self._score.rest()
        for hand in self._hands.values():
            hand.rest()

    def _draw_previews(self) -> None:
        for seat, hand in self._hands.items():
            if seat is not self._behind:
                hand.draw_preview(self._shown.preview(seat))
        if not self._behind:
            self._draw_labels()

    def _draw_labels(self) -> None:
        model = self._shown
        for seat, hand in self._hands.items():
            hand.draw_label(model.games[-1], model.preview(seat), model.tags.get(seat, Tag()))

    def _draw_tools(self, tools: tuple[Button, ...]) -> None:
        """The buttons that stay are left in place, so that they keep the focus."""
        wanted = {tool.id: self._controls.icon(tool, tool.id) for tool in tools}
        for element in self._tools.querySelectorAll("button"):
            if wanted.pop(element.id, None) is None:
                element.remove()
        self._tools.append(*wanted.values())

    def _draw_shoe(self, game: Game, moving: bool) -> None:
        left = game.cards_left
        self._deck.set("data-left", "none" if not left else "few" if left <= narration.FEW_CARDS else "many")
        self._deck.set("aria-label", narration.cards_left(game))
        self._count.text(str(left))
        self._drag.cancel()
        if game.hole:
            turn = ("next" if game.moves else "first") if moving else None
            self.hole.replaceChildren(
                card(game.hole, data_turn=turn, role="img", aria_label=narration.hole(game))
            )
        else:
            self.hole.replaceChildren()
