"""Up to three stars. One that was not earned is an outline, so colour is not the only sign."""

from game.coach.appraisal import STAR_LIMITS
from game.web.browser.interfaces import Element
from game.web.kit.elements import el, svg

_STAR = "M12 2.2l3 6.4 6.9.9-5.1 4.8 1.3 6.9-6.1-3.4-6.1 3.4 1.3-6.9L2.1 9.5 9 8.6z"


def stars(earned: int, aloud: str) -> Element:
    def star(is_earned: bool) -> Element:
        filling = svg("path", "earned", d=_STAR) if is_earned else None
        return svg("svg", "", svg("path", d=_STAR), filling, viewBox="0 0 24 24")

    shapes = (star(place < earned) for place in range(len(STAR_LIMITS)))
    return el("span", "stars", *shapes, role="img", aria_label=aloud)
