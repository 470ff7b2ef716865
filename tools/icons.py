"""Draws the app's icons and the link preview from `icon.svg`: `python -m tools.icons`."""

from playwright.sync_api import Page, sync_playwright

from game.publish.app_files import CLOTH, ICON_SIZES, NAME, PREVIEW
from game.publish.sources import ASSETS, Sources
from tools import chromium

STYLE = f"""
    body {{ margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center;
            background: {CLOTH}; color: #fbf7ec; font-family: Georgia, "DejaVu Serif", serif; }}
    h1 {{ margin: 0; font-size: 86px; line-height: 1.1; }}
    h1 span {{ display: block; color: #f6c453; }}
    p {{ margin: 28px 0 0; font: 34px/1.4 system-ui, sans-serif; }}
"""
# Launchers crop an icon to a circle four fifths as wide, and the cards must stay inside it.
ICON = '<div style="width: 86vw; height: 86vw">{art}</div>'
LINK_PREVIEW = """
    <div style="width: 440px; height: 440px; margin: 0 30px 0 -40px">{art}</div>
    <div><h1>{first} <span>{rest}</span></h1><p>Three hands. Make sevens.<br>One deck, one minute.</p></div>
"""


def draw(page: Page, body: str, width: int, height: int) -> bytes:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<!doctype html><style>{STYLE}</style>{body}")
    return page.screenshot()


def main() -> None:
    folder = Sources.find().path(f"{ASSETS}/icons")
    art = (folder / "icon.svg").read_text("utf-8")
    words = NAME.split()
    preview = LINK_PREVIEW.format(art=art, first=" ".join(words[:2]), rest=" ".join(words[2:]))
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, size in ICON_SIZES.items():
            (folder / name).write_bytes(draw(page, ICON.format(art=art), size, size))
        (folder / PREVIEW).write_bytes(draw(page, preview, 1200, 630))


if __name__ == "__main__":
    main()
