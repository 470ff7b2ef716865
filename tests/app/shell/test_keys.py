import pytest

from game import Seat
from game.app.shell.commands import Do, Place
from game.app.shell.input import command_for

LEFT, MIDDLE, RIGHT = map(Place, Seat)


@pytest.mark.parametrize(
    ("key", "code", "command"),
    [
        ("1", "Numpad1", LEFT),
        ("End", "Numpad1", LEFT),
        ("ArrowDown", "Numpad2", MIDDLE),
        ("PageDown", "Numpad3", RIGHT),
        ("End", "End", None),
        ("é", "Digit2", MIDDLE),
        ("P", "KeyP", Do.PAUSE),
        ("p", "KeyR", Do.PAUSE),
        ("π", "KeyP", Do.PAUSE),
        ("?", "KeyM", Do.KEYS),
        ("l", "KeyP", None),
        ("ü", "BracketLeft", None),
        ("ç", "Backslash", None),
        ("х", "BracketLeft", None),
        ("ı", "KeyR", None),
        ("Dead", "KeyU", None),
    ],
)
def test_keys_work_on_any_layout(key, code, command):
    assert command_for(key, code, shortcuts=True) == command


def test_with_shortcuts_off_only_named_keys_work():
    commands = [command_for(key, "", shortcuts=False) for key in ("1", "p", "?", "ArrowDown", "Escape")]
    assert commands == [None, None, None, MIDDLE, Do.ESCAPE]
