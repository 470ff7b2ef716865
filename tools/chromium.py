"""Finds and starts the Chrome or Chromium that the tests, the benchmark and the pictures use."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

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
# No name resolves, so that neither a page under test nor the browser itself can reach beyond loopback.
ARGUMENTS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
MISSING = f"No Chrome or Chromium was found. Install one, or set {SETTING} to its executable."


class BrowserMissingError(Exception):
    pass


def find(playwright: Playwright) -> str:
    """From the setting, else PATH and the usual places, else Playwright's own download."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BrowserMissingError(f"{SETTING} is {chosen}, which is not an executable.")
    for place in USUAL_PLACES:
        if found := shutil.which(place):
            return found
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    raise BrowserMissingError(MISSING)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=ARGUMENTS)
