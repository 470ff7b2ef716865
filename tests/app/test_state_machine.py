"""Two tabs, driven at random through commands, reloads, links, backups and changes of date."""

from collections import Counter, defaultdict
from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game import Rules, Seat
from game.app.shell.commands import Do, Place
from game.coach.slices import finish
from game.player.backup import restoring, writing_backup
from game.player.games.match import match_of
from game.player.games.record import replayed
from tests.app.visitor import Browser, challenge, view_of
from tests.games import played_out
from tests.player.device import TODAY

LINKS = ["deal=7", "deal=8", "deal=0", f"daily={TODAY}", challenge(7), challenge(TODAY, Rules(seven=9))]
KEYS = [Do.PAUSE, Do.ESCAPE, Do.GO, Do.HINT, Do.UNDO, Do.REDO, Do.READ, Do.MUTE, Do.KEYS, Do.TOUCH]
DETOURS = [
    ["review"],
    ["review", "review-action"],
    ["review", "lesson-link"],
    ["menu", "get-better", "drill"],
    ["menu", "two-players"],
]
UNDOING = (Do.UNDO, Do.SUBMIT)
VIEWS_SEEN = Counter()


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.me, self.other = self.browser.tab(), self.browser.tab()
        self.games = {}
        self.clocks = {}
        self.backups = []
        self.looks = defaultdict(set)
        """For each deal, the games that have shown its cards."""

    def stored(self):
        return {game.id: game for kind in ("playing", "game") for game in self.browser.records(kind)}

    def act(self, action, command=None):
        """Everything that happens comes through here, and is checked against what was there before."""
        top, shown = self.me.top, self.shown()
        is_erasing = command is Do.SUBMIT and "Erase" in self.me.text
        action()
        games = self.stored()
        for id_, was in self.games.items():
            if is_erasing and id_ not in games:
                self.backups, self.looks = [], defaultdict(set)
                continue
            assert id_ in games, "A game was lost."
            now = games[id_]
            check_nothing_is_forgotten(was, now)
            check_moves(was.moves, now.moves, command)
            if now.moves != was.moves and self.looks[now.deal] - {id_}:
                assert now.practice, "A game counts on cards that were seen in another."
        for game in games.values():
            self.looks[game.deal].add(game.id)
        assert all(not game.moves for id_, game in games.items() if id_ not in self.games)
        if top.key is self.me.top.key and view_of(top) == "play":
            check_moves(shown, self.shown(), command)
        self.games = games
        VIEWS_SEEN[self.me.view] += 1

    @initialize(link=st.sampled_from(["", *LINKS]))
    def begin(self, link):
        if link:
            self.open_link(link)
        self.send(Do.PLAY)
        self.place(list(Seat))

    def shown(self):
        return self.me.game.moves if self.me.view == "play" else None

    def send(self, command):
        self.act(lambda: self.me.send(command), command)

    def click_any(self, *ids):
        for id_ in ids:
            if id_ in self.me.buttons:
                self.send(self.me.buttons[id_].command)

    @rule(choices=st.lists(st.integers(0, 60), min_size=1, max_size=4))
    def click(self, choices):
        for choice in choices:
            if buttons := [button for button in self.me.buttons.values() if button.enabled]:
                self.send(buttons[choice % len(buttons)].command)

    @rule(
        button=st.sampled_from(["start", "daily", "resume", "resume", "take-up"]), seat=st.sampled_from(Seat)
    )
    def play(self, button, seat):
        """By way of the start screen, so that a random walk spends its time in games."""
        while len(self.me.scene.open_keys) > 1:
            self.back()
        buttons = self.me.buttons
        self.send(buttons.get(button, buttons["start"]).command)
        self.send(Place(seat))

    @rule(button=st.sampled_from(["open-records", "open-settings"]))
    def look_around(self, button):
        while len(self.me.scene.open_keys) > 1:
            self.back()
        self.click_any(button)

    @rule(seconds=st.integers(1, 3))
    def think_in_the_other_tab(self, seconds):
        self.change_tab(side_by_side=False)
        self.click_any("resume")
        self.wait(1_000 * seconds)
        self.change_tab(side_by_side=False)

    @rule(commands=st.lists(st.sampled_from(KEYS), min_size=1, max_size=4))
    def press(self, commands):
        for command in commands:
            self.send(command)

    @rule(seats=st.lists(st.sampled_from(Seat), min_size=1, max_size=4))
    def place(self, seats):
        for seat in seats:
            self.send(Place(seat))

    @precondition(lambda self: self.me.view == "play" and self.me.phase != "paused")
    @rule()
    def finish(self):
        for seat in played_out(self.me.game).moves[len(self.me.game.moves) :]:
            self.send(Place(Seat(seat)))

    @precondition(lambda self: self.me.view == "play" and self.me.phase != "paused")
    @rule(buttons=st.sampled_from(DETOURS))
    def finish_and_make_a_detour(self, buttons):
        self.finish()
        self.send(Do.TOUCH)
        for button in buttons:
            self.wait(0)
            self.click_any(button)

    @rule(milliseconds=st.sampled_from([0, 300, 2_500]))
    def wait(self, milliseconds):
        self.act(lambda: self.me.wait(milliseconds))

    @rule(crashed=st.booleans())
    def reload(self, crashed):
        if crashed:
            self.clocks = {}
        self.act(lambda: self.me.load(self.me.scene.link, reloaded=True) if crashed else self.me.reload())

    @rule(side_by_side=st.booleans())
    def change_tab(self, side_by_side):
        if not side_by_side:
            self.act(self.me.app.hide)
        self.me, self.other = self.other, self.me
        self.act(self.me.refresh)

    @rule(link=st.sampled_from(LINKS))
    def open_link(self, link):
        self.act(lambda: self.me.open(link))

    @precondition(lambda self: self.me.view == "play" and self.me.table.pausable)
    @rule(seat=st.sampled_from(Seat))
    def peek_under_other_rules_and_resume(self, seat):
        for game in self.browser.records("playing")[-1:]:
            self.open_link(challenge(game.deal, Rules(seven=9)))
            self.send(Do.PLAY)
            self.place([seat] * 3)
            self.play("resume-1", seat)

    @rule()
    def back_up(self):
        self.backups.append(finish(writing_backup(self.browser.player())).encode())

    @precondition(lambda self: self.backups)
    @rule(choice=st.integers(0, 9))
    def restore(self, choice):
        finish(restoring(self.browser.player(), self.backups[choice % len(self.backups)]))
        before, self.games = self.games, self.stored()
        for id_, was in before.items():
            check_nothing_is_forgotten(was, self.games[id_])
        self.me.refresh()

    @precondition(lambda self: self.me.view == "play" and self.me.table.can_undo)
    @rule()
    def undo_and_restore(self):
        self.back_up()
        self.send(Do.UNDO)
        self.click_any("confirm-yes")
        finish(self.browser.player().ladder.updating())
        self.games = self.stored()
        self.restore(-1)

    @rule(games=st.integers(0, 2), seat=st.sampled_from(Seat))
    def give_up_and_make_room(self, games, seat):
        for _ in range(games):
            self.send(Do.PAUSE)
            self.click_any("new-game", "confirm-yes")
        history = self.browser.player().history
        spare = finish(history.finding_spare())
        finish(history.dropping(spare))
        for game in spare:
            del self.games[game.id]
            self.looks[game.deal].add("removed")
        if spare:
            self.open_link(f"deal={spare[0].deal}")
            self.send(Do.PLAY)
            self.send(Place(seat))

    @rule(days=st.sampled_from([-1, 1, 1, 2]), zone=st.sampled_from([-660, 0, 840]))
    def change_date(self, days, zone):
        self.browser.today += timedelta(days=days)
        self.browser.clock_error += days * 86_400_000
        self.browser.zone = zone

    @rule()
    def back(self):
        """It pauses a running game, or else closes the top screen and nothing more."""
        self.act(self.me.refresh)
        if self.me.view == "play" and self.me.model.final is not None:
            self.wait(1_000)
        before, top = self.me.scene, self.me.top
        is_running = view_of(top) == "play" and top.model.table.pausable and not top.model.pause
        self.act(self.me.back)
        after = self.me.scene
        if is_running:
            assert (after.open_keys, after.phase) == (before.open_keys, "paused")
        elif len(before.open_keys) == 1:
            assert (after.open_keys, view_of(top)) == (before.open_keys, "start")
        elif not any(notice.id == "notice-other-tab" for notice in after.notices):
            assert after.open_keys == before.open_keys[:-1]

    @invariant()
    def the_clock_in_sight_never_runs_back(self):
        if self.me.view == "play" and self.me.table.pausable and self.me.phase == "playing":
            key, time = (id(self.me), self.me.locked_names), self.me.table.milliseconds
            assert time >= self.clocks.get(key, 0)
            self.clocks[key] = time

    @invariant()
    def a_page_that_is_ready_deals_at_once(self):
        if self.me.view == "start" and self.me.phase == "ready":
            assert self.me.buttons["start"].command is Do.PLAY

    def teardown(self):
        """However lost the player is, Back leads to the start screen, and that to a game."""
        me = self.me
        for _ in range(me.scene.back_steps + 2):
            self.back()
        assert (me.view, len(me.scene.open_keys)) == ("start", 1)
        self.send(Do.GO)
        assert me.send(Do.TOUCH).phase == "playing"
        assert all(replayed(game) == game for game in self.games.values())


def check_nothing_is_forgotten(was, now):
    assert now.practice or not was.practice, "Help was forgotten."
    assert match_of(was) in (None, match_of(now)), "A game's result in its match was forgotten."
    assert now.milliseconds >= was.milliseconds, "A stored clock ran back."
    assert not was.finished or (now.moves, now.milliseconds) == (was.moves, was.milliseconds)


def check_moves(before, after, command):
    if isinstance(command, Place):
        assert after in (before, before + command.seat)
    elif command is Do.REDO:
        assert before in (after, after[:-1])
    elif command in UNDOING:
        assert after in (before, before[:-1])
    else:
        assert after == before, "A card moved without a command to move it."


def test_no_sequence_of_events_loses_a_game_places_a_card_forgets_help_or_counts_seen_cards():
    run_state_machine_as_test(TwoTabs, settings=settings(max_examples=80, stateful_step_count=40))
    assert VIEWS_SEEN.keys() >= {"start", "play", "result", "review", "records", "question", "settings"}
