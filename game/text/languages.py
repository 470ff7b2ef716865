"""The languages, and what follows the browser's own tag, such as "es-MX", whichever of them is in use."""

from typing import NamedTuple

from game.text import cldr


class Language(NamedTuple):
    tag: str
    """As in BCP 47, and as the settings store it."""
    name: str
    """Its own name for itself, which is never translated."""
    comma: str = ", "
    """Between the items of a list."""
    space: str = " "
    """Between sentences."""
    is_right_to_left: bool = False


ENGLISH = Language("en", "English")
LANGUAGES = {
    language.tag: language
    for language in (
        Language("de", "Deutsch"),
        ENGLISH,
        Language("es", "Español"),
        Language("fr", "Français"),
        Language("pt", "Português"),
        Language("ru", "Русский"),
        Language("ar", "العربية", comma="، ", is_right_to_left=True),
        Language("hi", "हिन्दी"),
        Language("ja", "日本語", comma="、", space=""),
        Language("zh-Hans", "简体中文", comma="、", space=""),
    )
}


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
