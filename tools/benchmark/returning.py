"""The start of a third or later visit, in a browser that was restarted since the last, online and offline."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table, at_most, compare

ONLINE, OFFLINE = "Online", "Offline"
PACKED, OTHER = "Packed page", "Other checkout"
EARLIER_VISITS = 2
# Chromium stores what it has compiled some seconds after the start, and tells nobody when.
STAY_MILLISECONDS = 6_000
TARGET = 0.9


def visit(bench: Bench, profile: Path, url: str, offline: bool = False) -> float:
    with bench.open_profile(profile, offline=offline) as context:
        page = context.new_page()
        start = load(page, url)
        settle(page)
        page.wait_for_timeout(STAY_MILLISECONDS)
        return start


def row(kind: str, results: dict[str, list[float]]) -> list[str]:
    cells = [kind, *(f"{median(times):,.0f} ms" for times in results.values())]
    if OTHER not in results:
        return cells
    ratio, compared = compare(results[PACKED], results[OTHER])
    return [*cells, *compared, at_most(ratio, TARGET, f"{TARGET:.2f}")]


def measure(bench: Bench) -> Iterator[Table]:
    urls = {PACKED: bench.packed_url} | ({OTHER: bench.other_url} if bench.other_url else {})
    rows = []
    for kind in (ONLINE, OFFLINE):
        with tempfile.TemporaryDirectory() as folder:
            visits = {page: partial(visit, bench, Path(folder, page), url) for page, url in urls.items()}
            for earlier in [*visits.values()] * EARLIER_VISITS:
                earlier()
            trials = {page: partial(each, offline=kind == OFFLINE) for page, each in visits.items()}
            rows.append(row(kind, bench.interleave(trials)))
    compared = ["Packed ÷ other", "In single rounds", "Target"] if OTHER in urls else []
    yield Table("Third and later visits", ["Start", *urls, *compared], rows)
