"""Turns the source page's markup into the packed page's, which asks for no other file."""

import base64
import hashlib
import html
import json
import re
from dataclasses import dataclass
from urllib.parse import quote

from game.publish import PublishError
from game.publish.sources import PAGE, Sources

# How a built page is told from anybody else's `index.html`.
SIGNATURE = '<meta name="generator" content="quick-seven build">'
POLICY = (
    "default-src 'none'; script-src {scripts} 'strict-dynamic' 'wasm-unsafe-eval'; style-src {styles}; "
    "img-src 'self' data:; manifest-src 'self'; worker-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

CHARSET = re.compile(r"<meta\s+charset[^>]*>", re.IGNORECASE)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
STYLESHEET = re.compile(r'<link\b[^>]*\brel="stylesheet"[^>]*>')
ICON = re.compile(r'<link\b[^>]*\brel="icon"[^>]*>')
# The loader takes over from the source page's scripts and fonts, and makes PyScript's elements itself.
SOURCE_ONLY = re.compile(r"<(script|style|mpy-config)\b.*?</\1>", re.DOTALL)
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
CSS_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/""", re.DOTALL)


@dataclass(frozen=True)
class Additions:
    """What the packed page has and the source page has not."""

    head_tags: str
    head_script: str
    language_script: str
    loader: str
    notices: str


@dataclass(frozen=True)
class Shell:
    """The packed page's text on either side of its payload."""

    before: str
    after: str


def pack_markup(sources: Sources, additions: Additions) -> Shell:
    """Only what the first paint needs comes before the body. The languages and the loader follow it.

    The result is ASCII, which a browser holds in one byte a character, and no host's charset can garble.
    """
    page = unindent(SOURCE_ONLY.sub("", COMMENT.sub("", sources.text(PAGE))))
    early, late = styles(sources)
    page = ICON.sub(lambda link: _inline_icon(sources, link[0]), STYLESHEET.sub("", page))
    top, head = _split_after_charset(unindent(page))
    head, body = _split(head, "</head>")
    body, end = _split(body, "</body>")
    scripts = additions.head_script, additions.language_script, additions.loader
    head_script, language, loader = map(_ascii_script, scripts)
    policy = POLICY.format(scripts=_hashes(head_script, language, loader), styles=_hashes(early, late))
    before = (
        f'{top}\n{SIGNATURE}\n<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"{head}{_raw('style', early)}\n{additions.head_tags}\n{_raw('script', head_script)}\n"
        f"</head>{body}{_raw('script', language)}\n{_raw('script', loader)}\n"
        # The browser need work out no style for what arrives in here.
        "<div hidden>\n"
    )
    notices = f'<pre id="licences">\n{html.escape(additions.notices, quote=False)}</pre>'
    return Shell(_ascii_html(before), _ascii_html(f"{notices}\n</div></body>{end}\n"))


def unindent(text: str) -> str:
    return "\n".join(line.strip(" \t") for line in text.split("\n") if line.strip())


def sha256(contents: bytes) -> str:
    return base64.b64encode(hashlib.sha256(contents).digest()).decode()


def _ascii_html(text: str) -> str:
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _ascii_css(text: str) -> str:
    return NOT_ASCII.sub(lambda found: f"\\{ord(found[0]):x} ", text)


def _ascii_script(text: str) -> str:
    return NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], text)


def _hashes(*texts: str) -> str:
    return " ".join(f"'sha256-{sha256(text.encode())}'" for text in texts)


def _raw(tag: str, text: str) -> str:
    if re.search(rf"</{tag}|<!--", text, re.IGNORECASE):
        raise PublishError(f'A {tag} to be packed holds "</{tag}" or "<!--", which would cut it short.')
    return f"<{tag}>{text}</{tag}>"


def _split(text: str, tag: str) -> tuple[str, str]:
    before, found, after = text.partition(tag)
    if not found:
        raise PublishError(f"{PAGE} has no {tag}.")
    return before, after


def _split_after_charset(page: str) -> tuple[str, str]:
    charset = CHARSET.search(page)
    if not charset:
        raise PublishError(f'{PAGE} has no <meta charset="utf-8">.')
    return page[: charset.end()], page[charset.end() :]


def _linked_text(sources: Sources, link: str) -> str:
    href = re.search(r'\bhref="(?:\./)?([^":]+)"', link)
    if not href:
        raise PublishError(f"{PAGE} must link only to the game's own files, unlike {link}.")
    return sources.text(html.unescape(href[1]))


def styles(sources: Sources) -> tuple[str, str]:
    """The early rules, and the late ones, which travel in the payload.

    All that follows a late sheet is late, to keep the cascade's order.
    """
    links = STYLESHEET.findall(COMMENT.sub("", sources.text(PAGE)))
    sheets = [CSS_STRING_OR_COMMENT.sub(r"\1", _linked_text(sources, link)) for link in links]
    first_late = next((index for index, link in enumerate(links) if "data-late" in link), len(links))
    early, late = ("\n".join(part) for part in (sheets[:first_late], sheets[first_late:]))
    return _ascii_css(unindent(early)), _ascii_css(unindent(late))


def _inline_icon(sources: Sources, link: str) -> str:
    picture = quote(unindent(COMMENT.sub("", _linked_text(sources, link))), safe=" /=:,")
    return f'<link rel="icon" href="data:image/svg+xml,{picture}">'
