"""The settings, and the list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.player.settings import Switch, Theme
from game.web import keys, menus
from game.web.house_rules_sheet import show_house_rules
from game.web.widgets import button, el, fill, flag, switch

if TYPE_CHECKING:
    from game.web.app import App
    from game.web.interfaces import Element

_SWITCHES = {
    Switch.SOUND: ("Sound and vibration", "soft tones as cards land and score"),
    Switch.PREVIEWS: ("Previews", "what the hole card would do on each hand"),
    Switch.SHORTCUTS: ("Single-key shortcuts", "letters and digits; the arrow keys always work"),
}


def show_settings(app: App) -> None:
    themes = el("div", "row", role="group", aria_label="Theme")

    def theme_button(theme: Theme) -> Element:
        def choose() -> None:
            app.settings.choose_theme(theme)
            app.apply_settings()
            fill(themes, *map(theme_button, Theme))

        return button(
            f"theme-{theme}", theme.capitalize(), choose, aria_pressed=flag(app.settings.theme is theme)
        )

    fill(themes, *map(theme_button, Theme))
    app.sheets.open(
        "settings",
        "Settings",
        *(_switch(app, name) for name in _SWITCHES),
        el("h3", "", "Theme"),
        themes,
        el("h3", "", "More"),
        el(
            "div",
            "row",
            button("open-house-rules", "House rules", lambda: show_house_rules(app)),
            button("open-backup", "Backup", lambda: menus.open_backup(app)),
            button("open-keys", "Keys", lambda: show_keys(app)),
        ),
    )


def show_keys(app: App) -> None:
    entries = [
        part
        for shortcut in keys.LISTED
        for part in (
            el("dt", "", *(el("kbd", "", key) for key in shortcut.keys)),
            el("dd", "", shortcut.does),
        )
    ]
    note = el("p", "muted", "Letter and digit keys can be turned off in Settings.")
    app.sheets.open("keys", "Keys", el("dl", "keys", *entries), note)


def _switch(app: App, name: Switch) -> Element:
    def turn(on: bool) -> None:
        app.settings.turn(name, on)
        app.apply_settings()

    return switch(f"setting-{name}", *_SWITCHES[name], app.settings.is_on(name), turn)
