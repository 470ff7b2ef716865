"""What is sent to friends. It names no card and no move."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.player.games import daily
from game.player.games.match import match_of
from game.player.games.record import Fact, Record
from game.text import common, friends
from game.text.catalogue import _, labels, ngettext, pgettext, sentences
from game.text.figures import duration, number
from game.text.opponents import name_of


def title(*about: str) -> str:
    return labels(pgettext("Quick Seven", "the name of the game"), *about)


def invitation(record: Record, is_answer: bool, link: str, is_code: bool, site_rules: Rules) -> str:
    outcome, dare, match = "", _("Try these cards."), match_of(record)
    if record.finished:
        score = record.final_score
        outcome = labels(
            ngettext("{score} point", "{score} points", abs(score), score=number(score)),
            duration(record.milliseconds),
            friends.unaided(record),
        )
        dare = _("Rematch! Can you beat it?") if awaits_rematch(record) else _("Can you beat it?")
        dare = _("Here is my answer to your challenge.") if is_answer else dare
    return lines(
        title(common.deal_name(record.deal), _("Practice") if record.practice else ""),
        outcome,
        _squares(daily.beaten(record)),
        _("I beat {name}!", name=name_of(match.opponent)) if match and match.is_won else "",
        common.rules_in_force(record.rules, site_rules),
        sentences(dare, how_to_open(is_code)),
        link,
    )


def rules_offered(rules: Rules, link: str, is_code: bool) -> str:
    dare = sentences(_("Try the game with these points."), how_to_open(is_code))
    return lines(title(), common.points_of(rules), dare, link)


def lines(*written: str) -> str:
    return "\n".join(filter(None, written))


def awaits_rematch(record: Record) -> bool:
    """Whether a game was played as a rematch, which the friend has yet to take up."""
    return record.finished and record.field(Fact.REMATCH) and record.rival is None


def _squares(beaten: Sequence[bool]) -> str:
    if not beaten:
        return ""
    squares = "".join("🟩" if won else "⬜" for won in beaten)
    return _("{squares} I beat {count} of {total}", squares=squares, count=sum(beaten), total=len(beaten))


def how_to_open(is_code: bool) -> str:
    return _("Open the game, choose Friends, and paste this.") if is_code else ""
