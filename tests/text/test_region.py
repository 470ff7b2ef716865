from datetime import date

import pytest

from game.text import languages
from game.text.figures import calendar_column, calendar_weekdays, day_name, month_name, number
from tests.languages import speaking

TUESDAY = date(2026, 9, 1)


@pytest.fixture(autouse=True)
def _no_region_afterwards():
    yield
    languages.use("")


@pytest.mark.parametrize(
    ("first", "tags"),
    [
        ("Mo", ["en-GB", "de", "es-ES", "zh-Hans-CN", "es-419", "pt-AO", "sv", "", "-"]),
        ("Su", ["en-US", "en-us", "en", "pt-BR", "es-MX", "ja", "zh-Hant-TW", "he-IL", "en-US-u-ca-gregory"]),
        ("Sa", ["ar-EG", "ar", "fa-IR"]),
    ],
)
def test_a_calendars_week_starts_where_the_region_starts_it(first, tags):
    for tag in tags:
        languages.use(tag)
        heads = calendar_weekdays()
        assert (heads[0], heads[calendar_column(TUESDAY)], len(set(heads))) == (first, "Tu", 7), tag


@pytest.mark.parametrize(
    ("browser", "language", "written"),
    [
        ("es-ES", "es", "123.456,5"),
        ("es-MX", "es", "123,456.5"),
        ("es-419", "es", "123,456.5"),
        ("en-IN", "en", "1,23,456.5"),
        ("pt-PT", "pt", "123\u00a0456,5"),
        ("de-DE", "en", "123,456.5"),
    ],
)
def test_separators_follow_the_region_in_the_browsers_own_language(browser, language, written):
    languages.use(browser)
    with speaking(language):
        assert number(123_456.5, 1) == written


@pytest.mark.parametrize(
    ("tag", "day", "month"),
    [
        ("en", "1 Sep 2026", "September 2026"),
        ("es", "1 sept 2026", "Septiembre de 2026"),
        ("ja", "2026年9月1日", "2026年9月"),
    ],
)
def test_dates_are_in_the_language(tag, day, month):
    with speaking(tag):
        assert (day_name(TUESDAY), month_name(TUESDAY)) == (day, month)
