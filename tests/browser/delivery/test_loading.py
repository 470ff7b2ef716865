"""The packed page as it arrives, slowly, in part, or in a browser that makes things hard."""

import gzip
import queue

import pytest
from playwright.sync_api import expect

from game.publish.server import Handler, Server
from tests.browser.delivery.playing import (
    LINK,
    expect_failure,
    expect_phase,
    finish,
    play_whole_game,
)
from tests.browser.visitor import MOVING, NO_TIPS, Visitor
from tools.hosting import running

# What a server may send before it hears from the browser again: ten packets.
FIRST_FLIGHT_BYTES = 14_000
DEMO_TOTAL = """() => [...document.querySelectorAll(".demo b")]
    .filter(total => total.checkVisibility({opacityProperty: true})).map(total => total.textContent).join()"""
REPLAY_DEMO = "document.querySelector('.demo').append(...document.querySelector('.demo').children)"


class Trickle(Handler):
    """Sends the page up to each offset that the test gives it, and hangs up at None."""

    def send_file(self, name, body):
        self.begin_file(name, len(body), {})
        self.close_connection = True
        sent = 0
        while (offset := self.server.offsets.get()) is not None:
            self.wfile.write(body[sent:offset])
            sent = offset


@pytest.fixture(scope="module")
def text(packed_file):
    return packed_file.read_bytes()


@pytest.fixture
def trickle(text, expected_errors):
    # What the browser says when the server hangs up, as it does when the test ends.
    expected_errors.append("ERR_CONTENT_LENGTH_MISMATCH")
    server = Server({"index.html": text}.get, 0, Trickle)
    server.offsets = queue.SimpleQueue()
    with running(server):
        yield server
        server.offsets.put(None)


def receive(page, trickle, offset):
    trickle.offsets.put(offset)
    page.goto(trickle.url + LINK, wait_until="commit")
    return page


def wait_for_progress(page, least):
    page.wait_for_function("(least) => document.getElementById('progress')?.value >= least", arg=least)
    return page.evaluate("document.getElementById('progress').value")


def expect_failure_in_time(page, words):
    """Winds the clock on more than once, since a last chunk on its way rightly starts the wait afresh."""
    for _ in range(20):
        page.clock.fast_forward("00:20")
    expect_failure(page, words)


@pytest.mark.parametrize("has_played", [False, True])
def test_only_a_newcomer_sees_the_pitch_and_python_moves_nothing(new_page, trickle, text, has_played):
    page = new_page(viewport={"width": 320, "height": 568}, **MOVING)
    Visitor(page, trickle.url).store(NO_TIPS if has_played else {})
    trickle.offsets.put(text.index(b"</dialog>"))
    page.goto(trickle.url, wait_until="commit")
    expect(page.locator("#open-rules")).to_be_visible()
    expect(page.locator(".demo")).to_be_visible(visible=not has_played)
    before = page.locator("#start").bounding_box()
    trickle.offsets.put(len(text))
    expect(page.locator("#daily")).to_be_in_viewport(ratio=1)
    expect(page.locator(".demo")).to_be_visible(visible=not has_played)
    assert page.locator("#start").bounding_box() == pytest.approx(before, abs=2)


def test_the_start_screen_and_the_rules_work_from_the_first_kilobytes_and_the_bar_follows_the_rest(
    new_page, trickle, text
):
    first = text.index(b"</dialog>") + len(b"</dialog>")
    assert len(gzip.compress(text[:first])) < FIRST_FLIGHT_BYTES
    page = receive(new_page(**MOVING), trickle, first)
    expect(page.locator("#start")).to_be_visible()
    page.wait_for_function(f"() => ({DEMO_TOTAL})() == 7")
    assert page.evaluate(f"{REPLAY_DEMO}, ({DEMO_TOTAL})()") == "2"
    page.click("#open-rules")
    expect(page.locator("#rules")).to_be_visible()
    page.click("#close-rules")
    expect(page.locator("#rules")).to_be_hidden()
    expect_phase(page, "loading")
    for share in (0.25, 0.5, 0.75):
        trickle.offsets.put(int(len(text) * share))
        assert wait_for_progress(page, share - 0.07) < share + 0.03


