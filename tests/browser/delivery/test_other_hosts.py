"""The packed page among other people's headers and scripts, and in a browser whose extras all fail."""

from playwright.sync_api import expect

from game.publish.cli import site_url
from game.publish.server import CONTENT_TYPES
from tests.browser.delivery.foreign import FOREIGN_FAILURES, NOTE_PHASES
from tests.browser.delivery.playing import LINK, begin, finish, open_ready, play_whole_game
from tests.browser.visitor import Visitor
from tests.games import finished

BREAK_EXTRAS = """
const broken = () => { throw new Error("broken extra") };
AudioContext.prototype.createOscillator = broken;
History.prototype.pushState = History.prototype.replaceState = broken;
Navigator.prototype.vibrate = LockManager.prototype.request = LockManager.prototype.query = broken;
CacheStorage.prototype.open = window.requestIdleCallback = broken;
IDBFactory.prototype.open = () => ({});
"""


def test_a_hosts_charset_and_its_failing_scripts_change_nothing(
    new_page, host, packed_file, monkeypatch, expected_errors, expected_requests
):
    expected_errors += ["foreign", "Content Security Policy"]
    expected_requests.append(host.url + "count.js")
    monkeypatch.setitem(CONTENT_TYPES, ".html", "text/html; charset=ISO-8859-1")
    # The first comes before the page's policy, and so runs. The policy blocks the others.
    early = f"<script>document.addEventListener('readystatechange', () => {{ {FOREIGN_FAILURES} }})</script>"
    blocked = '<script src="count.js"></script><script>count()</script>'
    text = packed_file.read_text().replace("<head>", f"<head>{early}").replace("</head>", f"{blocked}</head>")
    text = text.replace("</script>\n<script type", f"</script>{blocked}<script type", 1)
    page = new_page()
    page.add_init_script(NOTE_PHASES)
    open_ready(page, host.publish("", {"seven.html": text.encode()}.get) + "seven.html" + LINK)
    assert (page.evaluate("document.characterSet"), "failed" in page.evaluate("phases")) == (
        "windows-1252",
        False,
    )
    expect(page.locator("[data-text=bust-points]")).to_have_text("−2")
    begin(page)
    finish(page)


def test_play_goes_on_when_all_that_it_does_not_need_fails(new_page, site, expected_errors):
    expected_errors.append("broken extra")
    page = new_page()
    page.add_init_script(BREAK_EXTRAS)
    with page.expect_console_message(lambda said: "SetbackError" in said.text):
        play_whole_game(page, site)
    expect(page.locator("#crash")).to_have_count(0)


def test_links_keep_the_query_that_the_site_was_built_with(new_page, build_site):
    address = "https://example.org/view?id=7&copy=1"
    me = Visitor(new_page(), build_site(url=site_url(address)).as_uri())
    me.start("deal=7").finish(finished(7).moves).click("share", "name-done")
    assert f"{address}#challenge=" in me["#sharing textarea"].input_value()
