"""Who is who, between friends who each have a phone."""

import json
from datetime import timedelta

import pytest

from game.app.shell.commands import Do, Fill
from game.app.shell.routes import Open, ToAdding, ToBackup, ToFriend, ToNaming, ToStandings
from game.coach.slices import finish
from game.player.contest import results_in
from game.player.games.record import Fact
from game.player.sharing.friends import Friends
from game.player.sharing.links import challenge_link
from game.player.sharing.results import as_result
from game.player.sharing.week import weeks_of_friends
from tests.app.visitor import Browser
from tests.games import sent_game
from tests.player.device import TODAY, write_backup

BADLY = "M" * 14


class Phone:
    def __init__(self, seed, name):
        self.browser = Browser(seed)
        self.browser.time = seed * 1_000
        self.tab = self.browser.tab()
        self.pace = seed + 1
        self.rename(name)

    @property
    def friends(self):
        return Friends(self.browser.player())

    def go(self, route):
        self.tab.open("deal=1").back()
        return self.tab.send(Open(route)).wait()

    def rename(self, name):
        self.go(ToNaming()).send(Fill("name", name), Do.SUBMIT)
        return self

    def play(self, deal, first=""):
        self.tab.start(f"deal={deal}" if isinstance(deal, int) else deal).place(first).wait(
            self.pace
        ).finish()
        return self

    def share(self):
        return self.tab.click("share").model.message.partition("#")[2].split()[0]

    def send(self, deal, first=""):
        return self.play(deal, first).share()

    def read(self, *links):
        return self.go(ToAdding()).give("\n".join(links)).wait(1_000)

    def restore(self, other):
        return self.go(ToBackup()).give(write_backup(other.browser.player())).wait()

    def pages(self):
        """Each friend's page, by its title."""
        keys = [friend.key for friend in finish(self.friends.meeting())]
        models = [self.go(ToFriend(key)).model for key in keys]
        return {model.title.strip("\u2068").replace("\u2069", ""): model for model in models}

    def page(self, name):
        return self.go(ToFriend(next(f.key for f in finish(self.friends.meeting()) if f.name == name)))


@pytest.fixture
def ann():
    return Phone(1, "Ann")


@pytest.fixture
def bo():
    return Phone(2, "Bo")


def signature(link):
    return results_in(link)[0].signature


def test_second_goes_change_neither_friends_page(ann, bo):
    for deal in (7, 9):
        ann.tab.open(bo.send(ann.send(deal, BADLY))).click("compare").wait().sees("Bo wins")
        bo.tab.open(again := ann.send(deal))
        ann.tab.open(bo.send(again, BADLY)).click("compare").wait().sees("You win")
    pages = ann.pages()["Bo"], bo.pages()["Ann"]
    assert [[side.wins for side in page.sides] for page in pages] == [["0", "2"], ["2", "0"]]
    assert [page.record for page in pages] == ["", ""]


def test_a_race_against_a_second_go_counts_on_neither_phone(ann, bo):
    ann.tab.open(bo.send(ann.play(9).send(9, BADLY)))
    for page in (ann.pages()["Bo"], bo.pages()["Ann"]):
        assert (page.record, page.parts[0].rows[0].button.detail) == (
            "Only first goes count here.",
            "Practice",
        )


def test_seeing_who_won_changes_nothing_that_is_stored(ann, bo):
    ann.play(bo.send(7, BADLY)).tab.wait().open(Phone(3, "Cy").send(7, "L" * 14))
    before = dict(ann.browser.storage.data)
    ann.tab.click("compare").wait().sees("Cy").reload().wait().sees("Cy").click("review").wait().sees("Cy")
    assert ann.browser.storage.data == before
    ann.tab.back().back().click("open-records", "past-game-0").wait().sees("Bo")


def test_a_removed_friend_stays_away_until_a_link_of_theirs_is_opened(ann, bo):
    unmarked = challenge_link(sent_game(5), "", "Dee")
    chat = [bo.send(7), Phone(3, "Cy").send(7), unmarked]
    ann.read(*chat)
    for name in ("Bo", "Dee"):
        ann.page(name).click("remove-friend", "confirm-yes").wait()
    ann.read(*chat, later := bo.send(8)).sees("3 results from friends you removed")
    assert (list(ann.pages()), "Dee" in json.dumps(ann.browser.storage.data)) == (["Cy"], False)
    ann.tab.open(later).sees("Bo scored")
    ann.read(*chat).sees("Added 1 result.", "1 result from a friend you removed")


