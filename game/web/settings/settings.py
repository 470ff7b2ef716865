"""The settings."""

from game.app.settings.settings import SettingsModel
from game.app.shell.commands import Button, Fill
from game.text.catalogue import _
from game.web.kit.controls import Send
from game.web.kit.elements import Region, el, fill
from game.web.kit.sheet import Sheet


class SettingsView(Sheet[SettingsModel]):
    id = "settings"

    def __init__(self, send: Send) -> None:
        super().__init__(send)
        self._language = el("select", id="language", aria_label=_("Language"))
        self._keeping: Region[tuple[Button, ...]] = Region(el("div", "row"), self.controls.buttons)
        self.controls.listen("change", lambda event: send(Fill("language", event.target.value)))

    def draw(self, model: SettingsModel) -> None:
        controls = self.controls
        self.set_title(model.title)
        switches, themes = list(map(controls.switch, model.switches)), controls.buttons(model.themes)
        # From then on the controls change in place, and the focus stays where it is.
        if not self.body.firstChild:
            options = (
                el("option", "", name, value=tag, lang=tag or None) for tag, name in model.languages.items()
            )
            fill(self._language, *options)
            fill(
                self.body,
                *switches,
                el("h3", "", _("Theme")),
                el("div", "row", *themes, role="group", aria_label=_("Theme")),
                el("h3", "", _("Language")),
                self._language,
                el("p", "muted", model.language_note, id="language-note") if model.language_note else None,
                el("h3", "", _("More")),
                controls.row(model.sheets),
                self._keeping.element,
            )
        self._keeping.show(model.keeping)
        self._language.value = model.language
