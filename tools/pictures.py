"""Films the README's game on the real page: `python -m tools.pictures`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game.coach import advise
from game.engine.deals import numbered_deck
from game.engine.game import SEATS, Game
from game.engine.hands import Kind, Seat
from game.publish import runtime
from game.publish.packed_site import packed_site
from game.publish.sources import Sources
from tools import chromium
from tools.hosting import Host, running

PICTURE = Path(__file__).parent.parent / "docs/game.webp"
DEAL = 2
"""A short game, with a Seven and a Quick Seven in its first four moves."""
WIDTH, HEIGHT = 760, 440
QUALITY = 40
KEY_FRAME_EVERY = 6
"""The frames between keep only what changed much, so a slow fade leaves ghosts until the next of these."""
MOST_BYTES = 1_500_000
# In milliseconds.
FRAME = 75
OPENING, MOVE, QUICK_SEVEN, ENDING, LAST_FRAME = 1_800, 750, 1_800, 4_500, 2_500

# Waits for all that a move draws, then advances each animation. A new one starts from its beginning.
STEP_ANIMATIONS = """async (milliseconds) => {
    await new Promise((painted) => window.realFrame(() => window.realFrame(painted)));
    window.filmed ??= new WeakMap();
    for (const animation of document.getAnimations()) {
        const time = filmed.has(animation) ? filmed.get(animation) + milliseconds : 0;
        filmed.set(animation, time);
        animation.currentTime = time;
    }
}"""


class Camera:
    """Time on the page passes only between frames, so the film is smooth however slow the machine is."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.frames: list[Image.Image] = []
        page.add_init_script("window.realFrame = requestAnimationFrame.bind(window)")
        page.clock.install(time=0)

    def stop_time(self) -> None:
        self._page.clock.pause_at(3_600)
        devtools = self._page.context.new_cdp_session(self._page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def film(self, milliseconds: int) -> None:
        for _ in range(milliseconds // FRAME):
            self._page.clock.run_for(FRAME)
            self._page.evaluate(STEP_ANIMATIONS, FRAME)
            self.frames.append(Image.open(BytesIO(self._page.screenshot())))


def games() -> list[Game]:
    """The table after each of the coach's moves."""
    line = [Game.deal(numbered_deck(DEAL))]
    while not line[-1].is_over:
        values = advise(line[-1])
        line.append(line[-1].place(max(values, key=values.__getitem__)))
    return line[1:]


def filmed(page: Page, url: str) -> list[Image.Image]:
    camera = Camera(page)
    page.goto(f"{url}#deal={DEAL}")
    page.wait_for_selector("html[data-phase=ready]")
    camera.stop_time()
    page.keyboard.press("Enter")
    camera.film(OPENING)
    # The first frame also serves as the still picture, so it must have cards in it.
    del camera.frames[: -MOVE // FRAME]
    for game in games():
        page.keyboard.press(str(SEATS.index(Seat(game.moves[-1])) + 1))
        is_quick = any(event.kind is Kind.QUICK_SEVEN for event in game.events)
        camera.film(ENDING if game.is_over else QUICK_SEVEN if is_quick else MOVE)
    return camera.frames


def main() -> None:
    sources, host = Sources.find(), Host()
    url = host.publish("", packed_site(sources, runtime.install(sources)).get)
    with running(host), sync_playwright() as playwright, chromium.launch(playwright) as browser:
        first, *rest = filmed(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, locale="en"), url)
    first.save(
        PICTURE,
        save_all=True,
        append_images=rest,
        duration=[FRAME] * len(rest) + [LAST_FRAME],
        quality=QUALITY,
        method=4,
        kmin=KEY_FRAME_EVERY - 1,
        kmax=KEY_FRAME_EVERY,
    )
    size = PICTURE.stat().st_size
    print(f"Wrote {PICTURE} ({size / 1e6:.2f} MB).")
    if size > MOST_BYTES:
        raise SystemExit("That is too large for a README: lower QUALITY.")


if __name__ == "__main__":
    main()
