"""`randori advise`: the moves open in a position, best first."""

from typing import TYPE_CHECKING, Any

from ...env.errors import IllegalError
from ...env.words import Message, phrases, say
from ..console import out, print_json, progress
from .fights import PositionText, named, position_from
from .options import Json, OptionalFirst, OptionalSecond, RulesFile, SceneFile

if TYPE_CHECKING:
    from ...agents import Rated
    from ...env.play.game import Position


def advise(
    first: OptionalFirst = None,
    second: OptionalSecond = None,
    position: PositionText = None,
    scene: SceneFile = None,
    rules: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Rank the moves open in a position, and say why the best is best."""
    from ...agents import load_agent, warn_of_caveats
    from ...eval import coach
    from ..terminal import board
    from ..wording import Wording
    from ..wording.shipped_names import position_in

    words = Wording(phrases().language)
    now = position_from(first, second, scene, rules, position)
    now = now if as_json else position_in(words, now)
    if now.is_over:
        raise IllegalError(Message("advise.over"))
    if now.needs_roll:
        raise IllegalError(Message("advise.dice_due"))
    with progress(say("cli.thinking")):
        hint = coach.hint(now, exact=True)
    if not hint.exact:
        warn_of_caveats(load_agent("learned"), now.game)
    advice, *reasons = words.hint(hint)
    name = now.game.names[now.mover]
    if as_json:
        moves = [_as_json(now, rated) for rated in hint.moves]
        about = {"position": str(now), "mover": name, "exact": hint.exact}
        print_json(about | {"moves": moves, "why": reasons})
        return
    board.show_heading(words.say("terminal.heading", round=now.round, name=name))
    board.show_fighters(words, now)
    board.show_lines(filter(None, [words.pending(now)]), "bold")
    out.print()
    board.show_ranking(words, now, hint.moves)
    out.print()
    out.print(advice, style="bold cyan")
    board.show_lines(reasons)


def _as_json(position: "Position", rated: "Rated") -> dict[str, Any]:
    from ...env.summary.reading import summary_of

    summary = summary_of(position, rated.move)
    return {
        **named(position, rated.move),
        "score": rated.score,
        "dice": summary.pool.dice if summary.pool else None,
        "pool": [term._asdict() for term in summary.pool.terms] if summary.pool else None,
        "chance": summary.chance,
        "finish": summary.finishes,
        "damage": summary.damage,
        "wins": summary.wins,
    }
