"""Every word that reaches a player comes through the catalogue, and nothing depends on what it says."""

import ast
import re
from collections import Counter
from enum import Enum
from html.parser import HTMLParser
from pathlib import Path
from string import Formatter

import pytest

from game import Rules
from game.app.learn import guide
from game.app.shell.commands import Button, Do, Fill
from game.app.shell.device import DeliveryStatus
from game.engine.cards import Card
from game.text import catalogue, cldr, page
from tests.app.visitor import Browser, challenge
from tests.languages import speaking
from tools.translations import catalogues, faults, static_page

ROOT = Path(__file__).parents[2]
MESSAGES = {form for message in catalogues.template() for form in faults.forms(message.id)}
# Two words in a row, or one with a capital, which no id, class or tag has.
PROSE = re.compile(r"^[A-Z][a-z]+$|[A-Za-z]{2,} [a-z]{2,} [a-z]|^[A-Z][a-z]+ [a-z]")
# Where the words begin among the arguments of each call that shows some.
FIRST_WORDS = {"el": 2, "svg": 2, "fill": 1, "bare": 1, "Button": 1} | dict.fromkeys(
    ("text", "set_title", "labelled", "named", "dated", "emphasised", "replaceChildren"), 0
)
WORDED_ATTRIBUTES = ("aria_label", "title", "placeholder", "alt")
NAMES = {
    ("name", "Option"),
    ("name", "NumberField"),
    ("state", "DayScore"),
    ("scored_for", "ResultModel"),
}


class Blots(catalogue.Catalogue):
    """A language in which every letter of every message is the same."""

    def single(self, message, context=""):
        assert message in MESSAGES
        runs = Formatter().parse(message)
        return "".join(
            re.sub("[A-Za-z]", "▮", text) + (f"{{{name}}}" if name else "") for text, name, *_ in runs
        )

    def counted(self, one, many, count):
        return self.single(many)


@pytest.fixture
def blots(monkeypatch):
    for names in (cldr.DAYS, cldr.MONTHS, cldr.WEEKDAYS):
        monkeypatch.setitem(names, "en", names["ja"])
    catalogue.use(Blots())
    yield
    catalogue.use(catalogue.Catalogue())


def walk(me):
    """Visits the screens by the ids of their buttons alone."""
    for path in (
        "open-rules",
        "open-settings",
        "open-friends add-results deal-go",
        "open-settings open-keys",
        "open-settings open-house-rules",
    ):
        yield me.click(*path.split())
        me.back().back()
    me.browser.status = DeliveryStatus(can_save=True)
    yield me.click("open-settings", "open-licences")
    yield me.back().click("open-house-rules", "open-credit")
    yield me.back().back().back().click("puzzles").wait()
    me.back()
    yield me.click("learn").place("L")
    yield me.place(step.seat for step in guide.STEPS)
    yield me.open("deck=7S9H")
    yield me.open(challenge(7, name="安"))
    yield me.start().place("RL")
    yield me.send(Do.HINT)
    yield me.click("confirm-yes").wait()
    yield me.send(Do.PAUSE)
    yield me.click("resume").finish().wait()
    yield me.click("review").wait().click("review-action").wait(200).place("L")
    yield me.back().click("line-friend")
    yield me.place("R" * 50).click("line-best").wait(2_000)
    yield me.back().back().start(button="daily").finish()
    yield me.click("share")
    yield me.back().back().click("daily").wait()
    yield me.back().click("open-friends").wait()
    yield me.click("table-0").wait()
    yield me.back().wait().click("friend-0").wait()
    yield me.back().click("start-group").send(Fill("name", "7")).click("group-done")
    yield me.click("open-group")
    yield me.back().click("share-group")
    yield me.back().back().click("open-ladder")
    me.back()
    yield me.click("two-players")
    yield me.send(Fill("name", "安"), Do.SUBMIT, Fill("name", "博"), Do.SUBMIT)
    yield me.click("party-play").send(Do.HINT)
    yield me.finish()
    me.back()
    yield me.click("puzzles")
    yield me.click("puzzle-2").place("MR")
    yield me.click("hint").place("L")
    yield me.click("onward").send(Do.READ)
    me.back().back()
    yield me.click("get-better")
    yield me.click("lesson-seven")
    yield me.place("L")
    yield me.back().click("drill").place("L")
    while me.view != "run_end":
        yield me.send(Do.GO).wait(200) if me.phase == "over" else me.place("L")
    me.back().back().start("deal=9").finish().back()
    yield me.click("open-records")
    yield me.click("records-backup")
    yield me.click("erase")


def words_in(model):
    """What a model has to show. The rest of its text is names."""
    if isinstance(model, Card | Enum):
        return
    if isinstance(model, Button):
        yield from (model.label, model.detail)
    elif hasattr(model, "_fields"):
        for name, value in model._asdict().items():
            if (
                name not in ("id", "filter", "suggested", "keys", "games", "tone")
                and (name, type(model).__name__) not in NAMES
            ):
                yield from words_in(value)
    elif isinstance(model, tuple | list | dict):
        for part in model.values() if isinstance(model, dict) else model:
            yield from words_in(part)
    elif isinstance(model, str):
        yield model


