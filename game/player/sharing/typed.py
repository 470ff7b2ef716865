"""Text as people type it, and as messengers, redirects and keyboards leave it."""

import json
import re
import unicodedata
from urllib.parse import unquote

# A link that went through redirects may have been percent-encoded by each.
_MOST_ENCODINGS = 3
# Undone where they stand, without parsing, so that JSON can be sliced, cut short or nested to any depth.
_JSON_ESCAPES = re.compile(r'\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])(?:\\u[0-9a-fA-F]{4}){0,999}')


class _PlainForms(dict[int, str]):
    """A table for `str.translate`, which looks each character up when it is first met."""

    def __missing__(self, point: int) -> str:
        character = chr(point)
        if (digit := unicodedata.decimal(character, None)) is not None:
            form = str(digit)
        elif unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(
            character, ""
        ):
            form = ""
        elif unicodedata.category(character) == "Pd":
            form = "-"
        # Not every compatibility form: a footnote's ² is no digit of the number before it.
        elif unicodedata.decomposition(character).startswith(("<wide>", "<font>", "<noBreak>")):
            form = unicodedata.normalize("NFKC", character)
        else:
            form = character
        self[point] = form
        return form


_PLAIN_FORMS = _PlainForms()


def plain(text: str) -> str:
    """Without escapes or invisible marks, and with ASCII for wide letters, dashes and any script's digits."""
    text = text.translate(_PLAIN_FORMS)
    for _ in range(_MOST_ENCODINGS):
        unescaped = unquote(_JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text))
        if unescaped == text:
            break
        text = unescaped.translate(_PLAIN_FORMS)
    return text


_WHOLE = re.compile(r"\+?(\d{1,3}([,.'’_\s])\d{3}(?:\2\d{3}){0,5}|\d{1,18})")


def read_whole_number(text: str) -> int | None:
    """`3600`, `3,600`, `3 600` or `3.600`, in any script's digits. None for anything else, such as `1.5`."""
    match = _WHOLE.fullmatch(text.strip())
    return int(re.sub(r"\D", "", match[1])) if match else None
