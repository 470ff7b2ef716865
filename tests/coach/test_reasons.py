"""Every claim in a reason is true by the engine, and the reason is the real one by the coach.

The claims are read from the words that a player sees, and checked with nothing of the code that made them.
"""

import re
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game import Game, Rules, Seat
from game.coach import advise, explain
from game.coach.advice import advising
from game.coach.appraisal import Appraisal
from game.coach.drills import lessons
from game.coach.reasons import HALF_DECK, Why, explaining, most_tempting, praising, supposing
from game.coach.slices import finish
from game.coach.thumb import RULES, follow, theme_of
from game.engine.cards import Card
from game.engine.deals import numbered_deck
from game.engine.game import SEATS
from game.engine.hands import Kind, step
from game.text.reasons import sentence
from game.text.table import rank_name
from tests.coach.tables import table

HOUSE_POINTS = [Rules(7, 7, 0, 0), Rules(60, 10, 5, 5, True), Rules(300, 100, 5, 20)]


def reached(deal, moves):
    return Game.deal(numbered_deck(deal)).line(moves)[-1]


# For the sentences that a few games may not bring, and positions whose reasons were once false.
RARE = [
    table("A 4 A", "8", "AAAAAAAAA2233344666778899TTT", Rules(60, 10, 0, 5)),
    table("A A A/", "A", "AAAAAAAAA223345556677778889TT", Rules(60, 10, 0, 5)),
    table("5 24 6/", "6"),
    table("4 5 2", "7", "AAAAAA224468T"),
    table("5/ 2 A", "4", "AAA3334556678899T"),
    table("2AA 2 A/", "8", "AA23"),
    table("6/ 6 6/", "2", rules=Rules(21, 7, 0, 0)),
    table("A A 2", "4", "AAAAA333455556677778889T"),
    table("A/ 42/ A", "3", "AAAAAA2233455557899T"),
    table("5A 6 2", "A", "A2567789"),
    table("A/ A A5/", "3", "AAAAAAAA22233444556777888999TTT"),
    reached(1119, "RLLMLLMRRMLL"),
    reached(1026, "MRMRRLMMMRLRRRM"),
    *(reached(*position) for lesson in lessons(Rules()) for position in lesson.positions),
]


@pytest.fixture(scope="module")
def blamed(random_game):
    """The reason for each move not graded best, in games by players of every strength, and in endings."""
    games, random = [*RARE], Random(1)
    for deal, rules in enumerate([Rules()] * 7 + HOUSE_POINTS, start=1):
        game = Game.deal(numbered_deck(deal), rules)
        while not game.is_over:
            games.append(game)
            game = game.place(follow(game, deal % (len(RULES) + 1), random))
    games += (random_game(deal, deal % 5, [None, *HOUSE_POINTS][deal % 4]) for deal in range(1, 201))
    found = []
    for game in (game for game in games if not game.is_over):
        advice = advise(game)
        appraisal = Appraisal.of(game, advice)
        for seat in SEATS:
            reason = finish(explaining(game, seat, lambda _, advice=advice: answering(advice)))
            assert (reason is None) == appraisal.is_as_good(seat)
            if reason:
                assert (reason.played, reason.better) == (seat, appraisal.best)
                found.append(reason)
    return found


def answering(advice):
    yield 1.0
    return advice


class Move:
    """What the engine says of a move."""

    def __init__(self, game, seat):
        self.game, self.before = game, game.hand(seat)
        self.after, self.events = step(self.before, game.hole, game.rules)
        self.loss = -self.events[-1].points
        self.seven, self.busts = (self.events[-1].kind is kind for kind in (Kind.SEVEN, Kind.BUST))
        self.clears = self.seven or self.busts
        self.spends = self.after.discard != self.before.discard and not self.clears
        self.fits = not (self.clears or self.spends)
        self.hands = [self.after if hand.seat is seat else hand for hand in game.hands]

    def next(self, hand, value):
        return step(hand, Card("A23456789T"[value - 1], "C"), self.game.rules)

    def does(self, seat, value):
        """What a later card would do on one hand."""
        return [event.kind for event in self.next(self.hands[SEATS.index(seat)], value)[1]]

    def scorers(self, value):
        return [hand for hand in self.hands if hand.cards and Kind.SEVEN in self.does(hand.seat, value)]

    def outs(self):
        """How many cards to come would make a Seven on its hand as that stands."""
        to_come = self.game.deck[self.game.played + 1 :]
        return sum(step(self.before, card, self.game.rules)[1][-1].kind is Kind.SEVEN for card in to_come)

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


