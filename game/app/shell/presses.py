"""A press acts only on a control that the player can have seen where it is.

No screen has a part in this. The page reports what is in sight at each press, and before each change that
nobody asked for. A press that may have been on its way since then acts only on what was in sight then.
Any other press has been aimed, and is never held up.
"""

from collections import deque
from collections.abc import Callable, Mapping
from math import dist, inf
from typing import NamedTuple

Point = tuple[float, float]

_SEEING_MILLISECONDS = 350
# Someone who taps out cards, or taps to hurry a show, keeps it up. It takes a lull this long to end that.
_LULL_MILLISECONDS = 1_100
_TAPPING_PIXELS = 60
_FINGER_PIXELS = 40
_MOUSE_PIXELS = 8
_SPOTS_REMEMBERED = 30
# Long work changes the page many times a second, and one look will do for several changes.
_GLANCE_MILLISECONDS = 50
# Outside programs are promised these at once, as they are the hands.
_PROMPT = ("start", "resume")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


class Control(NamedTuple):
    id: str
    words: str = ""
    """With other words it is another control. A hand's words are any instruction that stands over it."""

    @property
    def is_hand(self) -> bool:
        return self.id.startswith("hand-")


Sight = Mapping[Control, Box]
"""The controls that can be seen and reached."""


class Press(NamedTuple):
    """A finger or a mouse button going down, or Enter or Space."""

    time: float
    control: Control | None = None
    box: Box | None = None
    point: Point | None = None
    """None for a key."""
    by_mouse: bool = False

    def finds_its_control_in(self, sight: Sight) -> bool:
        before = sight.get(self.control) if self.control else None
        return bool(before and self.box and before.holds(self.box.centre))


class PressFilter:
    def __init__(self, look: Callable[[], Sight]) -> None:
        self._look = look
        self._last: Press | None = None
        self._sight: Sight = {}
        """What there was to press at the last press that was aimed."""
        self._busy_at = -inf
        """The time of the last press, or of the drawing that answered it."""
        self._spots: deque[Point | None] = deque(maxlen=_SPOTS_REMEMBERED)
        """Where the hands, or no control at all, have been pressed since any other control was."""
        self._glances: deque[tuple[float, Sight]] = deque()

    def admits(self, press: Press) -> bool:
        control, since = press.control, press.time - self._busy_at
        runs_on = since < _LULL_MILLISECONDS and any(
            _are_near(press.point, spot, _TAPPING_PIXELS) for spot in self._spots
        )
        is_second = since < _SEEING_MILLISECONDS and self._repeats_last(press)
        is_new = not press.finds_its_control_in(self._sight)
        if control and (control.is_hand or control.id in _PROMPT):
            # Such a refusal is not drawn out, so that steady tapping gets a game going.
            if is_second and is_new:
                return False
        elif control and (((runs_on or is_second) and is_new) or self._is_surprised(press)):
            self._busy_at = max(self._busy_at, press.time)
            return False
        elif not control and runs_on and not press.point:
            self._busy_at = press.time
            return False
        self._note(press, is_aimed=bool(control) or not (runs_on or is_second))
        return True

    def note_key(self) -> None:
        """Whoever uses a shortcut has stopped tapping."""
        self._last = None
        self._spots.clear()
        self._glances.clear()

    def note_answer(self, time: float) -> None:
        """A slow page shows its answer late, and the time for seeing it starts only then."""
        self._busy_at = time

    def glance(self, time: float) -> None:
        """The page is about to change by itself."""
        glances = self._glances
        while glances and time - glances[0][0] > _SEEING_MILLISECONDS:
            glances.popleft()
        if not glances or time - glances[-1][0] > _GLANCE_MILLISECONDS:
            glances.append((time, self._look()))

    def _note(self, press: Press, is_aimed: bool) -> None:
        if press.control and not press.control.is_hand:
            self._spots.clear()
        elif press.control or press.point:
            self._spots.append(press.point)
        if is_aimed:
            self._sight = self._look()
        self._last, self._busy_at = press, press.time

    def _repeats_last(self, press: Press) -> bool:
        reach = _MOUSE_PIXELS if press.by_mouse else _FINGER_PIXELS
        return bool(press.point and self._last and _are_near(press.point, self._last.point, reach))

    def _is_surprised(self, press: Press) -> bool:
        """A mouse that has been moved to a control was aimed at it. Of a finger there is no telling."""
        if not press.point or (press.by_mouse and not self._repeats_last(press)):
            return False
        return any(
            press.time - time < _SEEING_MILLISECONDS and not press.finds_its_control_in(sight)
            for time, sight in self._glances
        )


def _are_near(first: Point | None, second: Point | None, reach: float) -> bool:
    """One press of a key is where any other is."""
    return dist(first, second) <= reach if first and second else first == second