def test_the_whole_game_works_in_a_language_with_no_letters_and_shows_none(blots):
    views = set()
    for me in walk(Browser().tab()):
        views.add(me.view)
        shown = [*words_in(me.model), me.heard]
        assert [text for text in shown if re.search("[A-Za-z]", text)] == []
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("game/web/*.py"))
    names = re.findall(r"class (\w+)View\(\w+\[\1Model\]", source)
    screens = {re.sub(r"\B([A-Z])", r"_\1", name).lower() for name in names}
    # These two show a link and a traceback, which are no messages.
    assert views == screens - {"sharing", "crash"}


@pytest.mark.parametrize("tag", ["ar", "ja"])
def test_no_screen_has_english_left_in_a_real_language(tag):
    # The game's name, the names of browsers and files, a command, and the letters on cards and keys.
    allowed = (
        "Rapid Hit Quick Seven Chrome Edge Firefox Safari Web Assembly Java Script python game translations"
    )
    browser = Browser()
    browser.language = tag
    with speaking(tag):
        shown = " ".join(text for me in walk(browser.tab()) for text in (*words_in(me.model), me.heard))
    assert set(re.findall("[A-Za-z][a-z]{3,}", shown)) - set(allowed.split()) == set()


@pytest.mark.parametrize("layer", ["app", "web"])
def test_no_prose_is_left_unmarked(layer):
    def literals(node):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in (
            "_",
            "N_",
            "NC_",
            "ngettext",
            "pgettext",
        ):
            for keyword in node.keywords:
                yield from literals(keyword)
        elif not isinstance(node, ast.Raise | ast.arg) and not (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        ):
            for child in ast.iter_child_nodes(node):
                yield from literals(child)

    found = {
        text
        for path in (ROOT / "game" / layer).rglob("*.py")
        if path.name != "interfaces.py"
        for text in literals(ast.parse(path.read_text("utf-8")))
        if PROSE.search(text)
    }
    # These are the browser's names for keys, and names of types and of kinds of character.
    names = {"Enter", "Escape", "Home", "End", "Digit", "Numpad", "Key", "Model", "Route", "View", "Cc", "Cs"}
    assert found - names == set()


def unmarked_words(source):
    """The literals with letters that a view's source would put on the page as text."""

    def literals(node):
        match node:
            case ast.Constant(str(text)) if re.search("[A-Za-z]", text):
                yield text
            case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
                yield from (*literals(one), *literals(other))
            case ast.JoinedStr(parts) | ast.BoolOp(_, parts):
                yield from (text for part in parts for text in literals(part))

    shown = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), arguments, keywords):
                shown += arguments[FIRST_WORDS.get(name, len(arguments)) :][: 1 if name == "Button" else None]
                shown += [each.value for each in keywords if each.arg in WORDED_ATTRIBUTES]
            case ast.Assign([*_, ast.Attribute(_, "textContent")], value):
                shown.append(value)
    return [text for node in shown for text in literals(node)]


def test_no_view_shows_even_one_word_that_is_not_from_the_catalogue():
    careless = 'el("p", "muted", _("Score"), f"of {n}" if n else "none", id="x", aria_label="more")'
    assert unmarked_words(careless) == ["of ", "none", "more"]
    views = (path for path in ROOT.glob("game/web/**/*.py") if path.parent.name != "browser")
    assert {text for path in views for text in unmarked_words(path.read_text("utf-8"))} <= {"example.org"}


def test_no_stylesheet_has_words_of_its_own():
    styles = "".join(path.read_text("utf-8") for path in (ROOT / "game/assets/styles").rglob("*.css"))
    styles = re.sub(r"\\[0-9a-f]+", "", styles)
    assert re.findall(r'(?<![-\w])content:[^;"]*"[^";]*[A-Za-z]', styles) == []


def test_no_message_is_left_unused():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    names = re.findall(r"(?m)^(\w+) = N_\(", source)
    mentions = Counter(re.findall(r"\w+", source))
    assert [name for name in names if mentions[name] == names.count(name)] == []


def test_the_static_page_holds_the_catalogues_words_and_no_others():
    class Strays(HTMLParser):
        def __init__(self):
            super().__init__()
            self.marked, self.found = [], []

        def handle_starttag(self, tag, attributes):
            attributes = dict(attributes)
            if "aria-label" in attributes and "data-label" not in attributes:
                self.found.append(attributes["aria-label"])
            if "data-text" in attributes or tag in ("mpy-config", "style"):
                self.marked.append(tag)

        def handle_endtag(self, tag):
            if self.marked[-1:] == [tag]:
                self.marked.pop()

        def handle_data(self, text):
            if not self.marked and re.search("[A-Za-z]", text):
                self.found.append(text)

    html, strays = static_page.PAGE.read_text("utf-8"), Strays()
    strays.feed(html)
    assert (static_page.worded(html), strays.found) == (html, [])
    stand_ins = set(page.stand_ins(Rules(0, 0, 0, 0, True, 0)).values())
    assert set(re.findall(r'data-(?:text|label)="([\w-]+)"', html)) == page.MESSAGES.keys() - stand_ins
