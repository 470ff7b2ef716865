"""Draws the seven opponents into their stylesheet, as the picture cards are: `python -m tools.portraits`."""

from pathlib import Path

from tools.card_faces import BLACK, GOLD, HEAD, RED, ROOT, line

STYLESHEET = ROOT / "game/assets/styles/kit/portraits.css"
SHOULDERS = "M0 56v-8q2-7 15-10l7 10 7-10q13 3 15 10v8z"
SMILE = ("M18.5 31q3.5 3 7 0", 1.4)

# Each is a half figure in a box 44 by 56: its ink, shapes to fill, shapes in gold, and lines with widths.
PORTRAITS: list[tuple[str, list[str], list[str], list[tuple[str, float]]]] = [
    (  # The Rookie: a cap with a propeller, big ears and freckles.
        RED,
        [SHOULDERS, "M12 20q0-11 10-11t10 11z"],
        ["M22 4q-6-4-10 0 4 4 10 0 6-4 10 0-4 4-10 0", "M19.5 19.5q0-7 2.5-10 2.5 3 2.5 10z"],
        [("M22 4v6M13 24q-4 0-3 3t3 2m18-5q4 0 3 3t-3 2", 1.5), ("M16 28.5h0m12 0h0", 1.2), SMILE],
    ),
    (  # The Tourist: a sun hat, and a camera.
        BLACK,
        [SHOULDERS, "M2 21q3-5 11-6 0-9 9-9t9 9q8 1 11 6-20-3-40 0z"],
        ["M13 13h18v3H13z", "M14 45h4l1-2h6l1 2h4v10H14zm8 1.8a3.2 3.2 0 1 0 .01 0z"],
        [("M19.5 31.5a2.5 2 0 1 0 5 0z", 1.3)],
    ),
    (  # The Regular: a flat cap, a moustache and a scarf.
        RED,
        [
            SHOULDERS,
            "M10 20q-3-10 11-10 12 0 13 6l5 4q-14 1-29 0z",
            "M22 28.5q-5-1-7.5 4.5 5 1 7.5-2 2.5 3 7.5 2-2.5-5.5-7.5-4.5",
        ],
        ["M13 37q9 5 18 0l1 5-4 2v10h-5v-9q-7 0-11-3z"],
        [("M16 22.5h4m4 0h4", 1.2)],
    ),
    (  # The Hustler: a tilted hat, a smirk, and a card in the pocket.
        BLACK,
        [SHOULDERS, "M4 24l8-6V8q4-3 8-1 4-4 9-3l3 11 8 1q-14 8-36 8z"],
        ["M12 15.5l19.3-3.3.8 3L12 18.7z", "M31 45l6 1.5-2 8-6-1.5z"],
        [("M19 32.5q4 1 7-2.5M25 31.5l9 2.5", 1.3)],
    ),
    (  # The Dealer: an eyeshade and a bow tie.
        RED,
        [SHOULDERS, "M12 17q0-10 10-10t10 10z", "M19 31h6q-3 4-6 0", "M22 1a4 4 0 1 0 .01 0z"],
        ["M11 15h22l5 7q-16-4-32 0z", "M22 43l-7-4v8zl7-4v8z"],
        [("M12 23q-3 7 1 11m19-11q3 7-1 11", 2.4)],
    ),
    (  # The Shark: a fin of hair, dark glasses and teeth.
        BLACK,
        [
            SHOULDERS,
            "M12 21q-1-7 4-9Q20 2 33 1q-5 5-4 11 4 3 3 9-10-6-20 0z",
            "M12 22.5h20v2q-1 4-5 4t-5-3.5q-1 3.5-5 3.5t-5-4z",
        ],
        ["M20 42h4l-1 3 2 9-3 2-3-2 2-9z"],
        [("M16.5 31h11q-1.5 4.5-5.5 4.5T16.5 31l2.7 3 1.4-3 1.4 4 1.4-4 1.4 3z", 0.9)],
    ),
    (  # The House: a roof for a crown, a monocle, a beard and a seven.
        BLACK,
        [
            SHOULDERS,
            "M12 20v-7H6L22 0l7 5.7V2h4v7l5 4h-6v7z",
            "M13 28q5 3 9 0 4 3 9 0c0 7-5 11-9 15-4-4-9-8-9-15zm6 4q3 3 6 0z",
        ],
        ["M18 7.5h8.5v2.3L22.5 18h-3l3.8-8H18z", "M8 46l-2.5 4L8 54l2.5-4zm28 0-2.5 4 2.5 4 2.5-4z"],
        [("M26 22a3 3 0 1 0 .01 0M29 26q6 6 5 14", 1)],
    ),
]


def portrait(ink: str, shapes: list[str], golden: list[str], lines: list[tuple[str, float]]) -> str:
    filled = "".join(f"<path fill-rule='evenodd' d='{shape}'/>" for shape in shapes)
    strokes = "".join(line(*stroke) for stroke in (HEAD, *lines))
    gilding = "".join(
        f"<path fill-rule='evenodd' fill='{GOLD}' stroke-width='.8' d='{shape}'/>" for shape in golden
    )
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='-2 -4 48 60' fill='{ink}' stroke='{ink}' "
        f"stroke-width='0' stroke-linecap='round' stroke-linejoin='round'>{filled}{strokes}{gilding}</svg>"
    )


def stylesheets() -> dict[Path, str]:
    rules = (
        f'[data-portrait="{number}"] {{ background-image: url("data:image/svg+xml,{portrait(*parts)}"); }}\n'
        for number, parts in enumerate(PORTRAITS)
    )
    return {STYLESHEET: "/* Written by tools/portraits.py. Change the art there. */\n\n" + "".join(rules)}


if __name__ == "__main__":
    for path, text in stylesheets().items():
        path.write_text(text, "utf-8", newline="\n")
