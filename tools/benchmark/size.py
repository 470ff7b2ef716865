"""What a first visit downloads, the service worker's requests included."""

import gzip
from collections.abc import Iterator

from game.publish.packed_site import packed_site
from game.publish.sources import PAGE
from tools.benchmark.budget import FILE_LIMIT_MB, WIRE_LIMIT_MB
from tools.benchmark.harness import Bench, load, settle
from tools.benchmark.report import Table, at_most


def first_visit(bench: Bench, url: str) -> tuple[int, float]:
    """The requests, and the megabytes of their bodies."""
    bench.host.transfers.clear()
    with bench.new_profile() as context:
        page = context.new_page()
        load(page, url)
        settle(page)
    return len(bench.host.transfers), sum(transfer.wire_bytes for transfer in bench.host.transfers) / 1e6


def measure(bench: Bench) -> Iterator[Table]:
    page = packed_site(bench.sources, bench.runtime)[PAGE]
    # The late stylesheet is the first thing in the body that the start screen can do without.
    first_paint = len(gzip.compress(page[: page.index(b"<style>", page.index(b"<body"))])) / 1e3
    stock_requests, stock = first_visit(bench, bench.source_url)
    requests, wire = first_visit(bench, bench.packed_url)
    file = len(page) / 1e6
    rows = [
        ["Source page, first visit", f"{stock:.2f} MB in {stock_requests} requests", ""],
        [
            "Packed page, first visit",
            f"**{wire:.2f} MB** in {requests} requests",
            at_most(wire, WIRE_LIMIT_MB, f"{WIRE_LIMIT_MB} MB"),
        ],
        ["Start screen and rules, on the wire", f"the first {first_paint:.1f} KB", ""],
        ["The file", f"**{file:.2f} MB**", at_most(file, FILE_LIMIT_MB, f"{FILE_LIMIT_MB} MB")],
    ]
    yield Table("Size", ["What", "Size", "Target"], rows)
