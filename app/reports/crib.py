"""A crib sheet in plain words, for the terminal and as JSON."""

from collections.abc import Sequence
from typing import Any

from ...env.bots import Line
from ...env.play.game import Game
from ...eval.crib.sheets import CribSheet
from ..console import out

FORMAT = 1

OTHERWISE = (
    "When no line applies, make the roll that is likeliest to land; with no roll open, approach, "
    "retreat or stand, whichever you can. Always defend with the larger pool."
)

_CONDITIONS = {
    "contact": "you are in contact",
    "not contact": "you are apart",
    "approached": "you have just closed in",
    "not approached": "you have not just closed in",
    "held": "you are held",
    "not held": "you are not held",
    "throat_held": "your throat is held",
    "not throat_held": "your throat is free",
    "foe_held": "you hold the foe",
    "not foe_held": "you have no grip",
    "holds_throat": "you hold the throat",
    "not holds_throat": "you do not hold the throat",
    "prone": "you are prone",
    "not prone": "you are standing",
    "foe_prone": "the foe is prone",
    "not foe_prone": "the foe is standing",
    "health > foe_health": "you have more health than the foe",
    "health < foe_health": "you have less health than the foe",
    "tokens <= 0": "you have no token",
    "tokens >= 1": "you have a token",
    "foe_tokens <= 0": "the foe has no token",
    "foe_tokens >= 1": "the foe has a token",
    "tokens <= 1": "you have at most one token",
    "foe_tokens <= 1": "the foe has at most one token",
}
_ACTIONS = {
    "grab": "grab the body",
    "grab_throat": "grab the throat",
    "overpower": "overpower the grip",
    "wriggle": "wriggle free",
    "break_grip": "break the grip",
    "stand": "stand up",
    "intercept": "intercept the approach",
    "let_in": "let the foe come in",
    "any": "make the roll that is likeliest to land",
}


def in_words(line: Line) -> str:
    """One line of a crib sheet as a sentence."""
    action = _ACTIONS.get(line.do[0], line.do[0])
    if not line.conditions:
        return f"{action.capitalize()}{'' if line.do == ('any',) else ', if you can'}."
    *others, last = _conditions(line.conditions)
    return f"If {', '.join(others)}{' and ' * bool(others)}{last}: {action}."


def to_json(sheet: CribSheet, game: Game, agent: str) -> dict[str, Any]:
    lines = [
        {"if": list(line.conditions), "do": line.do[0], "text": in_words(line)}
        for line in sheet.script.lines
    ]
    return {
        "format": FORMAT,
        "exact": True,
        "fighter": game.names[0],
        "opponent": game.names[1],
        "agent": agent,
        "lines": lines,
        "otherwise": OTHERWISE,
        "gap": sheet.gap,
        "agent_gap": sheet.agent_gap,
        "agreement": sheet.agreement,
    }


def print_sheet(sheet: CribSheet, game: Game, agent: str) -> None:
    out.print(f"How {agent} plays {game.names[0]} against {game.names[1]}", style="bold")
    out.print("Follow the first line that fits and whose move is open to you.\n", style="dim")
    for number, line in enumerate(sheet.script.lines, 1):
        out.print(f"{number:2}. {in_words(line)}", soft_wrap=True)
    out.print(f"\n{OTHERWISE}\n")
    out.print(
        f"Following the sheet has an exact gap of {sheet.gap:.2f} points to perfect play; {agent} "
        f"itself has {sheet.agent_gap:.2f}. The two make the same move in {sheet.agreement:.0f}% "
        "of the sheet's choices, defences aside."
    )


def _conditions(texts: Sequence[str]) -> list[str]:
    """The conditions in words, with two bounds on one figure as a range."""
    words, bounds = [], dict[str, dict[str, str]]()
    for text in texts:
        if text in _CONDITIONS:
            words.append(_CONDITIONS[text])
        else:
            gauge, sign, figure = text.split()
            bounds.setdefault(gauge, {})[sign] = figure
    for gauge, bound in bounds.items():
        low, high = bound.get(">="), bound.get("<=")
        amount = f"at least {low}" if low else f"at most {high}"
        if low and high:
            amount = f"exactly {low}" if low == high else f"{low} to {high}"
        who = "the foe has" if gauge.startswith("foe_") else "you have"
        words.append(f"{who} {amount} {gauge.removeprefix('foe_')}")
    return words
