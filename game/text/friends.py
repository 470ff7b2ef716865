"""Friends: their results, who won a race, the group's table, and names."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.player.games.record import Record
from game.player.sharing.circle import Friend
from game.player.sharing.friends import Added
from game.player.sharing.meetings import HeadToHead
from game.player.sharing.names import MAX_NAME
from game.player.sharing.results import Findings
from game.text.catalogue import _, listed, ngettext, sentences, set_apart
from game.text.figures import number

_MOST_NAMED = 3


def called(name: str) -> str:
    return set_apart(name) if name else _("A friend")


def quoted(name: str) -> str:
    """For plain text, where nothing else can show where a name ends."""
    return _("“{name}”", name=set_apart(name)) if name else _("A friend")


def known_as(friend: Friend, setting: Callable[[str], str] = called) -> str:
    """With a number, if another friend had the name first."""
    if friend.is_guest:
        # Translators: someone who played on this phone, when it was passed round.
        return _("{name} (guest)", name=setting(friend.name))
    return setting(friend.name) + (f" ({number(friend.number)})" if friend.number > 1 and friend.key else "")


def record_against(games: HeadToHead) -> str:
    """Nothing until a deal has been played by both."""
    # Translators: the games that the player has won against one friend, then those lost.
    return _("You {won}–{lost}", won=number(games.won), lost=number(games.lost)) if any(games) else ""


def unaided(record: Record) -> str:
    """The mark of a game played without previews throughout, or nothing."""
    return _("◆\u00a0No previews") if record.is_unaided else ""


def name_too_long() -> str:
    return _("A name can have at most {limit} characters.", limit=MAX_NAME)


def results(count: int) -> str:
    return ngettext("{count} result", "{count} results", count)


def some_of(names: Sequence[str], setting: Callable[[str], str] = set_apart) -> str:
    """The first few."""
    return listed([*map(setting, names[:_MOST_NAMED]), *(["…"] if names[_MOST_NAMED:] else [])])


def remove_question(friend: Friend) -> str:
    if friend.key:
        return _("Every result from {name} will leave your tables.", name=known_as(friend))
    return _("Every result with no name will leave your tables.")


def winner(lead: int, name: str) -> str:
    figures = {"points": number(abs(lead)), "name": set_apart(name)}
    if lead >= 0:
        return _("You win by {points}", **figures) if lead else _("It is a tie")
    return _("{name} wins by {points}", **figures) if name else _("Your friend wins by {points}", **figures)


def taken_in(found: Findings, added: Counter[Added]) -> str:
    new, known, own, left_out, removed = (added[kind] for kind in Added)
    cut = ngettext(
        "{count} link was cut short or altered. Ask for it again.",
        "{count} links were cut short or altered. Ask for them again.",
        found.cut,
    )
    newer = ngettext(
        "{count} link needs a newer version of the game.",
        "{count} links need a newer version of the game.",
        found.newer,
    )
    unwanted = ngettext(
        "{count} result from a friend you removed was left out. To add them again, open a link of theirs.",
        "{count} results from friends you removed were left out. To add one again, open a link of theirs.",
        removed,
    )
    return sentences(
        "" if any(found) else _("There is no challenge in that text."),
        ngettext("Added {count} result.", "Added {count} results.", new) if new else "",
        ngettext("{count} result was here already.", "{count} results were here already.", known)
        if known
        else "",
        ngettext("{count} link was your own.", "{count} links were your own.", own) if own else "",
        unwanted if removed else "",
        cut if found.cut else "",
        newer if found.newer else "",
        _("A link offers house rules.") if found.rules else "",
        no_room() if left_out else "",
    )


def no_room() -> str:
    return _("There is no room for more results. Remove a friend to keep more.")
