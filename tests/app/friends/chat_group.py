"""People who share to a group in a chat, each on a phone of their own."""

import random
from datetime import UTC, date, datetime, timedelta

from game.app.shell.commands import Do, Fill
from game.player.sharing.groups import Groups
from tests.app.visitor import Browser
from tests.games import played_out

MONDAY = date(2027, 1, 4)
NAMES = [
    "Alice",
    "Bruno",
    "Chloe",
    "Derek",
    "Elena",
    "Farid",
    "Greta",
    "Hiroo",
    "Imani",
    "Jonas",
    "Kavya",
    "Lucas",
]


def day(number):
    return MONDAY + timedelta(number)


def plain(text):
    return text.translate({0x2068: "", 0x2069: ""})


def link_in(message):
    return message.partition("#")[2]


class Phone:
    def __init__(self, name, seed, zone=0, rules=None):
        self.name, self.browser = name, Browser(seed)
        self.browser.zone = zone * 60
        self.set_clock(12)
        self.me = self.browser.tab(rules=rules)

    def set_clock(self, hours):
        """To so many hours after Monday began, in UTC."""
        moment = datetime(*MONDAY.timetuple()[:3], tzinfo=UTC) + timedelta(hours=hours)
        self.browser.clock_error += int(moment.timestamp() * 1_000) - self.browser.world.epoch()
        self.browser.today = (moment + timedelta(minutes=self.browser.zone)).date()
        return self

    def on(self, number):
        return self.set_clock(24 * number + 12)

    def home(self):
        while self.me.app.back():
            pass
        return self.me.refresh()

    def start_group(self, name="Family"):
        self.home().click("open-friends", "start-group").send(Fill("name", name)).click("group-done")
        return self.share()

    def open(self, link):
        self.me.open(link)
        return self

    def play(self, first=""):
        """Today's deal, from a group's table or else from the start screen. Returns the score."""
        me = self.me
        me.start() if me.view == "start" and me.model.week else self.home().start(button="daily")
        self.browser.time += 1_000 + len(self.name) + self.browser.world.random_below(9_000)
        me.place(first).place(played_out(me.game).moves[len(me.game.moves) :]).send(Do.TOUCH)
        return me.model.final

    def share(self, member=None):
        """Returns the link. `member` is the name to choose from the list, if not a new one."""
        me = self.me.click("share-group")
        if me.view == "naming" and member:
            me.click(next(each.id for each in me.model.choices if plain(each.label) == member))
        elif me.view == "naming":
            me.send(Fill("name", self.name)).click("name-done")
        self.message = plain(me.model.message)
        me.back()
        return link_in(self.message)

    @property
    def groups(self):
        return Groups(self.browser.player())

    @property
    def group(self):
        return self.groups.with_own(self.groups.followed()[0])

    @property
    def rows(self):
        week = self.me.model.week
        return {plain(row.name): row for row in (week.table if self.me.view == "start" else week).rows}

    def days_of(self, name):
        return [each.score for each in self.rows[name].days]


def simulate(size, seed, weeks=3, zones=(0,), misses=0.0, crossings=0.0, changes_phone=False):
    """Each day, each opens the chat's newest link, forgetting to one time in five, plays and shares.

    Each also looks on Monday. Returns the share of each week's scores that each phone knew by then, and
    the length of every link. No phone may ever hold a score that is not true.
    """
    chance = random.Random(seed)
    phones = [Phone(NAMES[at], seed * 100 + at, zones[at % len(zones)]) for at in range(size)]
    chat, truth, known = [phones[0].set_clock(-16).start_group()], {}, [[] for _ in range(weeks)]
    for phone in phones[1:]:
        phone.set_clock(-15).open(chat[0])
    visits = [
        (24 * number + chance.uniform(7, 22) - phones[at].browser.zone / 60, number, at)
        for number in range(7 * weeks + 1)
        for at in range(size)
    ]
    for hours, number, at in sorted(visits):
        phone, is_monday = phones[at].set_clock(hours), number % 7 == 0
        if changes_phone and (number, at) == (10, 1):
            phone = phones[at] = Phone(phone.name, seed * 100 + 99, phone.browser.zone // 60).set_clock(hours)
            phone.open(chat[-1])
        elif is_monday or chance.random() >= 0.2:
            phone.open(chat[-2 if chat[1:] and chance.random() < crossings else -1])
        else:
            phone.home()
        if number < 7 * weeks and chance.random() >= misses:
            truth[phone.name, day(number)] = phone.play(first=chance.choices("LMR", k=6))
            is_new_phone = changes_phone and at == 1 and number >= 10
            chat.append(phone.share(phone.name if is_new_phone else None))
        group = phone.group
        held = {(group.members[id_].name, when): score for (id_, when), score in group.scores.items()}
        assert all(truth[cell] == score for cell, score in held.items() if score is not None)
        assert len({member.name for member in group.members.values()}) == len(group.members)
        if is_monday and number:
            known[number // 7 - 1].append({cell for cell, score in held.items() if score is not None})
    cells = [{cell for cell in truth if (cell[1] - MONDAY).days // 7 == week} for week in range(weeks)]
    shares = [
        [len(week & each) / len(week) for each in held] for week, held in zip(cells, known, strict=True)
    ]
    return shares, [len(link) + 1 for link in chat]
