"""Every kind of reason is true of its position, by the engine, and is the real one, by the coach."""

import re
from dataclasses import replace
from random import Random

import pytest

from game import Game, Rules
from game.coach import advise, can_advise, explain
from game.coach.advice import advising
from game.coach.appraisal import Appraisal
from game.coach.clues import Why
from game.coach.comparison import Fate
from game.coach.lessons import lessons
from game.coach.reasons import FEW_CARDS, explaining, praising
from game.coach.slices import finish
from game.coach.supposing import HALF_DECK, ordinary, supposing
from game.coach.temperature import mapping
from game.coach.thumb import RULES, follow, theme_of
from game.engine.cards import Card
from game.engine.deals import numbered_deck
from game.engine.game import SEATS
from game.engine.hands import Kind, step
from game.text.reasons import sentence
from tests.coach.tables import table

HOUSE_POINTS = [Rules(7, 7, 0, 0), Rules(60, 10, 5, 5, True), Rules(300, 100, 5, 20)]
# For the kinds that a few games may not bring.
RARE = [
    table("4 3 A", "9", "AAAAA225578"),
    table("K 3 A", "J", "A4448899T"),
    table("A/ 6/ 2/", "2", "AAAAAAAAAAAA2233345556667778888999TT"),
    table("4/ 4 2", "J", "AAA35667789TTT"),
    table("A5/ 5 6", "4"),
    table("4/ 2 3", "6", "AAAAAAAAA22244555567778899TT"),
    table("A3/ 5/ 5", "6", "AAAA23467899T"),
    table("5A 6/ A4", "4", "AAAA2235556777889TT"),
    table("6/ A/ 3AAA/", "3", "AAAAAA223444555566778889TT"),
    table("A/ A/ 2", "8", "A456"),
    table("5 6 A2A/", "4", "AAA255"),
    table("3/ 5/ A/", "5", "T"),
    table("2A3/ A32/ A/", "3", "T"),
    table("A4/ 2A3/ A/", "4", "A235677899"),
    table("A/ 4AA/ 3/", "5", "AA4677"),
    table("A2 A5/ 2/", "7", "AAA3349"),
    table("3A A/ 3", "9", "AAAAA3346899"),
    table("33/ A32 A", "8", "AAAAA2446777899TT"),
    table("A A2 4AA/", "8", "AAAAAAA2233445556677799TT"),
    table("A3AA/ 5 6/", "4", "AAAAA255"),
    table("A A/ 2", "9", "AA4555T"),
    table("6 6/ 3", "T", "AAAAAAAAAAAAAAAA22223344455667899TT"),
    table("3 5 2", "9", "AAAAAA5588T"),
    table("5 A A4", "8", "A57799T"),
    table("5 5 A", "7", "AAAA22333444466888999TTT"),
]


@pytest.fixture(scope="module")
def blamed():
    """Each move that is not graded best, in positions met by players of every strength, with its reason."""
    games, random = [*RARE], Random(1)
    for deal, rules in enumerate([Rules()] * 10 + HOUSE_POINTS, start=1):
        game = Game.deal(numbered_deck(deal), rules)
        while not game.is_over and can_advise(rules):
            games.append(game)
            game = game.place(follow(game, deal % (len(RULES) + 1), random))
    found = []
    for game in games:
        advice = advise(game)
        for seat in SEATS:
            reason = finish(explaining(game, seat, lambda _, advice=advice: answering(advice)))
            appraisal = Appraisal.of(game, advice)
            assert (reason is None) == appraisal.is_as_good(seat)
            if reason:
                assert (reason.played, reason.better) == (seat, appraisal.best)
                found.append((game, reason))
    return found


def answering(advice):
    yield 1.0
    return advice


class Move:
    """What the engine says of a move, with no help from the coach."""

    def __init__(self, game, seat):
        self.game, self.before = game, game.hand(seat)
        self.after, events = step(self.before, game.hole, game.rules)
        self.loss = -events[-1].points
        self.seven, self.busts = (events[-1].kind is kind for kind in (Kind.SEVEN, Kind.BUST))
        self.clears = self.seven or self.busts
        self.spends = self.after.discard != self.before.discard and not self.clears
        self.fits = not (self.clears or self.spends)
        self.hands = [self.after if hand.seat is seat else hand for hand in game.hands]

    def next(self, hand, value):
        return step(hand, Card("A23456789T"[value - 1], "C"), self.game.rules)

    def ends(self, seat, values):
        """How each of these cards would end on one hand."""
        return {self.next(self.hands[SEATS.index(seat)], value)[1][-1].kind for value in values}

    def most(self, values, hands=None):
        """The most points that this move and these next cards can score."""
        if hands is None:
            return self.most(values, self.hands) - self.loss
        options = []
        for hand in ([hand for hand in hands if not hand.cards] or hands) if values else ():
            after, events = self.next(hand, values[0])
            rest = self.most(values[1:], [after if each is hand else each for each in hands])
            options.append(events[-1].points + rest)
        return max(options, default=0)

    def scorers(self, value):
        return [hand for hand in self.hands if hand.cards and self.ends(hand.seat, [value]) == {Kind.SEVEN}]


