"""Draws the 52 card faces into their stylesheets: `python -m tools.card_faces`.

A face is one SVG picture, 100 wide and 140 tall, because a browser paints that several times faster than
layered masks or inline shapes. Figures are strokes, so that they need no font.

The value comes first, at the top, where a card that lies under another still shows it. In a fan only the
corner may show, so that has the rank. There are exactly as many pips as points.
"""

from pathlib import Path

from game.engine.cards import FACTORY_ORDER, Card
from game.engine.hands import SEVEN

ROOT = Path(__file__).parent.parent
STYLES = ROOT / "game/assets/styles/table"
EARLY, LATE = STYLES / "faces.css", STYLES / "faces-late.css"
BLACK, RED, GOLD, IVORY = "%231d2428", "%23bf2430", "%23f6c453", "%23fbf7ec"

# In a box 22 by 28.
FIGURES = {
    "1": "M6 7.5l6.5-5v23",
    "A": "M3 25.5 11 2.5l8 23M5.6 18.5h10.8",
    "2": "M4.5 8.5C4.5.5 17.5.5 17.5 8.5 17.5 14 9 18 4.5 25.5H18",
    "3": "M4.5 2.5H17l-7 9c11-.5 10 14 .5 14-3 0-5.5-1.2-6.7-3.5",
    "4": "M15 25.5v-23L3 19h16.5",
    "5": "M17 2.5H6.2L5 13c5-3.5 13-2 13 5 0 8.5-11 9.5-14 4.2",
    "6": "M14 2.5C8 5.5 4 11 4 18.5a7 7 0 1 0 14 0 7 7 0 1 0-14 0",
    "7": "M4 2.5h14l-9 23",
    "8": "M11 12.8a5.7 5.2 0 1 0 0-10.4 5.7 5.2 0 1 0 0 10.4 7 6.4 0 1 0 0 12.8 7 6.4 0 1 0 0-12.8",
    "9": "M8 25.5c6-3 10-8.5 10-16a7 7 0 1 0-14 0 7 7 0 1 0 14 0",
    "T": "M-3.5 6l4.5-3.5v23M10 9a6.5 6.5 0 0 1 13 0v10a6.5 6.5 0 0 1-13 0z",
    "J": "M16 2.5v17a6 6 0 0 1-12 0",
    "Q": "M3.5 10a7.5 7.5 0 0 1 15 0v8a7.5 7.5 0 0 1-15 0zM12 19l8 7",
    "K": "M4.5 2.5v23M17.5 2.5 4.5 17m5-5 9 13.5",
}
# In a box 20 by 20.
SUITS = {
    "S": (
        "M10 0c3 4.5 9 7.5 9 12 0 4.2-5.6 5.2-8 1.8.2 2.7 1 4.7 2.5 6.2h-7C8 18.5 8.8 16.5 9 13.8 "
        "6.6 17.2 1 16.2 1 12 1 7.5 7 4.5 10 0z"
    ),
    "H": "M10 19.5C7 14.5.6 11 .6 6 .6.5 8-.7 10 4.8 12-.7 19.4.5 19.4 6c0 5-6.4 8.5-9.4 13.5z",
    "D": "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
    "C": (
        "M7.2 8.4a4.5 4.5 0 1 1 5.6 0 4.5 4.5 0 1 1-1.8 5.4q.3 4 2.5 6.2h-7q2.2-2.2 2.5-6.2a4.5 4.5"
        " 0 1 1-1.8-5.4z"
    ),
}

# A court is a half figure in a box 44 by 56: shapes to fill, then lines with their widths.
ROBE = "M0 56v-8q2-7 15-10l7 10 7-10q13 3 15 10v8zM8 46l-2.5 4L8 54l2.5-4zm28 0-2.5 4 2.5 4 2.5-4z"
HEAD = ("M13 19v9a9 10 0 0 0 18 0v-9M18 25h.5m7 0h.5", 1.6)
COURTS = {
    "K": (
        [
            "M12 19 9 5l7.5 6L22 2l5.5 9L35 5l-3 14zM22 11l-2 3 2 3 2-3z",
            "M13 28q5 3 9 0 4 3 9 0c0 7-5 11-9 15-4-4-9-8-9-15zm6 4q3 3 6 0z",
        ],
        [],
    ),
    "Q": (
        ["M13 18l-3-9 7 3 5-7 5 7 7-3-3 9q-9-3-18 0z", "M19 31h6q-3 4-6 0"],
        [("M12 21c-4 6 1 9-4 15m24-15c4 6-1 9 4 15M10 6h0m12-4h0m12 4h0", 3.2)],
    ),
    "J": (
        ["M9 20q-1-10 13-10t13 7q-12 0-26 3z", "M24 11q2-9 14-9-2 9-14 9"],
        [("M12 21v9l-2 2m22-13v11l2 2", 3), ("M19.5 32q3 1.5 5.5-.5", 1.4)],
    ),
}

