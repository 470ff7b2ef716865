from dataclasses import asdict

from game import Rules, Seat
from game.app.learn import guide
from game.coach.thumb import choices
from game.engine.hands import Kind

GAMES = guide.opening(Rules()).line(step.seat for step in guide.STEPS)


def test_each_step_does_what_its_words_say():
    outcomes = [
        [event.kind.value for event in game.events[1:] if event.kind is not Kind.DEALT] for game in GAMES[1:]
    ]
    assert [game.hole.rank for game in GAMES[:-1]] == list("2K39T5A8")
    assert outcomes == [
        ["seven"],
        [],
        ["discarded", "seven"],
        ["discarded"],
        ["discarded"],
        ["seven", "quick-seven", "discarded"],
        ["seven", "discarded"],
        ["bust"],
    ]


def test_the_last_bust_is_forced_and_the_lesson_takes_the_cheapest():
    busts = {seat: GAMES[-2].preview(seat)[-1] for seat in Seat}
    assert {event.kind for event in busts.values()} == {Kind.BUST}
    assert max(busts, key=lambda seat: busts[seat].points) is guide.STEPS[-1].seat


def test_no_step_breaks_a_rule_of_thumb():
    assert [step.seat in choices(game) for step, game in zip(guide.STEPS, GAMES, strict=False)] == [True] * 8


def test_each_step_is_one_sentence():
    assert [t for t in (step.text.template for step in guide.STEPS) if ". " in t or not t.endswith(".")] == []


def test_the_words_follow_house_rules():
    texts = [*(step.text.template for step in guide.STEPS), guide.ENDING.template]
    said = " ".join(texts).format(**asdict(Rules(quick_seven=31, seven=11, time_bonus=41, bonus_seconds=91)))
    assert all(value in said for value in ("+31", "+11", "+41", "91 seconds"))
