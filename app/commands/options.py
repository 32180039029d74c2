"""Arguments and options that mean the same in every command.

    def solve(first: First, second: Second, rules: RulesFile = None, as_json: Json = False): ...

Paths are not checked here: the readers explain a missing file better. A `help` is a key in the
catalogue, and every command gets `--lang` without asking: see `app/language.py`.
"""

from pathlib import Path
from typing import Annotated

import typer

_FIRST = typer.Argument(metavar="A", help="help.shared.first")
_SECOND = typer.Argument(metavar="B", help="help.shared.second")
First = Annotated[str, _FIRST]
Second = Annotated[str, _SECOND]
OptionalFirst = Annotated[str | None, _FIRST]
OptionalSecond = Annotated[str | None, _SECOND]

Pair = Annotated[
    tuple[str, str] | None,
    typer.Option("--fighters", metavar="A B", help="help.shared.pair"),
]
RosterFile = Annotated[
    Path | None,
    typer.Option("--roster", metavar="FILE", help="help.shared.roster"),
]
SceneFile = Annotated[
    str | None,
    typer.Option("--scene", metavar="FILE", help="help.shared.scene"),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="help.shared.rules"),
]

_SEED = typer.Option("--seed", metavar="N", min=0, max=2**32 - 1, help="help.shared.seed")
Seed = Annotated[int, _SEED]
OptionalSeed = Annotated[int | None, _SEED]

Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", min=1, max=1024, help="help.shared.jobs"),
]

Json = Annotated[bool, typer.Option("--json", help="help.shared.json")]

_OUT = typer.Option("--out", metavar="DIR", file_okay=False, help="help.shared.out")
Out = Annotated[Path, _OUT]
OptionalOut = Annotated[Path | None, _OUT]


def writable(folder: Path | None) -> Path | None:
    """The folder of `--out`, checked before any long work."""
    from ...env.files import check_writable

    if folder:
        check_writable(folder := folder.expanduser())
    return folder
