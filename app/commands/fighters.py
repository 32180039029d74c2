"""`randori fighters`: see how a file of fighters is read."""

from pathlib import Path
from typing import Annotated

import typer

from ...env.words import phrases
from ..console import print_json, print_table
from ..reports.labels import label
from .options import Json, RulesFile


def fighters(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE"),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Show the shipped fighters, or those read from a file."""
    from ...env.files import load_roster, load_rules

    sheets = [fighter.model_dump() for fighter in load_roster(file, load_rules(rules))]
    if as_json:
        print_json({"fighters": sheets})
        return
    for sheet in sheets:
        sheet["clothing"] = label("clothing", sheet["clothing"])
        sheet["weapon"] = label("weapon", sheet["weapon"] or "-")
        if file is None:
            sheet["name"] = label("fighter", sheet["name"])
    header = [
        label("skill" if phrases().has(f"skill.{key}") else "sheet", key) for key in sheets[0]
    ]
    print_table(header, (list(sheet.values()) for sheet in sheets), left=(0, 6, 7))