class Said:
    """A reason's two moves, and the card that its second sentence counts."""

    def __init__(self, reason):
        game, text = reason.game, sentence(reason)
        self.good, self.bad = Move(game, reason.better), Move(game, reason.played)
        self.better, self.played = reason.better, reason.played
        self.to_come = [card.value for card in game.deck[game.played + 1 :]]
        self.idea, self.value = text, None
        if fact := re.search(r" (One|Two|Three|Four) (\d)(s are| is) still to come\.$", text):
            self.value = int(fact[2])
            assert self.to_come.count(self.value) == ["", "One", "Two", "Three", "Four"].index(fact[1])
        elif fact := re.search(r" (\d+) cards? worth 1 (is|are) still to come\.$", text):
            self.value = 1
            assert self.to_come.count(1) == int(fact[1]) > 0
        elif fact := re.search(r" (?:(\d+) cards? over 7 (?:is|are)|No 8, 9 or 10 is) to come\.$", text):
            assert sum(value > 7 for value in self.to_come) == int(fact[1] or 0)
        if fact:
            self.idea = text[: fact.start()]

    def figures(self):
        """The engine's own, to fill the forms of `CLAIMS`."""
        good, bad = self.good, self.bad
        discarded = [event.card for event in good.events if event.kind is Kind.DISCARDED]
        return {
            "B": self.better.name.lower(),
            "P": self.played.name.lower(),
            "good": good,
            "bad": bad,
            "card": rank_name(good.game.hole),
            "discarded": rank_name(discarded[0]) if discarded else None,
            "good_outs": good.outs(),
            "bad_outs": bad.outs(),
            "cards_make": "card to come makes" if bad.outs() == 1 else "cards to come make",
        }

    def gains(self, seat, with_discard):
        """Whether the counted card makes a Seven there, in this way, only after the better move."""
        does = self.good.does(seat, self.value)
        return (
            does[-1] is Kind.SEVEN
            and (Kind.DISCARDED in does) == with_discard
            and len(self.good.scorers(self.value)) > len(self.bad.scorers(self.value))
        )

    def wins_back(self, seat):
        return any(hand.seat is seat and hand.discard for hand in self.good.scorers(self.value)) and not any(
            hand.discard for hand in self.bad.scorers(self.value)
        )

    def has_room(self, seat):
        return self.good.does(seat, self.value) == [Kind.PLACED] != self.bad.does(seat, self.value)

    def scores(self, order, ours, theirs):
        order = list(map(int, order.split(" then ")))
        ours, theirs = (int(points.replace("−", "-")) for points in (ours, theirs))
        is_possible = all(order.count(value) <= self.to_come.count(value) for value in order)
        return is_possible and self.good.most(order) == ours > theirs == self.bad.most(order)


