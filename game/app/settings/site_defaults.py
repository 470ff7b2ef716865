"""The one value in which copies of the packed page differ: the house rules that players start on."""

import json

from game.engine.rules import Rules, write_rules
from game.player.storage.spaces import space_of
from game.text import page


def site_defaults(rules: Rules) -> str:
    """JSON. With the rules goes what the static page needs in order to state them before Python runs."""
    defaults = {
        "rules": write_rules(rules),
        "space": space_of(rules),
        "figures": page.figures(rules),
        "instead": page.stand_ins(rules),
    }
    return json.dumps(defaults, separators=(",", ":"))
