import quopri
import re
import textwrap
import unicodedata
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import Game, Rules
from game.coach.slices import finish
from game.engine.cards import FACTORY_ORDER
from game.engine.deals import numbered_deck
from game.player.contest import results_in
from game.player.errors import LinkError
from game.player.games.record import Fact, Practice
from game.player.games.rival import lead
from game.player.sharing import challenge, meetings
from game.player.sharing.challenge import Signature, mark_from
from game.player.sharing.links import challenge_link
from game.player.sharing.meetings import parting
from game.player.sharing.names import fits, safe_name, tidy_name
from game.player.sharing.results import MAX_CHAT_BYTES, Result, finding, tag_of
from tests.games import DATA, played_out, sent_game

SITE = "https://example.org/seven/"
SENT = [
    (sent_game(7), "Ann"),
    (sent_game(7, milliseconds=70_000, first="LL"), "محمد الأمين"),
    (sent_game(date(2026, 12, 24), Rules(seven=9), practice=Practice.HELPED), ""),
    (sent_game(FACTORY_ORDER).with_field(Fact.UNAIDED, True), "👨‍👩‍👧 प्रियंका 李小龍"),
]
LINKS = [challenge_link(record, SITE, name) for record, name in SENT]
CHAT = "".join(f"[24/12/2026, 18:0{at}] Q7 fan: 139 points ★★☆\n{link}\n" for at, link in enumerate(LINKS))


def read(text):
    return [(result.score, result.name, result.record.is_unaided) for result in results_in(text)]


def wrapped(text, width, indent=""):
    return "\r\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in text.splitlines())


@pytest.mark.parametrize(
    "chat",
    [
        CHAT,
        CHAT.lower(),
        CHAT + "".join(f"> {line}\n" for line in reversed(CHAT.splitlines())),
        "".join(LINKS),
        " ".join(link.partition("=")[2] for link in LINKS),
        *(
            " ".join(form.format(link) for link in LINKS)
            for form in (
                "*{0}*",
                "_{0}_",
                "<{0}|play>",
                "[{0}]({0})",
                '<a href="{0}">{0}</a>',
                "🎉{0}🎉",
                "{0}:~:text=a",
            )
        ),
        " ".join(f"https://l.example/?u={quote(quote(link, safe=''))}&h=Q7abc" for link in LINKS),
        "\u200f" + "\u00ad\u200b".join(CHAT),
        "".join(chr(ord(letter) + 0xFEE0) if "!" <= letter <= "~" else letter for letter in CHAT),
        quopri.encodestring(CHAT.encode()).decode(),
        *(wrapped(CHAT, width, indent) for width in (20, 37, 40, 72) for indent in ("", "> > ", "&gt; ")),
        "x" * 3_990 + CHAT + "日本語 " * 3_000,
    ],
    ids=lambda chat: "",
)
def test_every_result_is_found_once_and_in_order_whatever_a_messenger_does(chat):
    assert read(chat) == [(record.final_score, name, record.is_unaided) for record, name in SENT]


def test_a_link_is_found_wherever_it_lies_across_the_slices():
    assert {len(results_in("a " * start + LINKS[0] + " b" * 50)) for start in range(1_950, 2_060)} == {1}


def test_a_saved_chat_reads_whole():
    found = finish(finding((DATA / "formats/chat-1.txt").read_text("utf-8")))
    assert ([result.name for result in found.results], found.cut) == ([name for _, name in SENT], 0)
    assert [result.score for result in found.results] == [record.final_score for record, _ in SENT]


def test_cut_links_are_counted_and_never_guessed(monkeypatch):
    whole = challenge_link(sent_game(9), SITE)
    with monkeypatch.context() as patched:
        patched.setattr(challenge, "VERSION", 2)
        newer = challenge_link(sent_game(9), SITE)
    cut = [whole[:-1], whole[:-1], whole[:-9] + "…", whole.partition("Q7")[0]]
    found = finish(finding("\n¡Hola!\n".join([*cut, newer, LINKS[0], "#challenge accepted, Q7!"])))
    assert ([result.name for result in found.results], found.cut, found.newer) == (["Ann"], 3, 1)


def test_a_name_that_is_cut_or_belongs_to_another_code_is_no_name_until_the_whole_link_comes():
    code, _, signature = LINKS[0].partition("-")
    for end in range(len(signature)):
        assert [name for _, name, _ in read(f"{code}-{signature[:end]}")] == [""]
    assert [name for _, name, _ in read(f"{code}-{signature[:5]} … {LINKS[0]}")] == ["Ann"]
    assert [name for _, name, _ in read(f"{LINKS[2]}-{signature}")] == [""]


@pytest.mark.parametrize(
    "text", ["x" * (MAX_CHAT_BYTES + 1), "語" * (MAX_CHAT_BYTES // 3 + 1)], ids=["ascii", "wide"]
)
def test_past_twenty_megabytes_is_refused_before_any_of_it_is_searched(text):
    with pytest.raises(LinkError, match="20 MB"):
        next(finding(text))


def test_what_is_new_in_a_link_follows_the_code_of_version_1():
    for (record, _), link in zip(SENT, LINKS, strict=True):
        assert re.fullmatch(f"{SITE}#challenge={challenge.write_challenge(record)}(-[0-9A-Z]+)?", link)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t\n Smith ", "Zoë Smith"),
        ("\u202eAnn\u2069\u200f\x00", "Ann"),
        ("\u3164\u2800\u200d", ""),
        ("”: 999 “Bo «x» D’Arcy", "': 999 'Bo 'x' D’Arcy"),
        ("x" + "\u0489" * 40, "x" + "\u0489" * 4),
        *((name, name) for name in ("می\u200cخواهم", "श्रीमती कृष्णमूर्ति", "👩🏽‍🚀", "<b>1</b>")),
    ],
)
def test_a_name_is_tidied_and_any_script_is_kept(typed, name):
    assert tidy_name(typed) == name


