"""Measure Randori and its peers in one run, on an idle machine.

    python benchmarks/run.py [PART ...] [--against COMMIT]

Unless a part says otherwise, a result is the median of some repeats with their range, in processor
time on one core and after compiling. `--against` runs the part `core` under another commit too.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from statistics import median

import gymnasium
import numpy as np
import peers
import speeds
from commits import unpack
from speeds import seconds
from threadpoolctl import threadpool_limits

from randori.agents import load_agent, solve
from randori.agents.solver import forget
from randori.env import Fight, Game, load_fighter, load_roster, load_rules, load_scene
from randori.env.model.examples import rulebook_files
from randori.eval import gap

REPEATS = 5


def show(
    label: str, measure: Callable[[], float], style: str = ",.0f", repeats: int = REPEATS
) -> float:
    measure()
    figures = [measure() for _ in range(repeats)]
    middle = median(figures)
    print(f"  {label}: {middle:{style}} ({min(figures):{style}} to {max(figures):{style}})")
    return middle


def ratio(label: str, figure: float) -> None:
    print(f"  {label}: {figure:,.2f}")


def fresh_value(game: Game) -> float:
    forget()
    return seconds(lambda: solve(game).value)


def small_duel() -> None:
    """A small duel, against plain recursion and OpenSpiel's value iteration"""
    first, second = (load_fighter(name).but(health=4) for name in ("thug", "baker"))
    game = Game.duel(first, second, {"round_limit": 4})
    ours = show("Randori, seconds", lambda: fresh_value(game), ".4f")
    plain = show("recursion", lambda: seconds(lambda: peers.recursive_value(game)), ".2f", 1)
    ratio("times as fast", plain / ours)
    began = time.process_time()
    value, states = peers.spiel_value(game)
    theirs = time.process_time() - began
    print(f"  OpenSpiel, seconds (once): {theirs:.1f} for {states:,} states")
    ratio("times as fast", theirs / ours)
    if max(abs(solve(game).value - peer) for peer in (value, peers.recursive_value(game))) > 1e-9:
        raise SystemExit("The solvers disagree.")


def core(against: str | None = None) -> None:
    """The solver and `Duel-v1` under the default rules"""
    with tempfile.TemporaryDirectory() as folder:
        versions = {"now": dict(os.environ)}
        if against:
            unpack(against, folder)
            versions[against] = os.environ | {"PYTHONPATH": folder}
        runs: dict[str, list[dict[str, list[float]]]] = {name: [] for name in versions}
        for name in [*versions] * 2:  # turn about, since the machine's speed drifts
            printed = subprocess.check_output([sys.executable, speeds.__file__], env=versions[name])
            runs[name].append(json.loads(printed))
    for measure in runs["now"][0]:
        found = {name: [x for run in runs[name] for x in run[measure]] for name in runs}
        cells = [f"{n} {median(x):,.4g} ({min(x):,.4g} to {max(x):,.4g})" for n, x in found.items()]
        cells += [f"ratio {median(found['now']) / median(found[against]):.2f}"] if against else []
        print(f"  {measure}: {', '.join(cells)}")


def rulebooks() -> None:
    """Under each shipped rulebook: the tactician, and the duels of a blank book's own fighters"""
    for name in rulebook_files():
        label = f"{name}, 1,024 duels against the tactician, steps a second"
        show(label, lambda name=name: speeds.batched("tactician", name, 60), repeats=3)
        if (rules := load_rules(name)).base == "blank":
            duels = [Game.duel(*pair, rules) for pair in combinations(load_roster(rules=rules), 2)]
            times = [fresh_value(game) for game in duels]
            memory = speeds.megabytes(duels[times.index(max(times))])
            print(f"  {name}, a duel's value: {median(times):.2f} s, at most {max(times):.2f} s")
            print(f"  {name}, the memory of the slowest: {memory:,.0f} MB")


def exact_gap() -> None:
    """The gap of `learned`, judoka against guard, in seconds"""
    agent, game = load_agent("learned"), Game.duel("judoka", "guard")
    gap(agent, Game.duel("thug", "baker", {"round_limit": 2}))
    print(f"  once: {seconds(lambda: gap(agent, game)):.2f}")


