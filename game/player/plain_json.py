"""Reading JSON that came from outside."""

import json
from json import scanner


def read_json(text: str) -> object:
    """Raises a ValueError, and nothing else, whatever the text.

    It uses the pure-Python scanner. Deep nesting makes the C one overflow the browser's stack, which
    ends Pyodide for good, where this one raises a RecursionError.
    """
    decoder = json.JSONDecoder()
    decoder.scan_once = scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.decode(text)
    except RecursionError as error:
        raise ValueError("It nests too deeply.") from error
