"""The result of a game."""

from game.coach.grades import Cards, Play, Verdict
from game.engine.hands import Kind
from game.player.games.record import Record
from game.player.games.stats import Standing
from game.text.catalogue import N_, _, ngettext
from game.text.figures import number

FINAL_SCORE = N_("Final score")
FINAL_SCORE_ALOUD = N_("Final score {score}.")
PLAY_AGAIN = N_("Play again")
PLAY_NEW = N_("Play a new deal")
DEAL_AGAIN = N_("Practise this deal")
REVIEW = N_("Review")
DETAILS = N_("Details")
POINTS = N_("Points")
TIME_BONUS = N_("Time bonus")
BONUS_EARNED = N_("time bonus included, for {time}")
TOOK = N_("You took {time}.")
BONUS_MISSED = N_("You took {time}. The bonus needs {seconds}\u00a0s.")
NEW_BEST = N_("New best!")
STILL_BEST = N_("Your best game")
COSTLIEST = N_("Try move {move} again")
COSTLIEST_DETAIL = N_("It cost you most: {gap} points")
NOTHING_TO_RETRY = N_("The coach would not change a single move.")
OTHER_RULES = N_("House rules: this game is kept apart from your records.")
UNSAVED = N_("This game is not saved")
UNSAVED_DETAIL = N_("Storage is full or blocked. Make a backup to keep it.")

KINDS = {
    Kind.QUICK_SEVEN: N_("Quick Sevens"),
    Kind.SEVEN: N_("Sevens"),
    Kind.BUST: N_("Busts"),
    Kind.DEALT_BUST: N_("Dealt Busts"),
}
_PLAY = {
    Play.FLAWLESS: N_("Flawlessly played!"),
    Play.GOOD: N_("Well played!"),
    Play.FAIR: N_("Decently played."),
    Play.LOOSE: N_("Loosely played."),
}
_CARDS = {
    Cards.BAD: N_("You had bad luck."),
    Cards.ORDINARY: N_("You had ordinary luck."),
    Cards.GOOD: N_("You had good luck."),
}


def verdict(judged: Verdict) -> tuple[str, str]:
    """The play, and the luck."""
    return _PLAY[judged.play](), _CARDS[judged.cards]()


def stars(count: int) -> str:
    return ngettext("{count} star out of 3 for your play.", "{count} stars out of 3 for your play.", count)


def given_up(moves: int) -> str:
    return ngettext("Given up after {count} move", "Given up after {count} moves", moves)


def standing(ranked: Standing, record: Record) -> str:
    if ranked.best_other is None:
        return _("This is your first score. Now beat it!")
    figures = {"best": number(ranked.best_other), "mean": number(ranked.mean)}
    if ranked.is_beaten_by(record):
        return _("It beats your {best}. Your average is {mean}.", **figures)
    if record.final_score > round(ranked.mean):
        return _("That beats your average of {mean}. Your best is {best}.", **figures)
    return _("Your average is {mean}, and your best {best}.", **figures)
