"""Charts in one style, as inline SVG that follows the page from light to dark.

with drawing(7, 3) as figure:
    figure.subplots().barh(names, scores)
    chart = to_svg(figure, "Each agent's score")
"""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import ScalarFormatter

from ...env.words import phrases

# Mid-tones, which stand out from white and from near-black alike.
PALETTE = (
    "#3f7fc4", "#dd8032", "#35a083", "#cf5560", "#9274c9", "#b59f2c",
    "#45aec7", "#d078b0", "#9a7354", "#7fa843", "#5c63b8", "#8b939e",
)  # fmt: skip
GOOD, BAD, NEUTRAL = PALETTE[0], PALETTE[3], PALETTE[-1]

# Whatever is drawn in INK takes the page's text colour.
INK = "#30343b"

_STYLE: dict[Any, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": NEUTRAL,
    "axes.facecolor": "none",
    "axes.labelcolor": INK,
    "axes.prop_cycle": cycler(color=PALETTE),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "figure.facecolor": "none",
    "font.size": 9,
    "grid.alpha": 0.25,
    "grid.color": NEUTRAL,
    "legend.frameon": False,
    "svg.fonttype": "none",  # The browser draws the text, and has fonts for every script.
    "text.color": INK,
    "text.parse_math": False,  # A name may hold "$".
    "text.usetex": False,
    "xtick.color": NEUTRAL,
    "xtick.labelcolor": INK,
    "ytick.color": NEUTRAL,
    "ytick.labelcolor": INK,
}

# Matplotlib's settings belong to the process, and the web server draws from several threads.
_ONE_AT_A_TIME = threading.RLock()


@contextmanager
def drawing(width: float = 7.5, height: float = 3.2) -> Iterator[Figure]:
    """A figure of that size in inches. Draw it and export it inside the block."""
    with _ONE_AT_A_TIME, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not")
        figure = Figure(figsize=(width, height), layout="constrained")
        FigureCanvasAgg(figure)
        yield figure


class _LocalTicks(ScalarFormatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos).replace(".", phrases().points(0).strip("0"))


def _mark_decimals(figure: Figure) -> None:
    """Matplotlib would follow the process's locale, which is not the reader's."""
    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if type(axis.get_major_formatter()) is ScalarFormatter:
            axis.set_major_formatter(_LocalTicks())


def to_svg(figure: Figure, description: str) -> Markup:
    """The figure as an element of a page. Screen readers speak the description."""
    file = io.StringIO()
    _mark_decimals(figure)
    # A fixed salt keeps a report the same from run to run.
    with matplotlib.rc_context({"svg.hashsalt": description}):
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(file, format="svg", metadata=unsigned)
    body = file.getvalue().partition("<svg")[2].partition(">")[2]
    # These ids start again in every chart, and a page's ids must be unique.
    body = re.sub(r'<g id="[^"]*"', "<g", body)
    body = re.sub(r"<[^>]+>", lambda tag: tag[0].replace(INK, "currentColor"), body)
    width, height = figure.get_size_inches() * 72
    opening = Markup(
        '<svg class="chart" role="img" aria-label="{}" viewBox="0 0 {:g} {:g}" '
        'style="max-width: {:.0f}px; min-width: {:.0f}px">'
    )
    return opening.format(description, width, height, width * 1.6, width) + Markup(body)


def to_png(figure: Figure) -> bytes:
    """The figure as a picture on white, to stand in a file of its own."""
    file = io.BytesIO()
    _mark_decimals(figure)
    figure.savefig(file, format="png", dpi=144, facecolor="white")
    return file.getvalue()
