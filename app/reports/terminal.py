"""An outline in the terminal, which shows no charts."""

from rich.text import Text

from ..console import out, print_table
from .grids import print_grid
from .outline import Block, Grid, Group, Outline, Paragraph, Play, Table

_STYLES = {"plain": "", "muted": "dim", "strong": "bold", "command": "cyan"}
_SEVERITIES = {"serious": "bold red", "notable": "bold yellow"}


def print_outline(outline: Outline) -> None:
    heading = Paragraph(outline.title, "strong"), Paragraph(outline.lede, "muted")
    head, verdict = Group("", heading), Group("", [Paragraph(outline.verdict, "strong")])
    for at, section in enumerate(one for one in (head, verdict, *outline.sections) if one.blocks):
        if at:
            out.print()
        _print_group(section, "bold underline")


def _print_group(group: Group, style: str) -> None:
    if group.title:
        title = f"[{group.label}] {group.title}" if group.label else group.title
        out.print(title, style=_SEVERITIES.get(group.severity, style))
    indent = "  " * (group.layout == "card")
    for at, block in enumerate(group.blocks):
        if at and _stands_apart(block):
            out.print()
        if isinstance(block, Paragraph):
            _print_paragraph(block, indent)
        elif isinstance(block, Play):
            _print_paragraph(Paragraph(f"{block.text}:"), indent)
            _print_paragraph(Paragraph(block.command, "command"), indent)
        elif isinstance(block, Table):
            print_table(block.header, block.rows, title=block.caption, left=block.left)
        elif isinstance(block, Grid):
            print_grid(block)
        elif isinstance(block, Group):
            _print_group(block, "bold")


def _stands_apart(block: Block) -> bool:
    return isinstance(block, Grid | Group) or (isinstance(block, Table) and bool(block.caption))


def _print_paragraph(paragraph: Paragraph, indent: str) -> None:
    text = Text.assemble((paragraph.lead, "bold"), " " * bool(paragraph.lead), paragraph.text)
    is_command = paragraph.style == "command"  # which stays on one line, so that it can be copied
    for line in [text] if is_command else text.wrap(out, max(10, out.width - len(indent))):
        line.rstrip()
        out.print(Text(indent) + line, style=_STYLES[paragraph.style], soft_wrap=True)
