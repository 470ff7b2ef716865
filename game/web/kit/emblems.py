"""Small pictures that stand for something: portraits, a match's marks, stars and lives.

What is missing or lost is an outline, so colour is never the only sign.
"""

from game.app.play.mode import RunScore
from game.app.start.ladder import MatchCard
from game.coach.appraisal import STAR_LIMITS
from game.player.games.match import WINS_NEEDED
from game.web.browser.interfaces import Element
from game.web.kit.elements import Value, el, svg


def portrait(opponent: int, **attributes: Value) -> Element:
    return el("i", "portrait", data_portrait=opponent, **attributes)


def marks(side: str, games: int, is_new: bool) -> Element:
    """`is_new` if the last of them has just been earned."""
    each = (
        el("i", data_on=game < games, data_new=is_new and game == games - 1) for game in range(WINS_NEEDED)
    )
    return el("span", side, *each)


def match_score(match: MatchCard, latest: str = "") -> Element:
    """`latest` is the side, `mine` or `theirs`, whose last mark has just been earned."""
    # Three parts, so that the figures follow their marks in either direction of reading.
    score = el("b", "", *(el("span", "", part) for part in match.score.partition("–")))
    mine, theirs = (
        marks("mine", match.wins, latest == "mine"),
        marks("theirs", match.losses, latest == "theirs"),
    )
    return el("span", "match", mine, score, theirs, role="img", aria_label=match.aloud)


def sparks() -> Element:
    """For a match that is won."""
    each = [el("i") for _ in range(24)]
    for at, spark in enumerate(each):
        spark.style.setProperty("--at", str(at))
    return el("div", "sparks", *each)


_HEART = "M12 21C6 16 2 12.5 2 8.3a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C22 12.5 18 16 12 21z"


def lives(run_score: RunScore) -> Element:
    hearts = (
        svg("svg", "", svg("path", d=_HEART), viewBox="0 0 24 24", data_lost=place >= run_score.lives)
        for place in range(run_score.most_lives)
    )
    return el("span", "lives", *hearts, role="img", aria_label=run_score.aloud, id="lives")


def counted(run_score: RunScore) -> list[Element]:
    """For the head of the panel."""
    return [el("b", "", run_score.figure, id="run-count", aria_hidden="true"), lives(run_score)]


def fan(figure: str, is_win: bool = False) -> Element:
    """One figure, on the top card of three."""
    top = el("b", "", figure or "?", data_win=is_win, aria_hidden=not figure and "true")
    top.style.setProperty("--length", str(len(figure)))
    return el("div", "figure-fan", el("i"), el("i"), top)


_STAR = "M12 2.2l3 6.4 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9L2.1 9.5 9 8.6z"


def stars(earned: int, aloud: str) -> Element:
    def star(is_earned: bool) -> Element:
        filling = svg("path", "earned", d=_STAR) if is_earned else None
        return svg("svg", "", svg("path", d=_STAR), filling, viewBox="0 0 24 24")

    shapes = (star(place < earned) for place in range(len(STAR_LIMITS)))
    return el("span", "stars", *shapes, role="img", aria_label=aloud)
