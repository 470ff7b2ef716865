import pytest
from playwright.sync_api import expect

from game.text import page
from game.text.catalogue import N_
from tests.browser.delivery.playing import expect_failure
from tests.languages import speaking

BEFORE_PYTHON = "WebAssembly.instantiate = () => new Promise(() => {})"
NOTE_UNPACKING = """window.unpacked = 0;
window.DecompressionStream = class extends DecompressionStream {
    constructor(kind) { super(kind); unpacked++ }
}"""


def said(tag, message):
    with speaking(tag):
        return message()


@pytest.mark.parametrize(
    ("liked", "tag"),
    [(["pt-BR", "en"], "pt"), (["sw", "zh-CN"], "zh-Hans"), (["en-GB", "de"], "en"), (["sw"], "en")],
)
def test_the_start_screen_and_the_rules_are_in_the_browsers_language_before_python_runs(me, liked, tag):
    me.page.add_init_script(
        f"{BEFORE_PYTHON}; Object.defineProperty(navigator, 'languages', {{value: {liked}}})"
    )
    me.open(phase="loading").sees("#start", said(tag, N_("Play"))).click("start", "open-rules")
    me.sees("#rules", said(tag, page.MESSAGES["seven-title"])).sees("#rules .chip >> nth=0", "+7")
    me.sees("#loading-text", said(tag, page.MESSAGES["starting"]))
    expect(me["#close-rules"]).to_have_accessible_name(said(tag, N_("Close")))
    expect(me["html"]).to_have_attribute("lang", tag)


def test_a_failure_is_in_the_browsers_language(new_page, site):
    old = new_page(locale="ru")
    old.add_init_script("delete window.DecompressionStream")
    old.goto(site)
    expect_failure(old, said("ru", page.MESSAGES["unsupported"]))


def test_the_setting_changes_everything_at_once_in_a_paused_game_and_lasts(visit):
    me = visit(locale="de-AT", reduced_motion="reduce")
    me.page.add_init_script(NOTE_UNPACKING)
    before = me.start("deal=7").place("RL").table
    me.page.wait_for_function("() => quickSeven.offline !== 'pending'")
    unpacked = me.page.evaluate("unpacked")
    me.click("pause", "pause-settings")["#language"].focus()
    me["#language"].select_option("ar")
    expect(me.sees("#language-note", "ar.po")["#language"]).to_be_focused()
    assert me.page.evaluate("[document.dir, unpacked]") == ["rtl", unpacked + 2]
    me.click("close-settings").sees("#resume", said("ar", N_("Resume"))).click("resume")
    expect(me["#hole"]).to_have_accessible_name(said("ar", N_("Hole card")))
    assert me.table == before
    assert me.centre("#hand-left")["x"] < me.centre("#hand-right")["x"]
    assert me.press("1").drawn().records("playing")[0].moves == "RLL"
    me.reload("paused").click("pause-settings")["#language"].select_option("en")
    me.click("close-settings", "menu").sees(".tagline", "Three hands").sees("#open-rules", "Rules")
    assert me.page.evaluate("document.dir") == "ltr"
