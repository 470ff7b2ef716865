"""Puts the English messages of `game.text.page` into `index.html`.

The page is read before Python runs, so it holds its words. It names each by `data-text`, for an element's
content, or by `data-label`, for its `aria-label` or `content`.
"""

import html
import re
from pathlib import Path

from game.engine.rules import STANDARD
from game.text.catalogue import pieces
from game.text.page import page_text

PAGE = Path(__file__).parents[2] / "index.html"
TEXT = re.compile(r'(<(\w+)\b[^>]*\bdata-text="([\w-]+)"[^>]*>).*?(</\2>)', re.DOTALL)
LABEL = re.compile(r'(data-label="([\w-]+)" (?:aria-label|content)=")[^"]*')


def markup(message: str) -> str:
    escaped = ((tag, html.escape(text, quote=False)) for tag, text in pieces(message))
    return "".join(f"<{tag}>{text}</{tag}>" if tag else text for tag, text in escaped)


def worded(page: str) -> str:
    messages = page_text(STANDARD)
    page = TEXT.sub(lambda found: found[1] + markup(messages[found[3]]) + found[4], page)
    page = LABEL.sub(lambda found: found[1] + html.escape(messages[found[2]]), page)
    # A host's own charset outranks the page's, and cannot garble ASCII.
    return page.encode("ascii", "xmlcharrefreplace").decode()
