"""The page as one file with a player's points as its defaults."""

import json
import re

from playwright.sync_api import expect

from game import Rules
from game.app.settings.own_copy import site_defaults
from game.player.storage.spaces import space_of
from game.publish.packed_site import packed_site
from game.publish.sources import ASSETS, PAGE, Sources
from game.text.page import page_text
from tests.browser.visitor import Visitor
from tests.games import finished
from tests.languages import speaking
from tests.player.storage.spaces import CHOICES
from tools.trees import copy_sources

RULES = Rules(seven=10, bust=2, dealt_bust_counts_both=True)
BEFORE_PYTHON = "WebAssembly.instantiate = () => new Promise(() => {})"
CHOOSE = """([stored, defaults]) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
    quickSeven.boot.defaults = defaults;
    return quickSeven.boot.space();
}"""


def downloaded(me, button):
    with me.page.expect_download() as download:
        me.click(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def expect_the_rules_before_python(page, address):
    page.add_init_script(BEFORE_PYTHON)
    me = Visitor(page, address).open(phase="loading").click("open-rules")
    me.sees("#rules", "both cards together are over 7").sees("[data-text=seven]", "worth 10")
    assert me["#rules .chip"].all_text_contents() == ["+10", "+10", "−4", "+21", "−10"]
    expect(me["[data-text=seven] strong"]).to_have_text("Seven")


def test_the_defaults_are_stated_in_the_readers_language_too(new_page, host, installed, tmp_path):
    address = host.publish("seven/", packed_site(copy_sources(tmp_path), installed, rules=RULES).get)
    page = new_page(locale="de")
    page.add_init_script(BEFORE_PYTHON)
    with speaking("de"):
        words = page_text(RULES)
    me = Visitor(page, address).open(phase="loading").click("open-rules")
    for name in ("seven", "dealt-bust"):
        expect(me[f"[data-text={name}]"]).to_have_text(words[name].replace("*", ""))


def test_it_is_hosted_alone_with_these_defaults_and_links_to_itself(new_page, build_site, host):
    original = build_site(url="https://example.org/seven/")
    me = Visitor(new_page(), original.as_uri()).open().click("open-settings", "open-house-rules")
    assert me.page.evaluate("quickSeven.siteUrl") == "https://example.org/seven/"
    me["#rule-seven"].fill("10")
    me["#rule-bust"].fill("2")
    name, copy = downloaded(me.click("rule-dealt_bust_counts_both"), "own-copy")
    [added] = set(copy.splitlines()) - set(original.read_bytes().splitlines())
    assert (b"quick-seven:defaults" in added, b"example.org" in copy) == (True, False)

    address = host.publish("mine/", {name: copy}.get)
    friend, game = Visitor(new_page(service_workers="allow"), address), finished(7, RULES)
    assert friend.start("deal=7").finish(game.moves).final_score == game.score + 25
    assert f"{address}#challenge=" in friend.click("share", "name-done")["#sharing textarea"].input_value()
    assert downloaded(friend.click("close-sharing", "menu", "open-settings"), "save-offline")[1] == copy
    friend.click("open-records").sees("#filter", "Real games (1)")
    assert (friend.page.evaluate("quickSeven.offline"), friend["link[rel=manifest]"].count()) == ("no", 0)
    expect_the_rules_before_python(new_page(), address)


def test_a_build_sets_the_same_value(new_page, host, installed, tmp_path):
    address = host.publish(
        "seven/", (files := packed_site(copy_sources(tmp_path), installed, rules=RULES)).get
    )
    expect_the_rules_before_python(new_page(), address)
    me = Visitor(new_page(), address).open().click("open-settings", "open-house-rules")
    expect(me["#rule-seven"]).to_have_value("10")
    assert downloaded(me.click("close-house-rules"), "save-offline")[1] == files[PAGE]


def test_two_copies_on_one_origin_keep_apart_and_a_change_of_points_loses_nothing(
    new_page, host, installed, tmp_path
):
    def publish(folder, rules):
        return host.publish(folder, packed_site(copy_sources(tmp_path), installed, rules=rules).get)

    page, slow = new_page(), Rules(bonus_seconds=180)
    a, b = Visitor(page, publish("seven/", Rules())), Visitor(page, publish("beta/", slow))
    a.start("deal=7").finish(finished(7).moves).start("deal=8").place("L").sees("#race", "The Rookie")
    page.wait_for_function(
        "() => Object.entries(localStorage).some(([key, text]) => /playing:8/.test(key) && /vs0=/.test(text))"
    )
    before = a.open(phase="paused").storage
    expect(b.open()["#start-screen"]).not_to_contain_text(
        re.compile("House rules|Three hands, one deck, one minute")
    )
    b.click("open-settings", "theme-dark", "open-backup", "erase", "confirm-yes").sees("#backup", "erased")
    assert {key: text for key, text in b.storage.items() if key.startswith("quick-seven:")} == before
    assert {each["name"] for each in page.evaluate("indexedDB.databases()")} >= {
        "quick-seven:journal",
        f"{space_of(slow)}journal",
    }
    publish("seven/", RULES)
    a.devtools.send("Network.clearBrowserCache")
    a.open(phase="paused").click("open-records").sees("#filter", "Real games (1)").sees("#earlier", "+7")


def test_the_loader_chooses_the_space_that_python_does(new_page, host):
    page, script = new_page(), Sources.find().text(f"{ASSETS}/scripts/boot.js")
    address = host.publish(
        "seven/", {PAGE: f"<link rel=icon href=data:,><script>{script}</script>".encode()}.get
    )
    for case, (stored, location, points, space) in CHOICES.items():
        page.goto(address + location)
        defaults = None if points == Rules() else json.loads(site_defaults(points))
        assert page.evaluate(CHOOSE, [stored(address), defaults]) == space, case
