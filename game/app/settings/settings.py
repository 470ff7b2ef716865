"""The settings, and the two pages that they lead to: the keys and the licences."""

import re
from typing import NamedTuple

from game.app.shell.commands import Button, Command, Fill, Pick, Toggle
from game.app.shell.routes import Open, ToBackup, ToHouseRules, ToKeys, ToLicences, ToSettings
from game.app.shell.screen import Screen, Services
from game.app.start.offline import OfflineMenu
from game.player.storage.settings import ColourScheme, Switch
from game.text.catalogue import N_, _
from game.text.languages import LANGUAGES

_THEMES = {ColourScheme.SYSTEM: N_("System"), ColourScheme.LIGHT: N_("Light"), ColourScheme.DARK: N_("Dark")}

_SWITCHES = {
    Switch.SOUND: (N_("Sound and vibration"), N_("Soft tones play as cards land and score.")),
    Switch.PREVIEWS: (N_("Previews"), N_("Each hand shows what the card would do there.")),
    Switch.CARDS_TO_COME: (N_("Cards to come"), N_("See what is left in the deck. Your games still count.")),
    Switch.MATCHES_WITHOUT_BONUS: (N_("Matches with no hurry"), N_("Nobody gets the time bonus in a match.")),
    Switch.SHORTCUTS: (N_("Single-key shortcuts"), N_("The arrow keys work even when these are off.")),
}


class SettingsModel(NamedTuple):
    switches: tuple[Button, ...]
    themes: tuple[Button, ...]
    language: str
    """The tag of the chosen one, or nothing for the browser's."""
    sheets: tuple[Button, ...]
    keeping: tuple[Button, ...]
    """The ways to install or save the game."""
    licences: Button | None
    """The source page holds nobody else's software, and so has none."""


class SettingsScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToSettings, services: Services) -> None:
        super().__init__(route, services)
        self._is_packed = services.device.delivery.status().can_save
        self._settings = self.player.settings
        self._offline_menu = OfflineMenu(services)

    def model(self) -> SettingsModel:
        settings = self._settings
        return SettingsModel(
            tuple(
                Button(f"setting-{name}", label(), Toggle(name), detail=detail(), on=settings.is_on(name))
                for name, (label, detail) in _SWITCHES.items()
            ),
            tuple(
                Button(f"theme-{theme}", label(), Pick(theme), on=theme is settings.theme)
                for theme, label in _THEMES.items()
            ),
            settings.language if settings.language in LANGUAGES else "",
            (
                Button("open-house-rules", _("House rules"), Open(ToHouseRules())),
                Button("open-backup", _("Backup"), Open(ToBackup())),
                Button("open-keys", _("Keys"), Open(ToKeys())),
            ),
            self._offline_menu.ways_to_keep(),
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


class KeysModel(NamedTuple):
    """Nothing in the list of keys varies."""


class KeysScreen(Screen):
    is_overlay = True

    def model(self) -> KeysModel:
        return KeysModel()


class LicencesModel(NamedTuple):
    sections: tuple[str, ...]


class LicencesScreen(Screen):
    is_overlay = True

    def __init__(self, route: ToLicences, services: Services) -> None:
        super().__init__(route, services)
        # Their lines were broken for a wider page than a phone's.
        flowing = re.sub(r'(?<=[\w,")])\n(?=[\w("])', " ", services.device.delivery.licences())
        self._sections = tuple(section.strip() for section in re.split(r"\n\n=+\n", flowing))

    def model(self) -> LicencesModel:
        return LicencesModel(self._sections)
