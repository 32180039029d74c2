"""An outline's grid in the terminal."""

import colorsys

from rich.color import Color
from rich.style import Style
from rich.text import Text

from ..console import out
from .outline import Grid, Square


def print_grid(grid: Grid) -> None:
    """Columns that the terminal has no room for follow below."""
    texts = [[f"{one.mark}{one.number}" for one in row] for row in grid.squares]
    width = 1 + max(3, *(len(text) for row in texts for text in row))
    at_once = max((out.width - 4) // width, 1)
    out.print(grid.caption, style="bold")
    out.print(f"{grid.row_title} | {grid.column_title} →", style="dim")
    for first in range(0, len(grid.columns), at_once):
        some = slice(first, first + at_once)
        for name, squares, row in zip(grid.rows, grid.squares, texts, strict=True):
            pairs = zip(row[some], squares[some], strict=True)
            cells = ((text.ljust(width), _style(square)) for text, square in pairs)
            out.print(Text.assemble(f"{name:>3} ", *cells), soft_wrap=True)
        out.print(" " * 4 + "".join(f"{name:<{width}}" for name in grid.columns[some]).rstrip())
    entries = (Text.assemble((one.mark, _style(one)), f" {one.label}") for one in grid.legend)
    out.print(Text("   ").join(entries))


def _style(square: Square) -> Style:
    # The page's hues are OKLCH's, which run about 25 degrees ahead of these.
    hue, saturation = ((square.hue or 0) - 25) / 360 % 1, 0.0 if square.hue is None else 0.6
    red, green, blue = colorsys.hls_to_rgb(hue, 0.92 - 0.08 * square.shade, saturation)
    return Style(color="#000000", bgcolor=Color.from_rgb(255 * red, 255 * green, 255 * blue))
