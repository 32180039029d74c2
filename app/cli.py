"""The `randori` command: its list of commands, and what every one of them does on failure.

Command modules import the kernel, torch and matplotlib inside their functions, so that `--help`
answers at once.
"""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Annotated, Any

import typer

from ..env.errors import RandoriError
from ..env.places import at, system_reason
from ..env.words import Message, say, speaking
from .commands import (
    advise,
    balance,
    builds,
    demo,
    drill,
    fighters,
    forecast,
    play,
    review,
    serve,
    solve,
    sweep,
    tactics,
    train,
    tune,
)
from .commands import eval as evaluation
from .commands.map import draw_map
from .console import complain, err, out, terminal
from .language import LanguageOption, language_asked, localise
from .usage import ParserError, complaint

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None)

app.command("demo")(demo.demo)
app.command("train")(train.train)
app.command("eval")(evaluation.evaluate)
app.command("solve")(solve.solve)
app.command("forecast")(forecast.forecast)
app.command("tactics")(tactics.tactics)
app.command("map")(draw_map)
app.command("fighters")(fighters.fighters)
app.command("play")(play.play)
app.command("review")(review.review)
app.command("advise")(advise.advise)
app.command("drill")(drill.drill)
app.command("serve")(serve.serve)
app.command("balance")(balance.balance)
app.command("builds")(builds.builds)
app.command("sweep")(sweep.sweep)
app.command("tune")(tune.tune)

MISTAKE = 2
INTERRUPTED = 130

# The extra that brings each optional module.
EXTRAS = {
    "torch": "train",
    "stable_baselines3": "train",
    "sb3_contrib": "train",
    "tensorboard": "train",
    "dask": "cluster",
    "distributed": "cluster",
}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        out.print(f"randori {metadata.version('randori')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _randori(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True)
    ] = False,
    language: LanguageOption = None,
) -> None:
    """The options that come before a command's name."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    with terminal(), ExitStack() as language:
        try:
            asked = language_asked(sys.argv[1:] if arguments is None else arguments)
            language.enter_context(speaking(asked or "en"))
            command = typer.main.get_command(app)
            localise(command, asked)
            # In English the parser words its own complaints, and exits.
            english = asked in (None, "en")
            status = command.main(arguments, prog_name="randori", standalone_mode=english)
            return status if isinstance(status, int) else 0
        except ParserError as error:
            _show_usage(error)
        except typer.Abort:
            return 1
        except SystemExit as stop:
            if not isinstance(stop.code, str):
                return stop.code or 0
            complain(stop.code)
        except KeyboardInterrupt:
            return INTERRUPTED
        except RandoriError as error:
            complain(error)
        except OSError as error:
            reason = system_reason(error)
            complain(at(error.filename, reason) if error.filename else reason)
        except MemoryError:
            complain(Message("cli.memory"))
        except ModuleNotFoundError as error:
            module = (error.name or "").partition(".")[0]
            if module not in EXTRAS:
                raise
            complain(_how_to_install(module))
    return MISTAKE


def _show_usage(error: Any) -> None:
    if type(error).__name__ == "NoArgsIsHelpError":
        error.show()
        return
    if error.ctx:
        err.print(error.ctx.get_usage())
        err.print(say("usage.try_help", command=error.ctx.command_path), end="\n\n")
    complain(complaint(error))


def _how_to_install(module: str) -> str:
    from importlib import metadata

    extra = EXTRAS[module]
    packages = " ".join(
        f'"{requirement.partition(";")[0].strip()}"'
        for requirement in metadata.requires("randori") or ()
        if requirement.endswith(f'extra == "{extra}"')
    )
    return Message(
        "cli.extra", module=module, extra=extra, python=sys.executable, packages=packages
    )
