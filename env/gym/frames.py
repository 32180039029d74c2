"""A position as an image: the sides in two columns, joined by their contacts and grips."""

import functools
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..kernel.layout import Array
from ..play.game import Position
from ..play.picture import headline, notes

# Video codecs want the sides of a frame to be multiples of 16.
WIDTH, HEAD, SEAT, CARD, MARGIN, PAD = 768, 48, 96, 288, 16, 10

PAPER, INK, FAINT, TRACK = "#f6f3ec", "#22201c", "#8b867b", "#ddd8cc"
SIDES = ("#2f6690", "#b5482f")


def frame(position: Position, seats: int) -> Array:
    """Its size depends only on `seats`, the most fighters that a side can have."""
    image, game = Image.new("RGB", (WIDTH, HEAD + seats * SEAT), PAPER), position.game
    pen = ImageDraw.Draw(image)
    pen.text((MARGIN, 14), _fitted(headline(position), 16, WIDTH - 2 * MARGIN), INK, _font(16))
    corners = {
        row: (WIDTH - MARGIN - CARD if side else MARGIN, HEAD + seat * SEAT)
        for side in (0, 1)
        for seat, row in enumerate(game.team(side))
    }
    edges = {row: (x + CARD * (1 - game.sides[row]), y + 40) for row, (x, y) in corners.items()}
    for row in game.team(0):
        for other in position.status(row).contacts:
            pen.line([edges[row], edges[other]], FAINT, 2)
    for row, corner in corners.items():
        _card(pen, position, row, *corner)
    for row, (x, y) in edges.items():
        if (held := position.status(row).holds) is not None:
            # The two sides' grips lie apart, so that both show when they are mutual.
            colour, shift = SIDES[game.sides[row]], 16 * game.sides[row] - 8
            to_x, to_y = edges[held][0], edges[held][1] + shift
            pen.line([(x, y + shift), (to_x, to_y)], colour, 4)
            pen.ellipse((to_x - 6, to_y - 6, to_x + 6, to_y + 6), colour)
    return np.array(image)


def _card(pen: ImageDraw.ImageDraw, position: Position, row: int, x: int, y: int) -> None:
    game, status, room = position.game, position.status(row), CARD - 2 * PAD
    full, colour = game.fighters[row].health, FAINT if status.out else SIDES[game.sides[row]]
    moves = not position.is_over and position.mover == row
    pen.rounded_rectangle((x, y, x + CARD, y + SEAT - 10), 8, "white", colour, 3 if moves else 1)
    x += PAD
    pen.text((x, y + 7), _fitted(game.names[row], 15, room - 70), colour, _font(15))
    pen.text((x + room, y + 7), f"{status.health}/{full}", INK, _font(15), anchor="ra")
    pen.rectangle((x, y + 29, x + room, y + 35), TRACK)
    if status.health:
        pen.rectangle((x, y + 29, x + room * status.health // full, y + 35), colour)
    lines = [""]
    for word in ", ".join(notes(position, row, contacts=False)).split():
        if len(lines) < 3 and _font(11).getlength(f"{lines[-1]} {word}") > room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    for number, line in enumerate(lines):
        pen.text((x, y + 40 + 14 * number), _fitted(line, 11, room), INK, _font(11))


def _fitted(text: str, size: int, room: int) -> str:
    while _font(size).getlength(text) > room:
        text = text[:-2] + "…"
    return text


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    import matplotlib  # slow to import, and wanted only for its font, which has Cyrillic

    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), size)
