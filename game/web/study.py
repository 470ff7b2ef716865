"""A finished game under the coach's eye. The result and the review share one, so no work is done twice."""

from game.coach import can_advise
from game.coach.review import Cards, Play, Review, reviewing
from game.coach.slices import Work
from game.player.history import History
from game.player.record import Record

_PLAY = {
    Play.FLAWLESS: "Flawlessly played",
    Play.GOOD: "Well played",
    Play.FAIR: "Decently played",
    Play.LOOSE: "Loosely played",
}
_CARDS = {Cards.BAD: "bad cards", Cards.ORDINARY: "ordinary cards", Cards.GOOD: "good cards"}


class Study:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.games = record.replay()
        self.review: Review | None = None

    @property
    def coachable(self) -> bool:
        return self.record.finished and can_advise(self.record.rules)

    @property
    def verdict(self) -> str:
        if not self.review:
            return ""
        return f"{_PLAY[self.review.verdict.play]}, with {_CARDS[self.review.verdict.cards]}"

    def reviewing(self, history: History) -> Work[None]:
        """Review the game if it can be and has not been, and note the points given away in its record."""
        if self.review or not self.coachable:
            return
        self.review = yield from reviewing(self.games[0], self.record.moves)
        given_away = round(self.review.given_away * 100)
        filed = history.filed(self.record)
        if filed and filed.moves == self.record.moves and filed.given_away != given_away:
            history.file(filed._replace(given_away=given_away))
