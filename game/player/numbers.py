"""Whole numbers as people type them."""

import re

_WHOLE = re.compile(r"\+?(\d{1,3}([,.'’_\s])\d{3}(?:\2\d{3}){0,5}|\d{1,18})")


def read_whole_number(text: str) -> int | None:
    """`3600`, `3,600`, `3 600` or `3.600`, in any script's digits. None for anything else, such as `1.5`."""
    match = _WHOLE.fullmatch(text.strip())
    return int(re.sub(r"\D", "", match[1])) if match else None
