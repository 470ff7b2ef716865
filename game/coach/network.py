"""A small neural network, fitted to the solver's values: what these hands can expect from these cards.

The deck and the prices are read once. They set a gain and a shift on the sum of the three hands' vectors,
because what a hand is worth is mostly a product: its needs times the deck's supply. Summing the vectors
makes the order of the hands irrelevant, as it is in the game.

One network knows the standard prices alone, and knows them best. Another knows all that are covered.
The trainer makes its inputs with the same functions.
"""

import struct
from collections import Counter
from collections.abc import Mapping, Sequence
from io import BytesIO
from math import sqrt
from operator import add, mul, sub
from typing import BinaryIO, NamedTuple

from game.coach.prices import STANDARD_PRICES, TERMS, Prices, place_of, terms_at
from game.coach.search import EXACT_CARDS
from game.coach.shapes import VALUES, Shapes
from game.coach.slices import Work
from game.engine.cards import DECK_SIZE, FACTORY_ORDER
from game.engine.hands import SEVEN

KIND_OF = {value: min(value - 1, SEVEN) for value in VALUES}
"""Cards over seven are one kind: they differ only in what a bust costs."""
FULL_COUNTS: Mapping[int, int] = Counter(card.value for card in FACTORY_ORDER)
# Near the end it matters exactly how many cards there are, since an unfinished hand is worth nothing.
_SHORT_DECKS = range(EXACT_CARDS + 1, EXACT_CARDS + 7)


def by_kind(unseen: Mapping[int, int]) -> list[int]:
    """Counts by value, as counts by kind."""
    counts = [0] * (SEVEN + 1)
    for value, count in unseen.items():
        counts[KIND_OF[value]] += count
    return counts


_FULL_KINDS = by_kind(FULL_COUNTS)
_STANDARD_PLACE = place_of(STANDARD_PRICES)


def deck_features(counts: Sequence[float]) -> list[float]:
    """Numbers of about unit size. Only arithmetic, so that the trainer can pass whole columns of counts."""
    size = sum(counts)
    surplus = [count - size * full / DECK_SIZE for count, full in zip(counts, _FULL_KINDS, strict=True)]
    return [
        *surplus,
        *(16 * extra / size for extra in surplus),
        *(1.0 * (count == few) for few in range(3) for count in counts),
        *(1.0 * (size == short) for short in _SHORT_DECKS),
        size / 13 - 2,
        12 / size - 1,
    ]


def features_of(counts: Sequence[float], prices: Sequence[float]) -> list[float]:
    """The deck's features, and how far each price is from standard: alone, and times how often it is paid."""
    size, sevens, high = sum(counts), counts[KIND_OF[SEVEN]], counts[-1]
    quick_seven, bust, dealt_bust = changes = list(map(sub, place_of(prices), _STANDARD_PLACE))
    return [
        *deck_features(counts),
        *changes,
        *(change * size / 26 for change in changes),
        quick_seven * sevens / 2,
        bust * high / 6,
        dealt_bust * high * (high - 1) / size,
    ]


FEATURES = len(features_of(_FULL_KINDS, STANDARD_PRICES))


STEP = struct.Struct("<d")
"""A matrix is stored as its step, then input by input as 16-bit counts of that step, the biases last."""
ZERO = 2**15
"""The count that stands for a weight of nil."""
_ONE = 2**20
"""Inputs are rounded to this many parts. That leaves 28 bits for their size and their sum."""


class Matrix:
    """A layer's weights, multiplied the one way that is quick in pure Python: as very long integers.

    All the weights that one input feeds are packed into one integer, 64 bits apart. Multiplying that integer
    by the input multiplies each of them, and adding two such integers adds them in pairs, in the
    interpreter's own loops.
    """

    def __init__(self, file: BinaryIO, inputs: int, outputs: int) -> None:
        self._unit: float = STEP.unpack(file.read(STEP.size))[0] / _ONE
        self._outputs = struct.Struct(f"<{outputs}q")
        width = self._outputs.size
        counts = file.read(2 * (inputs + 1) * outputs)
        spaced = bytearray((inputs + 1) * width)
        spaced[0::8], spaced[1::8] = counts[0::2], counts[1::2]
        ones = int.from_bytes(self._outputs.pack(*[1] * outputs), "little")
        zeros = ZERO * ones
        *self._weights, biases = (
            int.from_bytes(spaced[at : at + width], "little") - zeros for at in range(0, len(spaced), width)
        )
        # Half of its range is added to each sum, so that a negative one never borrows from its neighbour.
        self._signs = ones << 63
        self._start = biases * _ONE + self._signs

    def apply(self, vector: Sequence[float]) -> list[float]:
        """The weighted sums of these inputs, with the biases."""
        sums = sum(map(mul, self._weights, [int(x * _ONE) for x in vector]), self._start) ^ self._signs
        unit = self._unit
        return [unit * each for each in self._outputs.unpack(sums.to_bytes(self._outputs.size, "little"))]


