"""An owner's credit, from the sheet where it is typed to the start screen of their copy."""

from playwright.sync_api import expect

from game import __version__
from game.publish.sources import PAGE
from tests.browser.visitor import Visitor

TEXT = 'نادي <b>"Elm"</b> & $& friends'
# The script would fail the test, if it ever ran.
LOGO = b"""<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">
<script>console.error("The logo ran.")</script><circle cx="45" cy="15" r="12"/></svg>"""
HOLD_PYTHON = """{
    const instantiate = WebAssembly.instantiate, released = new Promise(go => window.startPython = go);
    WebAssembly.instantiate = (...given) => released.then(() => instantiate(...given));
}"""


def downloaded(me, button):
    with me.page.expect_download() as download:
        me.click(button)
    return download.value.path().read_bytes()


def choose(me, contents):
    me["#logo-file"].set_input_files({"name": "logo.png", "mimeType": "image/png", "buffer": contents})
    return me


def test_it_shows_before_python_and_not_in_play_and_goes_into_copies_of_the_copy(me, tmp_path):
    me.resize(320, 568).open().click("open-settings", "open-house-rules", "open-credit")
    me["#credit-text"].fill(TEXT)
    me["#credit-url"].fill("example.org/club")
    choose(me, b"Minutes").sees("#logo-status", "not a picture")
    expect(choose(me, LOGO)["#credit-preview a img"]).to_have_js_property("naturalWidth", 90)
    (tmp_path / PAGE).write_bytes(copy := downloaded(me, "save-credited"))

    me.page.add_init_script(HOLD_PYTHON)
    me.page.context.set_offline(True)
    me = Visitor(me.page, (tmp_path / PAGE).as_uri()).open(phase="loading")
    link = me["#credit a"]
    expect(link).to_have_text(TEXT)
    expect(link).to_have_attribute("href", "https://example.org/club")
    expect(link).to_have_css("direction", "rtl")
    expect(me["#credit img"]).to_have_js_property("naturalWidth", 90)
    me.page.wait_for_function("() => document.fonts.size")
    place = link.bounding_box()
    me.page.evaluate("startPython()")
    me.wait("ready")
    assert link.bounding_box() == place
    assert me["main"].evaluate("main => main.scrollHeight - main.clientHeight") == 0

    me.click("open-settings").sees("#version", __version__)
    me.click("open-licences").sees("#licence-notices", "Mozilla Public License")
    assert downloaded(me.click("close-licence-notices"), "save-offline") == copy
    assert downloaded(me.click("open-settings", "open-house-rules"), "own-copy") == copy
    me.click("close-house-rules", "close-settings").start()
    expect(link).to_be_hidden()
