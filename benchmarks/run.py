"""Measure Randori, its peers and the first release in one run, on an idle machine.

    python benchmarks/run.py [PART ...]

Unless a part says otherwise, a figure is the median of some repeats with their range, in processor
time on one core and after compiling.
"""

import atexit
import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import gymnasium
import numpy as np
import peers
import speeds
from speeds import seconds
from threadpoolctl import threadpool_limits

from randori.agents import load_agent, solve
from randori.agents.solver import forget
from randori.env import Fight, Game, load_fighter, load_scene
from randori.env.arena import as_bytes
from randori.env.kernel.layout import STATE

RELEASE = "4adf1b6"
REPEATS = 5
RANDORI = "from randori.app.cli import main; raise SystemExit(main())"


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


@functools.cache
def versions() -> dict[str, dict[str, str]]:
    """The environment under which Python imports each. Both compile afresh, and cache no duels."""
    folder, root = tempfile.mkdtemp(), Path(__file__).parents[1]
    atexit.register(shutil.rmtree, folder)
    archive = subprocess.check_output(["git", "archive", "--prefix=randori/", RELEASE], cwd=root)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    now = os.environ | {"RANDORI_CACHE": f"{folder}/cache", "RANDORI_CACHE_MB": "0"}
    return {"release": now | {"PYTHONPATH": folder}, "now": now}


def wall_time(version: str, *words: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command, began = [sys.executable, "-c", RANDORI, *words], time.monotonic()
        subprocess.run(
            command, env=versions()[version], cwd=folder, stdout=subprocess.DEVNULL, check=True
        )
        return time.monotonic() - began


def against_the_release() -> None:
    """The same programs under the first release and now, turn about"""
    runs = {name: [] for name in versions()}
    for _ in range(2):
        for name, variables in versions().items():
            command = [sys.executable, speeds.__file__]
            runs[name].append(json.loads(subprocess.check_output(command, env=variables)))
    for measure in runs["now"][0]:
        old, new = ([x for run in runs[name] for x in run[measure]] for name in runs)
        cells = [f"{median(f):,.4g} ({min(f):,.4g} to {max(f):,.4g})" for f in (old, new)]
        times = median(new) / median(old)
        print(f"  {measure}: release {cells[0]}, now {cells[1]}, ratio {times:.3g}")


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

    class OneByOne(DummyVecEnv):
        @property
        def states(self) -> np.ndarray:
            return np.concatenate(
                [as_bytes(env.unwrapped._episodes.states) for env in self.envs]
            ).view(STATE)

    def one() -> gymnasium.Env[object, object]:
        return gymnasium.make("randori/Duel-v0", fighter="random", opponent="random")

    batched, dummy = (
        PolicyLearner(recipe),
        PolicyLearner(recipe, OneByOne([one] * recipe.fights)),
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
        # The first fight loads the compiled code. With the same sheets it would search too.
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


def balance() -> None:
    """The full report on the shipped roster, in seconds of wall time on all cores (once)"""
    spent = {}
    for name in versions():
        wall_time(name, "balance", "--sample", "2", "--quick", "--out", "report")  # to compile
        spent[name] = wall_time(name, "balance", "--yes", "--out", "report")
        print(f"  {name}: {spent[name]:.0f}", flush=True)
    ratio("times as fast", spent["release"] / spent["now"])


def commands() -> None:
    """Other whole commands, in the same way"""
    builds = "builds", "--points", "24", "--max", "14", "--yes"
    print(f"  builds: {wall_time('now', *builds):.0f}", flush=True)
    wall_time("now", "demo", "--steps", "1", "--fights", "200", "--pairs", "1")  # to compile
    print(f"  demo: {wall_time('now', 'demo'):.0f}")


def first_use() -> None:
    """From `randori serve` with nothing compiled, in seconds of wall time (once)"""
    for name, variables in versions().items():
        print(f"  {name}:", flush=True)
        script = Path(__file__).with_name("first_use.py")
        subprocess.run([sys.executable, script], env=variables, check=True)


PARTS = (
    small_duel, against_the_release, other_games, growth, two_against_one, training, decisions,
    balance, commands, first_use,
)  # fmt: skip

if __name__ == "__main__":
    with threadpool_limits(1):
        for part in PARTS:
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                print(f"{part.__name__}: {part.__doc__}", flush=True)
                part()