def few(reason):
    return reason.to_come <= ordinary(reason.values, reason.cards_left)


CLAIMS = {
    Why.SEVEN: lambda bad, good, r: good.seven and not bad.seven,
    Why.SMALLER_BUST: lambda bad, good, r: good.busts and bad.busts and good.loss < bad.loss,
    Why.NEEDLESS_BUST: lambda bad, good, r: good.fits and bad.busts and bad.loss > 0,
    Why.NEEDLESS_DISCARD: lambda bad, good, r: good.fits and bad.spends,
    Why.CHEAP_BUST: lambda bad, good, r: good.busts and bad.spends,
    Why.DEAR_BUST: lambda bad, good, r: good.spends and bad.busts and bad.loss > 0,
    Why.HIGHER_TOTAL: lambda bad, good, r: (
        good.after.total > bad.after.total > 0 and good.spends == bad.spends
    ),
    Why.USED_DISCARD: lambda bad, good, r: (
        good.before.discard
        and not bad.before.discard
        and ((good.seven and bad.seven) or (good.fits and bad.fits and good.after.total == bad.after.total))
    ),
    Why.LOWER_HAND: lambda bad, good, r: (
        good.before.total < bad.before.total and good.after.total == bad.after.total
    ),
    Why.QUICK_SEVEN: lambda bad, good, r: good.clears and not bad.clears and r.values == (7,),
    Why.SETS_UP: lambda bad, good, r: (
        good.ends(r.taker, r.values) == {Kind.SEVEN}
        and (bad.clears > good.clears or not any(map(bad.scorers, r.values)))
    ),
    Why.MORE_SEVENS: lambda bad, good, r: (
        r.to_come > r.rivals_to_come
        and all(map(good.scorers, r.values))
        and (bad.clears or not any(map(bad.scorers, r.values)))
    ),
    Why.WINS_DISCARD: lambda bad, good, r: (
        good.ends(r.taker, r.values) == {Kind.SEVEN}
        and good.hands[SEATS.index(r.taker)].discard
        and not any(hand.discard for value in r.values for hand in bad.scorers(value))
    ),
    Why.SECOND_CHANCE: lambda bad, good, r: (
        good.ends(r.taker, r.values) == {Kind.SEVEN}
        and all(len(good.scorers(value)) > len(bad.scorers(value)) > 0 for value in r.values)
    ),
    Why.NEW_HAND: lambda bad, good, r: good.clears and not bad.clears and 7 not in r.values,
    Why.ROOM: lambda bad, good, r: good.ends(r.taker, r.values) == {Kind.PLACED},
    Why.KEEPS_DISCARD: lambda bad, good, r: good.ends(r.taker, r.values) == {Kind.DISCARDED},
    Why.SPARE_DISCARD: lambda bad, good, r: (
        good.spends
        and bad.spends
        and good.ends(r.better, r.values) <= {Kind.PLACED, Kind.SEVEN}
        and bad.ends(r.played, r.values) == {Kind.BUST}
    ),
    Why.NEXT_CARDS: lambda bad, good, r: (
        good.most(r.lines[0].order) == r.lines[0].better > r.lines[0].played == bad.most(r.lines[0].order)
        and all(r.lines[0].order.count(value) <= left for value, left in good.game.unseen.items())
    ),
    Why.CLIMBS: lambda bad, good, r: (
        good.next(good.hands[SEATS.index(r.taker)], *r.values)[0].total == r.prospects[0].total > 0
    ),
    Why.FEW_HIGH: lambda bad, good, r: good.spends and bad.loss > 0 and r.values == (8, 9, 10) and few(r),
    Why.STUCK: lambda bad, good, r: r.values == (7 - good.before.total,) and few(r),
    Why.ENDING: lambda bad, good, r: r.lines and r.cards_left <= FEW_CARDS,
    Why.OTHER: lambda bad, good, r: r.theme is None and not r.values,
}


def gap(game, reason):
    values = advise(game)
    return values[reason.better] - values[reason.played]


@pytest.mark.parametrize("kind", Why)
def test_each_kind_of_claim_is_true(blamed, kind):
    cases = [(game, reason) for game, reason in blamed if reason.kind is kind]
    assert cases
    for game, reason in cases:
        assert CLAIMS[kind](Move(game, reason.played), Move(game, reason.better), reason), str(game)


