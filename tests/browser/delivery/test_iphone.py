"""Chromium under an iPhone's name. The decisions themselves are tested in `tests/app/shell`."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.games import finished
from tests.player.device import Device

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
COPY_FROM_SHARE_SHEET = """link => {
    const item = {types: ["text/uri-list"], getType: async () => new Blob([link])};
    Object.assign(navigator.clipboard, {read: async () => [item], readText: async () => ""});
}"""


def test_it_is_offered_no_file_and_is_warned_that_its_games_may_go(visit):
    device = Device()
    for deal in (7, 8, 9):
        device.play(device.tab(), deal)
    me = visit(user_agent=IPHONE, **PHONE)
    me.page.add_init_script("navigator.standalone = location.search === '?app'")
    me.page.goto(f"{me.site}?app")
    me.wait("ready").click("carry-over").sees("#notices", "kept apart from this app")
    expect(me["#save-offline"]).to_have_count(0)
    me.page.evaluate(COPY_FROM_SHARE_SHEET, f"{me.site}#deal=9")
    me.click("copied-link").sees("#offer", "Deal 9")
    me.page.evaluate("entries => void Object.assign(localStorage, entries)", device.storage.data)
    me.start("deal=10").finish(finished(10).moves)
    me.sees("#notices", "seven days").click("notice-may-clear-backup")
    expect(me["#save-backup"]).to_be_visible()
