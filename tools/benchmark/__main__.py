"""Runs the benchmark and prints its tables in Markdown: `python -m tools.benchmark [TOPIC ...]`."""

import argparse
from pathlib import Path

from tools.benchmark import coach, history, keys, soak, starting
from tools.benchmark.harness import open_bench

TOPICS = {
    "startup": starting.startup,
    "source": starting.source,
    "returning": starting.returning,
    "response": keys.response,
    "slowed": keys.slowed,
    "history": history.history,
    "restore": history.restore,
    "coach": coach.measure,
    "soak": soak.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"any of {', '.join(TOPICS)}; default all")
    parser.add_argument("--rounds", type=int, default=9, help="default %(default)s")
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="also time that checkout's starts and keys"
    )
    parser.add_argument(
        "--peer", type=Path, metavar="FOLDER", help="a copy of 2048, for `response` to compare"
    )
    options = parser.parse_args()
    if unknown := set(options.topics) - TOPICS.keys():
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.against and not (options.against / "game").is_dir():
        parser.error(f"{options.against} is not a checkout of the game")
    if options.peer and not (options.peer / "index.html").is_file():
        parser.error(f"{options.peer} has no index.html")
    with open_bench(options.rounds, options.against, options.peer) as bench:
        print(bench.conditions())
        for topic in options.topics or TOPICS:
            for table in TOPICS[topic](bench):
                print(f"\n{table}", flush=True)


main()
