"""A crib sheet in plain words, for the terminal and as JSON."""

from typing import Any

from ...env.bots import Line
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import phrases, say
from ...eval.crib.sheets import CribSheet
from ..console import out
from ..wording.if_then import if_then, order_for
from ..wording.shipped_names import name_in

FORMAT = 1


def in_words(line: Line, rules: Rules | None = None) -> str:
    """One line of a crib sheet as a sentence."""
    words = phrases().under(rules) if rules else phrases()
    order = order_for(words, line.do[0])
    if not line.conditions and line.do != ("any",):
        order = say("crib.if_you_can", order=order)
    return if_then(words, line.conditions, order)


def to_json(sheet: CribSheet, game: Game, agent: str) -> dict[str, Any]:
    lines = [
        {"if": list(line.conditions), "do": line.do[0], "text": in_words(line, game.rules)}
        for line in sheet.script.lines
    ]
    return {
        "format": FORMAT,
        "exact": True,
        "fighter": game.names[0],
        "opponent": game.names[1],
        "agent": agent,
        "lines": lines,
        "otherwise": say("crib.otherwise"),
        "gap": sheet.gap,
        "agent_gap": sheet.agent_gap,
        "agreement": sheet.agreement,
    }


def print_sheet(sheet: CribSheet, game: Game, agent: str) -> None:
    words = phrases()
    fighter, opponent = (name_in(words, name) for name in game.names)
    out.print(say("crib.title", agent=agent, fighter=fighter, opponent=opponent), style="bold")
    out.print(say("crib.how"), style="dim", end="\n\n")
    for number, line in enumerate(sheet.script.lines, 1):
        out.print(f"{number:2}. {in_words(line, game.rules)}", soft_wrap=True)
    out.print(f"\n{say('crib.otherwise')}\n")
    gap, agent_gap = (words.number(figure, 2) for figure in (sheet.gap, sheet.agent_gap))
    agreement = sheet.agreement / 100
    out.print(say("crib.gaps", gap=gap, agent=agent, agent_gap=agent_gap, agreement=agreement))
