"""Finding friends' results in a text, for programs."""

from game.coach.slices import finish
from game.player.sharing.results import Result, finding


def results_in(text: str) -> list[Result]:
    """Each challenge in a text, once, in order of first appearance. Past 20 MB, a LinkError refuses it."""
    return finish(finding(text)).results