# How many pips are in each row.
PIP_ROWS = {2: [2], 3: [3], 4: [2, 2], 5: [3, 2], 6: [3, 3], 7: [4, 3], 8: [4, 4], 9: [5, 4], 10: [5, 5]}


def line(path: str, width: float) -> str:
    return f"<path fill='none' stroke-width='{width}' d='{path}'/>"


def placed(x: float, y: float, scale: float, shapes: str) -> str:
    return f"<g transform='matrix({scale:g} 0 0 {scale:g} {x:g} {y:g})'>{shapes}</g>"


def pips(rows: list[int], middle: int, size: int) -> str:
    pitch = size + 2
    return "".join(
        placed(
            51 + (place - count / 2) * pitch,
            middle + (row - len(rows) / 2) * pitch,
            size / 20,
            "<use href='%23s'/>",
        )
        for row, count in enumerate(rows)
        for place in range(count)
    )


def court(rank: str) -> str:
    shapes, lines = COURTS[rank]
    filled = "".join(f"<path fill-rule='evenodd' d='{shape}'/>" for shape in (ROBE, *shapes))
    return placed(17, 47, 1.5, filled + "".join(line(*stroke) for stroke in (HEAD, *lines)))


def corner(rank: str) -> str:
    return placed(8, 9, 0.5, line(FIGURES[rank], 4.2))


def counting_one(rank: str) -> str:
    value = placed(37.5, 4.5, 1.15, line(FIGURES["1"], 6))
    return value + corner(rank) + (court(rank) if rank in COURTS else pips([1], 90, 56))


def counting_more(card: Card) -> str:
    rows = PIP_ROWS[card.value]
    frame = f"<rect x='4' y='4' width='92' height='132' rx='6' fill='{GOLD}'/>" if card.value == SEVEN else ""
    value = placed(25.8, 11, 2.2, line(FIGURES[card.rank], 5))
    # A hand never holds a higher card under another.
    index = corner(card.rank) if card.value < SEVEN else ""
    return frame + value + index + pips(rows, 107, min(21, 76 // rows[0]))


def ink_of(suit: str) -> str:
    return RED if suit in "HD" else BLACK


def suit_picture(suit: str) -> str:
    """For other things that look like cards."""
    pip = f"<path fill='{ink_of(suit)}' d='{SUITS[suit]}'/>"
    picture = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'>{pip}</svg>"
    return f'--suit-{suit.lower()}: url("data:image/svg+xml,{picture}");'


def face(card: Card) -> str:
    """It has its own paper and colour scheme, or a forced dark mode may leave black ink on black."""
    ink = ink_of(card.suit)
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140' fill='{ink}' stroke='{ink}' "
        "stroke-width='0' stroke-linecap='round' stroke-linejoin='round' style='color-scheme:only light'>"
        f"<rect width='100' height='140' fill='{IVORY}'/>"
        f"<defs><path id='s' d='{SUITS[card.suit]}'/></defs>"
        f"{counting_one(card.rank) if card.value == 1 else counting_more(card)}</svg>"
    )


def stylesheets() -> dict[Path, str]:
    """The faces on the start screen and in the rules come first in the packed page. The rest can wait."""
    page = (ROOT / "index.html").read_text("utf-8")
    sheets = dict.fromkeys((EARLY, LATE), "/* Written by tools/card_faces.py. Change the art there. */\n\n")
    for card in FACTORY_ORDER:
        named = f'data-card="{card}"'
        rule = f'[{named}] {{ background-image: url("data:image/svg+xml,{face(card)}"); }}\n'
        sheets[EARLY if named in page else LATE] += rule
    sheets[LATE] += f":root {{ {' '.join(map(suit_picture, SUITS))} }}\n"
    return sheets


if __name__ == "__main__":
    for path, text in stylesheets().items():
        path.write_text(text, "utf-8", newline="\n")
