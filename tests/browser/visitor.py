"""Someone at the page: what they can do, and what they see."""

import json
from functools import cached_property

from playwright.sync_api import expect

from game.player.games.record import read_record

HANDS = {"L": "#hand-left", "M": "#hand-middle", "R": "#hand-right"}
DIGITS = {"L": "1", "M": "2", "R": "3"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOVING = {"reduced_motion": "no-preference"}
NO_TIPS = {"quick-seven:settings": '{"version": 1, "offer_guide": false}'}
SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (720, 450), (1440, 900), (3840, 2160)]

# The table as drawn, in the engine's own text form.
READ_TABLE = """async () => {
    // The hand that was played is drawn a frame after the hole card.
    while (document.querySelector("#table[data-behind]")) {
        await new Promise(changed => new MutationObserver(changed).observe(table, {attributes: true}));
    }
    const names = (root, selector) => [...root.querySelectorAll(selector)].map(card => card.dataset.card);
    const hands = [...document.querySelectorAll(".hand")].map(hand => {
        const held = names(hand, ".pile > .card:not([data-slot=discard])").join("+") || "-";
        return [held, ...names(hand, ".pile > .card[data-slot=discard]")].join("/");
    });
    return [score.textContent, names(hole, ".card")[0] || "-", ...hands].join(" ");
}"""
NO_KEY = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Unidentified', bubbles: true}))"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Visitor:
    def __init__(self, page, site):
        self.page = page
        self.site = site

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def open(self, link="", phase="ready"):
        self.page.goto(f"{self.site}#{link}" if link else self.site)
        return self.wait(phase)

    def reload(self, phase):
        self.page.reload()
        return self.wait(phase)

    def another_tab(self):
        return Visitor(self.page.context.new_page(), self.site)

    def wait(self, phase):
        expect(self["html"]).to_have_attribute("data-phase", phase)
        return self

    def sees(self, selector, text):
        expect(self[selector]).to_contain_text(text)
        return self

    def click(self, *ids):
        """Each click is meant: a key comes between, so that no two read as a double tap."""
        for id_ in ids:
            self.page.evaluate(NO_KEY)
            self.page.click(f"#{id_}")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def start(self, link="", button="start"):
        """Start a game and skip its opening deal, and the guide that a newcomer to the daily is offered."""
        if link:
            self.open(link)
            expect(self["#decline"]).to_be_visible()
        is_offered_first = button == "daily" and self["#learn"].count()
        return self.click(button, *(["start"] if is_offered_first else [])).press("x").wait("playing")

    def place(self, moves):
        return self.press(*(DIGITS[seat] for seat in moves))

    def drawn(self):
        """Wait until the last move is all on the table."""
        self.page.evaluate(READ_TABLE)
        return self

    def finish(self, moves):
        return self.place(moves).wait("over")

    def centre(self, selector):
        box = self[selector].bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def set_font(self, pixels):
        self.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
        return self

    def hide_tab(self, hidden=True):
        self.page.evaluate(SET_HIDDEN, hidden)
        return self

    @property
    def table(self):
        return self.page.evaluate(READ_TABLE)

    @property
    def final_score(self):
        return int(self["#final-score"].text_content())

    @property
    def storage(self):
        """Without the journal's stamp, which any write changes, or the note of the address."""
        entries = json.loads(self.page.evaluate("JSON.stringify(localStorage)"))
        return {key: text for key, text in entries.items() if not key.endswith((":journal", ":addresses"))}

    def records(self, kind="game"):
        lines = (line for key, line in self.storage.items() if key.startswith(f"quick-seven:{kind}:"))
        return sorted(map(read_record, lines), key=lambda record: (record.started, record.id))

    def store(self, entries):
        """Put entries in storage before the page first loads."""
        self.page.add_init_script(
            f"if (location.host && !localStorage.length) Object.assign(localStorage, {json.dumps(entries)})"
        )
        return self
