"""Every control that the page shows is used, on every screen, under each screen that leads to it.

It knows no screen by name. If a new route is never reached, give `history` or `LINKS` what leads to it.
"""

import json
import os
import random
import re
from collections import Counter, defaultdict, deque
from pathlib import Path
from typing import NamedTuple

import pytest

from game.app.shell.routes import ROUTES
from game.player.sharing.party import write_party
from tests.app.friends.chat_group import Phone, day
from tests.app.visitor import challenge
from tests.browser.screens.tour import MATCH_POINT, group_link
from tests.browser.visitor import PHONE

SEED = int(os.environ.get("MONKEY_SEED", "7"))
TODAY = day(2)
SCRIPT = Path(__file__).with_name("explore.js").read_text("utf-8")
# Runs in the page's Python. The app shows itself at the next key.
PROBE = """
import json
from game.app.app import App
from game.web.browser.world import monotonic

apps, usual_key = set(), App.key
App.key = lambda app, *key: apps.add(app) or usual_key(app, *key)

def report():
    [app] = apps
    return json.dumps({
        "routes": [type(screen.route).__name__ for screen in app._stack.screens],
        "overlays": len(app._stack.in_sight) - 1,
        "isBusy": app.due is not None and app.due <= monotonic(),
    })

report
"""
LINKS = {
    "a new challenge": challenge(21, name="Di"),
    "an answered challenge": challenge(7, name="Ann", first="MM"),
    "a deal": "deal=22",
}
# The crash screen is what must never show. `test_abuse.py` provokes it.
UNREACHABLE = {"ToCrash"}
MOST_STEPS = 3_000
MOST_LOOKS = 3
MOST_SURPRISES = 3
# Enough for the guide, whose every step takes only one of the three.
KEYS_IN_A_PLAY = 150


def history():
    """Games, friends' results on some of them, two groups, a match for two, and a paused game."""
    phone = Phone("Me", SEED)
    browser = phone.browser
    for number in (0, 1, 2):
        browser.play(phone.on(number).browser.player(), day(number))
    for deal in (7, 8):
        browser.play(browser.player(), deal)
    for name, first in {"Ann": "MM", "Bo": "RL", "Cy": "LLL"}.items():
        for deal in (7, 9, day(1), TODAY):
            browser.tab(challenge(deal, name=name, first=first))
    for name in ("Family", "Work"):
        browser.tab(group_link(TODAY, name, ["Ann", "Ed"]))
    browser.play(browser.player(), 10, moves=9)
    return browser.storage.data | {"quick-seven:players": write_party(MATCH_POINT)}


class Place(NamedTuple):
    parent: str
    route: str
    phase: str


class Action(NamedTuple):
    name: str
    """One of the `actions` in `explore.js`."""
    value: object
    looks: int = 1
    """In how many states of a screen to try it, if it seems to lead nowhere."""
    destroys: bool = False


class Explorer:
    """Uses whatever is new where it is, or else takes the shortest known way to a place with something new.

    A control is known by its id without digits, so one row of a list stands for the rest. The main button is
    known by its words too, since it may do several things in turn.
    """

    def __init__(self, page):
        self.page, self.random = page, random.Random(SEED)
        self.offers = {}
        """What could be done at each place, when it was last seen."""
        self.leads_to = defaultdict(dict)
        self.stays = defaultdict(set)
        """For a route and an action, the states in which it led nowhere. A state is what is on offer."""
        self.taken, self.surprises = set(), Counter()
        self.steps = []
        self.act("look")

    def act(self, name, value=None):
        seen = self.page.evaluate("step => explorer.act(step)", [name, value])
        self.steps.append(f"{name} {str(value)[:30]} -> {' '.join(seen['routes'])}")
        path = "\n".join(self.steps[-12:])
        assert not seen["crash"], f"{path}\n{seen['crash']}"
        assert seen["dialogs"] == seen["overlays"], f"A screen is not drawn:\n{path}"
        assert len(self.steps) < MOST_STEPS, f"It never ends:\n{path}"
        self.depth = len(seen["routes"])
        self.place = Place(*["", *seen["routes"]][-2:], seen["phase"])
        self.offers[self.place] = self._actions(seen["controls"])

    def _actions(self, controls):
        actions = {"?": Action("key", "?")}
        for control in self.random.sample(controls, len(controls)):
            assert control["id"], f"A control of {self.place} has no id."
            kind = re.sub(r"\d+", "N", f"{control['id']} {control['words']}")
            looks = 1 if control["isSetting"] else MOST_LOOKS
            actions[kind] = Action("use", [control["id"], self.random.random()], looks, control["destroys"])
        if self.place.phase == "playing":
            actions["play"] = Action("play", self.random.choices("123", k=KEYS_IN_A_PLAY))
        if self.depth == 1:
            actions |= {name: Action("link", link) for name, link in LINKS.items()}
        return actions

    def _new_at(self, place, destroys):
        state = frozenset(self.offers[place])
        return [
            kind
            for kind, action in self.offers[place].items()
            if (place, kind) not in self.taken
            and state not in self.stays[place.route, kind]
            and len(self.stays[place.route, kind]) < action.looks
            and (destroys or not action.destroys)
        ]

    def _first_step_to_something_new(self, destroys):
        met, ways = {self.place}, deque([(self.place, None)])
        while ways:
            place, first = ways.popleft()
            if new := self._new_at(place, destroys):
                return first or new[0]
            for kind, onward in self.leads_to[place].items():
                is_open = kind in self.offers[place] and self.surprises[place, kind] < MOST_SURPRISES
                if is_open and onward not in met:
                    met.add(onward)
                    ways.append((onward, first or kind))
        return None

    def explore(self, destroys):
        while (kind := self._first_step_to_something_new(destroys)) or self.depth > 1:
            if not kind:
                self.act("back")
                continue
            place, depth, offers = self.place, self.depth, self.offers[self.place]
            self.act(offers[kind].name, offers[kind].value)
            if self.place == place:
                self.stays[place.route, kind].add(frozenset(offers))
            else:
                self.taken.add((place, kind))
            self.surprises[place, kind] += self.leads_to[place].get(kind, self.place) != self.place
            # Where closing leads depends on what lies beneath, and Back gets there anyway.
            if self.depth >= depth or self.place.route != place.parent:
                self.leads_to[place][kind] = self.place


@pytest.mark.longest
def test_every_screen_opens_from_each_of_its_parents(visit):
    me = visit(permissions=["clipboard-read", "clipboard-write"], timezone_id="UTC", **PHONE)
    me.page.clock.install(time=f"{TODAY}T18:00Z")
    me.page.add_init_script(f"({SCRIPT})({SEED})")
    me.page.on("filechooser", lambda chooser: chooser.set_files(__file__))
    me.store(history()).open(phase="paused").page.evaluate("probe => explorer.attach(probe)", PROBE)
    explorer = Explorer(me.page)
    explorer.explore(destroys=False)
    explorer.explore(destroys=True)
    parents = {route: sorted({p.parent for p in explorer.offers if p.route == route}) for route in ROUTES}
    print(len(explorer.steps), "steps opened these from those:", json.dumps(parents))
    assert {route for route in ROUTES if not parents[route]} == UNREACHABLE
