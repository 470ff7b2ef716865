import re

from playwright.sync_api import expect

from game import Game, Rules
from game.coach import advise, best_possible
from game.coach.review import Grade, reviewing
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from game.player.record import Practice
from tests.browser.play.visitor import HANDS
from tests.games import finished

GAME = finished(7)
LINE = Game.deal(numbered_deck(7)).line(GAME.moves)


def test_a_hint_warns_first_then_shows_worths_the_best_hand_and_the_cards_left(me):
    game, values = LINE[4], advise(LINE[4])
    me.start("deal=7").place(game.moves).press("h").wait("paused").sees("#confirm", "does not count")
    assert me.click("confirm-no").wait("playing").records("playing")[0].practice is None
    me.press("h", "Enter").wait("playing").sees("#deal-name", "Practice")
    expect(me[".worth b"]).to_have_text([f"{game.score + value:.1f}" for value in values.values()])
    me.sees(f"{HANDS[max(values, key=values.get)]} .worth[data-best]", "best")
    assert me["#unseen > span"].all_text_contents()[1:] == [
        f"{value}×{n}" for value, n in game.unseen.items()
    ]
    assert me.place("L")[".worth b, #unseen:visible"].count() == 0
    assert me.records("playing")[0].practice is Practice.HELPED


def test_undo_and_redo_warn_once_a_game(me):
    me.start("deal=7").place(GAME.moves[:3]).click("undo", "confirm-yes")
    assert [me.table, me.press("u").table, me.press("r").table] == [str(LINE[at]) for at in (2, 1, 2)]
    assert me.click("redo").finish(GAME.moves[3:]).sees("#about", "Practice").table == str(GAME)
    me.start("deal=8").place("L").press("u").sees("#confirm", "practice")


def test_the_review_adds_up_grades_each_move_and_lets_you_try_again(me):
    review = finish(reviewing(LINE[0], GAME.moves))
    me.start("deal=7").finish(GAME.moves).sees("#verdict", f"played, with {review.verdict.cards} cards")
    assert me.records()[0].given_away == round(review.given_away * 100)
    me.click("review").sees("#account", "Given away")
    par, luck, given, bonus, score = (
        round(100 * float(text.lstrip("= ").replace("−", "-")))
        for text in me["#account .figure"].all_text_contents()
    )
    assert (par, given, par + luck + given + bonus) == (11_325, round(-100 * review.given_away), score)
    assert score == 100 * (GAME.score + 25)

    for game, move in zip(LINE, review.moves, strict=False):
        assert me.table == str(game)
        blamed = move.grade is not Grade.BEST
        me.sees("#review-move strong", f"A {move.grade}" if blamed else re.compile("[Bb]est"))
        assert me[f"{HANDS[move.best]} .worth[data-best]"].count() == blamed
        me.click("next-move")

    first = next(at for at, move in enumerate(review.moves) if move.grade in (Grade.MISTAKE, Grade.BLUNDER))
    me.click("next-mistake").sees("#review-action", "Try again").click("review-action").wait("playing")
    assert me.sees("#deal-name", "Practice").table == str(LINE[first])
    me.place(GAME.moves[first]).sees("#note", "short of the best").press("u")
    me.place(review.moves[first].best).sees("#note", "Yes").press("p").click("back-to-review")
    assert me.sees("#review-move", f"Move {first + 1} of").records("playing") == []


def test_the_best_possible_line_plays_itself_and_is_explained(me):
    best = best_possible(LINE[0])
    me.page.clock.install()
    me.start("deal=7").finish(GAME.moves).click("review").sees("#line-best", str(best.score + 25))
    me.click("line-best").sees("#hindsight", "nobody can expect it").page.clock.run_for(60_000)
    assert me.table == str(LINE[0].line(best.moves)[-1])
    assert me.resize(390, 844).click("previous-move")[".worth:visible"].all_text_contents() == ["played"]
    me.press("Escape").sees("#final-score", str(GAME.score + 25))


def test_under_other_points_the_coach_declines_but_the_rest_works(me):
    rules = Rules(seven=9)
    game = finished(7, rules)
    me.store({"quick-seven:settings": '{"version": 1, "rules": "21,9,1,1,0,25,60"}'})
    assert me.start("deal=7").press("h").sees("#note", "cannot advise").records("playing")[0].practice is None
    me.finish(game.moves).click("review").sees("#review-body", "cannot advise")
    me.sees("#line-best", str(best_possible(Game.deal(numbered_deck(7), rules)).score + 25))
    assert me.press(*["ArrowRight"] * 50).table == str(game)


def test_the_time_settings_do_not_matter_to_it(me):
    me.store({"quick-seven:settings": '{"version": 1, "rules": "21,7,1,1,0,5,99"}'})
    me.start("deal=7").finish(GAME.moves).sees("#verdict", "played, with")
