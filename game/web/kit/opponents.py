"""An opponent's portrait, and the marks that count a match's games."""

from game.app.start.ladder import MatchCard
from game.player.games.match import WINS_NEEDED
from game.web.browser.interfaces import Element
from game.web.kit.elements import Value, el


def portrait(opponent: int, **attributes: Value) -> Element:
    return el("i", "portrait", data_portrait=opponent, **attributes)


def match_score(match: MatchCard, latest: str = "") -> Element:
    """`latest` is the side, `mine` or `theirs`, whose last mark has just been earned."""

    def marks(side: str, games: int) -> Element:
        each = (
            el("i", data_on=game < games, data_new=side == latest and game == games - 1)
            for game in range(WINS_NEEDED)
        )
        return el("span", side, *each)

    # Three parts, so that the figures follow their marks in either direction of reading.
    score = el("b", "", *(el("span", "", part) for part in match.score.partition("–")))
    sides = marks("mine", match.wins), score, marks("theirs", match.losses)
    return el("span", "match", *sides, role="img", aria_label=match.aloud)
