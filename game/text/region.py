"""What follows the browser's own language tag, such as "es-MX", whichever language the game is in."""

from game.text import cldr

_language = _region = ""


def use(tag: str) -> None:
    global _language, _region
    _language, *rest = tag.lower().replace("_", "-").split("-")
    # A script, as in "zh-Hans-SG", comes before the region, and has four letters.
    _region = next((part.upper() for part in rest if len(part) != 4), "")


def first_weekday() -> int:
    """Counted from Monday, as `date.weekday` counts."""
    place = _region or _language
    return next((day for day, places in cldr.WEEK_STARTS.items() if place in places.split()), 0)


def separators(language: str) -> tuple[str, str, int]:
    """The region has a say only in the browser's own language."""
    is_the_browsers = language.partition("-")[0] == _language
    regional = cldr.SEPARATORS.get(f"{language}-{_region}") if is_the_browsers else None
    return regional or cldr.SEPARATORS[language]
