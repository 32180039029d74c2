"""A report as plain data: paragraphs, tables, charts and grids, in groups.

Every report builds an `Outline`. `terminal` and `page` render it, and the Balance screen takes it
as JSON. A builder that is asked for the `full` outline adds the charts and the detail that only a
saved page has room for. Each part puts its messages into the language being spoken as it is made.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ...env.words import phrases


@dataclass
class Paragraph:
    text: str
    style: Literal["plain", "muted", "strong", "command"] = "plain"
    lead: str = ""
    """A word or two in bold that open it."""
    kind: Literal["paragraph"] = "paragraph"

    def __post_init__(self) -> None:
        self.text = phrases().text(self.text)


@dataclass
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    left: Sequence[int] = (0,)
    """The columns that hold words. The others hold numbers."""
    caption: str = ""
    shades: Sequence[Sequence[float | None]] = ()
    """For a heat map, by row and column: from -1 for red, through 0 for pale, to 1 for blue."""
    kind: Literal["table"] = "table"

    def __post_init__(self) -> None:
        self.header, *self.rows = (
            [phrases().text(cell) for cell in row] for row in (self.header, *self.rows)
        )


@dataclass
class Chart:
    svg: str
    """From `charts.to_svg`. A page takes it as markup."""
    caption: str = ""
    kind: Literal["chart"] = "chart"


@dataclass(frozen=True)
class Square:
    """A cell of a `Grid`, or an entry of its legend. Its mark and number need no colour."""

    mark: str
    label: str
    hue: int | None = None
    """In degrees. With none it is grey."""
    shade: int = 0
    """From 0 for the palest to 4."""
    number: str = ""


@dataclass
class Grid:
    """A map: `squares` by row and column, coloured by kind and shaded by amount."""

    caption: str
    row_title: str
    column_title: str
    rows: Sequence[int]
    columns: Sequence[int]
    squares: Sequence[Sequence[Square]]
    legend: Sequence[Square]
    scale_title: str
    scale: Sequence[str]
    """What each shade stands for."""
    kind: Literal["grid"] = "grid"


@dataclass
class Play:
    """A position that is ready to play: a button on the Balance screen, and elsewhere a command."""

    text: str
    command: str
    scene: dict[str, Any]
    """As a scene file has it, with the position."""
    side: int
    """The player's: 1 or 2."""
    download: str = ""
    """The name of a file that the command needs and that only a saved page can give."""
    kind: Literal["play"] = "play"


@dataclass
class Group:
    """A section, a part of one, or a card. An empty paragraph or table is left out of it."""

    title: str
    blocks: "Sequence[Block]"
    layout: Literal["plain", "columns", "tiles", "grids", "card", "folded"] = "plain"
    severity: str = ""
    """For a finding's card: `serious`, `notable` or `minor`, which `label` words."""
    label: str = ""
    kind: Literal["group"] = "group"

    def __post_init__(self) -> None:
        self.title = phrases().text(self.title)
        self.blocks = [block for block in self.blocks if not _is_empty(block)]


Block = Paragraph | Table | Chart | Grid | Play | Group


@dataclass
class Outline:
    title: str
    lede: str
    verdict: str
    """The answer in a sentence or two, if the report has one."""
    sections: Sequence[Group]

    def __post_init__(self) -> None:
        self.sections = [section for section in self.sections if section.blocks]


def paragraphs(*texts: str) -> list[Block]:
    return [Paragraph(text) for text in texts]


def side_by_side(*blocks: Block) -> Group:
    return Group("", blocks, "columns")


def _is_empty(block: Block) -> bool:
    match block:
        case Paragraph():
            return not block.text
        case Table():
            return not block.rows
        case Group():
            return not block.blocks
    return False