def test_start_pressed_early_is_remembered(new_page, trickle, text):
    page = receive(new_page(), trickle, len(text) // 2)
    page.click("#start")
    expect(page.locator("#loading-text")).to_contain_text("Your game starts")
    trickle.offsets.put(len(text))
    expect_phase(page, "playing")
    finish(page)


def test_start_pressed_early_begins_paused_in_a_hidden_tab(new_page, trickle, text):
    page = receive(new_page(), trickle, len(text) // 2)
    page.click("#start")
    # Playwright keeps every tab visible, so the page is only told that it is hidden.
    page.evaluate(
        "Object.defineProperties(document, {hidden: {value: true}, visibilityState: {value: 'hidden'}})"
    )
    trickle.offsets.put(len(text))
    expect_phase(page, "paused")


def test_a_stalled_download_says_so_and_may_yet_finish(new_page, trickle, text):
    page = new_page()
    page.clock.install()
    wait_for_progress(receive(page, trickle, len(text) // 2), 0.4)
    expect_failure_in_time(page, "stalled")
    trickle.offsets.put(len(text))
    expect_phase(page, "ready")


def test_a_cut_connection_says_so(new_page, trickle, text):
    page = new_page()
    page.clock.install()
    wait_for_progress(receive(page, trickle, len(text) // 2), 0.4)
    trickle.offsets.put(None)
    expect_failure_in_time(page, "eload")


@pytest.mark.parametrize("place", [b"function cleanCopy", b'"python_stdlib.zip" data-last', b'"late.bundle"'])
def test_a_truncated_file_says_so(new_page, text, tmp_path, place):
    (tmp_path / "cut.html").write_bytes(text[: text.index(place) + 100])
    page = new_page()
    page.goto((tmp_path / "cut.html").as_uri())
    expect_failure(page, "incomplete")


def test_a_damaged_file_says_so(new_page, text, tmp_path, expected_errors):
    expected_errors.append("")
    middle = text.index(b'"pyodide.asm.wasm" data-last>') + 100
    (tmp_path / "damaged.html").write_bytes(text[:middle] + b"AAAAAAAA" + text[middle + 8 :])
    page = new_page()
    page.goto((tmp_path / "damaged.html").as_uri())
    expect_failure(page, "damaged")


def test_an_exception_at_start_up_says_so_and_logs_its_traceback(new_page, ten_for_a_seven, expected_errors):
    expected_errors.append("seven must be a whole number")
    page = new_page()
    # A build would refuse defaults that are bad everywhere.
    page.add_init_script("window.spoilt = true")
    with page.expect_console_message(lambda said: 'defaults.py", line' in said.text):
        page.goto(ten_for_a_seven.as_uri())
    expect_failure(page, "could not start")


def test_reload_tries_again(new_page, host, text):
    files = {"game.html": text[: len(text) // 2]}
    page = new_page()
    page.goto(host.publish("", files.get) + "game.html")
    expect_failure(page, "incomplete")
    files["game.html"] = text
    page.click("#failure-reload")
    expect_phase(page, "ready")


def test_without_javascript_it_says_so(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    assert "needs JavaScript" in page.inner_text("body")
    expect(page.locator("#progress")).to_be_hidden()


@pytest.mark.parametrize(
    "lack", ["delete window.WebAssembly", "delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_an_unsupported_browser_is_told_so_and_can_read_the_rules(new_page, site, lack):
    page = new_page()
    page.add_init_script(lack)
    page.goto(site)
    expect_failure(page, "This browser cannot run the game")
    page.click("#open-rules")
    expect(page.locator("#rules")).to_be_visible()


def test_a_browser_that_refuses_the_webassembly_is_told_so(new_page, site):
    page = new_page()
    page.add_init_script("WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8))")
    page.goto(site)
    expect_failure(page, "This browser cannot run the game")


def test_it_plays_without_stack_switching_or_native_base64(new_page, site):
    page = new_page()
    page.add_init_script(
        "delete WebAssembly.Suspending; delete WebAssembly.promising; delete Uint8Array.fromBase64"
    )
    play_whole_game(page, site)


def test_stack_switching_which_can_crash_chromium_goes_unused_and_the_policy_is_in_force(
    new_page, site, expected_errors
):
    expected_errors.append("Content Security Policy")
    page = new_page()
    page.add_init_script("WebAssembly.promising = () => { throw new Error('stack switching') }")
    play_whole_game(page, site)
    fetched = page.evaluate("() => fetch('data:,elsewhere').then(() => 'fetched', () => 'refused')")
    page.evaluate("document.body.setAttribute('onclick', 'window.ran = true'); document.body.click()")
    assert (fetched, page.evaluate("window.ran")) == ("refused", None)


def test_it_plays_with_site_data_blocked(new_profile, site):
    page = new_profile({"profile": {"default_content_setting_values": {"cookies": 2}}}).new_page()
    play_whole_game(page, site)
    assert (
        page.evaluate("() => { try { localStorage } catch (error) { return error.name } }") == "SecurityError"
    )
    page.wait_for_function("() => quickSeven.offline === 'no'")


def test_it_plays_from_a_host_without_https(new_page, packed_file, expected_requests):
    address = "http://games.test/seven.html"
    expected_requests.append(address)
    page = new_page()
    page.route(address, lambda route: route.fulfill(path=packed_file))
    play_whole_game(page, address)
    assert not page.evaluate("isSecureContext")
