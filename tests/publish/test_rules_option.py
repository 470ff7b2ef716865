import html

import pytest

from game import Rules
from game.app.settings.own_copy import site_defaults
from game.publish.cli import main


@pytest.mark.runtime
def test_the_flag_sets_the_pages_one_value(tmp_path):
    assert main(["build", str(tmp_path), "--rules", "seven=10, dealt_bust_counts_both=True"]) == 0
    value = site_defaults(Rules(seven=10, dealt_bust_counts_both=True))
    assert f'"quick-seven:defaults" content="{html.escape(value)}"' in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("", "sets no rule"),
        ("seven", "sets no rule"),
        ("eight=1", "for any of quick_seven, seven"),
        ("seven=1,seven=2", "seven is given twice"),
        ("bust=-1", "bust must be a whole number from 0 to 999"),
        ("bust=1.5", "bust must be a whole number"),
        ("dealt_bust_counts_both=2", "must be True or False"),
    ],
)
def test_bad_rules_are_refused_by_name_and_nothing_is_built(tmp_path, capsys, value, cause):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), "--rules", value])
    assert (cause in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])