@pytest.mark.parametrize("chats", [[[2], [0, 1]], [[2, 1, 0]], [[0, 1, 2], [1], [0]], [[0], [2], [1]]])
@pytest.mark.parametrize("names", [("Bo", "Bob", "Robert"), ("Bo", "Bob", "Bo")])
def test_the_latest_name_stands_in_whatever_order_chats_are_read(ann, bo, chats, names):
    links = [bo.rename(name).send(deal) for deal, name in enumerate(names, 7)]
    for chat in chats:
        ann.read(*(links[each] for each in chat))
    assert list(ann.pages()) == [names[-1]]


def test_of_links_from_an_earlier_release_the_latest_daily_deal_tells_the_name(ann):
    games = (sent_game(TODAY - timedelta(ago)).with_field(Fact.MARK, "AAAAAA") for ago in (0, 1))
    ann.read(*(challenge_link(game, "", name) for game, name in zip(games, ("Robert", "Bo"), strict=True)))
    assert list(ann.pages()) == ["Robert"]


def test_a_race_tells_namesakes_apart(ann):
    ann.read(Phone(2, "Sam").send(7))
    ann.tab.open(link := Phone(3, "Sam").send(9)).sees("Sam (2) scored").start(link)
    assert "Sam (2)" in ann.tab.text
    ann.tab.place(BADLY).finish().sees("Sam (2) wins").click("review").wait().sees("Sam (2)")
    assert set(ann.pages()) == {"Sam", "Sam (2)"}


def test_a_guest_is_not_the_friend_of_that_name_unless_they_are_joined(ann, bo):
    guest = as_result(sent_game(7, first=BADLY).with_field(Fact.PARTNER, True))
    ann.friends.keep(guest._replace(name="Bo"))
    ann.read(bo.send(7))
    assert set(ann.pages()) == {"Bo", "Bo (guest)"}
    ann.go(ToStandings("7")).sees("Bo (guest)")
    ann.page("Bo").click("join", "join-0").wait()
    assert list(ann.pages()) == ["Bo"]
    ann.page("Bo").click("separate").wait()
    assert len(ann.pages()) == 2


def test_a_player_who_clears_their_name_is_not_known_by_their_mark(ann, bo):
    ann.read(named := bo.send(7))
    nameless = [bo.rename("").send(deal) for deal in (8, 9)]
    assert signature(named).mark not in "".join(nameless)
    assert "Bo" not in ann.tab.open(nameless[0]).sees("Your friend scored").text
    ann.read(*nameless, bo.rename("Bo").send(10))
    assert {name: len(page.parts[0].rows) for name, page in ann.pages().items()} == {"Bo": 2, "A friend": 2}


def test_a_player_who_gives_a_name_at_last_keeps_their_results(ann):
    shy = Phone(2, "")
    ann.read(shy.send(7), shy.rename("Bo").send(8))
    assert list(ann.pages()) == ["Bo"]


@pytest.mark.parametrize("has_shared", [True, False])
def test_somebody_elses_backup_is_not_restored(ann, bo, has_shared):
    ann.send(7)
    bo.send(8) if has_shared else bo.play(8).tab.wait()
    before = dict(bo.browser.storage.data)
    bo.restore(ann).sees("Is this your own backup?", "is Ann.").click("confirm-no").wait()
    bo.tab.sees("Nothing was changed")
    assert bo.browser.storage.data == before


def test_a_backup_with_this_phones_mark_is_restored_unasked(ann):
    ann.send(7)
    ann.restore(ann).sees("1 game was here already")


@pytest.mark.parametrize("is_same_game", [True, False])
def test_the_next_link_mends_a_share_that_came_before_the_restore(ann, bo, is_same_game):
    ann.browser.today = yesterday = TODAY - timedelta(1)
    new = Phone(3, "Ann")
    bo.read(ann.send(f"daily={yesterday}"), new.send(f"daily={TODAY}"))
    assert set(bo.pages()) == {"Ann", "Ann (2)"}
    new.restore(ann).click("confirm-yes").wait().sees("Restored 1 game")
    if is_same_game:
        new.tab.back().click("open-records", "past-game-0").wait()
    bo.tab.open(new.share() if is_same_game else new.send(7))
    assert list(bo.pages()) == ["Ann"]
    (week,) = weeks_of_friends([TODAY], bo.browser.player(), bo.friends)
    assert [len(line.counted) for line in week.lines if line.friend] == [2]