@given(st.text(max_size=80) | st.text("a \u0301\u200d\u2069\u202e👩", max_size=80))
def test_any_name_travels_and_cannot_turn_the_text_round_it(typed):
    name = safe_name(typed)
    turning = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B"}
    assert (fits(name), turning & set(map(unicodedata.bidirectional, name))) == (True, set())
    assert [result.name for result in results_in(challenge_link(SENT[0][0], SITE, typed))] == [name]


@given(st.integers(1, 999), st.text("LMR", max_size=12), st.randoms(use_true_random=True))
def test_the_lead_in_a_race_tells_nothing_of_the_cards_to_come(deal, moves, chance):
    deck = numbered_deck(deal)
    mine, theirs = Game.deal(deck).line(moves)[-1], played_out(Game.deal(deck))
    rest = chance.sample(deck[mine.played :], len(deck) - mine.played)
    other = Game.deal((*deck[: mine.played], *rest))
    so_far = next(game.moves for game in Game.deal(deck).line(theirs.moves) if game.played >= mine.played)
    lines = Game.deal(deck).line(theirs.moves), other.line(played_out(other.line(so_far)[-1]).moves)
    assert lead(mine, lines[0]) == lead(mine, lines[1])
    assert {lead(game, lines[0]) for game in lines[0]} == {0}
    assert lead(played_out(mine), lines[0]) == played_out(mine).score - theirs.score


def test_games_part_at_their_first_different_move():
    assert (parting("LMR", "LRR"), parting("LM", "LM")) == (1, None)


def test_equals_share_a_place_and_other_rules_and_practice_stand_apart():
    def result(score, **changes):
        return Result(SENT[0][0]._replace(score=score, **changes))

    results = [result(5, practice=Practice.SEEN), result(9, rules=Rules(seven=9)), *map(result, (1, 7, 8, 7))]
    first, house, practice = meetings.divisions(results).values()
    placed = meetings.ranked(first, meetings.by_score)
    assert [(place, each.record.score) for place, each in placed] == [(1, 8), (2, 7), (2, 7), (4, 1)]
    assert (house, practice) == ([results[1]], [results[0]])
    graded = [result(1, given_away=given) for given in (None, 304, 296, 0)]
    assert [place for place, _ in meetings.ranked(graded, meetings.by_play)] == [1, 2, 2, None]


def reply(name="Bo", mark="Q71ABC", answers=SENT[0][0]):
    record = sent_game(7, first="R").with_field(Fact.MARK, mark)
    return Result(record.with_field(Fact.ANSWERS, tag_of(answers) if answers else ""), name)


def signatures(text):
    found = finish(finding(text))
    assert found.cut == 0
    return [result.signature for result in found.results]


@pytest.mark.parametrize("name", ["Bo", ""])
@pytest.mark.parametrize("mark", ["Q71ABC", mark_from(0), mark_from(2**64 - 1), None])
@pytest.mark.parametrize("answers", [SENT[0][0], None])
def test_a_link_says_who_sent_it_and_what_it_answers(name, mark, answers):
    sent = reply(name, mark, answers)
    for text in (sent.code, f"{sent.code.lower()}\n12/24/26, 18:00", wrapped(sent.code, 20, "> ")):
        assert [result.code for result in results_in(text)] == [sent.code]
        assert [result.signature for result in results_in(text)] == [sent.signature]


def test_a_game_has_one_tag_for_its_player_and_their_friend():
    theirs = results_in(LINKS[0])[0].record
    assert tag_of(SENT[0][0]) == tag_of(theirs) == theirs.id[:5] != tag_of(SENT[1][0])


def test_an_addition_is_short_and_if_cut_or_altered_loses_only_itself():
    whole, before = reply().code, reply(mark=None, answers=None).code
    assert re.fullmatch(f"{before}3[0-9A-Z]{{15}}", whole)
    for place in range(len(before), len(whole)):
        for other in ("", *(digit + whole[place + 1 :] for digit in "01UZ" if digit != whole[place])):
            assert signatures(whole[:place] + other) == [Signature("Bo")]


def test_a_malformed_mark_is_not_sent():
    assert signatures(reply(mark="a#b/c!").code) == [reply(mark=None).signature]


def test_the_fullest_copy_of_a_link_tells_all_wherever_it_comes():
    whole = reply().code
    copies = [whole.partition("-")[0], whole[:-3], whole]
    assert signatures(" … ".join(copies)) == signatures(" … ".join(copies[::-1])) == [reply().signature]


@pytest.mark.parametrize("ending", ["…", "...", "[…]HGSY"])
def test_a_shortened_copy_of_a_whole_link_is_not_damage(ending):
    for end in range(LINKS[0].index("Q7"), LINKS[0].index("-")):
        assert signatures(f"{LINKS[0][:end]}{ending} ({LINKS[0]})") == [Signature("Ann")]
    assert finish(finding(f"{LINKS[1][:50]}{ending} ({LINKS[0]})")).cut == 1
