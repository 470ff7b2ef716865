from datetime import date

import pytest

from game import Rules
from game.app.shell.commands import Do, Fill
from game.app.shell.language import take_up
from game.player.contest import results_in
from game.player.errors import LinkError
from game.text import common
from game.text.catalogue import _, ngettext
from game.text.figures import day_name, number, signed
from tests.app.visitor import Browser, challenge
from tests.games import read_offer
from tests.languages import TRANSLATED, compiled, speaking


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    take_up("")


def browser_in(tag):
    browser = Browser()
    browser.language = tag
    return browser


def test_the_browser_chooses_and_the_setting_overrides_it():
    me = browser_in("de").tab().click("open-settings")
    assert (me.buttons["theme-dark"].label, me.model.language) == ("Dunkel", "")
    assert me.send(Fill("language", "ja")).buttons["theme-dark"].label == "ダーク"
    assert me.reload().scene.language == "ja"
    me.click("open-settings").send(Fill("language", "en"))
    assert (me.buttons["theme-dark"].label, me.model.language) == ("Dark", "en")
    assert me.send(Fill("language", "")).scene.language == "de"


def test_another_tab_follows_and_a_paused_game_goes_on():
    browser = Browser()
    me = browser.tab().start("deal=7").place("RL").send(Do.PAUSE)
    browser.tab().click("open-settings").send(Fill("language", "fr"))
    assert me.refresh().scene.language == "fr"
    assert me.click("resume").place("M").game.moves == "RLM"


def test_a_language_of_a_later_release_is_kept_and_left_to_the_browser():
    browser = browser_in("es")
    browser.player().settings.choose_language("sw")
    me = browser.tab().click("open-settings", "theme-dark")
    assert (me.scene.language, me.model.language, browser.player().settings.language) == ("es", "", "sw")


@pytest.mark.parametrize("text", ["", "<h1>Not found</h1>", compiled("de")[:-500], "[[],{}]", "[404,404]"])
def test_play_goes_on_in_english_without_a_whole_catalogue(text):
    browser = browser_in("de")
    browser.fetch = lambda _, done: done(text)
    assert browser.tab().sees("Play").start().phase == "playing"


def test_the_last_choice_wins_whichever_catalogue_comes_last():
    browser, waiting = Browser(), []
    browser.fetch = lambda tag, done: waiting.append(lambda: done(compiled(tag)))
    me = browser.tab().click("open-settings").send(Fill("language", "de"), Fill("language", "ru"))
    assert me.scene.language == "en"
    for arrive in reversed(waiting):
        arrive()
    assert me.scene.language == "ru"


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_challenge_opens_in_the_readers_language_and_what_is_shared_reads_back(tag):
    browser = browser_in(tag)
    me = browser.tab(challenge(7, name="Ann"))
    assert "scored" not in me.sees("Ann").text
    me.start().finish().click("share").send(Do.SUBMIT)
    [result] = results_in(browser.asked[0][1])
    assert result.record.moves == browser.records()[0].moves
    me.back().back().click("open-settings", "open-house-rules").send(Fill("seven", "10", True)).click(
        "share-rules"
    )
    assert read_offer(browser.asked[-1][1]).rules == Rules(seven=10)


@pytest.mark.parametrize("tag", ["en", *TRANSLATED])
@pytest.mark.parametrize("deal", [7, 482_113, date(2026, 3, 4)])
def test_a_deals_name_reads_back(tag, deal):
    with speaking(tag):
        assert read_offer(common.deal_name(deal)).deal == deal


@pytest.mark.parametrize("text", ["room 12", "https://example.org/#12", "see you on 2026-03-04 then"])
def test_not_every_number_after_a_word_is_a_deal(text):
    with pytest.raises(LinkError):
        read_offer(text)


def test_numbers_dates_and_plurals_follow_the_language():
    with speaking("de"):
        assert (number(-1234.5, 1), day_name(date(2026, 12, 25))) == ("−1.234,5", "25. Dez. 2026")
    with speaking("ar"):
        assert (signed(2), signed(-2)) == ("\u200e+2", "\u200e−2")
    with speaking("ru"):
        words = [ngettext("{count} result", "{count} results", count) for count in (21, 22, 1_025)]
        assert words == ["21 результат", "22 результата", "1\u00a0025 результатов"]


def test_a_hint_and_a_race_change_language_with_the_rest():
    me = browser_in("de").tab(challenge(7, name="Ann")).start().place("RLM").send(Do.HINT)
    me.click("confirm-yes").wait().send(Do.PAUSE).click("pause-settings").send(Fill("language", "en"))
    table = me.back().click("resume").wait(200).table
    assert ("hand" in table.note, "best" in [tag.figure for tag in table.tags.values()]) == (True, True)
    assert table.caption == "Practice"


def test_a_notice_and_a_game_that_cannot_be_saved_outlast_a_change_of_language():
    browser = Browser()
    browser.storage.room = 0
    me = browser.tab().start("deal=7").place("RLM").send(Do.UNDO).click("confirm-yes").wait(3_000)
    notices = me.send(Do.PAUSE).scene.notices
    me.click("pause-settings").send(Fill("language", "de")).back()
    assert (me.scene.language, me.phase, me.table.milliseconds) == ("de", "paused", 3_000)
    assert me.scene.notices == notices != ()
    assert me.click("resume").send(Do.REDO).game.moves == "RLM"


def test_another_tabs_choice_waits_for_a_question_or_what_is_half_typed():
    browser = Browser()
    me = browser.tab().click("open-settings", "open-house-rules").send(Fill("seven", "1x"))
    browser.player().settings.choose_language("de")
    assert me.refresh().sees("1x").scene.language == "en"
    assert (me.back().view, me.scene.language) == ("settings", "de")


def test_a_whole_number_in_a_message_is_written_as_any_figure_is():
    assert [_("Scored {score}", score=score) for score in (-3, 6_993)] == ["Scored −3", "Scored 6,993"]
    assert common.deal_name(6_993) == "Deal 6993"
