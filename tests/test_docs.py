import doctest
import re
from pathlib import Path

import pytest

from game import Game
from game.engine.deals import numbered_deck
from game.player.contest import link_to
from game.player.games.record import read_record
from game.publish.cli import DEFAULT_PORT
from tests.app.visitor import Browser
from tests.games import finished

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_readmes_bot_plays_a_hundred_deals_and_can_be_raced(capsys):
    [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    exec(bot, names := {})
    wins, link = re.fullmatch(r"Won (\d+) of 100. Race me: (\S+)\n", capsys.readouterr().out).groups()
    assert (10 < int(wins) < 90, link.startswith(f"http://127.0.0.1:{DEFAULT_PORT}/#")) == (True, True)
    theirs = Browser().tab(link.partition("#")[2]).start().finish().model.sides[1]
    assert ("My bot" in theirs.name, theirs.score) == (True, names["table"].score + 25)


@pytest.mark.parametrize(
    ("game", "seconds", "cause"),
    [
        (Game.deal(numbered_deck(7)), 0, "finished"),
        (finished(8), 0, "deal 7"),
        (finished(7), -1, "-1 seconds"),
    ],
)
def test_a_link_is_refused_for_a_game_that_nobody_could_race(game, seconds, cause):
    with pytest.raises(ValueError, match=cause):
        link_to(game, 7, "", "", seconds)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_to_one(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_sample_record_is_a_real_one():
    [line] = re.findall(r"```text\n(.*)\n", (ROOT / "docs/formats.md").read_text("utf-8"))
    assert read_record(line).moves == "LMMM"
