"""An encounter's forecast, for the terminal and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ...agents import Agent
from ...configs import shipped
from ...env.files import load_scene, read_document
from ...env.play.game import Game
from ...eval.compare.forecast import EvenFight, Forecast
from ..console import out, print_table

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
                {"name": game.names[row], "down": asdict(forecast.down[row])}
                for row in game.team(side)
            ],
        }
        for side, agent in enumerate(agents)
    ]
    data = {"format": FORMAT, "exact": False, **_headline(forecast), "sides": sides}
    if even:
        copies = [{"count": count, **_headline(each)} for count, each in even.forecasts.items()]
        data["even"] = {"foe": even.foe, "count": even.count, "copies": copies}
    return data


def print_forecast(
    game: Game, agents: Sequence[Agent], forecast: Forecast, even: EvenFight | None
) -> None:
    teams = [", ".join(game.names[row] for row in game.team(side)) for side in (0, 1)]
    out.print(" v ".join(teams), style="bold")
    out.print(f"Sampled from {forecast.fights:,} fights, with 95% intervals.\n", style="dim")
    rows = [[teams[side], agents[side].name, forecast.wins[side]] for side in (0, 1)]
    rows.append(["nobody: a draw", "", forecast.draw])
    print_table(["winner", "played by", "chance, %"], rows, left=(0, 1))
    out.print()
    print_table(["fighter", "goes down, %"], zip(game.names, forecast.down, strict=True))
    out.print(f"\nOn average the fight ends in round {forecast.rounds}.")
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
    rows = (
        [scene["name"], " v ".join(str(len(side)) for side in scene["sides"]), scene["notes"]]
        for scene in shipped_scenes()
    )
    print_table(["scene", "size", "what happens"], rows, left=(0, 1, 2))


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
    title = f"{party} against copies of {even.foe}"
    print_table(["copies", "win, %", "lose, %", "rounds"], rows, title=title, left=())
    score = even.forecasts[even.count].score
    out.print(f"\nNearest to even: {even.count} × {even.foe}, for a score of {score}.")
    if abs(score.value - 50) > EVEN:
        change = "stronger" if score.value > 50 else "weaker"
        out.print(f"That is still far from even. Try that many of a {change} foe, or a mixed side.")
