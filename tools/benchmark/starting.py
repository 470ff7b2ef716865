"""What a visit downloads, and its time to `data-phase="ready"`: cold, warm and returning."""

import gzip
import tempfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from statistics import median

from game.publish.library import compile_library
from game.publish.local_site import source_site
from game.publish.packed_site import packed_site
from game.publish.runtime import PYODIDE
from game.publish.runtime_changes import lock_without_packages
from game.publish.sources import PAGE
from tools.benchmark.budget import FILE_LIMIT_MB, LANGUAGES_LIMIT_KB, WIRE_LIMIT_MB, languages_on_the_wire
from tools.benchmark.harness import GAME, OTHER, Bench, load, settle, slow_network
from tools.benchmark.report import Table, at_most, compare

COLD, WARM, SLOW = "Cold", "Warm", "Cold at 10 Mbit/s"
ONLINE, OFFLINE = "Returning", "Returning offline"
FLOOR, SOURCE = "Floor", "Source page"
TARGETS = {
    FLOOR: {COLD: 1.25, WARM: 1.25},
    SOURCE: {COLD: 0.40, WARM: 0.50, SLOW: 0.65},
    OTHER: {COLD: 1.0, WARM: 1.0, ONLINE: 0.9, OFFLINE: 0.9},
}
EARLIER_VISITS = 2
# Chromium stores what it has compiled some seconds after the start, and tells nobody when.
STAY_MILLISECONDS = 6_000
FLOOR_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="modulepreload" href="pyodide.asm.mjs">
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  (await loadPyodide()).runPython("pass");
  document.documentElement.dataset.phase = "ready";
</script>
"""

Starts = dict[str, float]
"""The milliseconds of each kind of start."""


def publish_floor(bench: Bench) -> str:
    """Pyodide booting to run `pass` on the trimmed library, with no PyScript or game."""
    pyodide = bench.runtime.modules / PYODIDE
    files = {
        "index.html": FLOOR_PAGE,
        "python_stdlib.zip": compile_library(bench.sources, bench.runtime).archive.read_bytes(),
        "pyodide-lock.json": lock_without_packages(bench.runtime).encode(),
        **{
            name: (pyodide / name).read_bytes()
            for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        },
    }
    return bench.host.publish("floor/", files.get)


def download(bench: Bench, name: str, url: str) -> list[str]:
    """A first visit, the service worker's requests included."""
    transfers = bench.host.transfers
    transfers.clear()
    with bench.new_profile() as context:
        load(page := context.new_page(), url)
        settle(page)
    wire = sum(transfer.wire_bytes for transfer in transfers) / 1e6
    target = at_most(wire, WIRE_LIMIT_MB, f"{WIRE_LIMIT_MB} MB") if name == GAME else ""
    return [f"{name}, first visit", f"{wire:.2f} MB in {len(transfers)} requests", target]


def size(bench: Bench, urls: Mapping[str, str]) -> Table:
    """It comes before any timing, since the host gzips each file when it is first asked for."""
    page = packed_site(bench.sources, bench.runtime)[PAGE]
    first_paint = len(gzip.compress(page[: page.index(b"<script>", page.index(b"<body"))])) / 1e3
    file, languages = len(page) / 1e6, languages_on_the_wire(page) / 1e3
    rows = [
        *(download(bench, name, url) for name, url in urls.items()),
        ["Start screen and rules, on the wire", f"the first {first_paint:.1f} KB", ""],
        [
            "The translations, on the wire",
            f"{languages:.0f} KB",
            at_most(languages, LANGUAGES_LIMIT_KB, f"{LANGUAGES_LIMIT_KB} KB"),
        ],
        ["The file", f"{file:.2f} MB", at_most(file, FILE_LIMIT_MB, f"{FILE_LIMIT_MB} MB")],
    ]
    return Table("Size", ["What", "Size", "Target"], rows)


def cold_and_warm(bench: Bench, url: str) -> Starts:
    with bench.new_profile() as context:
        cold = load(first := context.new_page(), url)
        settle(first)
        return {COLD: cold, WARM: load(context.new_page(), url)}


def also_slowly(bench: Bench, url: str) -> Starts:
    times = cold_and_warm(bench, url)
    with bench.new_profile() as context:
        slow_network(page := context.new_page(), megabits=10, latency_ms=40)
        return times | {SLOW: load(page, url)}


def visit(bench: Bench, profile: Path, url: str, offline: bool = False, stay: int = 0) -> float:
    with bench.open_profile(profile, offline=offline) as context:
        start = load(page := context.new_page(), url)
        settle(page)
        page.wait_for_timeout(stay)
        return start


def online_and_offline(bench: Bench, profile: Path, url: str) -> Starts:
    return {ONLINE: visit(bench, profile, url), OFFLINE: visit(bench, profile, url, offline=True)}


def timed(bench: Bench, trials: Mapping[str, Callable[[], Starts]]) -> Table:
    results = bench.interleave(trials)
    rows = []
    for kind in results[GAME][0]:
        times = {name: [starts[kind] for starts in rounds] for name, rounds in results.items()}
        for name, theirs in times.items():
            ratio, cells = compare(times[GAME], theirs)
            target = TARGETS.get(name, {}).get(kind)
            compared = [*cells, at_most(ratio, target, f"{target:.2f}") if target else ""]
            rows.append([kind, name, f"{median(theirs):,.0f} ms", *([""] * 3 if name == GAME else compared)])
    return Table("Start-up", ["Start", "Page", "Time", "The game ÷ it", "In single rounds", "Target"], rows)


def startup(bench: Bench) -> Iterator[Table]:
    """Size, and cold and warm starts beside the floor."""
    urls = bench.checkouts | {FLOOR: publish_floor(bench)}
    yield size(bench, urls)
    yield timed(bench, {name: partial(cold_and_warm, bench, url) for name, url in urls.items()})


def source(bench: Bench) -> Iterator[Table]:
    """The same beside the source page, and on a slow link too."""
    source_url = bench.host.publish("source/", source_site(bench.sources, bench.runtime))
    urls = bench.checkouts | {FLOOR: publish_floor(bench), SOURCE: source_url}
    yield size(bench, urls)
    yield timed(bench, {name: partial(also_slowly, bench, url) for name, url in urls.items()})


def returning(bench: Bench) -> Iterator[Table]:
    """Third and later visits, in a browser that was restarted since the last."""
    with tempfile.TemporaryDirectory() as folder:
        trials = {}
        for name, url in bench.checkouts.items():
            for _ in range(EARLIER_VISITS):
                visit(bench, Path(folder, name), url, stay=STAY_MILLISECONDS)
            trials[name] = partial(online_and_offline, bench, Path(folder, name), url)
        yield timed(bench, trials)
