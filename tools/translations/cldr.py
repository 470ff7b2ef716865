"""Writes `game/text/cldr.py`: the part of Unicode's CLDR that the game needs, as Babel has it."""

import pickle
import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.core import get_global
from babel.dates import format_date

from game.text.languages import ENGLISH, LANGUAGES

FILE = Path(__file__).parents[2] / "game/text/cldr.py"
# A calendar's column on a small phone has room for this many letters.
_WEEKDAY_LETTERS = 2
_MODULE = '''\
"""Dates and separators from Unicode's CLDR, written by `python -m tools.translations`."""

# ruff: noqa: E501
# fmt: off

# By language. Each is a list with "|" between its items, so that only the one in use is taken apart.
DAYS = {days}
MONTHS = {months}
WEEKDAYS = {weekdays}

# The decimal sign, the sign between groups of digits, and the size of the groups above the thousands.
# A language has an entry for a region only where that region differs.
SEPARATORS = {separators}

# The regions whose week does not start on Monday, by the day that it starts on, counted from Monday.
WEEK_STARTS = {week_starts}
'''


def module() -> str:
    locales = {tag: Locale.parse(tag, sep="-") for tag in LANGUAGES}
    # English writes the day first, as most of the world does.
    orders = locales | {ENGLISH.tag: Locale.parse("en_001")}
    tables: dict[str, Mapping[Any, object]] = {
        "days": {tag: _each_month(own, orders[tag], "yMMMd") for tag, own in locales.items()},
        "months": {tag: _each_month(own, own, "yMMMM") for tag, own in locales.items()},
        "weekdays": {tag: _weekdays(own) for tag, own in locales.items()},
        "separators": {name: signs for tag, own in locales.items() for name, signs in _by_region(tag, own)},
        "week_starts": _week_starts(),
    }
    return _MODULE.format(**{name: _written(table) for name, table in tables.items()})


def _written(table: Mapping[Any, object]) -> str:
    return "{\n" + "".join(f"    {key!r}: {value!r},\n" for key, value in table.items()) + "}"


def _each_month(locale: Locale, order: Locale, skeleton: str) -> str:
    """A date in each month, with `{day}` and `{year}` left open."""
    pattern = order.datetime_skeletons[skeleton].pattern
    dates = (format_date(date(1999, month, 28), pattern, locale) for month in range(1, 13))
    return "|".join(_capital(text.replace("1999", "{year}").replace("28", "{day}")) for text in dates)


def _weekdays(locale: Locale) -> str:
    names = locale.days["stand-alone"]
    short = [names["short"][day].rstrip(".").capitalize() for day in range(7)]
    fits = max(map(len, short)) <= _WEEKDAY_LETTERS
    return "|".join(short if fits else [names["narrow"][day] for day in range(7)])


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _by_region(tag: str, locale: Locale) -> list[tuple[str, tuple[str, str, int]]]:
    names = sorted(localedata.locale_identifiers())
    regional = (Locale.parse(name) for name in names if re.fullmatch(rf"{locale}_([A-Z]{{2}}|\d{{3}})", name))
    usual = _separators(locale)
    found = ((f"{tag}-{each.territory}", _separators(each)) for each in regional)
    return [(tag, usual), *((name, signs) for name, signs in found if signs != usual)]


def _separators(locale: Locale) -> tuple[str, str, int]:
    signs = locale.number_symbols["latn"]
    return signs["decimal"], signs["group"], locale.decimal_formats[None].grouping[1]


def _week_starts() -> dict[int, str]:
    """A tag such as "ja" names no region, so a language stands for the region that is likeliest for it."""
    # Babel keeps a region's week only in that region's locales.
    locales = {name.rpartition("_")[2]: name for name in sorted(localedata.locale_identifiers())}
    regions = {region: region for region in locales if re.fullmatch("[A-Z]{2}", region)}
    for language in (tag.partition("-")[0] for tag in LANGUAGES):
        regions[language] = get_global("likely_subtags")[language].rpartition("_")[2]
    starts = defaultdict(list)
    for name, region in sorted(regions.items()):
        # The locale's own file: by inheritance Angola would get Brazil's week along with its language.
        own = pickle.loads(Path(localedata.resolve_locale_filename(locales[region])).read_bytes())
        week = own.get("week_data", {})
        starts[week.get("first_day", 0)].append(name)
    return {day: " ".join(starts[day]) for day in sorted(starts) if day}
