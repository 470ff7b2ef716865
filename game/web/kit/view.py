"""What every view is: it draws one screen's models for as long as that screen is in sight."""

from typing import Generic, TypeVar

from game.web.browser.interfaces import Element
from game.web.kit.controls import Controls, Send

Model = TypeVar("Model", contravariant=True)


class View(Generic[Model]):
    def __init__(self, root: Element, send: Send) -> None:
        self.root = root
        self.controls = Controls(root, send)

    def draw(self, model: Model) -> None:
        """Called with the first model, and with each that differs from the one before."""
        raise NotImplementedError

    def focus(self) -> None:
        """Put the focus where it belongs on this screen."""
        raise NotImplementedError

    def close(self) -> None:
        self.controls.close()
