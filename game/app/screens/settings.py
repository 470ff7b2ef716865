"""The settings."""

from typing import NamedTuple

from game.app.commands import Button, Command, Fill, Open, Pick, Toggle
from game.app.routes import Plain
from game.app.screen import Frame, Screen
from game.player.storage.settings import Settings, Switch, Theme
from game.text.catalogue import N_, _, language
from game.text.languages import ENGLISH, LANGUAGES

_THEMES = {Theme.SYSTEM: N_("System"), Theme.LIGHT: N_("Light"), Theme.DARK: N_("Dark")}

_SWITCHES = {
    Switch.SOUND: (N_("Sound and vibration"), N_("Soft tones play as cards land and score.")),
    Switch.PREVIEWS: (N_("Previews"), N_("Each hand shows what the card would do there.")),
    Switch.SHORTCUTS: (N_("Single-key shortcuts"), N_("The arrow keys work even when these are off.")),
}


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
            _("Settings"),
            tuple(
                Button(f"setting-{name}", label(), Toggle(name), detail=detail(), on=settings.is_on(name))
                for name, (label, detail) in _SWITCHES.items()
            ),
            tuple(
                Button(f"theme-{theme}", label(), Pick(theme), on=theme is settings.theme)
                for theme, label in _THEMES.items()
            ),
            {"": _("Same as the browser")} | {tag: each.name for tag, each in LANGUAGES.items()},
            settings.language if settings.language in LANGUAGES else "",
            ""
            if language() is ENGLISH
            else _(
                "This translation was made by an AI model. To correct it, send a change to {file} in the "
                "game’s source.",
                file=f"translations/{own_file}",
            ),
            (
                Button("open-house-rules", _("House rules"), Open(Plain.HOUSE_RULES)),
                Button("open-backup", _("Backup"), Open(Plain.BACKUP)),
                Button("open-keys", _("Keys"), Open(Plain.KEYS)),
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
