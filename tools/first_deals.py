"""Chooses a newcomer's deals by playing them as beginners would: `python -m tools.first_deals`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.app.play import tips
from game.coach.opponents import OPPONENTS
from game.coach.thumb import follow
from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Kind

DEALS = 3
SEARCHED = range(1, 1_000_000)
# Each round plays more beginners on fewer deals.
ROUNDS = ((2, 600), (8, 100), (40, 12), (200, 1))
# Most rules come in on the first deal, so a later one is easier to find.
_LATER_CANDIDATES = 200
# A game that the first opponent throws away is no contest.
_RIVALS_LEAST_SCORE = 50
BEGINNERS = ((1, 0.5), (1, 0.2), (1, 0), (2, 0.2))
"""How many rules of thumb each kind keeps, and on what share of moves it plays at random."""


class Trial(NamedTuple):
    """Shares of the beginners who played some deals in order."""

    calm: float
    """Those who never met two new rules in one move."""
    taught: float
    """Those who met every rule."""
    won: float
    """Those who beat the first opponent on the last deal, without the time bonus."""


def beginners_game(opening: Game, beginner: int, random: Random) -> list[Game]:
    rules_known, lapses = BEGINNERS[beginner % len(BEGINNERS)]
    line = [opening]
    while not (game := line[-1]).is_over:
        line.append(game.place(follow(game, 0 if random.random() < lapses else rules_known, random)))
    return line


def trial(deals: Sequence[int], beginners: int, seed: int) -> Trial:
    openings = [Game.deal(numbered_deck(deal)) for deal in deals]
    to_beat = OPPONENTS[0].play(openings[-1]).score
    calm = taught = won = 0
    for beginner in range(beginners):
        random, untold, was_calm = Random(f"{seed} {beginner}"), set(tips.TIPS), True
        for opening in openings:
            for game in beginners_game(opening, beginner, random):
                if names := tips.due(game, untold):
                    untold.remove(names[0])
                    was_calm = was_calm and len(names) == 1
        calm, taught, won = calm + was_calm, taught + (not untold), won + (game.score > to_beat)
    return Trial(calm / beginners, taught / beginners, won / beginners)


def opens_kindly(deal: int) -> bool:
    """Nothing needs explaining but the aim, and the first card can make a Seven with nothing else to tell."""
    deck = numbered_deck(deal)
    if not all(1 < card.value < 7 for card in deck[:5]):
        return False
    game = Game.deal(deck)
    return any(game.preview(seat)[1:2] and game.preview(seat)[1].kind is Kind.SEVEN for seat in SEATS)


def is_a_contest(deal: int) -> bool:
    return OPPONENTS[0].play(Game.deal(numbered_deck(deal))).score >= _RIVALS_LEAST_SCORE


def next_deal(chosen: Sequence[int], candidates: Sequence[int]) -> int:
    """The first deal need not show every rule, but the later ones should bring in the rest."""
    best = [deal for deal in candidates if deal not in chosen][: _LATER_CANDIDATES if chosen else None]
    for beginners, kept in ROUNDS:
        trials = {deal: trial([*chosen, deal], beginners, seed=0) for deal in best}
        merits = {
            deal: 2 * each.calm + each.won + each.taught * len(chosen) / 2 for deal, each in trials.items()
        }
        best = sorted(best, key=merits.__getitem__, reverse=True)[:kept]
    return best[0]


def main() -> None:
    candidates = [deal for deal in SEARCHED if opens_kindly(deal) and is_a_contest(deal)]
    chosen: list[int] = []
    for _ in range(DEALS):
        chosen.append(next_deal(chosen, candidates))
        print(f"Deal {chosen[-1]}, with other beginners: {trial(chosen, 400, seed=1)}", flush=True)


if __name__ == "__main__":
    main()
