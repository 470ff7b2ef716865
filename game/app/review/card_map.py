"""The map of the cards to come: two moves of one position, and which of them each next card would help."""

from typing import NamedTuple

from game.app.shell.coaching import Coach, lesson_link
from game.app.shell.commands import Browse, Button, Command, Do
from game.app.shell.routes import Route, ToMap
from game.app.shell.screen import Frame, Screen
from game.app.shell.services import Services
from game.coach.advice import Hands, can_advise, given
from game.coach.comparison import Prospect
from game.coach.reasons import Reason
from game.coach.temperature import Heat, mapping
from game.engine.game import Game
from game.engine.hands import Seat
from game.engine.rules import read_rules
from game.text import card_map
from game.text.catalogue import _, sentences


class MapSide(NamedTuple):
    """The table after one of the two moves."""

    title: str
    hands: Hands
    aloud: str
    outcome: str = ""
    """What the chosen card would do there."""
    taker: Seat | None = None


class MapCard(NamedTuple):
    value: int
    left: int
    pull: int
    """From 3, if it helps the better move most, to −3, if it helps the other most."""
    aloud: str
    is_chosen: bool


class CardMapModel(NamedTuple):
    title: str
    note: str
    better: MapSide
    played: MapSide
    cards: tuple[MapCard, ...]
    lesson: Button | None


class CardMapScreen(Screen):
    is_sheet = True
    survives_reload = True

    def __init__(self, frame: Frame, route: ToMap, game: Game, coach: Coach) -> None:
        super().__init__(frame)
        self._asked = route
        self._game = game
        self._coach = coach
        self._played, self._better = Seat(route.played), Seat(route.better)
        self._value = route.value
        self._heats: dict[int, Heat] = {}
        self._reason: Reason | None = None

    @property
    def route(self) -> Route:
        return self._asked.but(value=self._value)

    def enter(self) -> None:
        self.scheduler.work(self._coach.explaining(self._game, self._played), self._explained)
        self.scheduler.work(mapping(self._game, self._played, self._better), self._mapped)

    def model(self) -> CardMapModel:
        chosen = self._heats.get(self._value)
        return CardMapModel(
            _("Cards to come"),
            _("Each card points to the move that it helps. Pick one to see why."),
            self._side(self._better, chosen.after_better if chosen else None),
            self._side(self._played, chosen.after_played if chosen else None),
            tuple(self._card(value, left) for value, left in self._game.unseen.items() if left),
            lesson_link(self._reason, self._game.rules),
        )

    def take(self, command: Command) -> None:
        match command:
            case Browse(to):
                values = [value for value, left in self._game.unseen.items() if left]
                self._choose(values[min(max(to, 0), len(values) - 1)])
            case Do.BACK | Do.ESCAPE:
                self.navigator.close(Do.GO if self._asked.resumes else None)
            case _:
                super().take(command)

    def _choose(self, value: int) -> None:
        if value != self._value:
            self._value = value
            model = self.model()
            better, played = model.better, model.played
            self.announcer.say(sentences(better.title, better.outcome, played.title, played.outcome))

    def _explained(self, reason: Reason | None) -> None:
        self._reason = reason

    def _mapped(self, heats: tuple[Heat, ...]) -> None:
        """It opens on the card that does most for the better move, among those that the reason names."""
        self._heats = {heat.value: heat for heat in heats}
        named = self._reason.values if self._reason and self._reason.taker else ()
        telling = max(heats, key=lambda heat: (heat.value in named, heat.left * heat.lean))
        self._value = self._value or telling.value

    def _side(self, move: Seat, prospect: Prospect | None) -> MapSide:
        game = self._game
        hands = given(game.hands, move, game.deck[game.played], game.rules)[0]
        side = MapSide(card_map.move_made(game, move), hands, card_map.hands_aloud(hands))
        if prospect is None:
            return side
        return side._replace(outcome=card_map.outcome(self._value, prospect), taker=prospect.seat)

    def _card(self, value: int, left: int) -> MapCard:
        heat = self._heats.get(value)
        pull = heat.weight * (1 if heat.favours is self._better else -1) if heat else 0
        return MapCard(value, left, pull, card_map.card_aloud(value, left, heat), value == self._value)


def build(frame: Frame, route: ToMap, services: Services) -> Screen | None:
    game = Game.deal(route.deck, read_rules(route.rules)).line(route.moves)[-1]
    has_map = game.cards_left and can_advise(game.rules)
    return CardMapScreen(frame, route, game, services.coach) if has_map else None
