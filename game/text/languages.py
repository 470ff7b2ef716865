"""The languages, and how each writes what neither a catalogue nor `cldr` holds."""

from typing import NamedTuple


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
