"""Runs the benchmark and prints its tables in Markdown: `python -m tools.benchmark [TOPIC ...]`."""

import argparse

from tools.benchmark import coach, history, response, size, soak, startup
from tools.benchmark.harness import open_bench

TOPICS = {
    "size": size,
    "startup": startup,
    "response": response,
    "history": history,
    "coach": coach,
    "soak": soak,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"any of {', '.join(TOPICS)}; default all")
    parser.add_argument("--rounds", type=int, default=9, help="default %(default)s")
    options = parser.parse_args()
    if unknown := set(options.topics) - TOPICS.keys():
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    with open_bench(options.rounds) as bench:
        print(bench.conditions())
        for topic in options.topics or TOPICS:
            for table in TOPICS[topic].measure(bench):
                print(f"\n{table}", flush=True)


main()