def test_a_sentences_figures_are_the_positions(blamed):
    for game, reason in blamed:
        face_down = [card.value for card in game.deck[game.played + 1 :]]
        counts = [sum(value in group for value in face_down) for group in (reason.values, reason.rivals)]
        assert [reason.to_come, reason.rivals_to_come, reason.cards_left] == [*counts, len(face_down)]
        figures = {*counts, len(face_down), *reason.values, *reason.rivals, game.hole.value}
        for move in (Move(game, reason.played), Move(game, reason.better)):
            figures |= {move.loss, move.before.total, move.after.total, *(c.value for c in move.before.cards)}
        figures |= {prospect.total for prospect in reason.prospects}
        figures |= {abs(each) for line in reason.lines for each in (*line.order, line.played, line.better)}
        figures |= {7, game.rules.quick_seven} if reason.kind is Why.QUICK_SEVEN else set()
        said = sentence(reason)
        assert set(map(int, re.findall(r"\d+", said))) <= figures, said
        named = set(re.findall("left|middle|right", said))
        assert named <= {seat.name.lower() for seat in (reason.played, reason.better, reason.taker) if seat}
        assert said.count(".") <= 3, said
        assert " a 8" not in said


def test_every_reason_starts_from_the_better_hand(blamed):
    for _, reason in blamed:
        assert re.search("left|middle|right", sentence(reason))[0] == reason.better.name.lower()


def test_a_right_answer_is_praised_for_the_hand_that_was_chosen():
    game = table("3 3 A", "4")
    for seat, name in (("L", "left"), ("M", "middle")):
        assert sentence(finish(praising(game, seat))).startswith(f"The {name} hand makes a Seven")
    assert finish(praising(game, "R")) is None
    assert finish(praising(table("3 3 3", "4"), "L")) is None


def test_a_lessons_right_answer_is_praised_for_its_own_hand():
    for deal, moves in (position for lesson in lessons(Rules()) for position in lesson.positions):
        game = Game.deal(numbered_deck(deal)).line(moves)[-1]
        best = Appraisal.of(game, advise(game)).best
        assert re.search("left|middle|right", sentence(finish(praising(game, best))))[0] == best.name.lower()


def test_a_discard_is_said_to_come_back_only_to_a_hand_that_has_used_it(blamed):
    told = [(game, reason) for game, reason in blamed if "win its discard back" in sentence(reason)]
    assert {reason.kind for _, reason in told} == {Why.SETS_UP, Why.WINS_DISCARD}
    for game, reason in told:
        assert Move(game, reason.better).hands[SEATS.index(reason.taker)].discard


def test_the_other_moves_hopes_are_the_fewer_cards_that_score_after_it(blamed):
    told = [(Move(game, reason.played), reason) for game, reason in blamed if reason.rivals]
    assert told
    for bad, reason in told:
        assert reason.rivals_to_come < reason.to_come
        assert all(bad.scorers(value) or (bad.clears and value == 7) for value in reason.rivals)


def test_a_rule_of_thumb_is_cited_only_if_it_was_broken_and_matters_beyond_this_deck(blamed):
    cited = [(game, reason) for game, reason in blamed if reason.theme in RULES]
    assert {reason.theme for _, reason in cited} == set(RULES)
    for game, reason in cited[::3]:
        assert reason.theme is theme_of(game, reason.played, reason.better)
        at_once = Move(game, reason.played).loss - Move(game, reason.better).loss
        assert max(at_once, gap(supposing(game, HALF_DECK), reason)) >= gap(game, reason) / 2


def test_the_cards_that_decide_are_to_come_and_favour_the_better_move_on_the_map(blamed):
    for game, reason in blamed:
        if reason.taker:
            assert all(game.unseen[value] for value in reason.values)
        if reason.taker and not (reason.on_played.clears and reason.on_better.clears):
            heats = finish(mapping(game, reason.played, reason.better))
            assert {heat.favours for heat in heats if heat.value in reason.values} == {reason.better}


def test_what_is_said_of_the_other_move_is_true(blamed):
    said = [(Move(game, reason.played), reason) for game, reason in blamed if reason.otherwise]
    assert {reason.otherwise.fate for _, reason in said} >= {Fate.BUST, Fate.DISCARD, Fate.FIT}
    allowed = {Fate.BUST: {Kind.BUST}, Fate.DISCARD: {Kind.BUST, Kind.DISCARDED}}
    for bad, reason in said:
        assert reason.otherwise.is_dealt == bad.clears
        if not bad.clears and reason.otherwise.fate < Fate.SEVEN:
            ends = set().union(*(bad.ends(seat, reason.values) for seat in SEATS))
            assert ends <= allowed.get(reason.otherwise.fate, {Kind.BUST, Kind.DISCARDED, Kind.PLACED})


