"""Who a result is from, and which game it is set against."""

from datetime import timedelta

import pytest

from game import Rules
from game.coach.slices import finish
from game.player.backup import restoring
from game.player.contest import results_in
from game.player.games.record import Offer
from game.player.sharing.friends import Friends, friend_entry
from game.player.sharing.links import challenge_link, read_link
from tests.games import sent_game
from tests.player.device import TODAY, Device, erase, write_backup


class Person:
    def __init__(self, seed, name=""):
        self.device = Device(seed)
        self.player = self.device.tab()
        self.friends = Friends(self.player)
        self.friends.choose_name(name)
        self.pace = 900 + seed

    def play(self, deal, first=""):
        offer = read_link(deal)[0] if isinstance(deal, str) else Offer(deal)
        sitting = self.player.deal(offer)
        for seat in first:
            sitting.place(seat)
        self.device.go_on(sitting, each=self.pace)
        return sitting.record

    def send(self, deal, first=""):
        return self.friends.link(self.play(deal, first), "")

    def read(self, *links):
        self.device.time += 1_000
        results = results_in(" ".join(links))
        finish(self.friends.adding(results))
        return results[-1]

    def restore(self, other):
        finish(restoring(self.player, write_backup(other.player).encode()))

    def known(self):
        circle, deals = self.friends.circle(), {}
        for result in finish(self.friends.gathering()):
            deals.setdefault(circle.sender_of(result), set()).add(result.record.deal)
        return deals

    def names(self):
        return {(friend.name, friend.number): deals for friend, deals in self.known().items()}


@pytest.fixture
def me():
    return Person(0, "Me")


def unmarked(deal, name):
    return challenge_link(sent_game(deal), "", name)


def test_both_see_the_game_that_was_raced(me):
    bo = Person(1, "Bo")
    me.send(7, "M" * 14)
    second = me.play(7)
    link = me.friends.link(second, "")
    bo.play(7, "LL")
    answer = bo.play(link, "R")
    reply = me.read(bo.friends.link(answer, ""))
    me.send(7, "RRR")
    assert me.friends.answer_to(reply).id == second.id
    assert bo.friends.answer_to(bo.read(link)).id == answer.id


def test_two_who_each_send_a_second_try_compare_the_games_that_were_sent(me):
    bo = Person(1, "Bo")
    first = me.play(7, "M" * 14)
    bo.play(7, "L" * 9)
    mine, theirs = me.play(7), bo.play(7, "R")
    from_bo = me.read(bo.friends.link(theirs, ""))
    assert me.friends.answer_to(from_bo).id == first.id
    assert bo.friends.answer_to(bo.read(me.friends.link(mine, ""))).id == theirs.id
    assert me.friends.answer_to(from_bo).id == mine.id
    assert me.friends.answer_to(me.read(challenge_link(sent_game(7, Rules(seven=1)), ""))) is None


@pytest.mark.parametrize("name", ["Ann", ""])
def test_two_friends_of_one_name_are_two_and_are_removed_apart(me, name):
    me.read(Person(1, name).send(1), Person(2, name).send(2))
    assert me.names() == {(name, 1): {1}, (name, 2): {2}}
    finish(me.friends.removing(next(iter(me.known())).key))
    assert me.names() == {(name, 1): {2}}


def test_a_renamed_friend_is_one_person_under_the_new_name(me):
    ann = Person(1, "Zed")
    old = ann.send(1)
    ann.friends.choose_name("Ann")
    first = me.read(unmarked(3, "Zed"), old)
    me.read(ann.send(2))
    me.read(old)
    assert me.names() == {("Ann", 1): {1, 2, 3}}
    assert me.friends.result_as(friend_entry(first)).name == "Ann"


def test_an_old_chat_that_is_read_late_does_not_bring_an_old_name_back(me):
    ann = Person(1, "Zed")
    ann.device.today = TODAY - timedelta(30)
    old = ann.send(ann.device.today), ann.send(1)
    ann.friends.choose_name("Ann")
    me.read(new := ann.send(2))
    me.read(old[0])
    me.read(*old, new)
    assert list(me.names()) == [("Ann", 1)]


def test_a_result_with_no_mark_joins_neither_of_two_namesakes(me):
    me.read(Person(1, "Ann").send(1), Person(2, "Ann").send(2), unmarked(3, "Ann"))
    assert me.names() == {("Ann", 1): {1}, ("Ann", 2): {2}, ("Ann", 3): {3}}


def test_friends_are_joined_by_hand_in_a_backup_too_and_can_be_parted(me):
    me.read(Person(1, "Ann").send(1), Person(2, "Annie").send(2), unmarked(3, "A"))
    phone, laptop, old = me.known()
    me.friends.join(phone, laptop)
    me.friends.join(laptop, phone)
    me.friends.join(phone, old)
    elsewhere = Person(3)
    elsewhere.restore(me)
    assert me.names() == elsewhere.names() == {("Annie", 1): {1, 2, 3}}
    me.friends.separate(*me.known())
    assert len(me.known()) == 3
    finish(elsewhere.friends.removing(phone.key))
    assert not elsewhere.player.store.names("friend:", "sender:", "joined:")


def test_two_devices_that_swap_backups_settle_on_the_older_mark(me):
    laptop = Person(1)
    laptop.device.time = 1e6
    older, newer = (results_in(each.send(1))[0].signature.mark for each in (me, laptop))
    laptop.restore(me)
    me.restore(laptop)
    assert me.friends.own_marks == laptop.friends.own_marks
    signature = results_in(laptop.send(2))[0].signature
    assert (signature.mark, signature.former) == (older, newer)
    me.read(Person(2, "Ann").send(3))
    me.read(Person(3, "Bo").send(3))
    finish(me.friends.removing(next(iter(me.known())).key))
    erase(me.player)
    assert not me.player.store.names("mark:", "named:", "removed:", "sender:", "game:3")


def test_what_an_earlier_release_cannot_read_comes_last_and_loses_only_itself(me):
    me.send(1)
    new = Person(1, "Me")
    new.device.time = 1e6
    new.send(2)
    new.restore(me)
    new.friends.choose_name("Mo")
    link = new.send(3)
    whole = results_in(link)[0].signature
    assert all((whole.former, whole.edition))
    for cut in range(1, 14):
        assert results_in(link[:-cut])[0].signature == whole._replace(former="", edition="")
