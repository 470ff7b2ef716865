"""What PyScript runs. It allows `await` here, and reports a failure if the page is not ready afterwards."""

from game.web.startup import start

await start()  # type: ignore[top-level-await]  # noqa: F704
