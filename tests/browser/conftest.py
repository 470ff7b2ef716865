"""The packed page, hosted as on GitHub Pages, and Chromium pages that fail a test on any surprise."""

import functools
import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from game.publish import runtime
from game.publish.app_files import ICON_SIZES, MANIFEST
from game.publish.packed_site import WORKER, packed_site, write_site
from game.publish.server import HOST
from game.publish.sources import PAGE, Sources
from tests.browser.visitor import Visitor
from tools import chromium
from tools.hosting import Host, folder_site, running
from tools.trees import STANDARD_RULES, copy_sources

# Long enough for Python to start on a slow, busy machine. Only a failing test waits this long.
PATIENCE_MS = 1_000 * int(os.environ.get("PATIENCE_SECONDS", "40"))
# The service worker answers for the WebAssembly.
SITE_FILES = {"", PAGE, WORKER, MANIFEST, *ICON_SIZES, "pyodide.asm.wasm"}
# The service worker asks for its own folder without the last slash.
FOLDERS = {"seven", "beta"}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def frugal_arguments(playwright):
    return chromium.frugal_arguments(playwright)


@pytest.fixture(scope="session")
def browser(playwright, frugal_arguments):
    with chromium.launch(playwright, frugal_arguments, bare=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def installed():
    return runtime.install(Sources.find())


@pytest.fixture(scope="session")
def build_site(tmp_path_factory, installed):
    """Builds the site with an expression as its default rules, and returns the path of its `index.html`."""

    @functools.cache
    def build(default_rules=STANDARD_RULES, url=""):
        sources = copy_sources(tmp_path_factory.mktemp("source"), default_rules)
        folder = tmp_path_factory.mktemp("site")
        write_site(packed_site(sources, installed, url), folder)
        return folder / PAGE

    return build


@pytest.fixture(scope="session")
def packed_file(build_site):
    return build_site()


@pytest.fixture(scope="session")
def ten_for_a_seven(build_site):
    """A host's own defaults, which fail on a page that sets `spoilt`. Other defaults need a new compile."""
    is_spoilt = '__file__.startswith("/home/pyodide/") and hasattr(__import__("js"), "spoilt")'
    return build_site(f"Rules(seven=-1 if {is_spoilt} else 10)")


@pytest.fixture(scope="session")
def site(packed_file):
    with running(host := Host()):
        yield host.publish("games/seven/", folder_site(packed_file.parent))


@pytest.fixture
def host():
    """An origin of this test's own, with nothing published on it yet."""
    with running(host := Host()):
        yield host


@pytest.fixture(scope="session")
def axe_source():
    """The text of axe-core, for `page.evaluate`: the page's policy would refuse it as a script."""
    return (runtime.install(Sources.find(), with_test_tools=True).modules / "axe-core/axe.min.js").read_text(
        "utf-8"
    )


@pytest.fixture
def expected_errors():
    """Add a part of each console error or page error that the test provokes on purpose."""
    return []


@pytest.fixture
def expected_requests():
    """Add the start of each address that the page may ask for, beyond the packed site's own files."""
    return []


def is_the_sites_own(request):
    address = urlsplit(request.url)
    if address.scheme in ("blob", "data"):
        return True
    if request.is_navigation_request():
        return address.scheme == "file" or address.hostname == HOST
    return address.hostname == HOST and address.path.rpartition("/")[2] in {*SITE_FILES, *FOLDERS}


@pytest.fixture
def watch(expected_errors, expected_requests):
    """Call it with a context, and any error or stray request of any of its pages fails the test."""
    errors, strays = [], []

    def start(context):
        context.set_default_timeout(PATIENCE_MS)
        context.on(
            "console", lambda said: said.type == "error" and errors.append(f"{said.text} {said.location}")
        )
        context.on("weberror", lambda raised: errors.append(f"{raised.error}\n{raised.error.stack}"))
        context.on("request", lambda request: is_the_sites_own(request) or strays.append(request.url))
        return context

    yield start
    assert [error for error in errors if not any(part in error for part in expected_errors)] == []
    assert [url for url in strays if not url.startswith(tuple(expected_requests))] == []


@pytest.fixture
def new_page(browser, watch):
    """Opens a blank page in a fresh, watched context. Takes the options of `Browser.new_context`.

    Motion would be most of a game's processor time, so a test that it bears on asks for `MOVING`.
    """
    contexts, usual = [], {"service_workers": "block", "reduced_motion": "reduce"}

    def open_page(**options):
        contexts.append(watch(browser.new_context(**usual | options)))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def new_profile(playwright, frugal_arguments, watch, tmp_path_factory):
    """Starts a watched browser whose profile is on disk. Takes Chromium's preferences."""
    with ExitStack() as browsers:

        def open_profile(preferences=None, bare=False):
            folder = tmp_path_factory.mktemp("profile")
            launched = chromium.launch_profile(
                playwright, folder, preferences, frugal_arguments, bare, reduced_motion="reduce"
            )
            return watch(browsers.enter_context(launched))

        yield open_profile


@pytest.fixture
def visit(new_page, site):
    """Makes a visitor with a browser of their own, who has not opened the page yet."""
    return lambda **options: Visitor(new_page(**options), site)


@pytest.fixture
def me(visit):
    return visit()