@pytest.fixture(scope="module")
def endings(random_game):
    games = [random_game(deal, deal % 5, [None, *HOUSE_POINTS][deal % 4]) for deal in range(1, 401)]
    found = ((game, explain(game, seat)) for game in games if not game.is_over for seat in SEATS)
    return [(game, reason) for game, reason in found if reason]


def test_near_the_end_no_reason_leans_on_cards_that_are_not_to_come(endings):
    """A rule of thumb is cited only for the points at once, and all else names cards that are left."""
    assert {game.cards_left for game, _ in endings} == {0, 1, 2, 3, 4}
    for game, reason in endings:
        at_once = Move(game, reason.played).loss - Move(game, reason.better).loss
        if reason.theme in RULES or reason.kind is Why.FEW_HIGH:
            assert at_once >= gap(game, reason) / 2 - 0.01
        else:
            assert reason.lines or all(game.unseen[value] for value in reason.values)
            assert reason.lines or (reason.values and game.cards_left > 2)
        if not game.cards_left:
            assert not re.search("to come|would|close|further|nearer|back", sentence(reason))


def test_the_last_two_cards_are_told_exactly_in_each_order(endings):
    def most(game):
        return game.score if game.is_over else max(most(game.place(seat)) for seat in SEATS)

    told = [(game, reason) for game, reason in endings if reason.lines and game.cards_left <= 2]
    assert len(told) > 20
    for game, reason in told:
        seen, last = game.deck[: game.played + 1], game.deck[game.played + 1 :]
        expected = {
            (
                tuple(card.value for card in order),
                *(most(replace(game, deck=seen + order).place(seat)) - game.score for seat in reason[2:4]),
            )
            for order in (last, last[::-1])
        }
        assert set(reason.lines) == expected


def test_nearly_every_blamed_move_has_a_particular_reason(blamed):
    others = [(game, reason) for game, reason in blamed if reason.kind is Why.OTHER]
    assert len(others) < 0.02 * len(blamed)
    assert all(gap(game, reason) < 2 * game.rules.seven / 7 for game, reason in others)


def test_the_decks_order_makes_no_difference(blamed):
    for game, reason in blamed[::12]:
        hidden = game.played + 1
        upended = replace(game, deck=game.deck[:hidden] + game.deck[hidden:][::-1])
        assert explain(upended, reason.played) == reason


def test_the_adviser_sees_only_the_real_position_and_progress_only_rises(blamed):
    for game, reason in [case for case in blamed if case[1].theme not in RULES][:60]:
        asked = []
        progress = list(
            explaining(game, reason.played, lambda game, asked=asked: asked.append(game) or advising(game))
        )
        assert asked == [game]
        assert progress == sorted(progress)
        assert all(0 <= part <= 1 for part in progress)


@pytest.mark.parametrize(
    ("game", "seat", "said"),
    [
        (table("3 4 A", "4"), "middle", "The left hand makes a Seven with this 4, and the middle does not."),
        (
            table("6/ 6 6/", "2"),
            "M",
            "Busting the left hand loses only 1, which is cheaper than spending the middle hand’s discard.",
        ),
        (
            table("4 3/ A", "3", "AAAAAA2355689TT"),
            "L",
            "Play the middle hand, and a card that counts 1 would make a Seven on the middle and win its "
            "discard back. That is 6 of the 15 cards to come. "
            "Play the left, and you hope for a 7, but none is to come.",
        ),
        (
            Game.deal(numbered_deck(372)).line("RMLLRRRRRRLRLLLMLMRMMRLMLR")[-1],
            "M",
            "Play the right hand, and a card that counts 1 would make a Seven there. "
            "Play the middle, and that card would only go to a new hand. "
            "With a card that counts 1 as the last card, playing the right scores +7 and the middle −3.",
        ),
        (
            Game.deal(numbered_deck(20021)).line("LLMLMMRMLMLMLRMLMLLRMRRRLMLMM")[-1],
            "R",
            "Spend the left hand’s discard rather than lose 3 on the right.",
        ),
    ],
)
def test_sentences(game, seat, said):
    assert sentence(explain(game, seat)) == said


def test_there_is_nothing_to_explain_after_the_end_or_under_points_the_coach_does_not_know(random_game):
    with pytest.raises(ValueError, match="over"):
        explain(random_game(1), "L")
    with pytest.raises(ValueError, match="coach"):
        explain(random_game(1, 40, Rules(bust=999)), "L")
