"""An encounter's forecast, for the terminal and as JSON."""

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
from ..console import out, print_table
from . import labels

FORMAT = 1

# A score this near 50 makes a fight that a GM would call even.
EVEN = 15.0


def to_json(
    game: Game, agents: Sequence[Agent], forecast: Forecast, even: EvenFight | None
) -> dict[str, Any]:
    """Chances run from 0 to 100. Each figure is a `value` with its `low` and `high`."""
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


def print_forecast(
    game: Game, agents: Sequence[Agent], forecast: Forecast, even: EvenFight | None
) -> None:
    names = [labels.fighter(name) for name in game.names]
    teams = [", ".join(names[row] for row in game.team(side)) for side in (0, 1)]
    out.print(say("compare.versus", first=teams[0], second=teams[1]), style="bold")
    out.print(say("forecast.sampled", n=forecast.fights), end="\n\n", style="dim")
    rows = [[teams[side], labels.agent(agents[side].name), forecast.wins[side]] for side in (0, 1)]
    rows.append([say("forecast.draw"), "", forecast.draw])
    print_table(_headings("winner", "agent", "chance"), rows, left=(0, 1))
    out.print()
    winners = {side: say(f"forecast.side.{side}") for side in (0, 1)}
    ends = (
        [
            say("balance.draw") if won is None else winners[won],
            labels.action(how, game.rules),
            chance,
        ]
        for (won, how), chance in forecast.endings.items()
    )
    print_table(_headings("winner", "ending", "chance"), ends, left=(0, 1))
    out.print()
    fates = FATES if any(role.morale is not None for role in game.roles) else ["down"]
    columns = zip(names, *(getattr(forecast, fate) for fate in fates), strict=True)
    print_table(_headings("fighter", *fates), columns)
    out.print()
    out.print(say("forecast.length", rounds=forecast.rounds))
    if even:
        _print_even(teams[1 - game.sides[game.row_of(even.foe)]], even)


def shipped_scenes() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "sides": [[fighter.name for fighter in side] for side in load_scene(name).sides],
            "notes": read_document(path)["notes"],
        }
        for name, path in shipped("scenes").items()
    ]


def print_scenes() -> None:
    rows = []
    for scene in shipped_scenes():
        first, second = map(len, scene["sides"])
        key = f"scene_story.{scene['name']}"
        notes = say(key) if phrases().has(key) else scene["notes"]
        rows.append([scene["name"], say("forecast.size", first=first, second=second), notes])
    print_table(_headings("scene", "size", "notes"), rows, left=(0, 1, 2))


def _headings(*keys: str) -> list[str]:
    return [say(f"forecast.heading.{key}") for key in keys]


def _headline(forecast: Forecast) -> dict[str, Any]:
    figures = {
        "win": forecast.wins[0],
        "draw": forecast.draw,
        "loss": forecast.wins[1],
        "score": forecast.score,
        "rounds": forecast.rounds,
    }
    return {"fights": forecast.fights} | {key: asdict(figure) for key, figure in figures.items()}


def _print_even(party: str, even: EvenFight) -> None:
    rows = (
        [count, each.wins[0], each.wins[1], each.rounds] for count, each in even.forecasts.items()
    )
    out.print()
    foe = labels.fighter(even.foe)
    title = say("forecast.copies", party=party, foe=foe)
    if even.beside:
        title += say("forecast.beside", names=list(map(labels.fighter, even.beside)))
    print_table(_headings("copies", "win", "loss", "rounds"), rows, title=title, left=())
    score = even.forecasts[even.count].score
    out.print()
    out.print(say("forecast.nearest", n=even.count, foe=foe, score=score))
    if abs(score.value - 50) > EVEN:
        out.print(say("forecast.try_stronger") if score.value > 50 else say("forecast.try_weaker"))
