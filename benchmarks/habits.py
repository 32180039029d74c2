"""How often agents make a move that a GM would overrule, each agent on both sides (sampled).

    python benchmarks/habits.py [AGENT ...] [--scenes KIND ...] [--size N] [--seed N] [--log]

`silly_moves.py` defines the moves. Each rate is of the decisions at which that move was open.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from silly_moves import LONG_SHOT, SILLY, Choice, Decision, helpless_charge

from randori.agents import LEVELS, load_agent
from randori.configs import shipped
from randori.env import Game, Position, Rules, load_scene
from randori.env.arena import Arena, joined, legal_masks, take
from randori.env.batch import dealing
from randori.env.kernel.codes import CAPTIVE_KILLED, DRAW
from randori.env.kernel.layout import ACT
from randori.env.model.fighters import Nature
from randori.env.play.notation import LETTERS
from randori.eval.compare.drawn import Draw
from randori.eval.compare.drawn_mechanics import draw_mechanics
from randori.eval.compare.estimates import percentage
from randori.eval.workers import spread

CASES = Path(__file__).parents[1] / "tests" / "data"
KINDS = ("shipped", "drawn", "cases")
# The levels were tuned on seeds 0 to 2.
SEED = 3

# Games under one rulebook, which are played side by side: a title for each, and one fight of it.
Bouts = list[tuple[str, Game]]
Counts = Counter[tuple[str, str, bool]]  # by title, row of the table, and whether it happened


def cases() -> dict[str, Game]:
    """Scenes in which a GM once had to overrule the levels."""
    kidnapping, hunt = (load_scene(CASES / f"{name}.yaml") for name in ("kidnapping", "bear-hunt"))
    arrest = {"sides": [["judoka", "cutthroat"], ["guard"] * 3], "goal": {"capture": "cutthroat"}}
    return {
        "kidnapping": Game.of(kidnapping),
        "heiress as a ward": Game.of(kidnapping.but(goal={"protect": ["Heiress"]})),
        "bear hunt": Game.of(hunt),
        "bear as a beast": acting(Game.of(hunt), 3, "beast"),
        "two sabres": Game.duel("cossack", "cossack"),
        "one wanted alive": Game.of(load_scene(arrest)),
    }


def acting(game: Game, row: int, nature: Nature) -> Game:
    fighters = list(game.fighters)
    fighters[row] = fighters[row].but(acts_as=nature)
    return replace(game, fighters=tuple(fighters))


def bouts(kind: str, size: int, seed: int) -> Iterator[Bouts]:
    if kind == "drawn":
        draw = Draw(np.random.default_rng([seed, 0x511]))
        for number in range(4 * size):
            rules = draw_mechanics(draw) if number % 2 else draw.rules() if number % 4 else Rules()
            sizes = [(draw.between(1, 3), draw.between(1, 3)) for _ in range(6)]
            yield [(kind, draw.game(rules, each, goals=0.6, health=(5, 14))) for each in sizes]
        return
    if kind == "cases":
        games = list(cases().items()) * 5 * size
    else:
        games = [(kind, Game.of(load_scene(name))) for name in shipped("scenes")] * size
    for rules in dict.fromkeys(game.rules for _, game in games):
        yield [(title, game) for title, game in games if game.rules == rules]


def watch(task: tuple[str, Bouts, tuple[int, ...], bool]) -> Counts:
    """Play some fights, and count the chances of each silly move by whether it was made."""
    name, games, seed, shows_log = task
    agent, rng, rules = load_agent(name), np.random.default_rng(seed), games[0][1].rulebook
    arena = Arena(rules, joined(dealing.fixed([game])(rng, 1) for _, game in games), rng)
    counts, charges = Counts(), dict[int, bool]()
    logs = [[f"\n{title}, {name}: {', '.join(game.names)}"] for title, game in games]
    while len(live := np.flatnonzero(arena.due >= 0)):
        states = take(arena.states, live)
        chances, legal = agent.policy(rules, states), legal_masks(rules, states)
        moves = rng.multinomial(1, chances / chances.sum(axis=1, keepdims=True))
        for at in np.flatnonzero(states["phase"] == ACT).tolist():
            title, game = games[fight := int(live[at])]
            position, codes = Position(game, states[at : at + 1]), np.flatnonzero(legal[at])
            it = Decision(position, codes.tolist(), int(moves[at].argmax()))
            found = {test.__name__: was for test in SILLY if (was := test(it)) is not None}
            counts.update((title, *each) for each in found.items())
            if it.made.chance < 1:
                counts[title, "any try under 10%", it.made.chance < LONG_SHOT] += 1
            if helpless_charge.__name__ in found:
                charges[fight] = found[helpless_charge.__name__] or charges.get(fight, False)
            if shows_log:
                logs[fight].append(line(it, [test for test, was in found.items() if was]))
        arena.decide(live, moves)
        arena.advance()
    for fight, ((title, game), ending) in enumerate(
        zip(games, arena.states["ending"], strict=True)
    ):
        counts[title, "fights to the round limit", ending == DRAW] += 1
        if fight in charges:
            counts[title, "fights with a helpless charge", charges[fight]] += 1
        if any(role.captive for role in game.roles):
            counts[title, "captives killed", ending == CAPTIVE_KILLED] += 1
    if shows_log:
        print("\n".join(entry for log in logs for entry in log))
    return counts


def line(it: Decision, faults: list[str]) -> str:
    """A move, its position, and for a silly one the moves that there were."""

    def said(one: Choice) -> str:
        target = "" if one.target is None else f":{LETTERS[one.target]}"
        return f"{one.action}{target} {one.chance:.0%}"

    others = f"  {' '.join(faults).upper()} of {', '.join(map(said, it.choices))}" * bool(faults)
    return f"  {LETTERS[it.row]} {said(it.made):24} {it.position}{others}"


def report(title: str, by_agent: dict[str, Counter[tuple[str, bool]]]) -> None:
    """A Markdown table of percentages, with their 95% intervals and the chances counted."""

    def cell(counts: Counter[tuple[str, bool]], row: str) -> str:
        if not (chances := counts[row, True] + counts[row, False]):
            return ""
        share = percentage(counts[row, True], chances)
        return f"{share.value:.1f} ({share.low:.1f}–{share.high:.1f}) of {chances}"

    rows = [test.__name__ for test in SILLY]
    rows += sorted({row for counts in by_agent.values() for row, _ in counts} - {*rows})
    print(f"\n| {title} | {' | '.join(by_agent)} |\n|---|{'--:|' * len(by_agent)}")
    for row in rows:
        if any(cells := [cell(counts, row) for counts in by_agent.values()]):
            print(f"| {row.replace('_', ' ')} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agents", nargs="*", default=LEVELS[:-1])
    parser.add_argument("--scenes", nargs="*", choices=KINDS, default=KINDS)
    parser.add_argument("--size", type=int, default=4, help="fights of each shipped scene")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--apart", action="store_true", help="a table for each kind and case too")
    parser.add_argument("--log", action="store_true", help="print every move")
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    tables: dict[str, dict[str, Counter[tuple[str, bool]]]] = {}
    tasks = [
        (name, games, (asked.seed, KINDS.index(kind), number), asked.log)
        for kind in asked.scenes
        for number, games in enumerate(bouts(kind, asked.size, asked.seed))
        for name in asked.agents
    ]
    for (name, *_), counts in zip(tasks, spread(watch, tasks, asked.jobs), strict=True):
        for (title, row, was), count in counts.items():
            for table in ["all", *[title] * asked.apart]:
                tables.setdefault(table, {}).setdefault(name, Counter())[row, was] += count
    for title, by_agent in tables.items():
        report(title, by_agent)


if __name__ == "__main__":
    main()
