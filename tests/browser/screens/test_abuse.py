"""Set MONKEY_STEPS, and MONKEY_SEED if you like, for a longer run than CI's."""

import functools
import os
import random
from collections import Counter
from datetime import date

from playwright.sync_api import expect

from game.app.learn import guide
from game.coach import best_possible
from game.player.games.record import Record, rivals_record
from game.player.games.rival import stored_opponent
from game.player.sharing.links import challenge_link
from game.player.sharing.party import read_party
from tests.browser.visitor import MOVING, SIZES
from tests.games import SIX_THEN_CHAIN, finished, stacked

STEPS = int(os.environ.get("MONKEY_STEPS", "400"))
SEED = int(os.environ.get("MONKEY_SEED", "7"))
GAME = finished(7)
KEYS = [
    *"123phurtm?x7 ",
    "Enter",
    "Escape",
    "Tab",
    "Shift+Tab",
    "ArrowLeft",
    "ArrowDown",
    "ArrowRight",
    "Backspace",
]
LINKS = [
    "deal=7",
    "deal=nonsense",
    "daily=2026-01-01",
    f"daily={date.max}",
    f"deck={''.join(stacked(SIX_THEN_CHAIN))}",
    f"challenge={challenge_link(Record('', 0, 7, GAME.rules, GAME.moves, 1), '')}",
    "%",
    "",
]
# The centres of the controls that a finger could reach right now.
REACHABLE = """() => [...document.querySelectorAll("button:enabled, input")].flatMap(control => {
    if (!control.checkVisibility({visibilityProperty: true})) return [];
    const box = control.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    return control.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
})"""


class Monkey:
    def __init__(self, me, seed):
        self.me, self.page, self.random = me, me.page, random.Random(seed)
        self.page.on("filechooser", lambda chooser: chooser.set_files(__file__))

    def act(self):
        weights = {
            self.move: 42, self.key: 20, self.control: 27, self.anywhere: 5, self.resize: 2,
            self.hide: 1, self.back: 1.5, self.link: 1, self.reload: 0.5, self.learn: 0.5,
        }  # fmt: skip
        self.random.choices(list(weights), list(weights.values()))[0]()

    def move(self):
        """Cards come in runs, or no game would ever reach its end between the pauses."""
        self.me.place(self.random.choices("LMR", k=self.random.randint(1, 6)))

    def key(self):
        self.me.press(self.random.choice(KEYS))

    def control(self):
        self.page.touchscreen.tap(*self.random.choice(self.page.evaluate(REACHABLE) or [(0, 0)]))

    def anywhere(self):
        self.page.mouse.click(*(self.random.random() * side for side in self.page.viewport_size.values()))

    def resize(self):
        self.me.resize(*self.random.choice(SIZES[:-1]))

    def hide(self):
        self.me.hide_tab().hide_tab(False)

    def back(self):
        if self.screen != "start" or self.me["dialog[open]"].count():
            self.page.evaluate(
                "new Promise(done => { addEventListener('popstate', () => done()); history.back() })"
            )

    def link(self):
        self.page.evaluate("link => location.hash = link", self.random.choice(LINKS))

    def learn(self):
        """The way into the guided game is at the foot of the rules, where a monkey never scrolls."""
        if self.screen == "start" and not self.me["dialog[open]"].count():
            self.me["#open-rules"].press("Enter")
            self.me["#rules-learn"].press("Enter")
            self.me[self.random.choice(["#guide", "#drill", "#lesson-seven"])].press("Enter")

    def reload(self):
        self.page.reload()
        expect(self.me["html:not([data-phase=loading], [data-phase=failed])"]).to_have_count(1)

    @property
    def screen(self):
        return self.me["html"].get_attribute("data-screen")

    def guests_games(self):
        party = self.me.storage.get("quick-seven:players")
        return [member.game for member in read_party(party).dealt_in] if party else []

    def check(self):
        """The table, score included, must be one that the engine reaches from what is saved."""
        screen = self.screen
        table = None if screen == "start" else self.me.table
        trail = self.page.evaluate("sessionStorage['quick-seven:trail'] ?? ''")
        if screen == "play" and table.split()[1] == "-":
            # The last card stays on the table for a moment, when its game is over already.
            assert table in [tables(game)[-1] for game in (*self.me.records(), *self.guests_games())]
        elif screen == "play" and '"ToTurn"' in trail:
            assert table in [tables(game)[-1] for game in self.guests_games()]
        elif screen == "play":
            own = self.page.evaluate("sessionStorage['quick-seven:this-tab']")
            assert [table] == [
                tables(record)[-1] for record in self.me.records("playing") if record.id == own
            ]
        elif screen == "result":
            ends = [
                (tables(record)[-1], record.final_score) for record in self.me.records() if record.finished
            ]
            ends += [(tables(record)[-1], record.replay()[-1].score) for record in self.me.records()]
            assert (table, self.me.final_score) in ends
        elif screen == "review":
            assert any(table in line for record in reversed(self.me.records()) for line in lines(record))
        elif screen == "guide" and '"ToGuide"' in trail:
            assert table.partition(" ")[2] in GUIDED
        return screen

    def escape(self):
        """However lost it is, Back leads to the start screen, and that to a game."""
        for _ in range(10):
            self.back()
        assert (self.screen, self.me["dialog[open]"].count()) == ("start", 0)
        self.me.press("Shift")["#start"].press("Enter")
        if self.me["#confirm"].count():
            self.me.sees("#confirm", "Give up")["#confirm-yes"].press("Enter")
        if self.screen == "result":
            self.me.press("x")["#again"].press("Enter")
        self.me.wait("playing")


GUIDED = [
    str(game).partition(" ")[2] for game in guide.opening(GAME.rules).line(step.seat for step in guide.STEPS)
]


@functools.cache
def tables(record):
    return [str(game) for game in record.replay()]


@functools.cache
def hindsight(deal, rules):
    record = Record("", 0, deal, rules)
    return record._replace(moves=best_possible(record.replay()[0]).moves)


def lines(record):
    yield tables(record)
    if record.rival:
        yield tables(rivals_record(record, record.rival))
    if record.opponent is not None and (opponent := stored_opponent(record, record.opponent)):
        yield tables(opponent.record)
    yield tables(hindsight(record.deal, record.rules))


def test_a_monkey_breaks_nothing(visit):
    monkey = Monkey(visit(has_touch=True, **MOVING).open(), SEED)
    screens = Counter()
    for step in range(1, STEPS + 1):
        monkey.act()
        screens[monkey.check()] += 1
        if step % 200 == 0:
            monkey.escape()
            while monkey.screen == "play":
                monkey.move()
                screens[monkey.check()] += 1
    print(screens)
    assert screens.keys() >= {"start", "play", "result"}


def test_an_unexpected_exception_shows_a_calm_message_and_the_game_survives(me, expected_errors):
    expected_errors.append("provoked by the test")
    me.start("deal=7").place(GAME.moves[:5])
    me.page.evaluate("void (hole.replaceChildren = () => { throw new Error('provoked by the test') })")
    me.place(GAME.moves[5]).sees("#crash", "Your game is saved").wait("paused")
    assert "Traceback" in me["#crash-details"].input_value()
    me.click("crash-copy").sees("#crash .status", "op")
    # Service workers are blocked here, and Reload must still work after the page has tried to get one.
    me.page.wait_for_function("() => quickSeven.offline === 'no'")
    with me.page.expect_navigation():
        me.click("crash-reload")
    assert me.wait("paused").click("resume").finish(GAME.moves[6:]).table == str(GAME)
