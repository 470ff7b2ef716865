from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Rules
from game.engine.cards import FACTORY_ORDER
from game.player.errors import LinkError
from game.player.games.record import Offer, Practice, SentGame
from game.player.sharing import challenge
from game.player.sharing.links import challenge_link, offer_link
from tests.games import read_offer
from tests.games import sent_game as record

SITE = "https://example.org/seven/"
DECK = "".join(map(str, FACTORY_ORDER))


def offer_of(sent):
    return Offer(sent.deal, sent.rules, SentGame(sent.moves, sent.milliseconds, bool(sent.practice)))


CODE = challenge_link(record(), "")
NAMED = {
    f"challenge={CODE}": offer_of(record()),
    "challenge=" + challenge_link(record(), "", "Zoë 李"): offer_of(record()),
    offer_link(Offer(rules=Rules(seven=9)), ""): Offer(rules=Rules(seven=9)),
    "deal=482113": Offer(482_113),
    "deal=7&rules=21-10-1-1-0-25-60": Offer(7, Rules(seven=10)),
    "rules=21-10-1-1-0-25-60&daily=2026-03-08": Offer(date(2026, 3, 8), Rules(seven=10)),
    f"deck={DECK}&x=1&rules=21-10-1-1-0-25-60": Offer(FACTORY_ORDER, Rules(seven=10)),
    "daily=2026-03-08": Offer(date(2026, 3, 8)),
    f"deck={DECK}": Offer(FACTORY_ORDER),
}
MANGLINGS = [
    "{}",
    "  {}\r\n",
    "{}.",
    "{}!!",
    "({})",
    "<{}>",
    "“{}”,",
    "*{}*",
    "Try this: {} and tell me 5 things",
    "Deal 17. I scored 139 in 41.7 s!\n{}\nSent from my phone",
    "[a game]({})",
    "{}&utm_source=chat",
    "{}?fbclid=x1",
    "\u200e{}\u200b",
    "\u2066{}\u2069\U000e0001",
    "{}🎉",
    "{}👨‍👩‍👧 🇫🇷",
    "「{}」です。",
    "{}؟",
    "{}:~:text=Play",
    '<a href="{}">play</a>',
]


@pytest.mark.parametrize("fragment", NAMED, ids=lambda fragment: fragment[:5])
@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_link_survives_messengers_and_people(fragment, mangling):
    text = mangling.format(f"{SITE}#{fragment}")
    for form in (text, text.upper(), text.lower(), quote(text, safe=""), quote(quote(text, safe=""))):
        assert read_offer(form) == NAMED[fragment]


