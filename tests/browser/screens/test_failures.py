"""How the page opens and closes its views when one fails, when two are alike, and in a new language."""

import json

from playwright.sync_api import expect

from game import __version__

BREAK_RECORDS = """() => {
    const set = Element.prototype.setAttribute;
    Element.prototype.setAttribute = function (name, value) {
        if (value === "filter") throw new Error("provoked by the test");
        set.call(this, name, value);
    };
}"""


def test_no_view_leaves_the_page_dead(me, expected_errors):
    expected_errors.append("provoked by the test")
    me.start("deal=7").place("RL").press("p").click("pause-settings").sees("#version", __version__)
    me["#language"].focus()
    me["#language"].select_option("de")
    me.sees("#settings-title", "Einstellungen")
    expect(me["#language"]).to_be_focused()
    me["#language"].select_option("en")
    me.sees("#settings-title", "Settings").click("close-settings")
    expect(me["#pause-settings"]).to_be_focused()

    me.click("menu").page.evaluate(BREAK_RECORDS)
    for _ in range(2):
        me.click("open-records").sees("#crash", "Something went wrong").click("close-crash")
    me.click("resume").wait("playing").press("p").click("menu")

    trail = json.dumps([["ToSettings"], ["ToKeys"], ["ToSettings"], ["ToRecords"]])
    me.page.add_init_script(f"sessionStorage['quick-seven:trail'] = {trail!r}")
    me.reload("paused").click("close-records", "close-settings", "close-keys", "close-settings")
    me.click("resume").wait("playing")
