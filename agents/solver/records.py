"""What a graph is made of.

A **node** is a shape: a position where somebody chooses, with each health known only to its band.
Its values are a grid with a **cell** for each combination of healths. An **edge** is a move. Its
dice lead to one of some **results**, each with its probability if the defender takes its safest
defence. A result's **pieces** say where each cell goes: only the healths of the edge's victim and
attacker change, so each piece is a range of each, and a node's grid read at a fixed shift.

Where the defender has a real **choice** after some roll, each **alternative** to the safest defence
lists **amendments** to the probabilities of the results.
"""

from typing import NamedTuple

import numpy as np

from ...env.kernel.layout import Array

NODE = np.dtype(
    [
        ("first", "i4"),
        ("edges", "i2"),
        ("side", "i1"),  # of whoever chooses, or the winner
        ("stage", "i1"),
        ("time", "i4"),  # turns from the root, or in a whole fight from the start of the round
        ("step", "i4"),  # how far its turn has come; every move within a turn raises it
        ("tree", "i4"),  # which root it follows from
    ]
)
EDGE = np.dtype(
    [
        ("first", "i4"),
        ("first_choice", "i4"),
        ("results", "i2"),
        ("choices", "i2"),
        ("move", "i2"),  # NONE for the dice that a root is waiting for
        ("action", "i1"),
        ("victim", "i1"),
        ("attacker", "i1"),
        ("slot", "i1"),
        ("defences", "i8"),  # those that are open against it
        ("spare", "i1"),  # 1 for the wait of a fighter whose every legal move is banned; or CLOSED
        ("lands", "f4"),  # its chance against the safest defence
    ],
    align=True,
)
RESULT = np.dtype([("chance", "f8"), ("first", "i4"), ("pieces", "i4")])
PIECE = np.dtype(
    [
        # It takes over from the pieces before where both fighters' cells are below their bounds.
        ("below", "f8"),
        ("node", "i4"),
        ("shift", "i4"),
        ("attacker_below", "i2"),
        ("later", "i2"),  # whether that node is in the next round
        ("last", "i4"),  # and if so, the ending that takes its place when there is none
    ]
)
NO_BOUND = 1000
CHOICE = np.dtype(
    [
        ("chance", "f8"),
        ("first", "i4"),
        ("alternatives", "i2"),
        ("safest", "i2"),
        ("least", "i4"),  # the range of the successes after which it is made
        ("most", "i4"),
    ]
)
ALTERNATIVE = np.dtype([("first", "i4"), ("amendments", "i2"), ("defence", "i2")])
AMENDMENT = np.dtype([("chance", "f8"), ("result", "i8")])

KINDS = (NODE, EDGE, RESULT, PIECE, CHOICE, ALTERNATIVE, AMENDMENT)
NODES, EDGES, RESULTS, PIECES, CHOICES, ALTERNATIVES, AMENDMENTS, EXPANDED, WORK, FULL = range(10)

# An edge that a player has ruled out.
CLOSED = 2

# A turn opens, waits for others or for dice, and goes on after an approach or a quick technique.
OPENING, MIDDLE, UNDER_WAY, ENDED = range(4)
MAX_STEP = 1024

# Results differ in what they take and in the defence made. A move with this many is refused.
MAX_RESULTS = 1024

# Masking an index shows the compiler that it is not negative, which spares a check on each use.
INDEX = 0x7FFFFFFF


class Parts(NamedTuple):
    nodes: Array
    edges: Array
    results: Array
    pieces: Array
    choices: Array
    alternatives: Array
    amendments: Array


class Grid(NamedTuple):
    """How healths map to cells. In a search tree each health is a band of one cell."""

    lowest: Array  # (fighters, healths): the lowest health of its band
    highest: Array  # and the highest, which stands for the band in a shape
    steps: Array  # (fighters,): the distance between the cells of neighbouring healths


class Plan(NamedTuple):
    """How one side plays in one round. With empty arrays it plays its best."""

    move_probs: Array  # (edges, cells): the probability of each move
    defence_probs: Array  # (alternatives, cells); if empty, it always takes the safest


class Players(NamedTuple):
    plans: tuple[Plan, Plan]
    banned: tuple[int, int]


class Trace(NamedTuple):
    """Where a pass writes what it chose and why. With empty arrays it writes nothing."""

    move_probs: Array  # as in a Plan
    defence_probs: Array
    values: Array  # (edges, cells)
    lengths: Array  # (edges, cells)


class Layer(NamedTuple):
    """One round's place in flattened (rounds, nodes, cells) tables."""

    values: Array  # side 0's wins minus its losses
    lengths: Array  # the turns that the fight has left
    start: int
    addresses: Array  # (pieces,): where its first cell is read, counted from `start`
    width: int  # the cells of a node, padding included
    heights: Array  # (fighters, cells): how far that health is above the lowest of its band
    scratch: Array
    marks: Array  # flat (edges + alternatives, cells / 16): a bit where it is chosen; or empty


UNTRACED = Trace(*[np.empty((0, 0))] * 4)
