import pytest

from game import Game, Rules
from game.coach.advice import PAR
from game.coach.appraisal import Cards, Grade, Play, allowance, grade_of, stars_for, verdict_of
from game.coach.review import reviewing
from game.coach.search import EXACT_CARDS
from game.coach.slices import finish
from game.engine.deals import numbered_deck


def review_of(game):
    return finish(reviewing(Game.deal(game.deck, game.rules), game.moves))


def shown(points):
    """A figure as it is read off the page, in hundredths."""
    return int(f"{points:.2f}".replace(".", ""))


@pytest.mark.parametrize("number", range(1, 6))
def test_the_figures_add_up_as_they_are_shown(random_game, number):
    game = random_game(number)
    review = review_of(game)
    assert (review.score, review.par) == (game.score, PAR)
    assert "".join(move.seat for move in review.moves) == game.moves
    assert shown(review.par) + shown(review.luck) - shown(review.given_away) == shown(game.score)
    assert shown(review.given_away) == sum(shown(move.cost) for move in review.moves)
    assert shown(review.luck) == shown(review.opening_luck) + sum(shown(move.luck) for move in review.moves)
    for move in review.moves:
        assert shown(move.cost) == shown(max(move.values.values())) - shown(move.values[move.seat])


@pytest.mark.parametrize("index", range(4))
def test_costs_and_luck_follow_the_solved_values(solved, index):
    record = solved[index]
    games = Game.deal(record["deck"]).line(record["moves"])
    review = review_of(games[-1])
    outlooks = [
        game.score + max(values) for game, values in zip(games, [*record["values"], [0]], strict=True)
    ]
    assert review.opening_luck == pytest.approx(outlooks[0] - PAR, abs=0.3)
    for turn, move in enumerate(review.moves):
        expected = games[turn].score + record["values"][turn]["LMR".index(move.seat)]
        assert move.cost == pytest.approx(outlooks[turn] - expected, abs=1)
        assert move.luck == pytest.approx(outlooks[turn + 1] - expected, abs=1.5)


def test_perfect_play_by_an_independent_solver_is_flawless(solved):
    """The coach's own choices would be flawless by definition, so these are the solver's."""
    perfect = [
        record
        for record in solved
        if all(
            max(values) == values["LMR".index(seat)]
            for seat, values in zip(record["moves"], record["values"], strict=True)
        )
    ]
    reviews = [finish(reviewing(Game.deal(record["deck"]), record["moves"])) for record in perfect[:6]]
    assert [review.verdict.play for review in reviews] == [Play.FLAWLESS] * 6
    assert max(review.given_away for review in reviews) < 0.5


@pytest.mark.parametrize(
    ("given_away", "stars"), [(0, 3), (6, 3), (6.01, 2), (15, 2), (15.01, 1), (35, 1), (35.01, 0)]
)
def test_stars_follow_the_points_given_away(given_away, stars):
    assert stars_for(given_away) == stars


def test_a_better_move_is_named_only_beyond_the_coachs_own_error(random_game):
    forgiven, blamed = [], []
    for end in map(random_game, range(1, 5)):
        for game, move in zip(Game.deal(end.deck).line(end.moves), review_of(end).moves, strict=False):
            if move.cost > 0:
                (forgiven if move.cost <= allowance(game.cards_left) else blamed).append(move)
    assert {(move.grade, move.best == move.seat) for move in forgiven} == {(Grade.BEST, True)}
    assert {move.grade for move in blamed} == {Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER}
    assert all(move.values[move.best] == max(move.values.values()) for move in blamed)


@pytest.mark.parametrize(
    ("limit", "cards_left", "within", "beyond"),
    [
        (0.2, 40, Grade.BEST, Grade.SLIP),
        (0.6, 10, Grade.BEST, Grade.SLIP),
        (0.2, EXACT_CARDS, Grade.BEST, Grade.SLIP),
        (1, 40, Grade.SLIP, Grade.MISTAKE),
        (3, 40, Grade.MISTAKE, Grade.BLUNDER),
    ],
)
def test_grades_change_just_past_their_limits(limit, cards_left, within, beyond):
    assert (grade_of(limit, cards_left), grade_of(limit + 0.01, cards_left)) == (within, beyond)


@pytest.mark.parametrize(
    ("worst", "given_away", "luck", "verdict"),
    [
        (Grade.BEST, 1, -10.01, (Play.FLAWLESS, Cards.BAD)),
        (Grade.SLIP, 0.3, -10, (Play.GOOD, Cards.ORDINARY)),
        (Grade.SLIP, 6, 10, (Play.GOOD, Cards.ORDINARY)),
        (Grade.SLIP, 6.01, 10.01, (Play.FAIR, Cards.GOOD)),
        (Grade.BLUNDER, 15, 0, (Play.FAIR, Cards.ORDINARY)),
        (Grade.BLUNDER, 15.01, 0, (Play.LOOSE, Cards.ORDINARY)),
    ],
)
def test_the_verdict_judges_play_and_cards_apart(worst, given_away, luck, verdict):
    assert verdict_of({Grade.BEST, worst}, given_away, luck) == verdict


def test_only_a_whole_game_is_reviewed(random_game):
    moves, opening = random_game(1).moves, Game.deal(numbered_deck(1))
    for start, rest in [(opening, moves[:-1]), (opening.place(moves[0]), moves[1:])]:
        with pytest.raises(ValueError, match="whole game"):
            finish(reviewing(start, rest))
    with pytest.raises(ValueError, match="over"):
        finish(reviewing(opening, moves + "L"))


def test_there_is_no_review_under_points_that_the_coach_does_not_know(random_game):
    with pytest.raises(ValueError, match="can advise only"):
        review_of(random_game(1, rules=Rules(seven=999)))
