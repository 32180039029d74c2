"""A crib sheet in plain words, as an outline and as JSON."""

from typing import Any

from ...env.bots import Line
from ...env.model.rules import Rules
from ...env.play.game import Game
from ...env.words import phrases, say
from ...eval.crib.sheets import CribSheet
from ..wording.if_then import if_then, order_for
from ..wording.shipped_names import name_in
from .outline import Group, Outline, paragraphs

FORMAT = 1


def in_words(line: Line, rules: Rules | None = None) -> str:
    """One line of a crib sheet as a sentence."""
    words = phrases().under(rules) if rules else phrases()
    order = order_for(words, line.do[0])
    defends = rules and line.do[0] in rules.defence_names
    conditions = ("attacked", *line.conditions) if defends else line.conditions
    if not line.conditions and line.do != ("any",):
        order = say("crib.if_you_can", order=order)
    return if_then(words, conditions, order)


def otherwise(rules: Rules) -> str:
    """What a script does when none of its lines applies."""
    unrolled = (name for name, one in rules.own_techniques.items() if one.skill is None)
    free = {"approach", "wait", *unrolled}
    actions = [say("quoted", text=rules.label(name)) for name in rules.actions if name in free]
    line = say("crib.otherwise", actions=actions)
    return (
        f"{line} {say('crib.defend')}"
        if any(t.defences for t in rules.techniques.values())
        else line
    )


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
        "otherwise": otherwise(game.rules),
        "gap": sheet.gap,
        "agent_gap": sheet.agent_gap,
        "agreement": sheet.agreement,
    }


def crib_outline(sheet: CribSheet, game: Game, agent: str) -> Outline:
    words = phrases()
    fighter, opponent = (name_in(words, name) for name in game.names)
    lines = (f"{n:2}. {in_words(line, game.rules)}" for n, line in enumerate(sheet.script.lines, 1))
    gap, agent_gap = (words.number(points, 2) for points in (sheet.gap, sheet.agent_gap))
    agreement = sheet.agreement / 100
    gaps = say("crib.gaps", gap=gap, agent=agent, agent_gap=agent_gap, agreement=agreement)
    return Outline(
        say("crib.title", agent=agent, fighter=fighter, opponent=opponent),
        say("crib.how"),
        "",
        [Group("", paragraphs(*part)) for part in (lines, [otherwise(game.rules)], [gaps])],
    )
