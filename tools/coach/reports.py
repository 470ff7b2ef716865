"""The figures in `docs/coach.md` and `docs/strategy.md`. Each command has the function of its name.

NumPy is imported late, by the two that need it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import product
from math import comb
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from game.coach import drills
from game.coach.advice import advise
from game.coach.appraisal import Appraisal, Cards, Grade, Play
from game.coach.drills import LEVELS, is_true, posing
from game.coach.opponents import OPPONENTS, suited_to
from game.coach.prices import scale_of
from game.coach.reasons import Reason, Why, explain, most_tempting
from game.coach.review import Review, reviewing
from game.coach.slices import finish
from game.coach.thumb import RULES, Theme, follow
from game.engine.deals import numbered_deck
from game.engine.game import Game
from game.engine.rules import STANDARD, Rules
from game.text.reasons import sentence

# How many rules of thumb each knows, and whether it earns the time bonus.
PLAYERS = {
    "Slow, rule 1": (1, False),
    "Slow, all five": (5, False),
    "Quick, rule 1": (1, True),
    "Quick, rules 1–2": (2, True),
    "Quick, all five": (5, True),
}
WINS_NEEDED = 4


def opponents(games: int, seed: int) -> None:
    """What the seven opponents score, and how players of known strength fare against them."""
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


RULES_KNOWN = (5, 3, 2, 1)


def verdicts(games: int, seed: int) -> None:
    """How grades and verdicts fall for players of known strength: the evidence for their thresholds."""
    random = Random(seed)
    for known in RULES_KNOWN:
        reviews = [_review(number, known, random) for number in range(1, games + 1)]
        print(
            f"The first {known} of the rules of thumb, {games:,} games\n"
            f"  given away: {_quartiles([review.given_away for review in reviews])}\n"
            f"  luck: {_quartiles([review.luck for review in reviews])}\n"
            f"  moves: {_spread(Grade, (move.grade for review in reviews for move in review.moves))}\n"
            f"  play: {_spread(Play, (review.verdict.play for review in reviews))}\n"
            f"  cards: {_spread(Cards, (review.verdict.cards for review in reviews))}"
        )


def _review(number: int, known: int, random: Random) -> Review:
    opening = Game.deal(numbered_deck(number))
    return finish(reviewing(opening, _followed(opening, known, random).moves))


def _quartiles(points: list[float]) -> str:
    import numpy as np

    quartiles = ", ".join(f"{quartile:.1f}" for quartile in np.quantile(points, (0.25, 0.5, 0.75)))
    return f"mean {np.mean(points):.1f}, deviation {np.std(points):.1f}, quartiles {quartiles}"


def _spread(words: type[StrEnum], said: Iterable[StrEnum]) -> str:
    counts = Counter(said)
    return ", ".join(f"{word} {counts[word] / counts.total():.0%}" for word in words)


FIRST_DEAL = 80_001
BY_THE_BOOK = OPPONENTS[5]._replace(rules_known=len(RULES))
KEPT, BROKEN, HINTS = "Mistakes by all five rules", "Mistakes by fewer rules", "Hints"
LEAST_SHARE = 0.98
COSTLY = 2
"""Every move that costs so many standard points must have a reason."""


class Blamed(NamedTuple):
    game: Game
    reason: Reason
    sort: str
    cost: float
    seconds: float


def reasons(games: int, rules: Rules, examples: int, seed: int) -> bool:
    """How many mistakes and hints get a particular reason. Returns whether enough do.

    A keeper of all five rules plays every deal, and others share a third of them.
    """
    random, deals = Random(seed), range(FIRST_DEAL, FIRST_DEAL + games)
    players = [(deal, len(RULES)) for deal in deals] + [(deal, deal % len(RULES)) for deal in deals[::3]]
    moves = [move for deal, known in players for move in _blamed(deal, rules, known, random)]
    is_enough = True
    for sort in (KEPT, BROKEN, HINTS):
        sample = [move for move in moves if move.sort == sort]
        costly = [move.reason.kind for move in sample if move.cost >= COSTLY * scale_of(rules)]
        kinds = Counter(move.reason.kind for move in sample)
        is_enough &= kinds[Why.OTHER] <= (1 - LEAST_SHARE) * len(sample) and Why.OTHER not in costly
        print(
            f"{sort}: {kinds[Why.OTHER]} of {len(sample):,} have no particular reason, "
            f"and {costly.count(Why.OTHER)} of the {len(costly):,} that cost {COSTLY} or more"
        )
        print("  " + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
        for game, reason, _, cost, _ in random.sample(sample, min(examples, len(sample))):
            print(f"  {game} {list(game.unseen.values())} {reason.played} −{cost}: {sentence(reason)}")
    words = [len(sentence(move.reason).split()) for move in moves]
    print(f"Words in a reason: mean {fmean(words):.1f}, most {max(words)}")
    times = [1_000 * move.seconds for move in moves if move.sort == HINTS]
    print(
        f"Milliseconds for a hint: median {median(times):.1f}, mean {fmean(times):.1f}, most {max(times):.0f}"
    )
    return is_enough


def _blamed(deal: int, rules: Rules, rules_known: int, random: Random) -> Iterator[Blamed]:
    """The moves not graded best in one player's game, and the hints of one who knows all five rules."""
    game, knows_all = Game.deal(numbered_deck(deal), rules), rules_known == len(RULES)
    while not game.is_over:
        seat = finish(BY_THE_BOOK.choosing(game)) if knows_all else follow(game, rules_known, random)
        appraisal = Appraisal.of(game, advise(game))
        asked = {KEPT: seat, HINTS: most_tempting(game, appraisal)} if knows_all else {BROKEN: seat}
        for sort, move in asked.items():
            start = process_time()
            if move and not appraisal.is_as_good(move) and (reason := explain(game, move)):
                yield Blamed(game, reason, sort, appraisal.cost(move), process_time() - start)
        game = game.place(seat)


