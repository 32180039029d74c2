"""`randori fighters`: see how a file of fighters is read."""

from pathlib import Path
from typing import Annotated

import typer

from ..console import print_json, print_table
from .options import Json, RulesFile


def fighters(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A roster (CSV, TSV, xlsx) or a YAML or JSON file."),
    ] = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Show the shipped fighters, or those read from a file."""
    from ...env.files import load_roster, load_rules

    sheets = [fighter.model_dump() for fighter in load_roster(file, load_rules(rules))]
    if as_json:
        print_json({"fighters": sheets})
    else:
        rows = (["-" if cell is None else cell for cell in sheet.values()] for sheet in sheets)
        print_table(list(sheets[0]), rows, left=(0, 6, 7))
