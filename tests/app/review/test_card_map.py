"""The map of the cards to come is one tap from a hint or a mistake, and leads back."""

from game import Seat
from game.app.shell.commands import Browse, Do
from game.coach import explain
from game.coach.slices import finish
from game.coach.temperature import mapping
from tests.games import finished

MOVES = finished(7).moves


def in_review(me):
    return me.start("deal=7").place(MOVES).click("review").wait()


def hinted(me):
    return me.start("deal=7").place(MOVES[:6]).send(Do.HINT).click("confirm-yes").wait()


def test_each_card_has_its_count_and_points_to_the_move_that_it_helps(me):
    game = in_review(me).send(Browse(8)).game
    played, better = Seat(MOVES[8]), explain(game, MOVES[8]).better
    cards = me.click("map-link").wait().model.cards
    assert {card.value: card.left for card in cards} == {v: n for v, n in game.unseen.items() if n}
    for card, heat in zip(cards, finish(mapping(game, played, better)), strict=True):
        assert (card.pull * heat.lean >= 0, abs(card.pull)) == (True, heat.weight)
    assert [card.value for card in cards if card.pull < 0] == [4, 5]
    me.send(Browse(2)).sees(
        "2 on the right", "a 3 comes next, it makes a Seven", "2 on the left", "the left hand goes to 6"
    )


def test_it_opens_on_a_card_that_the_reason_names(me):
    reason = explain(in_review(me).send(Browse(8)).game, MOVES[8])
    [chosen] = [card.value for card in me.click("map-link").wait().model.cards if card.is_chosen]
    assert chosen in reason.values


def test_every_mistake_leads_to_it_and_back_through_a_reload(me):
    for at, _ in in_review(me).model.course.marks:
        shown = me.send(Browse(at)).click("map-link").wait().send(Browse(0)).model
        assert me.reload().wait().model == shown
        assert (me.back().view, me.wait().model.at) == ("review", at)


def test_from_a_hint_it_stops_the_clock_and_the_game_goes_on_after_it(me):
    hinted(me).wait(1_000)
    assert me.click("map-link").wait(30_000).reload().wait(30_000).view == "card_map"
    assert (me.back().phase, me.table.milliseconds) == ("playing", 1_000)
    assert "map-link" in me.wait(200).buttons


def test_a_hint_between_like_hands_has_one_too(me):
    me.start("deal=7").send(Do.HINT).click("confirm-yes")
    while not me.wait(200).table.note.startswith("All three"):
        me.place("L").send(Do.HINT)
    model = me.click("map-link").wait().model
    assert model.better.title != model.played.title


def test_a_miss_in_a_retry_leads_to_it_and_back(me):
    wrong = next(seat for seat, tag in in_review(me).table.tags.items() if not tag.best)
    missed = me.click("review-action").place(wrong).game
    assert me.click("map-link").wait().back().game == missed
    assert me.click("onward", "map-link").wait().sees("Lesson").view == "card_map"