def difficulty(positions: int, seed: int) -> None:
    """How often each opponent finds a right move at each difficulty, and how soon a position is found."""
    random = Random(seed)
    for level in LEVELS:
        times, answers, exact = [], [], 0
        for _ in range(positions):
            start = process_time()
            deal, moves = finish(posing(level, STANDARD, random.randrange))
            times.append(1_000 * (process_time() - start))
            game = Game.deal(numbered_deck(deal)).line(moves)[-1]
            appraisal = Appraisal.of(game, advise(game))
            exact += drills.difficulty(game, appraisal) == level
            answers.append([appraisal.is_as_good(finish(each.choosing(game))) for each in OPPONENTS])
        shares = list(map(fmean, zip(*answers, strict=True)))
        print(
            f"Level {level}: {fmean(shares):.0%} right ({', '.join(f'{share:.0%}' for share in shares)}); "
            f"{exact} of {positions} at that level; {fmean(times):.0f} ms each, at most {max(times):.0f}"
        )


HOUSE_POINTS = [
    Rules(quick_seven, 28, bust, *dealt_bust)
    for bust, quick_seven, dealt_bust in product(
        (0, 1, 4, 7, 14), (28, 168), ((0, False), (14, False), (14, True))
    )
]
"""The corners of what the coach covers, at each cost of a bust where a lesson begins or ends."""
HOUSE_SHARE = 8
"""Each of them plays this many times fewer games."""


def strategy(games: int, seed: int) -> None:
    """What the rules of thumb in `docs/strategy.md` are worth, by playing them on the same shuffles."""
    import numpy as np

    from tools.coach.selfplay import keeping, merits_without_counting, scores

    themes = list(RULES)

    def mean(themes: list[Theme]) -> float:
        return float(keeping(themes, STANDARD, games, seed).mean())

    together = keeping(themes, STANDARD, games, seed)
    print(f"{games:,} games; standard error {together.std() / games**0.5:.2f}")
    print(f"{'Rule':36} {'Mean so far':>11} {'Lost without it':>16}")
    print(f"{'None: play at random':36} {mean([]):11.1f}")
    for at, theme in enumerate(themes):
        without = mean(themes[:at] + themes[at + 1 :])
        print(f"{theme:36} {mean(themes[: at + 1]):11.1f} {together.mean() - without:16.1f}")
    blind = scores(merits_without_counting(), games, np.random.default_rng(seed))
    print(f"{'A full table, blind to the count':36} {blind.mean():11.1f}")
    _report_house(max(games // HOUSE_SHARE, 1), seed)


def _report_house(games: int, seed: int) -> None:
    from tools.coach.selfplay import keeping

    print(f"\nSevens lost without each rule, over {games:,} games; in brackets where it has no lesson")
    print("Quick Seven, Seven, Bust, Dealt Bust, counting both cards")
    for rules in HOUSE_POINTS:
        together = keeping(list(RULES), rules, games, seed).mean()
        row = f"{rules.quick_seven:3} {rules.seven} {rules.bust:2} {rules.dealt_bust:2}"
        row += " both" if rules.dealt_bust_counts_both else "     "
        for theme in RULES:
            without = keeping([other for other in RULES if other is not theme], rules, games, seed).mean()
            lost = f"{(together - without) / rules.seven:.2f}"
            row += f"{lost if is_true(theme, rules) else f'({lost})':>9}"
        print(row)
