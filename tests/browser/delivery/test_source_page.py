"""A bare clone on a static host: the source page as committed, with the CDN answered from the npm install."""

import re

import pytest
from playwright.sync_api import expect

from game.publish.local_site import source_site
from game.publish.runtime import CDN
from game.publish.server import content_type
from game.publish.sources import PAGE
from tests.browser.delivery.foreign import FOREIGN_FAILURES, NOTE_PHASES
from tests.browser.delivery.playing import expect_failure, expect_phase, open_ready, play_whole_game
from tools.hosting import folder_site
from tools.trees import DEFAULTS, copy_sources


@pytest.fixture
def sources(tmp_path):
    return copy_sources(tmp_path)


@pytest.fixture
def page(new_page, installed, host, expected_requests):
    def answer(route):
        path = files[route.request.url.removeprefix(CDN)]
        route.fulfill(
            path=path, content_type=content_type(path.name), headers={"Access-Control-Allow-Origin": "*"}
        )

    files = installed.cdn_files()
    expected_requests += [CDN, host.url + "clone/"]
    page = new_page()
    page.context.route(CDN + "**", answer)
    return page


@pytest.fixture
def publish(host, sources):
    return lambda: host.publish("clone/", folder_site(sources.root))


def test_a_bare_clone_plays_under_a_sub_path_and_fetches_one_language(page, publish):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.partition("/languages/")[2]))
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['ru']})")
    play_whole_game(page, publish())
    expect(page.locator("#again")).to_have_text(re.compile("^[А-я ё]+$"))
    assert set(fetched) == {"", "page.js", "messages.json", "ru.json"}


def test_the_failures_of_a_hosts_own_scripts_do_not_stop_it(page, publish, sources, expected_errors):
    expected_errors += ["foreign", "404"]
    foreign = f'<script src="gone.js"></script><script>fetch("gone.json"); {FOREIGN_FAILURES}</script>'
    sources.path(PAGE).write_text(sources.text(PAGE).replace("</head>", foreign + "</head>"), "utf-8")
    page.add_init_script(NOTE_PHASES)
    assert "failed" not in open_ready(page, publish()).evaluate("phases")


def test_no_charset_of_a_hosts_can_garble_it(sources):
    read_as_the_page = (name for name in sources.site_files() if name.endswith((".html", ".css", ".js")))
    assert [name for name in read_as_the_page if not sources.read(name).isascii()] == []


def test_the_dev_form_needs_no_cdn(new_page, host, sources, installed, expected_requests):
    expected_requests.append(host.url)
    open_ready(new_page(), host.publish("", source_site(sources, installed)))


def test_opened_from_disk_it_says_what_to_run(page, sources, expected_errors, expected_requests):
    expected_errors += ["file://", "pyscript.toml"]
    expected_requests.append(sources.root.as_uri())
    page.goto(sources.path(PAGE).as_uri())
    expect_failure(page, "python3 -m game")


@pytest.mark.parametrize("file", ["core.js", "pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip"])
def test_a_failed_download_of_the_runtime_is_named(page, publish, expected_errors, file):
    # The runtime reports this in many ways of its own.
    expected_errors.append("")
    page.route(f"{CDN}**/{file}", lambda route: route.abort())
    page.goto(publish())
    expect_failure(page, file)


def test_a_missing_module_is_named(page, publish, sources, expected_errors):
    expected_errors += ["404", "defaults.py", "[404]"]
    sources.path(DEFAULTS).unlink()
    page.goto(publish())
    expect_failure(page, DEFAULTS)


def test_a_silent_cdn_is_reported_and_waited_for(page, publish):
    held = []
    page.clock.install()
    page.route(f"{CDN}**/core.js", lambda route: held.append(route))
    with page.expect_request("**/core.js"):
        page.goto(publish(), wait_until="commit")
    expect(page.locator("#progress")).to_be_visible()
    page.clock.fast_forward("02:00")
    expect_failure(page, "stalled")
    held[0].fallback()
    expect_phase(page, "ready")
