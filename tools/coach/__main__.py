"""Regenerate and measure the coach. Needs the `coach` extra; see docs/coach.md."""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from dataclasses import replace
from pathlib import Path

from game.engine.rules import Rules

REFERENCE_FILE = Path(__file__).parents[2] / "tests" / "data" / "solved.jsonl"
ROUNDS = (36_000, 70_000)
HOUSE_GAMES = 70_000
HOUSE_STEPS = 12_000
SEED = 1


def main() -> int:
    options = _parser().parse_args()
    # Imported late, so that help needs no extra.
    match options.command:
        case "regenerate":
            from tools.coach.regenerate import regenerate_house, regenerate_standard

            if options.only != "house":
                regenerate_standard(options.games, options.steps, SEED, options.cache)
            if options.only != "standard":
                regenerate_house(options.house_games, options.house_steps, SEED, options.cache)
        case "measure":
            from tools.coach import measure

            if options.points:
                rules = replace(Rules(*options.points), dealt_bust_counts_both=options.both)
                return 0 if measure.report(rules, options.games, options.cache) else 1
            return 0 if measure.report_reference(options.reference, options.games, options.cache) else 1
        case "reasons":
            from tools.coach.reports import reasons

            return 0 if reasons(options.games, Rules(*options.points), options.examples, SEED) else 1
        case subject:
            from tools.coach import reports

            getattr(reports, subject)(options.games, SEED)
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m tools.coach", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str, games: int) -> ArgumentParser:
        sub = commands.add_parser(name, help=purpose, formatter_class=ArgumentDefaultsHelpFormatter)
        sub.add_argument("--games", type=_positive, default=games, help="how many games to play")
        return sub

    regenerate = command("regenerate", "solve the game and train the weights (10 GB of memory)", 600_000)
    regenerate.add_argument(
        "--steps",
        type=_positive,
        nargs="+",
        default=ROUNDS,
        help="how many batches to train on, in each round",
    )
    regenerate.add_argument(
        "--house-games", type=_positive, default=HOUSE_GAMES, help="games, for house points"
    )
    regenerate.add_argument(
        "--house-steps", type=_positive, default=HOUSE_STEPS, help="steps, for house points"
    )
    regenerate.add_argument("--only", choices=("standard", "house"), help="make one of the two networks")
    measure = command("measure", "check the solver and the shipped coach (9 GB of memory)", 1_000)
    against = measure.add_mutually_exclusive_group()
    against.add_argument("--reference", type=Path, default=REFERENCE_FILE, help="independently solved games")
    measure.add_argument("--both", action="store_true", help="with --points: a Dealt Bust counts both cards")
    for sub in (regenerate, measure):
        sub.add_argument("--cache", type=Path, help="a folder in which to keep the solver's answers")
    command("strategy", "measure the rules of thumb", 200_000)
    reasons = command("reasons", "count the mistakes that get a particular reason", 300)
    reasons.add_argument("--examples", type=_positive, default=0, help="print so many of each sort, to read")
    for taker in (against, reasons):
        names = ("QUICK", "SEVEN", "BUST", "DEALT")
        taker.add_argument("--points", type=int, nargs=4, default=(), metavar=names, help="house points")
    command("opponents", "measure the seven opponents, and how often players beat them", 1_500)
    command("difficulty", "show how the opponents fare in so many positions of each difficulty", 200)
    command("verdicts", "show how grades and verdicts fall for players of known strength", 300)
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


if __name__ == "__main__":
    raise SystemExit(main())
