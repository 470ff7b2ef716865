import doctest
import re
from pathlib import Path

import pytest

from game.player.games.record import read_record

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_file_leads_to_one(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_sample_record_is_a_real_one():
    [line] = re.findall(r"```text\n(.*)\n", (ROOT / "docs/formats.md").read_text("utf-8"))
    assert read_record(line).moves == "LMMM"
