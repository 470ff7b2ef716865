"""What must hold on any screen. Each check takes a visitor, and returns the faults that are showing."""

import re
from itertools import groupby
from pathlib import Path

LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")
AXE = """async () => {
    const options = {rules: {"target-size": {enabled: true}}, resultTypes: ["violations"], selectors: false};
    return (await axe.run(options)).violations
        .flatMap(found => found.nodes.map(node => `${found.id}: ${node.html} ${node.failureSummary}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, textarea")]
    .filter(control => control.checkVisibility({visibilityProperty: true}))
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44).map(control => control.id)"""
TOO_WIDE = """() => [...document.querySelectorAll("main, #panel, #review-body, .sheet-body, .button")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.id)"""
# What is shown or spoken, but for what a player types or copies, and other people's licences.
WORDS = """() => {
    const words = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        if (holder.checkVisibility() && !holder.closest("#score, #final-score, textarea, #licence-notices"))
            words.push(texts.currentNode.data);
    }
    return [...words, ...[...document.querySelectorAll("[aria-label]")].map(named => named.ariaLabel)];
}"""
NAMES = re.compile(r"Deal \d+|20\d\d-\d\d-\d\d|[A-Z][a-z]+ 20\d\d\b|https?://\S+")
MISWRITTEN = re.compile(r"(?<![\w-])-\d|\d{4}")


def misplaced(me, cases):
    """A case is a window, a size of text, and what `layout.js` does to the words."""
    found = {}
    for (window, font), group in groupby(cases, key=lambda case: case[:2]):
        me.resize(*window).set_font(font)
        for *_, words in group:
            for fault in me.page.evaluate(LAYOUT, {"words": words, "leastPixels": 16 if font == 32 else 11}):
                found.setdefault(fault, []).append(f"{window[0]}×{window[1]}/{font}/{words}")
    return [f"{fault} at {', '.join(places)}" for fault, places in found.items()]


def inaccessible(me, window, **media):
    """The page must have axe in it. `media` are the system's preferences, as Playwright names them."""
    me.resize(*window).set_font(16).page.emulate_media(**media)
    found = [fault for check in (AXE, SMALL_TARGETS, TOO_WIDE) for fault in me.page.evaluate(check)]
    me.page.emulate_media(color_scheme="light", forced_colors="none")
    return [f"{fault} at {window[0]}×{window[1]}" for fault in found]


def miswritten(me):
    """A figure is written one way: −3 and 6,993. Only `#score` and `#final-score` are plain, for programs."""
    return [text for text in me.page.evaluate(WORDS) if MISWRITTEN.search(NAMES.sub("", text))]
