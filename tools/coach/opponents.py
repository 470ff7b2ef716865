"""What the seven opponents score, and how players of known strength fare against them on the same deals."""

from math import comb
from random import Random
from statistics import fmean

from game.coach.opponents import OPPONENTS, suited_to
from game.coach.thumb import follow
from game.engine.deals import numbered_deck
from game.engine.game import Game
from game.engine.rules import STANDARD

# How many rules of thumb each knows, and whether it earns the time bonus.
PLAYERS = {
    "Slow, rule 1": (1, False),
    "Slow, all five": (5, False),
    "Quick, rule 1": (1, True),
    "Quick, rules 1–2": (2, True),
    "Quick, all five": (5, True),
}
WINS_NEEDED = 4


def report(games: int, seed: int) -> None:
    random = Random(seed)
    openings = [Game.deal(numbered_deck(deal)) for deal in range(1, games + 1)]
    totals = [[_total(each.play(opening), each.earns_bonus) for opening in openings] for each in OPPONENTS]
    for index, (opponent, own) in enumerate(zip(OPPONENTS, totals, strict=True)):
        step = f", wins {_shares(own, totals[index - 1])[0]:.0%} against the one before" if index else ""
        print(f"{opponent.key}: mean {fmean(own):.1f}{step}")
    print("Games won / matches won, against each in turn:")
    for name, (known, is_quick) in PLAYERS.items():
        own = [_total(_followed(opening, known, random), is_quick) for opening in openings]
        shares = [_shares(own, theirs) for theirs in totals]
        given_away = fmean(totals[-1]) - fmean(own) - STANDARD.time_bonus * (not is_quick)
        print(
            f"{name}: {', '.join(f'{won:.0%} / {_match(won, lost):.0%}' for won, lost in shares)}; "
            f"placed at the {OPPONENTS[suited_to(given_away, is_quick)].key}"
        )


def _followed(game: Game, rules_known: int, random: Random) -> Game:
    while not game.is_over:
        game = game.place(follow(game, rules_known, random))
    return game


def _total(ended: Game, earns_bonus: bool) -> int:
    return ended.score + ended.rules.time_bonus * earns_bonus


def _shares(own: list[int], theirs: list[int]) -> tuple[float, float]:
    """Of games won, and of games lost."""
    leads = [ours - other for ours, other in zip(own, theirs, strict=True)]
    return fmean(lead > 0 for lead in leads), fmean(lead < 0 for lead in leads)


def _match(won: float, lost: float) -> float:
    """The chance of winning a best of seven, in which ties are not counted."""
    chance, games = won / (won + lost) if won else 0.0, 2 * WINS_NEEDED - 1
    return sum(
        comb(games, n) * chance**n * (1 - chance) ** (games - n) for n in range(WINS_NEEDED, games + 1)
    )
