"""The settings."""

from typing import NamedTuple

from game.app.commands import Button, Command, Fill, Open, Pick, Toggle
from game.app.routes import Plain
from game.app.screen import Frame, Screen
from game.player.storage.settings import Settings, Switch, Theme
from game.text import common
from game.text import settings as words
from game.text.catalogue import language
from game.text.languages import ENGLISH, LANGUAGES


class SettingsModel(NamedTuple):
    title: str
    switches: tuple[Button, ...]
    themes: tuple[Button, ...]
    languages: dict[str, str]
    """The name of each choice, by its tag."""
    language: str
    language_note: str
    sheets: tuple[Button, ...]


class SettingsScreen(Screen):
    view = "settings"
    is_sheet = True

    def __init__(self, frame: Frame, settings: Settings) -> None:
        super().__init__(frame)
        self._settings = settings

    def model(self) -> SettingsModel:
        settings = self._settings
        own_file = f"{language().tag.replace('-', '_')}.po"
        return SettingsModel(
            common.SETTINGS(),
            tuple(
                Button(f"setting-{name}", label(), Toggle(name), detail=detail(), on=settings.is_on(name))
                for name, (label, detail) in words.SWITCHES.items()
            ),
            tuple(
                Button(f"theme-{theme}", label(), Pick(theme), on=theme is settings.theme)
                for theme, label in words.THEMES.items()
            ),
            {"": words.AS_THE_BROWSER()} | {tag: each.name for tag, each in LANGUAGES.items()},
            settings.language if settings.language in LANGUAGES else "",
            "" if language() is ENGLISH else words.MODEL_TRANSLATED(file=f"translations/{own_file}"),
            (
                Button("open-house-rules", common.HOUSE_RULES(), Open(Plain.HOUSE_RULES)),
                Button("open-backup", words.BACKUP(), Open(Plain.BACKUP)),
                Button("open-keys", words.KEYS(), Open(Plain.KEYS)),
            ),
        )

    def take(self, command: Command) -> None:
        match command:
            case Toggle(name):
                self._settings.turn(Switch(name), not self._settings.is_on(Switch(name)))
            case Fill("language", tag):
                self._settings.choose_language(tag)
            case Pick(name):
                self._settings.choose_theme(Theme(name))
            case _:
                super().take(command)
