"""What the review says about a move, and the sum that accounts for a score."""

from game.coach.review import Grade, MoveReview, Review
from game.engine.game import Game
from game.engine.hands import SCORING, Seat
from game.player.record import Record
from game.web import words

HINDSIGHT = (
    "This is the most that these cards could score for someone who knew their order. It is hindsight: "
    "nobody can expect it, and many of its moves would be bad ones without that knowledge."
)
TERMS = {
    "Par": "is what perfect play scores on average, before the time bonus.",
    "Given away": "is what the moves cost against perfect ones. The less, the better the play.",
    "Luck": "is the rest: how much kinder or harder than usual the cards were.",
    "A hand’s figure": "is the score that placing the card there leads to on average, before the time bonus. "
    "It depends on which cards are left, never on their order, so a mistake can still turn out well.",
}

_GRADES = {Grade.SLIP: "A slip", Grade.MISTAKE: "A mistake", Grade.BLUNDER: "A blunder"}
# Smaller swings come with nearly every card, and are not worth a word.
_NOTABLE_LUCK = 3


def move(before: Game, after: Game, moves: int) -> str:
    """`Move 5 of 28: 4 to the left, Seven +7.`"""
    assert before.hole is not None
    seat = Seat(after.moves[-1])
    scored = [
        f"{words.EVENTS[event.kind]} {words.points(event)}" for event in after.events if event.kind in SCORING
    ]
    outcome = f": {', then '.join(scored)}" if scored else ""
    placed = f"{words.rank_name(before.hole)} to the {words.seat_name(seat)}"
    return f"Move {len(after.moves)} of {moves}, {placed}{outcome}."


def shown_cost(reviewed: MoveReview, seat: Seat) -> float:
    """From the figures as the hands show them, so that the difference is the one that the player sees."""
    return round(reviewed.values[reviewed.best], 1) - round(reviewed.values[seat], 1)


def judgement(reviewed: MoveReview) -> str:
    if reviewed.grade is not Grade.BEST:
        gap = shown_cost(reviewed, reviewed.seat)
        return f"{_GRADES[reviewed.grade]}: {words.seat_name(reviewed.best)} was {gap:.1f} points better."
    return "Best move." if reviewed.cost < 0.05 else "As good as the best."


def luck(reviewed: MoveReview) -> str:
    if abs(reviewed.luck) < _NOTABLE_LUCK:
        return ""
    return f"Then {'good' if reviewed.luck > 0 else 'bad'} luck, {words.signed(reviewed.luck, 1)}."


def ending(record: Record) -> str:
    if not record.finished:
        return f"The game was given up here, after {words.count(len(record.moves), 'move')}."
    return f"The final table: {words.number(record.score or 0)} from the cards."


def account(review: Review, record: Record) -> list[tuple[str, float, str]]:
    """Name, value and text of each term, the score last. The texts add up exactly."""
    return [
        ("Par", review.par, words.number(review.par, 2)),
        ("Luck", review.luck, words.signed(review.luck, 2)),
        ("Given away", -review.given_away, words.signed(-review.given_away, 2)),
        ("Time", record.bonus, words.signed(record.bonus)),
        ("Score", record.final_score, f"= {words.number(record.final_score)}"),
    ]
