"""What makes the hosted page an app: its manifest, icons and link preview."""

import html
import json
from urllib.parse import urljoin, urlsplit

from game.publish.sources import ASSETS, Sources
from game.text.page import MESSAGES

NAME, SHORT_NAME, DESCRIPTION = (MESSAGES[name]() for name in ("name", "name-short", "description"))
CLOTH = "#0f4a36"
MANIFEST = "manifest.webmanifest"
PREVIEW = "preview.png"
TOUCH_ICON = "icon-180.png"
ICON_SIZES = {TOUCH_ICON: 180, "icon-192.png": 192, "icon-512.png": 512}


def app_files(sources: Sources) -> dict[str, bytes]:
    pictures = {name: sources.read(f"{ASSETS}/icons/{name}") for name in (*ICON_SIZES, PREVIEW)}
    return {MANIFEST: _manifest(), **pictures}


def head_tags(url: str, defaults: str = "") -> str:
    """Those marked `data-hosted` tie the page to its site, and a player's own copy has none of them.

    The script that follows these removes the links among them from a saved or moved page.
    """
    properties = {"og:type": "website", "og:title": NAME, "og:description": DESCRIPTION}
    # Those who draw link previews accept only absolute addresses.
    addresses = {"og:url": url, "og:image": urljoin(url, f"{PREVIEW}?{urlsplit(url).query}")} if url else {}
    return "\n".join(
        [
            f'<meta name="quick-seven:defaults" content="{html.escape(defaults)}">',
            f'<link rel="manifest" href="{MANIFEST}" data-hosted>',
            f'<link rel="apple-touch-icon" href="{TOUCH_ICON}" data-hosted>',
            '<meta name="twitter:card" content="summary_large_image">',
            *(f'<meta property="{name}" content="{html.escape(text)}">' for name, text in properties.items()),
            *(
                f'<meta property="{name}" content="{html.escape(text)}" data-hosted>'
                for name, text in addresses.items()
            ),
        ]
    )


def _manifest() -> bytes:
    # There is no `id`: it is resolved against the origin, which other sites may share.
    manifest = {
        "name": NAME,
        "short_name": SHORT_NAME,
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": CLOTH,
        "theme_color": CLOTH,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size in ICON_SIZES.items()
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()
