"""The ways into each sheet and the guided game. Each is imported when first opened, for a quick start."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.player.offer import Offer
    from game.web.app import App


def open_rules(app: App) -> None:
    from game.web.rules_sheet import show_rules

    show_rules(app)


def open_keys(app: App) -> None:
    from game.web.settings_sheet import show_keys

    show_keys(app)


def open_settings(app: App) -> None:
    from game.web.settings_sheet import show_settings

    show_settings(app)


def open_deal_field(app: App) -> None:
    from game.web.deal_sheet import show_deal_field

    show_deal_field(app)


def open_records(app: App) -> None:
    from game.web.records_sheet import RecordsSheet

    RecordsSheet(app).show()


def open_backup(app: App, closed: Callable[[], None] | None = None) -> None:
    from game.web.backup_sheet import BackupSheet

    BackupSheet(app).show(closed)


def open_guide(app: App, then: Offer | None = None) -> None:
    from game.web.guide import Guide

    app.sheets.close_all()
    app.show(Guide(app, then))


def open_crash_report(app: App, error: Exception) -> None:
    from game.web.crash_sheet import show_crash

    show_crash(app, error)