Vector = list[float]
Layers = Mapping[str, tuple[int, int]]
"""Each matrix's inputs and outputs, in the file's order."""

SHAPES = 35
"""Hands are read by their shapes under the standard points, whatever the prices."""
POINTS_A_CARD = 2.2
"""The network learns only the difference from this."""


def layers_of(deck: int, mixed: int, first: int, second: int) -> Layers:
    """The layers of a network with these widths."""
    return {
        "deck": (FEATURES, deck),
        "refine": (deck, deck),
        "gain": (deck, mixed),
        "shift": (deck, mixed),
        "hands": (SHAPES, mixed),
        "first": (mixed, first),
        "second": (first, second),
        "value": (second + deck + FEATURES, 1),
    }


# Not `pathlib`, which the page would have to ship for these lines.
_FOLDER = __file__.rpartition("network")[0]
WEIGHTS_FILE = _FOLDER + "weights.bin"
LAYERS = layers_of(80, 160, 96, 48)
HOUSE_FILE = _FOLDER + "house.bin"
HOUSE_LAYERS = layers_of(64, 96, 64, 32)
PAR_FACTORS = struct.Struct(f"<{len(TERMS)}d")
"""The house file starts with par, as a factor for each of `terms_at`."""


class Network(NamedTuple):
    """The matrices of `layers_of`."""

    deck: Matrix
    refine: Matrix
    gain: Matrix
    shift: Matrix
    hands: Matrix
    first: Matrix
    second: Matrix
    value: Matrix

    def estimating(
        self, tables: list[Shapes], unseen: Mapping[int, int], prices: Prices = STANDARD_PRICES
    ) -> Work[list[float]]:
        """What each set of hands can expect before the next card is turned, with a Seven worth 7."""
        counts = by_kind(unseen)
        features = features_of(counts, prices)
        deck = _activated(self.deck.apply(features))
        deck = list(map(add, deck, _activated(self.refine.apply(deck))))
        gains, shifts = self.gain.apply(deck), self.shift.apply(deck)
        values: list[float] = []
        for shapes in tables:
            yield (len(values) + 1) / (len(tables) + 1)
            hands = self.hands.apply([shapes.count(shape) for shape in range(SHAPES)])
            mixed = [
                hand * (1 + gain) + shift for hand, gain, shift in zip(hands, gains, shifts, strict=True)
            ]
            hidden = _activated(self.second.apply(_activated(self.first.apply(_activated(mixed)))))
            values.append(POINTS_A_CARD * sum(counts) + self.value.apply(hidden + deck + features)[0])
        return values


_shipped: dict[str, Network] = {}


def loading(prices: Prices = STANDARD_PRICES) -> Work[Network]:
    """The shipped network for these prices, decoded on first use."""
    standard = prices == STANDARD_PRICES
    name, layers, start = (
        (WEIGHTS_FILE, LAYERS, 0) if standard else (HOUSE_FILE, HOUSE_LAYERS, PAR_FACTORS.size)
    )
    if name not in _shipped:
        with open(name, "rb") as file:
            data = file.read()
        _shipped[name] = yield from decoding(data[start:], layers)
    return _shipped[name]


def decoding(data: bytes, layers: Layers) -> Work[Network]:
    file = BytesIO(data)
    matrices: dict[str, Matrix] = {}
    for name, size in layers.items():
        matrices[name] = Matrix(file, *size)
        yield len(matrices) / len(layers)
    return Network(**matrices)


def house_par(prices: Prices) -> float:
    """The mean score of perfect play, with a Seven worth 7."""
    with open(HOUSE_FILE, "rb") as file:
        factors = PAR_FACTORS.unpack(file.read(PAR_FACTORS.size))
    par: float = sum(map(mul, factors, terms_at(place_of(prices))))
    return par


def _activated(vector: Vector) -> Vector:
    """Each number times a smooth step from 0 to 1. It is shaped like SiLU, and is quicker to train."""
    return [x * (0.5 + 0.5 * x / sqrt(x * x + 4)) for x in vector]
