"""A count and lives. A life that is lost is an outline, so colour is not the only sign."""

from game.app.play.mode import RunScore
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, svg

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
