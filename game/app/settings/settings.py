"""The settings, and the licences that they lead to."""

import re
from typing import NamedTuple

from game import __version__
from game.app.shell.commands import Button, Command, Fill, Pick, Toggle
from game.app.shell.routes import Open, ToBackup, ToHouseRules, ToKeys, ToLicences, ToSettings
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.app.start.offline import OfflineMenu, offline_menu
from game.player.storage.settings import ColourScheme, Settings, Switch
from game.text.catalogue import N_, _, language
from game.text.languages import ENGLISH, LANGUAGES

_THEMES = {ColourScheme.SYSTEM: N_("System"), ColourScheme.LIGHT: N_("Light"), ColourScheme.DARK: N_("Dark")}

_SWITCHES = {
    Switch.SOUND: (N_("Sound and vibration"), N_("Soft tones play as cards land and score.")),
    Switch.PREVIEWS: (N_("Previews"), N_("Each hand shows what the card would do there.")),
    Switch.CARDS_TO_COME: (N_("Cards to come"), N_("See what is left in the deck. Your games still count.")),
    Switch.MATCHES_WITHOUT_BONUS: (N_("Matches with no hurry"), N_("Nobody gets the time bonus in a match.")),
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
    keeping: tuple[Button, ...]
    """The ways to install or save the game."""
    version: str
    licences: Button | None
    """The source page holds nobody else's software, and so has none."""


class SettingsScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, settings: Settings, offline_menu: OfflineMenu, is_packed: bool) -> None:
        super().__init__(frame)
        self._is_packed = is_packed
        self._settings = settings
        self._offline_menu = offline_menu

    def model(self) -> SettingsModel:
        settings = self._settings
        own_file = f"translations/{language().tag.replace('-', '_')}.po"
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
                file=own_file,
            ),
            (
                Button("open-house-rules", _("House rules"), Open(ToHouseRules())),
                Button("open-backup", _("Backup"), Open(ToBackup())),
                Button("open-keys", _("Keys"), Open(ToKeys())),
            ),
            self._offline_menu.ways_to_keep(),
            _("Version {version}", version=__version__),
            Button("open-licences", _("Licences"), Open(ToLicences()), "quiet link")
            if self._is_packed
            else None,
        )

    def take(self, command: Command) -> None:
        match command:
            case Toggle(name):
                self._settings.turn(Switch(name), not self._settings.is_on(Switch(name)))
            case Fill("language", tag):
                self._settings.choose_language(tag)
            case Pick(name):
                self._settings.choose_theme(ColourScheme(name))
            case _ if self._offline_menu.take(command):
                # What it has to say is in a notice, which this sheet would hide.
                self.navigator.close()
            case _:
                super().take(command)


class LicencesModel(NamedTuple):
    sections: tuple[str, ...]


class LicencesScreen(Screen):
    is_overlay = True

    def __init__(self, frame: Frame, notices: str) -> None:
        super().__init__(frame)
        # Their lines were broken for a wider page than a phone's.
        flowing = re.sub(r'(?<=[\w,")])\n(?=[\w("])', " ", notices)
        self._sections = tuple(section.strip() for section in re.split(r"\n\n=+\n", flowing))

    def model(self) -> LicencesModel:
        return LicencesModel(self._sections)


def build(frame: Frame, route: ToSettings | ToLicences, services: Services) -> Screen:
    delivery = services.device.delivery
    if isinstance(route, ToLicences):
        return LicencesScreen(frame, delivery.licences())
    return SettingsScreen(frame, services.player.settings, offline_menu(services), delivery.status().can_save)
