"""An encounter's forecast, as an outline and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ...agents import Agent
from ...configs import shipped
from ...env.files import load_scene, read_document
from ...env.play.game import Game
from ...env.words import phrases, say
from ...eval.compare.outcomes import FATES
from ...eval.forecast import EvenFight, Forecast
from . import labels
from .outline import Block, Group, Outline, Table, paragraphs

FORMAT = 1

# A score this near 50 makes a fight that a GM would call even.
EVEN = 15.0


def to_json(
    game: Game, agents: Sequence[Agent], forecast: Forecast, even: EvenFight | None
) -> dict[str, Any]:
    """Chances run from 0 to 100. Each estimate is a `value` with its `low` and `high`."""
    sides = [
        {
            "agent": agent.name,
            "win": asdict(forecast.wins[side]),
            "fighters": [
                {"name": game.names[row]}
                | {fate: asdict(getattr(forecast, fate)[row]) for fate in FATES}
                for row in game.team(side)
            ],
        }
        for side, agent in enumerate(agents)
    ]
    data = {"format": FORMAT, "exact": False, **_headline(forecast), "sides": sides}
    data["endings"] = [
        {"winner": winner, "ending": ending, "chance": asdict(chance)}
        for (winner, ending), chance in forecast.endings.items()
    ]
    if even:
        copies = [{"count": count, **_headline(each)} for count, each in even.forecasts.items()]
        data["even"] = {
            "foe": even.foe,
            "count": even.count,
            "beside": even.beside,
            "copies": copies,
        }
    return data


def forecast_outline(
    game: Game, agents: Sequence[Agent], forecast: Forecast, even: EvenFight | None
) -> Outline:
    names = [labels.fighter(name) for name in game.names]
    teams = [", ".join(names[row] for row in game.team(side)) for side in (0, 1)]
    wins = [[teams[s], labels.agent(agents[s].name), str(forecast.wins[s])] for s in (0, 1)]
    wins.append([say("forecast.draw"), "", str(forecast.draw)])
    winners = {None: say("balance.draw")} | {s: say(f"forecast.side.{s}") for s in (0, 1)}
    endings = [
        [winners[won], labels.action(how, game.rules), str(chance)]
        for (won, how), chance in forecast.endings.items()
    ]
    fates = FATES if any(role.morale is not None for role in game.roles) else ["down"]
    by_fate = (map(str, getattr(forecast, fate)) for fate in fates)
    parts: list[list[Block]] = [
        [Table(_headings("winner", "agent", "chance"), wins, (0, 1))],
        [Table(_headings("winner", "ending", "chance"), endings, (0, 1))],
        [Table(_headings("fighter", *fates), list(zip(names, *by_fate, strict=True)))],
        paragraphs(say("forecast.length", rounds=forecast.rounds)),
        *(_even(teams[1 - game.sides[game.row_of(even.foe)]], even) if even else ()),
    ]
    title = say("compare.versus", first=teams[0], second=teams[1])
    lede = say("forecast.sampled", n=forecast.fights)
    return Outline(title, lede, "", [Group("", blocks) for blocks in parts])


def shipped_scenes() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "sides": [[fighter.name for fighter in side] for side in load_scene(name).sides],
            "notes": read_document(path)["notes"],
        }
        for name, path in shipped("scenes").items()
    ]


def scenes_outline() -> Outline:
    rows = []
    for scene in shipped_scenes():
        first, second = map(len, scene["sides"])
        key = f"scene_story.{scene['name']}"
        notes = say(key) if phrases().has(key) else scene["notes"]
        rows.append([scene["name"], say("forecast.size", first=first, second=second), notes])
    table = Table(_headings("scene", "size", "notes"), rows, (0, 1, 2))
    return Outline("", "", "", [Group("", [table])])


def _headings(*keys: str) -> list[str]:
    return [say(f"forecast.heading.{key}") for key in keys]


def _headline(forecast: Forecast) -> dict[str, Any]:
    estimates = {
        "win": forecast.wins[0],
        "draw": forecast.draw,
        "loss": forecast.wins[1],
        "score": forecast.score,
        "rounds": forecast.rounds,
    }
    return {"fights": forecast.fights} | {key: asdict(one) for key, one in estimates.items()}


def _even(party: str, even: EvenFight) -> list[list[Block]]:
    rows = [
        [str(cell) for cell in (count, *each.wins, each.rounds)]
        for count, each in even.forecasts.items()
    ]
    foe, score = labels.fighter(even.foe), even.forecasts[even.count].score
    caption = say("forecast.copies", party=party, foe=foe)
    if even.beside:
        caption += say("forecast.beside", names=list(map(labels.fighter, even.beside)))
    lines = [say("forecast.nearest", n=even.count, foe=foe, score=score)]
    if abs(score.value - 50) > EVEN:
        lines.append(say("forecast.try_stronger" if score.value > 50 else "forecast.try_weaker"))
    table = Table(_headings("copies", "win", "loss", "rounds"), rows, (), caption)
    return [[table], paragraphs(*lines)]
