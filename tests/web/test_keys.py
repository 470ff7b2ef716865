import pytest

from game.web.keys import command_for


@pytest.mark.parametrize(
    ("key", "code", "command"),
    [
        ("1", "Numpad1", "left"),
        ("é", "Digit2", "middle"),
        ("P", "KeyP", "pause"),
        ("p", "KeyR", "pause"),
        ("π", "KeyP", "pause"),
        ("?", "KeyM", "keys"),
        ("l", "KeyP", None),
        ("End", "Numpad1", None),
    ],
)
def test_keys_work_on_any_layout(key, code, command):
    assert command_for(key, code, shortcuts=True) == command


def test_with_shortcuts_off_only_named_keys_work():
    commands = [command_for(key, "", shortcuts=False) for key in ("1", "p", "?", "ArrowDown", "Escape")]
    assert commands == [None, None, None, "middle", "escape"]
