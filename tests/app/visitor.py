"""A browser made of plain Python, and someone at one of its tabs. They send commands and read models."""

import re

from game import Rules, Seat
from game.app.app import App, Launch
from game.app.shell.commands import Button, Do, Load, Place
from game.app.shell.device import Credit, DeliveryStatus, Device
from game.player.games.record import read_record
from game.player.sharing.links import challenge_link
from game.player.storage.spaces import settle
from tests.games import played_out, sent_game
from tests.languages import compiled
from tests.player import device as player_device

SITE = "https://example.org/seven/"


def challenge(*game, name="", **how):
    """The part of a challenge's link after its #."""
    return "challenge=" + challenge_link(sent_game(*game, **how), "", name)


def parts(model):
    """A model, and everything in it."""
    yield model
    if isinstance(model, tuple | list | dict):
        for part in model.values() if isinstance(model, dict) else model:
            yield from parts(part)


def view_of(layer):
    return re.sub(r"\B([A-Z])", r"_\1", type(layer.model).__name__.removesuffix("Model")).lower()


class Browser(player_device.Device):
    def __init__(self, seed=0):
        super().__init__(seed)
        self.tabs = []
        self.site = SITE
        self.status = DeliveryStatus()
        self.credit = Credit()
        self.licences = ""
        self.language = "en"
        self.fetch = lambda tag, done: done(compiled(tag))
        self.can_share = self.can_copy = self.dismisses_share = False
        self.clipboard = ""
        self.asked = []
        """What the app has asked the browser to do."""

    def tab(self, link="", rules=None, address="", **arrival):
        """`rules` are the defaults of the copy at this address."""
        self.tabs.append(Visitor(self, rules or Rules(), address))
        return self.tabs[-1].load(link, **arrival)

    def player(self):
        """What is in storage, read without a page."""
        return super().tab()

    def records(self, kind="game"):
        lines = (line for key, line in self.storage.data.items() if key.startswith(f"quick-seven:{kind}:"))
        return sorted(map(read_record, lines), key=lambda record: record.started)


class Outside:
    """The app's exports, delivery and catalogues."""

    def __init__(self, browser):
        self.browser = browser

    def site_url(self):
        return self.browser.site

    def status(self):
        return self.browser.status

    def credit(self):
        return self.browser.credit

    def licences(self):
        return self.browser.licences

    def has_share_sheet(self):
        return self.browser.can_share

    def share(self, text, done):
        self.browser.asked.append(("share", text))
        done(not self.browser.dismisses_share)

    def can_share_files(self):
        return self.browser.can_share

    def share_file(self, name, text, done):
        self.browser.asked.append(("share_file", name, text))
        done(not self.browser.dismisses_share)

    def copy(self, text, done):
        self.browser.asked.append(("copy", text))
        done(self.browser.can_copy)

    def paste(self, done):
        done(self.browser.clipboard)

    def preferred(self):
        return self.browser.language

    def fetch(self, tag, done):
        self.browser.fetch(tag, done)

    def address(self):
        return SITE

    def __getattr__(self, name):
        return lambda *arguments: self.browser.asked.append((name, *arguments))


class Visitor:
    def __init__(self, browser, rules, address):
        self.browser = browser
        self.rules = rules
        self.address = address
        self.session = player_device.MemoryStorage()
        self.heard = ""
        self.locked = set()

    def load(self, link="", **arrival):
        browser, outside, self.locked = self.browser, Outside(self.browser), set()
        device = Device(
            browser.storage,
            self.session,
            browser.world,
            browser.zone_at,
            self._lock,
            self._speak,
            outside,
            outside,
            outside,
            settle(browser.storage, self.address, self.rules),
        )
        self.app = App(device, self.rules, self._draw)
        self.app.launch(Launch(link, locked={name for tab in browser.tabs for name in tab.locked}, **arrival))
        return self

    def reload(self):
        self.app.hide()
        return self.load(self.scene.link, reloaded=True)

    def _draw(self, scene):
        self.scene = scene

    def _lock(self, names):
        self.locked = names

    def _speak(self, text, replacing):
        self.heard = text if replacing else f"{self.heard} {text}"

    @property
    def locked_names(self):
        return " ".join(sorted(name for name in self.locked if "page" not in name))

    @property
    def top(self):
        return (self.scene.screen, *self.scene.sheets)[-1]

    @property
    def view(self):
        return view_of(self.top)

    @property
    def model(self):
        return self.top.model

    @property
    def phase(self):
        return self.scene.phase

    @property
    def table(self):
        return self.scene.screen.model.table

    @property
    def game(self):
        return self.table.games[-1]

    @property
    def buttons(self):
        reachable = self.model, () if self.scene.sheets else self.scene.notices
        return {part.id: part for part in parts(reachable) if isinstance(part, Button)}

    @property
    def text(self):
        return "\n".join(
            part for part in parts((self.model, self.scene.notices)) if isinstance(part, str)
        ).translate({0x2068: "", 0x2069: "", ord("*"): ""})

    def sees(self, *texts):
        for text in texts:
            assert text in self.text
        return self

    def send(self, *commands):
        for command in commands:
            self.app.send(command)
        return self

    def click(self, *ids):
        for id_ in ids:
            assert self.buttons[id_].enabled
            self.send(self.buttons[id_].command)
        return self

    def back(self):
        self.app.back()
        return self

    def open(self, link):
        self.app.open_link(link)
        return self

    def refresh(self):
        self.app.refresh()
        return self

    def start(self, link="", button="start"):
        """Start a game and skip its opening deal, and the guide that a newcomer to the daily is offered."""
        (self.open(link) if link else self).click(button)
        if button == "daily" and "learn" in self.buttons:
            self.click("start")
        return self.send(Do.TOUCH)

    def place(self, moves):
        """After a game's last card, this does not wait for the table to give way to the result."""
        self.send(*(Place(Seat(seat)) for seat in moves))
        return (
            self.send(Do.TOUCH)
            if self.view == "play" and self.phase == "over" and self.table.playable
            else self
        )

    def finish(self):
        """Play the game out as `tests.games.played_out` would, and let its result arrive."""
        return self.place(played_out(self.game).moves[len(self.game.moves) :]).wait()

    def menu(self):
        return self.send(Do.PAUSE).click("menu")

    def give(self, text):
        """Choose a file that holds this."""
        data = text if isinstance(text, bytes) else text.encode()
        return self.send(Load(len(data), lambda done, start=0, end=None: done(data[start:end])))

    def work_a_little(self, slices=1):
        """Time passes as it is read, so that long work gets only a step in each slice."""
        self.browser.drift = 7
        for _ in range(slices):
            self.app.wake()
        self.browser.drift = 0
        return self

    def wait(self, milliseconds=0):
        """Let time pass, and all that falls due in it be done."""
        end = self.browser.time + milliseconds
        while (due := self.app.due) is not None and due <= max(end, self.browser.time):
            self.browser.time = max(due, self.browser.time)
            self.app.wake()
        self.browser.time = max(end, self.browser.time)
        return self
