"""What is said and shown of a game that has ended: the verdict, the two scores and the match."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.app.shell.dealer import MATCH_LOST
from game.coach.appraisal import Cards, Play
from game.coach.review import Review
from game.engine.cards import Card
from game.engine.game import Game
from game.engine.hands import SCORING, SEVEN
from game.player.games.match import WINS_NEEDED, Match, match_of
from game.player.games.record import HOUSE, Practice, Record
from game.player.games.rival import Rival
from game.player.games.stats import Standing
from game.text import common
from game.text.catalogue import _, labels, ngettext
from game.text.friends import called, unaided, winner
from game.text.opponents import name_of, title_of, way_of, you_beat
from game.text.share import awaits_rematch

_CLOSE = 3


class Mood(StrEnum):
    PLAIN = auto()
    WON = auto()
    LOST = auto()


class ScoreCard(NamedTuple):
    """One of the two scores."""

    name: str
    score: int
    bonus: str = ""
    """Words for the time bonus, if the score has one in it."""
    about: str = ""
    opponent: int | None = None


class Square(NamedTuple):
    """One of the seven opponents on a daily deal."""

    opponent: int
    is_beaten: bool
    is_tied: bool
    aloud: str


class Promotion(NamedTuple):
    beaten: int
    coming: int | None
    """None after the House."""
    name: str
    way: str


class Ending(NamedTuple):
    """All that is known of a game so far. Its parts are worked out one after another."""

    record: Record
    just_played: bool
    rival: Rival | None = None
    opponent: Rival | None = None
    """Whom the match set it against. That is the rival too, unless a friend's race has joined the game."""
    ladder: Match | None = None
    """Where the player stands now."""
    seven: Sequence[Rival] = ()
    review: Review | None = None
    standing: Standing | None = None

    @property
    def is_race(self) -> bool:
        return self.record.rival is not None

    @property
    def match(self) -> Match | None:
        """Only while it still stands where this game has just left it. After that, the stamp is old news."""
        left_at = match_of(self.record) if self.just_played else None
        return left_at if left_at and left_at.going_on() == self.ladder else None

    @property
    def margin(self) -> int | None:
        return self.rival.margin(self.record) if self.rival else None

    @property
    def is_forfeit(self) -> bool:
        """Whether the match has lost this game, whatever its score. That stays so when the match moves on."""
        return match_of(self.record) is not None and self.record.practice is not None

    @property
    def is_best(self) -> bool:
        return self.standing is not None and self.standing.is_beaten_by(self.record)

    @property
    def mood(self) -> Mood:
        if self.is_forfeit:
            return Mood.PLAIN
        if self.seven and not self.is_race:
            return Mood.WON if any(square.is_beaten for square in self.squares) else Mood.PLAIN
        if self.margin is None:
            return Mood.WON if self.is_best else Mood.PLAIN
        return Mood.WON if self.margin > 0 else Mood.LOST if self.margin else Mood.PLAIN

    @property
    def scored_for(self) -> str:
        """Which side of the match this game has just gone to, if either."""
        if self.match is None:
            return ""
        margin = self.opponent.margin(self.record) if self.opponent and not self.is_forfeit else -1
        return "mine" if margin > 0 else "theirs" if margin else ""

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(_square(opponent, rival, self.record) for opponent, rival in enumerate(self.seven))

    @property
    def promotion(self) -> Promotion | None:
        match = self.match
        if not (match and match.is_won):
            return None
        if match.opponent == HOUSE:
            return Promotion(HOUSE, None, _("Nobody is left above you."), _("Can you do it again?"))
        coming = match.opponent + 1
        return Promotion(match.opponent, coming, _("Next: {name}", name=title_of(coming)), way_of(coming))

    def sides(self, from_cards: int) -> tuple[ScoreCard, ScoreCard | None]:
        record, rival = self.record, self.rival
        about = labels(self._best() if rival else "", unaided(record))
        if rival is None:
            other = self.standing.best_other if self.standing else None
            mine = ScoreCard(_("You"), from_cards + record.bonus, _bonus(record), about)
            before = _("Your best before") if self.is_best else _("Your best")
            return mine, None if other is None else ScoreCard(before, other)
        own_bonus, bonus = (_bonus(game) if rival.with_bonus else "" for game in (record, rival.record))
        mine = ScoreCard(_("You"), rival.counted(record), own_bonus, about)
        if rival.opponent is not None:
            return mine, ScoreCard(title_of(rival.opponent), rival.score, bonus, opponent=rival.opponent)
        about = labels(_("Practice") if rival.record.practice else "", unaided(rival.record))
        return mine, ScoreCard(called(rival.name), rival.score, bonus, about)

    def verdict(self) -> str:
        """It is about the two scores, so in a friend's race the match has only its marks and its note."""
        record, rival, match = self.record, self.rival, None if self.is_race else self.match
        if match and match.is_won:
            return _("You beat {name}!", name=name_of(match.opponent))
        if not record.finished:
            return ngettext("Given up after {count} move", "Given up after {count} moves", len(record.moves))
        if self.seven and not self.is_race:
            return you_beat([square.is_beaten for square in self.squares])
        if self.is_forfeit and not self.is_race and record.opponent is not None:
            return _("{name} takes this game", name=title_of(record.opponent))
        if awaits_rematch(record) and self.just_played:
            return _("Can they beat it?")
        if rival:
            return winner(
                rival.margin(record), rival.name if rival.opponent is None else title_of(rival.opponent)
            )
        return self._best()

    def note(self) -> str:
        """At most one more thing. A win is never explained away."""
        record, match = self.record, self.match
        if match and match.is_lost:
            return MATCH_LOST()
        if match and record.practice is Practice.HELPED:
            return _("With a hint or an undo, the match counts this game as lost.")
        if record.practice:
            return common.WHY_PRACTICE[record.practice]()
        if match and match.is_won:
            return ""
        if match and not self.scored_for:
            return _("It does not count for the match.")
        if match and match.wins == match.losses == WINS_NEEDED - 1:
            return _("The next game decides the match.")
        if self.mood is Mood.LOST or (self.rival is None and not self.is_best):
            return self._consolation()
        if match and match.after(1).is_won:
            return _("One more win takes the match.")
        return ""

    def _best(self) -> str:
        if not self.is_best:
            return ""
        return _("New best!") if self.just_played else _("Your best game")

    def _consolation(self) -> str:
        record, rival, margin = self.record, self.rival, self.margin
        verdict = self.review.verdict if self.review else None
        if rival is None or margin is None:
            return _("Those were unlucky cards.") if verdict and verdict.cards is Cards.BAD else ""
        if rival.with_bonus and not record.bonus and margin + record.rules.time_bonus > 0:
            return _("The time bonus would have won it.")
        if verdict and verdict.play in (Play.FLAWLESS, Play.GOOD) and record.bonus >= rival.record.bonus:
            return _("You played well. That was bad luck.")
        return _("So close!") if -margin <= _CLOSE else ""


def won_cards(games: Sequence[Game]) -> tuple[Card, ...]:
    """Those of every hand that made seven."""
    events = (event for game in games for event in game.events)
    sevens = (event.hand for event in events if event.kind in SCORING and event.hand.total == SEVEN)
    return tuple(card for hand in sevens for card in hand.cards)


def _bonus(record: Record) -> str:
    return _("with +{points} for speed", points=record.bonus) if record.bonus else ""


def _square(opponent: int, rival: Rival, record: Record) -> Square:
    margin = rival.margin(record)
    outcome = _("Beaten") if margin > 0 else _("Not beaten") if margin else _("It is a tie")
    return Square(opponent, margin > 0, not margin, labels(title_of(opponent), outcome))
