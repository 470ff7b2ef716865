"""Browsers and extensions that recolour pages leave this one as it is."""

from io import BytesIO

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


def expect_black_ink_on_ivory_and_clear_marks(me):
    card = picture(me["#hole [data-card='3C']"])
    (_, paper), (_, ink) = sorted(card.getcolors(card.width * card.height), reverse=True)[:2]
    assert (min(paper) > 220, max(ink) < 60) == (True, True)
    for mark in ("#pause", "#bonus", ".preview[data-tone=seven]"):
        shades = picture(me[mark]).convert("L")
        _, ground = max(shades.getcolors())
        assert shades.getextrema()[1] - ground > 100, mark


def force_dark_mode(me, enabled=True):
    me.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
    return me


def test_dark_mode_forced_during_a_game_leaves_the_cards_alone_on_a_light_system_or_theme(visit):
    me = visit(color_scheme="light").start("deal=7")
    expect_black_ink_on_ivory_and_clear_marks(force_dark_mode(me))
    force_dark_mode(me, False).page.emulate_media(color_scheme="dark")
    me.click("pause", "pause-settings", "theme-light", "close-settings", "resume").wait("playing")
    before = picture(me["#hand-left"])
    me.devtools.send("Emulation.setEmulatedMedia", {"features": DARK_AND_STILL})
    after = picture(force_dark_mode(me)["#hand-left"])
    # Layers that are blended in another order may round a colour the other way.
    assert max(most for _, most in ImageChops.difference(after, before).getextrema()) <= 2


def test_so_do_dark_mode_forced_from_the_start_and_dark_reader(visit):
    modules = runtime.install(Sources.find(), with_test_tools=True).modules
    # An extension is not bound by the page's policy.
    me = force_dark_mode(visit(color_scheme="light", bypass_csp=True)).start("deal=7")
    expect_black_ink_on_ivory_and_clear_marks(me)
    before = force_dark_mode(me, False).click("pause", "menu").page.evaluate(PLAY_COLOURS)
    me.page.add_script_tag(path=modules / "darkreader/darkreader.js")
    me.page.evaluate("DarkReader.enable({})")
    assert me.page.evaluate(PLAY_COLOURS) == before