CLAIMS = {
    "Take the Seven: this {card} makes one on the {B}.": lambda s: s.good.seven and not s.bad.seven,
    "Take the Seven: the {B} makes one by discarding its {discarded}.": lambda s: (
        s.good.seven and not s.bad.seven
    ),
    "Take the smaller bust: the {B} loses {good.loss}, and the {P} loses {bad.loss}.": lambda s: (
        s.good.busts and s.bad.busts and 0 < s.good.loss < s.bad.loss
    ),
    "This {card} fits on the {B}, but busts the {P}.": lambda s: s.good.fits and s.bad.busts,
    "This {card} fits on the {B}, but uses up the {P} hand’s discard.": lambda s: (
        s.good.fits and s.bad.spends
    ),
    "Save the {P} hand’s discard: busting the {B} loses only {good.loss}.": lambda s: (
        s.good.busts and s.bad.spends and s.good.loss
    ),
    "Save the {P} hand’s discard: busting the {B} loses nothing.": lambda s: (
        s.good.busts and s.bad.spends and not s.good.loss
    ),
    "Spend the {B} hand’s discard rather than lose {bad.loss} on the {P}.": lambda s: (
        s.good.spends and s.bad.loss > 0
    ),
    "Get closer to seven: the {B} ends on {good.after.total}, and the {P} only on {bad.after.total}.": (
        lambda s: s.good.after.total > s.bad.after.total > 0
    ),
    "Either hand must discard. On {good.after.total}, the {B} is closer to winning it back.": lambda s: (
        s.good.spends and s.bad.spends and s.good.after.total > s.bad.after.total
    ),
    "Either hand reaches {good.after.total}, so play the {B}: a Seven wins its discard back.": lambda s: (
        s.good.after.total == s.bad.after.total > 0 and s.good.after.discard and not s.bad.after.discard
    ),
    "Either hand makes a Seven, but the {B} also gets its used discard back.": lambda s: (
        s.good.seven and s.bad.seven and s.good.before.discard and not s.bad.before.discard
    ),
    "Either hand ends on {good.after.total}, so play the {B}, which starts lower.": lambda s: (
        s.good.after.total == s.bad.after.total > 0 and s.good.before.total < s.bad.before.total
    ),
    "This {card} clears either hand, so keep the higher one: the {P}, on {bad.before.total}.": lambda s: (
        s.good.clears and s.bad.clears and s.good.before.total < s.bad.before.total
    ),
    "Clear the {B} hand, for the chance of a Quick Seven.": lambda s: (
        s.good.does(s.better, s.value)[-1] is Kind.QUICK_SEVEN and not s.bad.clears
    ),
    "Take the {B} to {good.after.total}, ready for a Seven.": lambda s: (
        s.good.after.total > s.good.before.total and s.gains(s.better, with_discard=False)
    ),
    "Take the {B} to {good.after.total}, where a discard can make a Seven.": lambda s: (
        s.good.after.total > s.good.before.total and s.gains(s.better, with_discard=True)
    ),
    "Keep the {P} on {bad.before.total}, ready for a Seven.": lambda s: (
        s.bad.after.total != s.bad.before.total and s.gains(s.played, with_discard=False)
    ),
    "Keep the {P} on {bad.before.total}, where a discard can make a Seven.": lambda s: (
        s.bad.after.total != s.bad.before.total and s.gains(s.played, with_discard=True)
    ),
    "Keep the {P} hand’s discard, to make a Seven with it.": lambda s: (
        s.bad.spends and s.gains(s.played, with_discard=True)
    ),
    "Keep the {P} on {bad.before.total}, where a Seven wins its discard back.": lambda s: (
        s.bad.after.total != s.bad.before.total and s.wins_back(s.played)
    ),
    "Take the {B} to {good.after.total}, where a Seven wins its discard back.": lambda s: (
        s.good.after.total > s.good.before.total and s.wins_back(s.better)
    ),
    "Spend the {B} hand’s discard, since a Seven can win it back.": lambda s: (
        s.good.spends and s.wins_back(s.better)
    ),
    "Play the {B}, to leave room on the {P}.": lambda s: s.has_room(s.played),
    "Bust the {B} hand, to get its discard back.": lambda s: (
        s.good.busts and s.good.before.discard and not s.good.after.discard and max(s.to_come) > 7
    ),
    "Keep the {P} as it is: {bad_outs} {cards_make} a Seven there, against {good_outs} on the {B}.": (
        lambda s: s.bad.outs() > s.good.outs()
    ),
    "Spend the {B} hand’s discard: on {good.after.total}, it has more room than the {P}.": lambda s: (
        s.good.spends and s.good.after.total < min(s.bad.before.total, s.bad.after.total)
    ),
    "Keep the {P} low, on {bad.before.total}, since it has no discard.": lambda s: (
        s.bad.before.discard and s.bad.after.total > s.bad.before.total
    ),
    r"With ([\d then]+) next, the {B} can score (\S+), and the {P} only (\S+).": Said.scores,
    r"The last card counts (\d+), so the {B} scores (\S+) and the {P} (\S+).": lambda s, *figures: (
        len(s.to_come) == 1 and s.scores(*figures)
    ),
}


def gap(game, reason):
    values = advise(game)
    return values[reason.better] - values[reason.played]


def test_every_claim_is_true_and_every_sentence_is_met(blamed):
    met = set()
    for reason in (reason for reason in blamed if reason.kind is not Why.OTHER):
        said, where = Said(reason), f"{reason.game} {reason.game.unseen}: {sentence(reason)}"
        figures = said.figures()
        filled = {form: form.format_map(figures) for form in CLAIMS}
        alike = [form for form in CLAIMS if filled[form][:5] == said.idea[:5]]
        forms = {form: match for form in alike if (match := re.fullmatch(filled[form], said.idea))}
        assert forms, where
        assert all(CLAIMS[form](said, *match.groups()) for form, match in forms.items()), where
        met |= forms.keys()
    assert met == CLAIMS.keys()


