"""Finds and starts the Chrome or Chromium that the tests, the benchmark and the pictures use.

`python -m tools.chromium` installs one if there is none.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "QUICK_SEVEN_CHROME"
USUAL_PLACES = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# The same engine without a window round it, which saves a third of the processor time of a short visit.
BARE = "chromium-headless-shell"
# No name resolves, so that neither a page under test nor the browser itself can reach beyond loopback.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
MISSING = f"No Chrome or Chromium was found. Install one, or set {SETTING} to its executable."


class BrowserMissingError(Exception):
    pass


def find(playwright: Playwright, bare: bool = False) -> str:
    """From the setting, else PATH and the usual places, else Playwright's own download."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BrowserMissingError(f"{SETTING} is {chosen}, which is not an executable.")
    for place in (BARE, *USUAL_PLACES) if bare else USUAL_PLACES:
        if found := shutil.which(place):
            return found
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    raise BrowserMissingError(MISSING)


def launch(playwright: Playwright, arguments: Sequence[str] = (), bare: bool = False) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright, bare), args=[*ARGUMENTS, *arguments])


def launch_profile(
    playwright: Playwright,
    folder: Path,
    preferences: Mapping[str, object] | None = None,
    arguments: Sequence[str] = (),
    bare: bool = False,
    **options: Any,
) -> BrowserContext:
    """A profile, with its settings and caches on disk as a player's are."""
    (folder / "Default").mkdir(parents=True, exist_ok=True)
    (folder / "Default/Preferences").write_text(json.dumps(preferences or {}), "utf-8")
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find(playwright, bare), args=[*ARGUMENTS, *arguments], **options
    )


def frugal_arguments(playwright: Playwright) -> list[str]:
    """These halve the processor time of a short visit. They are for tests, never for timings.

    They leave out the optimising compiler for WebAssembly, and the address bar's pop-ups, which each
    new window would load. Only the last `--disable-features` counts, so it repeats Playwright's own.
    """
    with launch(playwright) as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    features = [
        *re.findall(r"--disable-features=(\S+)", command),
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
    ]
    return ["--js-flags=--liftoff-only", f"--disable-features={','.join(features)}"]


def installers() -> list[list[str]]:
    commands = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if sys.platform == "linux" and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        commands.append(["sh", "-c", "apt-get update && apt-get install --yes chromium"])
    return commands


def provide(playwright: Playwright) -> str:
    """Finds the browser, trying each way to install one until it does. A wrong setting is not overruled."""
    for command in [] if os.environ.get(SETTING) else installers():
        try:
            return find(playwright)
        except BrowserMissingError:
            subprocess.run(command)
    return find(playwright)


def main() -> None:
    with sync_playwright() as playwright:
        try:
            print(f"The browser for the tests is {provide(playwright)}.")
        except BrowserMissingError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