def growth() -> None:
    """Abel against Baker with more health"""
    for health in (12, 38):
        game = Game.duel(*(load_fighter(name).but(health=health) for name in ("abel", "baker")))
        spent = show(f"health {health}, seconds", lambda g=game: fresh_value(g), ".4f")
        size, memory = solve(game).graph.positions, speeds.megabytes(game) * 1e6
        print(
            f"  {size:,} positions: {1e6 * spent / size:.3f} µs and {memory / size:.0f} bytes each"
        )


def two_against_one() -> None:
    """Two guards against a cossack, at health 12 each"""
    game = Game.of(load_scene({"sides": [["guard", "guard"], ["cossack"]]}))
    tracemalloc.start()
    spent, peak = fresh_value(game), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    solution = solve(game)
    print(f"  {solution.graph.positions:,} positions, value {solution.value:.6f}")
    print(f"  {spent:.1f} seconds (once), {peak / 1e6:,.0f} MB")
    forget()


def other_games() -> None:
    """Other games, for a sense of scale"""
    show("OpenSpiel's Pig, random decisions a second", peers.pig_decisions_a_second)
    show("Gymnasium's Taxi, steps a second", lambda: speeds.steps_a_second(peers.taxi()))


def training() -> None:
    """The demo's recipe with no judge, in steps a second"""
    import torch
    from stable_baselines3.common.vec_env import DummyVecEnv

    from randori.training import load_recipe
    from randori.training.ppo import PolicyLearner

    torch.set_num_threads(1)
    recipe, rng = load_recipe("demo").but(judge=None), np.random.default_rng(0)

    def speed(learner: PolicyLearner) -> float:
        steps = recipe.fights * recipe.rollout
        return steps / seconds(lambda: learner.learn(learner.steps + steps, rng, lambda _: None))

    def one() -> gymnasium.Env[object, object]:
        return gymnasium.make("randori/Duel-v1", fighter="random", opponent="random")

    batched, dummy = (
        PolicyLearner(recipe),
        PolicyLearner(recipe, DummyVecEnv([one] * recipe.fights)),
    )
    theirs = show("DummyVecEnv", lambda: speed(dummy), repeats=3)
    ratio("times as fast", show("batched", lambda: speed(batched)) / theirs)


def decisions() -> None:
    """One decision of `learned`, in milliseconds, over a fight's first 200"""
    agent, rng = load_agent("learned"), np.random.default_rng(0)
    sides = [["abel", "judoka", "boxer", "master"], ["guard", "cossack", "cutthroat", "baker"]]
    capture = {"sides": [["judoka"], ["guard"]], "goal": {"capture": "guard"}}
    for label, start in (
        ("a duel", Game.duel("judoka", "guard")),
        ("a duel with a goal", Game.of(load_scene(capture))),
        ("two against one", Game.of(load_scene({"sides": [["thug", "guard"], ["master"]]}))),
        ("four against four", Game.of(load_scene({"sides": sides}))),
        ("eight against eight", Game.of(load_scene({"sides": [side * 2 for side in sides]}))),
    ):
        # The first fight loads the compiled code. With the same sheets it would find the depth too.
        weaker = tuple(fighter.but(health=fighter.health - 1) for fighter in start.fighters)
        for game in (replace(start, fighters=weaker), start):
            fight, times = Fight(game, seed=0), []
            while not fight.position.is_over and len(times) < 200:
                if fight.position.needs_roll:
                    fight.roll()
                    continue
                began = time.process_time()
                fight.play(agent.choose(fight.position, rng))
                times.append(1000 * (time.process_time() - began))
        print(f"  {label}: median {median(times):.1f}, slowest {max(times):.1f}")


PARTS = (
    core, rulebooks, small_duel, other_games, growth, two_against_one, exact_gap, training,
    decisions,
)  # fmt: skip

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(part.__name__ for part in PARTS))
    parser.add_argument("--against", metavar="COMMIT")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - {part.__name__ for part in PARTS}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with threadpool_limits(1):
        for part in PARTS:
            if part.__name__ in asked.parts or not asked.parts:
                print(f"{part.__name__}: {part.__doc__}", flush=True)
                core(asked.against) if part is core else part()
