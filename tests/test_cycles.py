"""What the game has finished with is freed at once. A cycle would wait for the collector, which is slow."""

import ast
import gc
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from game import Game
from game.coach import OPPONENTS, best_possible, explain
from game.coach.review import reviewing
from game.coach.slices import finish
from game.engine.deals import numbered_deck
from tests.app.visitor import Browser

GAME = Path(__file__).parents[1] / "game"


@contextmanager
def no_cycles():
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        yield
        gc.collect()
        found = Counter(getattr(each, "__qualname__", type(each).__name__) for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not found


def test_no_inner_function_refers_to_itself():
    functions = (
        (path, node)
        for path in GAME.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef)
    )
    assert not {
        f"{path.name}: {inner.name}"
        for path, outer in functions
        for inner in ast.walk(outer)
        if isinstance(inner, ast.FunctionDef) and inner is not outer
        if any(isinstance(node, ast.Name) and node.id == inner.name for node in ast.walk(inner))
    }


def test_the_coach_leaves_no_cycles():
    opening = Game.deal(numbered_deck(7))
    with no_cycles():
        moves = OPPONENTS[-1].play(opening).moves
        finish(reviewing(opening, moves))
        best_possible(opening)
        for game in opening.line(moves)[:-1]:
            explain(game, "L")


def test_a_game_its_result_and_its_review_leave_no_cycles():
    me = Browser().tab()

    def play():
        me.start().finish().wait().click("review").wait().back().back()

    # Imports make cycles of their own, once.
    play()
    with no_cycles():
        play()
