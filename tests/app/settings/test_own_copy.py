"""The owner's credit, and what the settings say about the game itself."""

import base64
import json
from pathlib import Path

import pytest

from game import Rules
from game.app.settings.own_copy import CreditError, credit_link, credit_text, logo_address, site_defaults
from game.app.shell.commands import Fill, Load
from game.app.shell.device import Credit, DeliveryStatus

PNG = (Path(__file__).parents[3] / "game/assets/icons/icon-180.png").read_bytes()
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
GIF = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
WEBP = base64.b64decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
JPEG = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\xff\xda\x00\x02\x12\x34\xff\xd9"
CLUB = Credit("Elm Street Club", "https://example.org/club", logo_address(PNG))


@pytest.fixture
def owner(browser, me):
    browser.status = DeliveryStatus(can_save=True)
    return me.click("open-settings", "open-house-rules")


def saved(browser):
    return Credit(**json.loads(browser.asked[-1][1]).get("credit", {}))


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" example.org/a?b=c#d ", "https://example.org/a?b=c#d"),
        ("example.org:8080", "https://example.org:8080"),
        ("пример.рф", "https://пример.рф"),
        ("HTTP://intranet/club", "HTTP://intranet/club"),
        (" ", ""),
    ],
)
def test_a_link_is_made_whole(typed, link):
    assert credit_link(typed) == link


@pytest.mark.parametrize(
    "typed",
    [
        *("javascript:alert(1)", "javascript://example.org/%0Aalert(1)", "data:text/html,a.b", "ftp://a.org"),
        *(
            "mailto:me@example.org",
            "me@example.org",
            "//example.org",
            "/club",
            "club",
            "https://",
            "my club.org",
        ),
    ],
)
def test_a_link_is_http_or_https(typed):
    with pytest.raises(CreditError, match="http or https"):
        credit_link(typed)


def test_a_credit_is_one_line_of_any_text_that_is_not_too_long():
    assert credit_text(' <b>"A"</b>\n&\x00 نادي\u200cها ') == '<b>"A"</b> & نادي\u200cها'
    assert credit_text("x" * 100) == "x" * 100
    with pytest.raises(CreditError, match="100 characters"):
        credit_text("x" * 101)


@pytest.mark.parametrize(
    ("kind", "picture"), {"png": PNG, "jpeg": JPEG, "gif": GIF, "webp": WEBP, "svg+xml": SVG}.items(), ids=len
)
def test_a_picture_is_known_by_its_contents_and_must_be_whole(kind, picture):
    assert logo_address(picture) == f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"
    with pytest.raises(CreditError, match="not a picture"):
        logo_address(picture[:-10])


@pytest.mark.parametrize(
    "contents",
    [b"", b"%PDF-1.7", b"<svg/>", b"<html>" + SVG + b"</html>", b'<?xml version="1.0" encoding="x"?>'],
)
def test_what_a_browser_would_not_draw_is_no_picture(contents):
    with pytest.raises(CreditError, match="not a picture"):
        logo_address(contents)


def test_a_logo_has_up_to_200_kb():
    assert logo_address(SVG.ljust(200 * 1024))
    with pytest.raises(CreditError, match="200 KB"):
        logo_address(SVG.ljust(200 * 1024 + 1))


@pytest.mark.parametrize("rules", [Rules(), Rules(seven=10)])
def test_a_credit_changes_nothing_else_and_so_not_where_games_are_kept(rules):
    assert json.loads(site_defaults(rules, CLUB)) == json.loads(site_defaults(rules)) | {
        "credit": CLUB._asdict()
    }


def test_what_is_previewed_is_saved_by_either_button_and_outlasts_a_reload(browser, owner):
    before = dict(browser.storage.data)
    owner.click("open-credit").send(Fill("text", "Elm Street  Club"), Fill("url", "example.org/club")).give(
        PNG
    )
    assert (owner.model.preview, browser.asked) == (CLUB, [])
    owner.click("save-credited").sees("Look for index.html")
    owner.reload().click("open-settings", "open-house-rules", "own-copy")
    assert (saved(browser), browser.asked[0], browser.storage.data) == (CLUB, browser.asked[1], before)


def test_a_copy_of_a_credited_copy_keeps_each_part_until_it_is_changed(browser, owner):
    owner.click("open-credit").send(Fill("text", "Meant for another copy"))
    browser.credit = CLUB
    owner.reload().click("open-settings", "open-house-rules", "own-copy")
    assert saved(browser) == CLUB
    owner.click("open-credit", "remove-logo").send(Fill("url", "")).click("save-credited")
    assert saved(browser) == Credit(CLUB.text)


def test_a_bad_link_is_refused_once_typed_and_no_copy_is_saved_without_it(browser, owner):
    owner.click("open-credit").send(Fill("url", "ftp://example.org"))
    assert (owner.model.problems["url"], owner.model.preview) == ("", Credit())
    owner.click("save-credited").sees("http or https").back().click("own-copy").sees("http or https")
    assert (owner.model.typed.url, browser.asked) == ("ftp://example.org", [])


def test_a_refused_file_leaves_the_logo_as_it_was(owner):
    owner.click("open-credit").give(PNG).give("Minutes").sees("not a picture")
    owner.send(Load(10**9, read=None)).sees("too large")
    owner.send(Load(9, lambda done: done(None))).sees("could not be read")
    assert owner.model.preview.logo == CLUB.logo


def test_the_settings_lead_to_the_licences(browser, me):
    assert "open-licences" not in me.click("open-settings").buttons
    browser.status, browser.licences = DeliveryStatus(can_save=True), "One\nline.\n- A\n\n====\nTwo\n"
    me.back().click("open-settings", "open-licences")
    assert me.model.sections == ("One line.\n- A", "Two")
