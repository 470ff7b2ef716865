"""What every topic needs: the pages on a loopback host, new browser profiles, and interleaved rounds."""

import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from game.publish import runtime
from game.publish.packed_site import packed_site
from game.publish.server import Site
from game.publish.sources import Sources
from tools import chromium
from tools.hosting import Host, folder_site, running
from tools.trees import copy_sources

Result = TypeVar("Result")

GAME, OTHER = "The game", "Other checkout"

# Timed inside the page, from the start of navigation, so that the driver's own delays do not count.
STOPWATCH = """
window.readyAt = new Promise((resolve, reject) => {
  new MutationObserver(() => {
    const { phase } = document.documentElement.dataset;
    if (phase === "failed") reject(new Error(document.getElementById("failure").textContent));
    else if (phase && phase !== "loading") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
});
"""


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    host: Host
    sources: Sources
    runtime: runtime.Runtime
    rounds: int
    packed_url: str
    other_url: str | None
    """The packed page of another checkout, to compare with."""
    peer: Path | None
    """A folder with the game 2048 in it, to compare with."""

    @property
    def checkouts(self) -> dict[str, str]:
        """The address of each one's packed page."""
        return {GAME: self.packed_url} | ({OTHER: self.other_url} if self.other_url else {})

    @contextmanager
    def new_profile(self, **options: Any) -> Iterator[BrowserContext]:
        """A browser that has never been anywhere, with caches on disk as a player's has."""
        with tempfile.TemporaryDirectory() as profile, self.open_profile(Path(profile), **options) as context:
            yield context

    @contextmanager
    def open_profile(self, folder: Path, **options: Any) -> Iterator[BrowserContext]:
        """A newly started browser, with whatever an earlier one left in this folder."""
        with chromium.launch_profile(self.playwright, folder, **options) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(STOPWATCH)
            yield context

    def interleave(self, trials: Mapping[str, Callable[[], Result]]) -> dict[str, list[Result]]:
        """Each trial once a round, in rotating order, so that a drifting machine favours none."""
        names = list(trials)
        results: dict[str, list[Result]] = {name: [] for name in names}
        for round_number in range(self.rounds):
            first = round_number % len(names)
            for name in names[first:] + names[:first]:
                results[name].append(trials[name]())
        return results

    def conditions(self) -> str:
        with chromium.launch(self.playwright) as browser:
            machine = f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores"
            return f"Headless Chromium {browser.version} on {machine}; {self.rounds} rounds."


@contextmanager
def open_bench(rounds: int, other_checkout: Path | None = None, peer: Path | None = None) -> Iterator[Bench]:
    host = Host()
    with tempfile.TemporaryDirectory() as folder, running(host), sync_playwright() as playwright:
        sources = copy_sources(Path(folder))
        installed = runtime.install(sources)
        packed_url = host.publish("packed/", packed_site(sources, installed).get)
        other_url = host.publish("other/", built_by_itself(other_checkout)) if other_checkout else None
        yield Bench(playwright, host, sources, installed, rounds, packed_url, other_url, peer)


def built_by_itself(checkout: Path) -> Site:
    """Another checkout's site, from its own packer."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "build", folder]
        subprocess.run(command, cwd=checkout, stdout=subprocess.DEVNULL, check=True)
        return folder_site(Path(folder))


def load(page: Page, url: str) -> float:
    """Opens a page, and returns the milliseconds until Python had it ready."""
    page.goto(url, wait_until="commit")
    return float(page.evaluate("window.readyAt"))


def settle(page: Page) -> None:
    """Waits until a packed page has stored itself for use offline, the last thing that it does unasked."""
    page.wait_for_function("() => window.quickSeven?.offline !== 'pending'")


def open_table(page: Page, url: str, slowdown: int = 1) -> None:
    """Starts the game that the address offers. The processor is slowed from the press on Play."""
    load(page, url)
    settle(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.click("#start")
    page.wait_for_selector("html[data-phase=playing]", state="attached")


def slow_network(page: Page, megabits: float, latency_ms: int) -> None:
    speed = megabits * 1e6 / 8
    conditions = {
        "offline": False,
        "latency": latency_ms,
        "downloadThroughput": speed,
        "uploadThroughput": speed,
    }
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions)