@pytest.mark.parametrize(
    ("text", "deal"),
    [
        *(
            (text, 482_113)
            for text in ("482113", " 482,113 ", "482 113", "#482113", "Deal 482113.", "deal=482.113")
        ),
        *(
            (text, date(2026, 3, 8))
            for text in ("2026-03-08", "2026/3/8", "Daily 2026-03-08", "Daily 8 Mar 2026")
        ),
        (" ".join(map(str, FACTORY_ORDER)).lower(), FACTORY_ORDER),
        (
            "deck=" + quote(", ".join(map(str, FACTORY_ORDER)).replace("H", "♥").replace("T", "10")),
            FACTORY_ORDER,
        ),
        *(
            (text, 482_113)
            for text in (
                "４８２１１３",
                "٤٨٢١١٣",
                "४८२११३",
                "＃ｄｅａｌ＝４８２１１３",
                "deal=482113²",
                "🎉 482113 🎉",
            )
        ),
        *(
            (text, date(2026, 12, 24))
            for text in (
                "Dec 24, 2026",
                "December 24th 2026",
                "Thursday, 24 December 2026",
                "24-Dec-2026",
                "2026‑12‑24",
                "2026年12月24日",
                "daily=Dec 24, 2026",
            )
        ),
        (f"{SITE}?utm_deal=5&x-daily=1#deal=7", 7),
        (f"{SITE}deal=5/?deal=6#deal=7", 7),
        (f"{SITE}?utm_deal=5&deal=7", 7),
        (f"{SITE}#deal=7 or {SITE}#rules=21-10-1-1-0-25-60", 7),
        (f"{SITE}#deck={DECK[:20]}… {SITE}#deck={DECK}", FACTORY_ORDER),
        ("999999999", 999_999_999),
    ],
)
def test_the_one_field_takes_a_deal_as_typed(text, deal):
    assert read_offer(text) == Offer(deal)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        f"Enter this under Code:\n{CODE}. Good luck",
        f"{CODE[:12]}\n{CODE[12:]}",
        "-".join(CODE[start : start + 4] for start in range(0, len(CODE), 4)),
        CODE.replace("0", "O").replace("1", "l"),
        f"{SITE}?utm_deal=5#challenge={CODE}",
        f"{SITE}?deal=5#challenge={CODE}",
        f"{SITE}#challenge={CODE[:15]}…\n{SITE}#challenge={CODE}",
        f"{CODE[:15]} {CODE}",
    ],
)
def test_a_bare_code_reads_as_typed(text):
    assert read_offer(text) == offer_of(record())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Enter a deal number"),
        *(
            (f"deal={bad}", "from 1 to 999,999,999")
            for bad in ("0", "-5", "1000000000", "1.5", "12abc", "", "1e3", "2026-12-25")
        ),
        ("deal=" + "9" * 3_000, "from 1 to 999,999,999"),
        ("daily=2026-02-30", "is not a date"),
        ("01/02/2026", "is not a date as year, month, day"),
        ("daily=today", "is not a date"),
        (f"deck={DECK[:-2]}", "this one lacks"),
        (f"deck={DECK}AS", "AS is repeated"),
        (f"deck=XX{DECK[2:]}", "is not a card"),
        ("challenge=", "cut short or altered"),
        ("Feb 30, 2026", "is not a date"),
        (f"{SITE}?utm_deal=5", "is not a deal number"),
        *((f"rules={bad}", "house rules in this link") for bad in ("", "21-7-1", "21-7-1-1-0-25-0")),
        ("deal=7&rules=21-10-1", "house rules in this link"),
        ("<img src=x>", "is not a deal number, a code or a link"),
        ("7" * 4_001, "too long"),
    ],
)
def test_a_bad_link_says_why(text, cause):
    with pytest.raises(LinkError, match=cause):
        read_offer(text)


@given(
    st.one_of(st.integers(1, 999_999_999), st.dates(), st.permutations(FACTORY_ORDER).map(tuple)),
    st.sampled_from([Rules(), Rules(0, 0, 0, 0, False, 0, 1), Rules(999, 999, 999, 999, True, 999, 3_600)]),
    st.integers(0, 999_999_999),
    st.sampled_from([None, Practice.HELPED]),
)
def test_any_game_makes_the_round_trip(deal, rules, milliseconds, practice):
    sent = record(deal, rules, milliseconds, practice)
    assert read_offer(challenge_link(sent, SITE)) == offer_of(sent)


def test_no_cut_or_altered_challenge_is_read_as_a_game():
    cut = [CODE[:end] for end in range(len(CODE))]
    dropped = [CODE[:at] + CODE[at + 1 :] for at in range(len(CODE))]
    changed = [
        CODE[:at] + digit + CODE[at + 1 :]
        for at in range(len(CODE))
        for digit in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    ]
    for code in {*cut, *dropped, *changed} - {CODE}:
        with pytest.raises(LinkError, match="cut short or altered"):
            read_offer(f"{SITE}#challenge={code}")


def test_a_challenge_is_replayed_and_not_trusted():
    for moves in (record().moves[:-1], record().moves + "L"):
        with pytest.raises(LinkError, match="cut short or altered"):
            read_offer(challenge_link(record()._replace(moves=moves), ""))


def test_a_challenge_from_a_newer_version_says_so(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(challenge, "VERSION", 2)
        link = challenge_link(record(), SITE)
    with pytest.raises(LinkError, match="newer version"):
        read_offer(link)


@pytest.mark.parametrize("deal", [None, 7, date(2026, 12, 25), FACTORY_ORDER])
def test_a_link_with_house_rules_opens_whole_or_not_at_all(deal):
    offer = Offer(deal, Rules(bonus_seconds=120))
    link = offer_link(offer, "https://example.org/?page=7")
    for text in (link, link.upper(), f"({link}).", link.replace("&", "&amp;"), f"{link[:-9]}… {link}"):
        assert read_offer(text) == offer
    for end in range(link.index("&") + 1, len(link)):
        with pytest.raises(LinkError, match="cut short"):
            read_offer(link[:end])