def test_reasons_are_short(blamed):
    for reasons in (blamed, [reason for reason in blamed if reason.theme not in RULES]):
        words = [len(sentence(reason).split()) for reason in reasons]
        assert fmean(words) <= 20
        assert max(words) < 25
    # What a hint has room for on the smallest phone.
    assert max(len(sentence(reason)) for reason in blamed) <= 100


def test_points_that_are_nil_are_never_signed_or_said_to_be_lost(blamed):
    free = [reason for reason in blamed if not reason.game.rules.bust]
    assert any(0 in reason.figures and reason.kind is Why.NEXT_CARDS for reason in free)
    assert [said for said in map(sentence, free) if re.search(r"([+−]|loses? (only )?)0", said)] == []


def test_nearly_every_blamed_move_has_a_particular_reason(blamed):
    others = [reason for reason in blamed if reason.kind is Why.OTHER]
    assert len(others) < 0.005 * len(blamed)
    assert all(gap(reason.game, reason) < 2 * reason.game.rules.seven / 7 for reason in others)


def test_a_rule_of_thumb_is_cited_only_if_it_was_broken_and_matters_beyond_this_deck(blamed):
    cited = [reason for reason in blamed if reason.theme in RULES]
    assert {reason.theme for reason in cited} == set(RULES)
    for reason in cited[::3]:
        game = reason.game
        assert reason.theme is theme_of(game, reason.played, reason.better)
        at_once = Move(game, reason.played).loss - Move(game, reason.better).loss
        usually = gap(supposing(game, HALF_DECK), reason) if game.cards_left > 8 else at_once
        assert max(at_once, usually) >= gap(game, reason) / 2 - 0.01


def test_without_the_cards_that_it_counts_the_better_move_would_lead_by_less(blamed):
    counted = [(reason, value) for reason in blamed if (value := Said(reason).value) and value > 1]
    assert len(counted) > 40
    for reason, value in counted:
        game = reason.game
        assert gap(supposing(game, game.unseen | {value: 0}), reason) < gap(game, reason)


def test_nothing_is_hoped_for_after_the_last_card(blamed):
    last = [sentence(reason) for reason in blamed if not reason.game.cards_left]
    assert last
    assert not any(re.search("to come|next|closer|back|Save|keep", said) for said in last)


def test_a_right_answer_is_praised_for_the_hand_that_was_chosen():
    game = table("3 3 A", "4")
    for seat, name in (("L", "left"), ("M", "middle")):
        assert sentence(finish(praising(game, seat))).endswith(f"makes one on the {name}.")
    assert finish(praising(game, "R")) is None
    assert finish(praising(table("3 3 3", "4"), "L")) is None


def test_a_lessons_right_answer_is_praised_for_what_the_lesson_teaches():
    for lesson in lessons(Rules()):
        for game in (reached(*position) for position in lesson.positions):
            assert finish(praising(game, Appraisal.of(game, advise(game)).best)).theme is lesson.theme


def test_a_safe_hand_tempts_more_than_a_bust_that_is_worth_more():
    game = reached(1012, "LLLMLMLRMLMLRMRRLRRLLMMLRML")
    appraisal = Appraisal.of(game, advise(game))
    assert 0 < appraisal.cost(Seat.RIGHT) < appraisal.cost(Seat.MIDDLE)
    assert [Move(game, seat).busts for seat in SEATS] == [True, False, True]
    assert most_tempting(game, appraisal) is Seat.MIDDLE


def test_the_decks_order_makes_no_difference(blamed):
    for reason in blamed[::12]:
        game, hidden = reason.game, reason.game.played + 1
        upended = replace(game, deck=game.deck[:hidden] + game.deck[hidden:][::-1])
        assert sentence(explain(upended, reason.played)) == sentence(reason)


def test_the_adviser_sees_only_the_real_position_and_progress_only_rises(blamed):
    for reason in [reason for reason in blamed if reason.theme not in RULES][:30]:
        asked = []
        work = explaining(
            reason.game, reason.played, lambda game, asked=asked: asked.append(game) or advising(game)
        )
        progress = list(work)
        assert asked == [reason.game]
        assert progress == sorted(progress)
        assert all(0 <= part <= 1 for part in progress)


def test_there_is_nothing_to_explain_after_the_end_or_under_points_the_coach_does_not_know(random_game):
    with pytest.raises(ValueError, match="over"):
        explain(random_game(1), "L")
    with pytest.raises(ValueError, match="coach"):
        explain(random_game(1, 40, Rules(bust=999)), "L")
