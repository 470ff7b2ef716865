"""The time to `data-phase="ready"`: the packed page and the floor, against the source page."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from tools.benchmark.floor import publish_floor
from tools.benchmark.harness import Bench, load, settle, slow_network
from tools.benchmark.report import Table, at_most

COLD, WARM, SLOW = "Cold", "Warm", "Cold at 10 Mbit/s"
TARGETS = {COLD: 0.40, WARM: 0.50, SLOW: 0.65}


def cold_and_warm(bench: Bench, url: str) -> dict[str, float]:
    with bench.new_profile() as context:
        first = context.new_page()
        cold = load(first, url)
        settle(first)
        return {COLD: cold, WARM: load(context.new_page(), url)}


def starts(bench: Bench, url: str) -> dict[str, float]:
    times = cold_and_warm(bench, url)
    with bench.new_profile() as context:
        page = context.new_page()
        slow_network(page, megabits=10, latency_ms=40)
        return times | {SLOW: load(page, url)}


def row(kind: str, results: dict[str, list[dict[str, float]]]) -> list[str]:
    source, packed, floor = (
        [times[kind] for times in results[page]] for page in ("source", "packed", "floor")
    )
    ratios = [ours / stock for ours, stock in zip(packed, source, strict=True)]
    floor_ratio = median(least / stock for least, stock in zip(floor, source, strict=True))
    return [
        kind,
        *(f"{median(times):,.0f} ms" for times in (source, packed, floor)),
        f"**{median(ratios):.2f}** ({min(ratios):.2f}–{max(ratios):.2f})",
        f"{floor_ratio:.2f}",
        at_most(median(ratios), TARGETS[kind], f"{TARGETS[kind]:.2f}"),
    ]


def measure(bench: Bench) -> Iterator[Table]:
    urls = {"source": bench.source_url, "packed": bench.packed_url, "floor": publish_floor(bench)}
    # A round that does not count, in which the host gzips each file for the first time.
    for url in urls.values():
        cold_and_warm(bench, url)
    results = bench.interleave({page: partial(starts, bench, url) for page, url in urls.items()})
    columns = ["Start", "Source page", "Packed page", "Floor", "Packed ÷ source", "Floor ÷ source", "Target"]
    yield Table("Start-up", columns, [row(kind, results) for kind in TARGETS])
