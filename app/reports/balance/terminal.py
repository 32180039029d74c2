"""The designer's reports in the terminal."""

from pathlib import Path

from rich.text import Text

from ....env.files import write_atomically
from ....env.words import say
from ....eval.balance import Report
from ...console import out, print_json, print_table
from .data import write_json
from .outline import Outline, report_outline
from .sources import Sources

STYLES = {"serious": "bold red", "notable": "bold yellow", "minor": "bold"}


def print_report(report: Report, sources: Sources) -> None:
    print_outline(report_outline(report, sources))
    if report.quick:
        out.print(say("balance.quick"))
    _point_to(sources.out / "report.html" if sources.out else None)


def deliver(name: str, outline: Outline, data: object, folder: Path | None, as_json: bool) -> None:
    """Print a report, and with a folder write NAME.html and NAME.json."""
    if folder:
        from .page import outline_page  # slow to import

        write_json(folder / f"{name}.json", data)
        write_atomically(folder / f"{name}.html", outline_page(outline))
    if as_json:
        print_json(data)
    else:
        print_outline(outline)
        _point_to(folder / f"{name}.html" if folder else None)


def print_outline(outline: Outline) -> None:
    out.print(outline.title, style="bold")
    out.print(outline.lede, style="dim")
    out.print()
    out.print(outline.verdict, style="bold")
    for section in outline.sections:
        if section.title or section.lines or section.rows:
            out.print()
        if section.title:
            out.print(section.title, style="bold underline")
        for line in filter(None, section.lines):
            out.print(line)
        if section.rows:
            print_table(section.header, section.rows, left=section.left)
        for card in section.cards:
            out.print(f"\n[{card.label}] {card.headline}", style=STYLES[card.severity])
            for wrapped in Text(card.detail).wrap(out, max(10, out.width - 2)):
                out.print(f"  {wrapped.plain.rstrip()}")
            for command in card.commands:
                out.print(f"  {command}", style="cyan", soft_wrap=True)
    out.print()


def _point_to(page: Path | None) -> None:
    out.print(say("balance.page_at", path=page) if page else say("balance.add_out"), soft_wrap=True)
