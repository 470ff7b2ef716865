"""Who is who: one friend may have several names and marks, and two friends may have one name."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote

from game.player.games.record import Fact
from game.player.sharing.challenge import Signature
from game.player.sharing.names import safe_name
from game.player.sharing.results import Result
from game.player.storage.store import JOINED, SENDER, Store

_GUEST = '""'


class Friend(NamedTuple):
    key: str
    """What a route or a job knows them by. It is empty for results with neither a mark nor a name."""
    name: str
    """The latest that they gave."""
    number: int = 1
    """Their place among the friends of that name."""
    is_guest: bool = False
    """Whether they played on this device. A guest is no friend's namesake."""


class _Sender(NamedTuple):
    """A name that came with a mark, and when it first and last did."""

    first: int
    last: int
    edition: str
    key: str
    name: str


class Circle:
    """The friends as storage has them now. It reads no results, so that a name is quick to find."""

    def __init__(self, store: Store) -> None:
        entries = store.get_many(store.names(SENDER, JOINED))
        self._entries = {name: _parts(name) for name in entries}
        self._joined: dict[str, str] = {}
        senders = []
        for entry, (one, other) in sorted(self._entries.items()):
            if entry.startswith(SENDER):
                senders.append(_Sender(*_news(entries[entry]), _marked(one), safe_name(other)))
            elif self._root(one) != self._root(other):
                self._joined[self._root(one)] = self._root(other)
        bearers: dict[str, set[str]] = {}
        for sender in senders:
            bearers.setdefault(sender.name, set()).add(self._root(sender.key))
        by_hand = {*self._joined, *self._joined.values()}
        # A name that two friends have used could be either's, so it joins neither.
        self._joined |= {
            name: min(keys)
            for name, keys in bearers.items()
            if name and len(keys) == 1 and name not in by_hand
        }
        latest = sorted(senders, key=lambda sender: (bool(sender.name), sender.edition, sender.last))
        names = {self._root(sender.key): sender.name for sender in latest}
        self._namesakes: Counter[str] = Counter()
        self._friends: dict[str, Friend] = {}
        for key in dict.fromkeys(self._root(sender.key) for sender in sorted(senders)):
            name = names[key] or next((each for each in sorted(by_hand) if self._is_name_of(each, key)), "")
            self._namesakes[name] += 1
            self._friends[key] = Friend(key, name, self._namesakes[name])

    def friend(self, key: str) -> Friend:
        key = self._root(key)
        if key.startswith(_GUEST) and key not in self._friends:
            return Friend(key, safe_name(key.removeprefix(_GUEST)), is_guest=True)
        name = "" if _is_marked(key) else key
        return self._friends.get(key) or Friend(key, name, self._namesakes[name] + 1)

    def sender_of(self, result: Result) -> Friend:
        return self.friend(key_of(result))

    def named(self, result: Result) -> Result:
        """For showing: under the name that its sender has now, and their number if they share it."""
        _, name, number, _ = self.sender_of(result)
        return result._replace(name=f"{name} ({number})" if name and number > 1 else name or result.name)

    def joins(self, friend: Friend) -> list[str]:
        """The entries by which they were joined by hand."""
        return [
            entry
            for entry, (one, _) in self._entries.items()
            if entry.startswith(JOINED) and self._root(one) == friend.key
        ]

    def entries(self, friend: Friend) -> list[str]:
        """All that is stored of them, but for their results."""
        return self.joins(friend) + [
            entry
            for entry, (mark, _) in self._entries.items()
            if entry.startswith(SENDER) and self._root(_marked(mark)) == friend.key
        ]

    def _root(self, key: str) -> str:
        while key in self._joined:
            key = self._joined[key]
        return key

    def _is_name_of(self, key: str, root: str) -> bool:
        return not _is_marked(key) and self._root(key) == root


def key_of(result: Result) -> str:
    """Whom it came from, before any joining."""
    if result.is_partners:
        return _GUEST + result.name if result.name else ""
    mark = result.record.field(Fact.MARK)
    return _marked(mark) if mark else result.name


def note_sender(store: Store, signature: Signature, moment: int, is_news: bool) -> None:
    """An old link that is opened again is no news: it brings back neither an old name nor an undone join."""
    if signature.mark:
        entry = _entry(SENDER, signature.mark, signature.name)
        stored = store.get(entry)
        if is_news or not stored:
            first, last, edition = _news(stored) if stored else (moment, moment, "")
            news = f"{min(first, moment)} {max(last, moment)} {max(edition, signature.edition)}"
            store.put_if_room(entry, news.strip())
        if is_news and signature.former:
            join(store, _marked(signature.former), _marked(signature.mark))


def join(store: Store, one: str, other: str) -> None:
    """Each join of two keys is an entry of its own, so that two backups' joins add up."""
    store.put(_entry(JOINED, one, other), "1")


def _marked(mark: str) -> str:
    """No name holds a double quote, so none can be taken for this key, or for a guest's."""
    return f'"{mark}"'


def _is_marked(key: str) -> bool:
    return key.startswith('"')


def _entry(kind: str, one: str, other: str) -> str:
    return f"{kind}{quote(one, safe='')}:{quote(other, safe='')}"


def _parts(entry: str) -> tuple[str, str]:
    one, _, other = entry.partition(":")[2].partition(":")
    one, other = unquote(one), unquote(other)
    if entry.startswith(SENDER):
        return one, other
    return one if _is_marked(one) else safe_name(one), other if _is_marked(other) else safe_name(other)


def _news(stored: str) -> tuple[int, int, str]:
    with suppress(ValueError):
        first, last, *edition = stored.split()
        return int(first), int(last), "".join(edition)
    return 0, 0, ""
