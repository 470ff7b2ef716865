"""The typeface, and what must hold in another script or at another size of text."""

from playwright.sync_api import expect

from game.app.learn.guide import STEPS
from tests.games import finished

LOADED = "[...document.fonts].filter(face => face.family == 'Nunito' && face.status == 'loaded').length == 2"
# From left to right, each arrow's icon, and whether a style turns it round.
ARROWS = """arrows => arrows.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
    .map(arrow => [arrow.dataset.icon, getComputedStyle(arrow, "::before").scale])"""


def expect_the_typeface_and_its_notice(me):
    me.page.wait_for_function(f"() => {LOADED}")
    me.devtools.send("DOM.enable")
    me.devtools.send("CSS.enable")
    root = me.devtools.send("DOM.getDocument")["root"]["nodeId"]
    start = me.devtools.send("DOM.querySelector", {"nodeId": root, "selector": "#start"})
    assert [
        font["isCustomFont"] for font in me.devtools.send("CSS.getPlatformFontsForNode", start)["fonts"]
    ] == [True]
    assert "The Nunito Project Authors" in me["#licences"].text_content()


def test_in_arabic_the_arrows_point_outward_and_earlier_is_on_the_left_except_in_the_calendar(visit):
    me = visit(locale="ar").start("deal=11").finish(finished(11).moves)
    for path, within, expected in (
        (["review"], "#panel", [["previous", "none"], ["next", "none"]]),
        (
            ["close-review", "menu", "open-records", "records-calendar"],
            "#calendar",
            [["next", "-1 1"], ["previous", "-1 1"]],
        ),
    ):
        arrows = me.click(*path)[f"{within} :is([data-icon=previous], [data-icon=next])"]
        expect(arrows).to_have_count(2)
        assert arrows.evaluate_all(ARROWS) == expected


def test_the_typeface_is_carried_and_on_the_smallest_phone_the_guide_and_the_calendar_can_be_used(me):
    expect_the_typeface_and_its_notice(me.resize(320, 568).open())
    me.set_font(32).click("learn")
    for step in STEPS:
        expect(me["#lesson"]).to_be_in_viewport(ratio=0.99)
        me.place([step.seat]).drawn()
    expect(me["#lesson"]).to_be_in_viewport(ratio=0.99)
    me.set_font(16).open("deal=11").start().finish(finished(11).moves)
    days = me.click("menu", "open-records", "records-calendar")["#calendar button[id^=day-]"]
    expect(days.first).to_be_visible()
    assert min(days.evaluate_all("days => days.flatMap(day => [day.offsetWidth, day.offsetHeight])")) >= 44
