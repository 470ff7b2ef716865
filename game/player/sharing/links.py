"""Finding the game in a link, a code or a typed deal, whatever a messenger or a person has done to it."""

import re
from contextlib import suppress
from datetime import date
from itertools import pairwise
from urllib.parse import urlsplit

from game.coach.slices import finish
from game.engine.cards import read_deck
from game.engine.deals import DEAL_NUMBERS
from game.engine.errors import CardError, DeckError
from game.engine.rules import read_rules, write_rules
from game.player.errors import LinkError
from game.player.games.record import Offer, Record, write_deal
from game.player.sharing import base32
from game.player.sharing.challenge import cut_challenge, newer_challenge, offer_against
from game.player.sharing.results import Result, finding
from game.player.sharing.typed import plain, read_whole_number

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

MAX_TEXT = 4_000

_FIELD = re.compile(
    r"(?<![0-9a-z])(?<![0-9a-z][_.-])(challenge|deal|daily|deck|rules)\s*=\s*", re.IGNORECASE | re.ASCII
)
_CHECK_DIGITS = 4
_CHECKED = re.compile(rf"(?<![0-9a-z?&])c=([0-9a-z]{{{_CHECK_DIGITS}}})&(\S*)", re.IGNORECASE | re.ASCII)
_CODE = re.compile(r"(?<![0-9a-z])q7[0-9il]", re.IGNORECASE)
_SUITS = "♠♥♦♣♤♡♢♧"
# From the first letter or digit of any script, with its sign, to the last.
_MEANT = re.compile(rf"(?:[-−+](?=\d))?[^\W_](?:.*(?:[^\W_]|[{_SUITS}]))?", re.DOTALL)
_NUMBER = re.compile(r"(?:[0-9a-z]|[-−+,.'’_/:](?=[0-9]))*", re.IGNORECASE | re.ASCII)
_DATE = re.compile(r"([0-9]{4})\s?[-/.\s年년]\s?([0-9]{1,2})\s?[-/.\s月월]\s?([0-9]{1,2})(?![0-9])\s?[日일]?")
_DAY, _MONTH = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?", rf"(?P<month>{'|'.join(MONTHS)})[a-z]*"
_WORDED_DATES = [
    re.compile(
        rf"(?:[a-z]+\W+)?{first}\W*(?:of )?{second}\W+(?P<year>[0-9]{{4}})(?![0-9])", re.IGNORECASE | re.ASCII
    )
    for first, second in ((_DAY, _MONTH), (_MONTH, _DAY))
]
_CARD = rf"[\s,;|/+_.-]*(?:10|[A2-9TJQK])\s*[SHDC{_SUITS}]"
_CARDS = re.compile(rf"(?:{_CARD}){{52,}}(?![0-9a-z])", re.IGNORECASE)
_LABEL = re.compile(r"(?:daily\s+deal|daily|deal|deck)\s*(?:no\.?|number|№)?[\s:#]*", re.IGNORECASE)


# Any language may name a deal by words of its own, before "#" and a number or before a date like 2026-12-25.
_OWN_WORDS = re.compile(r"[^0-9#/=]{1,40}(?:#(?=[0-9]+$)|(?=[0-9]{4}-[0-9]{2}-[0-9]{2}$))")


def challenge_link(record: Record, site: str, name: str = "") -> str:
    """What to send a friend: a link, or with no site to point at, the bare code."""
    code = Result(record, name).code
    return f"{site}#challenge={code}" if site else code


def offer_link(offer: Offer, site: str) -> str:
    """A link to a deal, to house rules, or to both. With no site to point at, it is a code."""
    fields = _fields_of(offer)
    # A number that has lost its end is still a number. The check goes in front, where no cut can take it.
    checked = f"c={base32.check(fields, _CHECK_DIGITS)}&{fields}" if offer.rules else fields
    return f"{site}#{checked}" if site else checked


def _fields_of(offer: Offer) -> str:
    deal, rules, fields = offer.deal, offer.rules, []
    if deal:
        kind = "deal" if isinstance(deal, int) else "daily" if isinstance(deal, date) else "deck"
        fields.append(f"{kind}={write_deal(deal)}")
    if rules:
        fields.append(f"rules={write_rules(rules).replace(',', '-')}")
    return "&".join(fields)


def read_link(text: str) -> tuple[Offer, Result | None]:
    """The game that a link, a code, a deal number, a date or a deck names. Else a LinkError says why.

    If it is a challenge, the friend's result comes with it.
    """
    if len(text) > MAX_TEXT:
        raise LinkError(
            "That is too long for a code or a link: the limit is {limit} characters.",
            limit=MAX_TEXT,
        )
    text = re.sub(r"\S+", _fragment_alone, plain(text))
    fields = list(_FIELD.finditer(text))
    name = fields[0][1].lower() if fields else "challenge" if _CODE.search(text) else ""
    if name == "challenge":
        return _challenge(text)
    if checked := _CHECKED.findall(text):
        return _first_sound(checked), None
    try:
        return _first_whole(_links_of(name, text)) if fields else _unlabelled(_meant(text)), None
    except (CardError, DeckError) as error:
        raise LinkError(error.message, **error.figures) from error


