"""Arguments and options that mean the same in every command.

    def solve(first: First, second: Second, rules: RulesFile = None, as_json: Json = False): ...

Paths are not checked here: the readers explain a missing file better.
"""

from pathlib import Path
from typing import Annotated

import typer

_FIGHTER = "a shipped name, a YAML or JSON file, or FILE:NAME for a row of a roster"

_FIRST = typer.Argument(metavar="A", help=f"Who moves first: {_FIGHTER}.")
_SECOND = typer.Argument(metavar="B", help="The opponent, named in the same way.")
First = Annotated[str, _FIRST]
Second = Annotated[str, _SECOND]
OptionalFirst = Annotated[str | None, _FIRST]
OptionalSecond = Annotated[str | None, _SECOND]

Pair = Annotated[
    tuple[str, str] | None,
    typer.Option("--fighters", metavar="A B", help=f"Two fighters, each {_FIGHTER}."),
]
RosterFile = Annotated[
    Path | None,
    typer.Option("--roster", metavar="FILE", help="Fighters in a CSV, TSV or xlsx file."),
]
SceneFile = Annotated[
    str | None,
    typer.Option("--scene", metavar="FILE", help="A group fight: a shipped name or a scene file."),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="A YAML or JSON file of changes to the rules."),
]

_SEED = typer.Option(
    "--seed", metavar="N", min=0, max=2**32 - 1, help="The same seed gives the same dice."
)
Seed = Annotated[int, _SEED]
OptionalSeed = Annotated[int | None, _SEED]

Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="Cores to use. [default: all]"),
]

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]

_OUT = typer.Option("--out", metavar="DIR", file_okay=False, help="The folder to write to.")
Out = Annotated[Path, _OUT]
OptionalOut = Annotated[Path | None, _OUT]
