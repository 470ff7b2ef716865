"""House rules say, as they are typed, when the points are beyond the coach, and what brings it back."""

import re
from itertools import product

from game.app.settings.house_rules import NumberField
from game.app.shell.commands import Fill
from game.coach import can_advise


def cautions(me):
    return {
        rule.name: rule.caution for rule in me.model.rules if isinstance(rule, NumberField) and rule.caution
    }


def test_a_dear_bust_names_both_ways_back(me):
    assert cautions(me.click("open-settings", "open-house-rules")) == {}
    assert cautions(me.send(Fill("bust", "5"))) == {
        "bust": "The coach cannot help while this is more than half a Seven. "
        "For hints and reviews, make it 3, or make a Seven worth 10."
    }
    assert cautions(me.send(Fill("seven", "10"))) == {}


def test_there_is_a_caution_just_when_the_coach_is_lost_and_following_it_brings_the_coach_back(me):
    me.click("open-settings", "open-house-rules")
    names = "quick_seven", "seven", "bust", "dealt_bust"
    for points in product((0, 21, 999), (0, 1, 7, 50), (0, 4, 999), (1, 30)):
        me.send(*map(Fill, names, map(str, points)))
        assert bool(cautions(me)) != can_advise(me.browser.player().settings.rules)
        me.send(*(Fill(name, re.search(r"make it (\d+)", said)[1]) for name, said in cautions(me).items()))
        assert (cautions(me), can_advise(me.browser.player().settings.rules)) == ({}, True)
