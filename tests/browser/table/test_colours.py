"""Browsers and extensions that recolour pages leave this one as it is."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from game.publish import runtime
from game.publish.sources import Sources

DARK_AND_STILL = [
    {"name": "prefers-color-scheme", "value": "dark"},
    {"name": "prefers-reduced-motion", "value": "reduce"},
]
PLAY_COLOURS = "[getComputedStyle(start).color, getComputedStyle(start).backgroundColor]"


def picture(element):
    return Image.open(BytesIO(element.screenshot())).convert("RGB")


def test_forced_dark_mode_leaves_the_light_themes_cards_alone(visit):
    me = visit(color_scheme="dark", reduced_motion="reduce").open()
    me.click("open-settings", "theme-light", "close-settings").start("deal=11")
    before = picture(me["#hand-left"])
    devtools = me.page.context.new_cdp_session(me.page)
    devtools.send("Emulation.setEmulatedMedia", {"features": DARK_AND_STILL})
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # Layers that are blended in another order may round a colour the other way.
    assert max(most for _, most in ImageChops.difference(picture(me["#hand-left"]), before).getextrema()) <= 2


@pytest.mark.parametrize("when", ["before the page", "during the game"])
def test_dark_mode_forced_on_a_light_system_leaves_black_ink_on_ivory(visit, when):
    me = visit(color_scheme="light", reduced_motion="reduce")
    me.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": when == "before the page"})
    me.start("deal=7").devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    card = picture(me["#hole [data-card='3C']"])
    (_, paper), (_, ink) = sorted(card.getcolors(card.width * card.height), reverse=True)[:2]
    assert (min(paper) > 220, max(ink) < 60) == (True, True)
    for mark in ("#pause", "#bonus", ".preview[data-tone=seven]"):
        shades = picture(me[mark]).convert("L")
        _, ground = max(shades.getcolors())
        assert shades.getextrema()[1] - ground > 100, mark


def test_dark_reader_leaves_the_page_alone(visit):
    modules = runtime.install(Sources.find(), with_test_tools=True).modules
    # An extension is not bound by the page's policy.
    me = visit(bypass_csp=True, reduced_motion="reduce").open()
    before = me.page.evaluate(PLAY_COLOURS)
    me.page.add_script_tag(path=modules / "darkreader/darkreader.js")
    me.page.evaluate("DarkReader.enable({})")
    assert me.page.evaluate(PLAY_COLOURS) == before