def _fragment_alone(word: re.Match[str]) -> str:
    """Whatever else an address holds belongs to the site, or to a tracker. So does a text directive."""
    with suppress(ValueError):
        fragment = urlsplit(word[0]).fragment.partition(":~:")[0]
        if _FIELD.search(fragment):
            return f"#{fragment}"
    return word[0]


def _meant(text: str) -> str:
    """Without the punctuation, markup and emoji round it."""
    match = _MEANT.search(text)
    return match[0] if match else ""


def _links_of(name: str, text: str) -> list[str]:
    """Those that begin with this field, each with the fields that an & joins to it."""
    first, *later = (field.start() for field in _FIELD.finditer(text))
    starts = [first, *(start for start in later if text[start - 1] != "&")]
    links = (text[start:end] for start, end in pairwise([*starts, len(text)]))
    return [link for link in links if link.lower().startswith(name)]


def _offer_in(link: str) -> Offer:
    """Its deal and its rules, in either order."""
    fields = ((field[1].lower(), link[field.end() :]) for field in _FIELD.finditer(link))
    offers = [_READERS[name](value) for name, value in fields if name in _READERS]
    return Offer(
        next((offer.deal for offer in offers if offer.deal), None),
        next((offer.rules for offer in offers if offer.rules), None),
    )


def _first_whole(links: list[str]) -> Offer:
    """A preview of a link, cut short, often comes before the link itself."""
    for link in links[:-1]:
        with suppress(LinkError, CardError, DeckError):
            return _offer_in(link)
    return _offer_in(links[-1])


def _first_sound(links: list[tuple[str, str]]) -> Offer:
    for check, fields in links:
        with suppress(LinkError, CardError, DeckError):
            offer = _offer_in(fields)
            if base32.as_written(check) == base32.check(_fields_of(offer), _CHECK_DIGITS):
                return offer
    raise _cut_rules()


def _unlabelled(text: str) -> Offer:
    if not text:
        raise LinkError("Enter a deal number, a code or a link.")
    if label := _OWN_WORDS.match(text) or _LABEL.match(text):
        text = text[label.end() :]
    is_date = any(form.fullmatch(text) for form in (_DATE, *_WORDED_DATES))
    if is_date or re.fullmatch(r"[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}", text):
        return _daily(text)
    if re.fullmatch(r"[-−+]?[0-9][0-9,.'’_\s]*", text):
        return _number(text)
    if re.match(rf"(?:{_CARD}){{3}}", text, re.IGNORECASE):
        return _deck(text)
    raise LinkError("“{text}” is not a deal number, a code or a link to a game.", text=text)


def _challenge(text: str) -> tuple[Offer, Result]:
    results, _cut, newer, *_rest = finish(finding(text))
    if newer and not results:
        raise newer_challenge()
    if not results:
        raise cut_challenge()
    return offer_against(results[0].record), results[0]


def _number(text: str) -> Offer:
    whole = _meant(text)
    # Spaces may group the digits of a number that stands alone; in a sentence, a space ends it.
    alone = re.fullmatch(r"[0-9,.'’_\s]*", whole)
    digits = whole if alone else _NUMBER.findall(whole)[0]
    number = read_whole_number(digits)
    if number is not None and number in DEAL_NUMBERS:
        return Offer(number)
    if digits:
        raise LinkError(
            "A deal number is a whole number from 1 to {limit}, not “{text}”.",
            text=digits,
            limit=DEAL_NUMBERS[-1],
        )
    raise LinkError(
        "A deal number is a whole number from 1 to {limit}, and this link has none.", limit=DEAL_NUMBERS[-1]
    )


def _daily(text: str) -> Offer:
    with suppress(ValueError):
        if match := _DATE.match(text):
            return Offer(date(*map(int, match.groups())))
        for worded in filter(None, (form.match(text) for form in _WORDED_DATES)):
            month = MONTHS.index(worded["month"].title()) + 1
            return Offer(date(int(worded["year"]), month, int(worded["day"])))
    text = _meant(text)
    raise LinkError("“{text}” is not a date as year, month, day: write 2026-12-25.", text=text)


def _deck(text: str) -> Offer:
    cards = _CARDS.match(text)
    return Offer(read_deck(cards[0] if cards else _meant(text)))


def _rules(text: str) -> Offer:
    try:
        return Offer(rules=read_rules(_NUMBER.findall(text)[0].replace("-", ",")))
    except ValueError as error:
        raise _cut_rules() from error


def _cut_rules() -> LinkError:
    return LinkError("The house rules in this link were cut short or altered. Ask for it again.")


_READERS = {"deal": _number, "daily": _daily, "deck": _deck, "rules": _rules}
