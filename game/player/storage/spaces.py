"""Copies of the game share their origin's storage, so each set of default points has a space of its own."""

from game.engine.rules import STANDARD, Rules, read_rules, write_rules
from game.player.storage.store import ADDRESSES, PREFIX, Store

OTHER_SPACES = "quick-seven@"
_MOST_ADDRESSES = 30
_TRACKERS = ("utm_", "fbclid=", "gclid=", "igshid=", "msclkid=", "yclid=", "twclid=", "ttclid=", "mc_")


def space_of(rules: Rules) -> str:
    return PREFIX if rules == STANDARD else f"{OTHER_SPACES}{write_rules(rules)}:"


def own_address(location: str) -> str:
    """Its query stays, since a host may need it, but not what a tracker has added."""
    page, _, query = location.partition("#")[0].partition("?")
    kept = "&".join(part for part in query.split("&") if not part.startswith(_TRACKERS))
    return f"{page}?{kept}" if kept else page


def addresses(store: Store) -> list[str]:
    """Those at which this space is in use."""
    return (store.get(ADDRESSES) or "").split()


def is_settled(store: Store, address: str) -> bool:
    return not address or store.is_blocked or _folder(address) in addresses(store)


def settle(store: Store, address: str) -> None:
    store.put_if_room(ADDRESSES, " ".join([*addresses(store), _folder(address)][-_MOST_ADDRESSES:]))


def leave(store: Store, address: str) -> None:
    store.put_if_room(ADDRESSES, " ".join(each for each in addresses(store) if each != _folder(address)))


def earlier_rules(store: Store, address: str) -> Rules | None:
    """The default points that this address had on its last visit."""
    lists = (name for name in store.beside(OTHER_SPACES).names("") if name.endswith(f":{ADDRESSES}"))
    others = (read_rules(name.partition(":")[0]) for name in lists)
    spaces = (
        rules for rules in (STANDARD, *others) if _folder(address) in addresses(store.beside(space_of(rules)))
    )
    return next(spaces, None)


def _folder(address: str) -> str:
    """A folder and its index are one page."""
    return address.replace("/index.html", "/")
