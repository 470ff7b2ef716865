"""A newcomer's first game, played on the way to a friend's challenge. It leads back to the offer."""

from game.app.play.mode import Mode, Panel, Way
from game.app.play.ordinary import Ordinary
from game.app.play.play import at_table
from game.app.shell.commands import Button
from game.app.shell.routes import Route, ToWarmUp
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.player.games.history import entry_name
from game.text.catalogue import N_, _, sentences
from game.text.figures import number


class WarmUp(Ordinary):
    is_detour = True

    def route(self) -> Route:
        return ToWarmUp(entry_name(self.sitting.record))

    def caption(self) -> str:
        return _("Warm-up")

    def ending(self) -> Route:
        super().ending()
        return self.route()


class WarmedUp(Mode):
    """The final table, with one way on. The usual ending would lead to another game instead."""

    def route(self) -> Route:
        return ToWarmUp(entry_name(self.sitting.record))

    def panel(self) -> Panel:
        record = self.sitting.record
        scored = N_("You scored {score}, with the time bonus.") if record.bonus else N_("You scored {score}.")
        return Panel(
            _("You are ready"),
            sentences(scored(score=number(record.final_score)), _("Now for the real thing!")),
            Button("leave", _("Back"), Way.LEAVE, "quiet"),
            (Button("onward", _("On to the challenge"), Way.LEAVE, "primary"),),
        )


def build(frame: Frame, route: ToWarmUp, services: Services) -> Screen | None:
    player = services.player
    if record := player.history.unfinished_as(route.game):
        mode = WarmUp(
            player.sit(record), player, services.tab, lambda: services.coach, lambda: services.rivals
        )
        return at_table(frame, mode, services, route.entrance)
    record = player.history.filed_as(route.game)
    return (
        at_table(frame, WarmedUp(player.rehearse(record)), services) if record and record.finished else None
    )
