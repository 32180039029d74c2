"""Measure Randori and its peers in one run, on one core. Run it on an idle machine.

    python benchmarks/run.py [PART ...]

Each figure is the median of five repeats, with their range, in processor time and after compiling.
"""

import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from statistics import median

import gymnasium
import numpy as np
import peers
from threadpoolctl import threadpool_limits

from randori.agents import appraise, load_agent, solve
from randori.agents.solver import forget
from randori.env import Fight, Game, Rules, load_fighter, load_roster, load_scene
from randori.env.batch import dealing, sampling
from randori.env.batch.arena import as_bytes
from randori.env.kernel.layout import STATE
from randori.env.kernel.tables import rulebook

REPEATS = 5


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def show(
    label: str, measure: Callable[[], float], style: str = ",.0f", repeats: int = REPEATS
) -> float:
    measure()
    figures = [measure() for _ in range(repeats)]
    middle = median(figures)
    print(f"  {label}: {middle:{style}} ({min(figures):{style}} to {max(figures):{style}})")
    return middle


def verdict(label: str, figure: float, target: float) -> None:
    print(f"  {label}: {figure:,.2f}, target {target:g}: {'met' if figure >= target else 'MISSED'}")


def fresh_solve(game: Game) -> float:
    forget()
    return seconds(lambda: solve(game).summary)


def small_duel() -> None:
    """A small duel, against OpenSpiel's value iteration"""
    first, second = (load_fighter(name).but(health=4) for name in ("thug", "baker"))
    game = Game.duel(first, second, {"round_limit": 4})
    ours = show("Randori, seconds", lambda: fresh_solve(game), ".4f")
    began = time.process_time()
    value, states = peers.spiel_value(game)
    theirs = time.process_time() - began
    print(f"  OpenSpiel, seconds (once): {theirs:.1f} for {states:,} states")
    print(f"  values: {solve(game).value:.12f} and {value:.12f}")
    if abs(solve(game).value - value) > 1e-9:
        raise SystemExit("The two solvers disagree.")
    verdict("times as fast", theirs / ours, 100)


def roster_duels() -> None:
    """Every pair of shipped fighters: graph, values and summary, then again without strikes"""
    roster, firsts, agains = load_roster(), [], []
    games = [Game.duel(a, b) for at, a in enumerate(roster) for b in roster[at:]]
    fresh_solve(games[0])
    for game in games:
        firsts.append(fresh_solve(game))
        agains.append(seconds(lambda g=game: solve(g, banned=(["strike"], [])).summary))
    print(f"  first solve, seconds: median {median(firsts):.3f}, slowest {max(firsts):.3f}")
    print(f"  with a ban, seconds: median {median(agains):.3f}, slowest {max(agains):.3f}")
    print(f"  with a ban, as a share of the first: {sum(agains) / sum(firsts):.2f}")
    first, second = (sheet.name for sheet in games[int(np.argmax(firsts))].fighters)
    print(f"  peak memory of a whole process, slowest pair: {peak_memory(first, second, 0):.0f} MB")


def peak_memory(first: str, second: str, health: int) -> float:
    """In megabytes, for a new process that solves one duel. With health 0 the sheets' own."""
    program = f"""
from randori.agents import solve
from randori.env import Game, load_fighter
sheets = [load_fighter(name) for name in {(first, second)!r}]
solve(Game.duel(*(sheet.but(health={health} or sheet.health) for sheet in sheets))).summary
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])"""
    if sys.platform != "linux":
        return float("nan")
    return int(subprocess.check_output([sys.executable, "-c", program])) / 1024


def growth() -> None:
    """Abel against Baker with more health"""
    idle = peak_memory("abel", "baker", 1)
    for health in (12, 34):
        game = Game.duel(*(load_fighter(name).but(health=health) for name in ("abel", "baker")))
        spent = show(f"health {health}, seconds", lambda g=game: fresh_solve(g), ".3f")
        size, memory = solve(game).graph.size, peak_memory("abel", "baker", health) - idle
        print(
            f"  {size:,} positions: {1e6 * spent / size:.1f} µs and {1024 * memory / size:.2f} kB "
            f"each, over the {idle:.0f} MB of a process that solves next to nothing"
        )
    forget()


def random_play() -> None:
    """Random play, in decisions a second"""
    rules, rng = rulebook(Rules()), np.random.default_rng(0)
    deal = dealing.duels(None, None, Rules())

    def ours() -> float:
        states, streams = deal(rng, 30_000), sampling.new_streams(rng, 30_000)
        began = time.process_time()
        return sampling.play_at_random(rules[0], states, streams) / (time.process_time() - began)

    theirs = show("OpenSpiel's Pig", peers.pig_decisions_a_second)
    verdict("times as fast", show("Randori's kernel", ours) / theirs, 1)


def environments() -> None:
    """Environments stepped with random actions, in steps a second"""
    actions = np.random.default_rng(0).integers(18, size=(300, 1024))

    def batched(opponent: str) -> float:
        batch = gymnasium.make_vec("randori/Duel-v0", 1024, opponent_policy=opponent)
        batch.reset(seed=0)
        return actions.size / seconds(lambda: deque(map(batch.step, actions), maxlen=0))

    def single(opponent: str) -> float:
        return peers.steps_a_second(gymnasium.make("randori/Duel-v0", opponent_policy=opponent))

    taxi = show("Gymnasium's Taxi", lambda: peers.steps_a_second(peers.taxi()))
    for opponent in ("random", "brawler", "tactician"):
        one = show(f"one duel against {opponent}", partial(single, opponent))
        verdict("times Taxi", one / taxi, 1)
        many = show(f"1,024 duels against {opponent}", partial(batched, opponent))
        verdict("times Taxi", many / taxi, 15)


def training() -> None:
    """The demo's recipe, in steps a second"""
    import torch
    from stable_baselines3.common.vec_env import DummyVecEnv

    from randori.training import load_recipe
    from randori.training.ppo import PolicyLearner

    torch.set_num_threads(1)
    recipe, rng = load_recipe("demo"), np.random.default_rng(0)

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
    verdict("times as fast", show("batched", lambda: speed(batched)) / theirs, 3)


def decisions() -> None:
    """One decision of `learned`, in milliseconds, over a whole fight"""
    agent, rng = load_agent("learned"), np.random.default_rng(0)
    sides = [["abel", "judoka", "boxer", "master"], ["guard", "cossack", "cutthroat", "baker"]]
    for label, start in (
        ("a duel", Game.duel("judoka", "guard")),
        ("two against one", Game.of(load_scene({"sides": [["thug", "guard"], ["master"]]}))),
        ("four against four", Game.of(load_scene({"sides": sides}))),
    ):
        fight, times = Fight(start, seed=0), []
        appraise(fight.position, exact=False)
        agent.choose(fight.position)
        while not fight.position.is_over:
            if fight.position.needs_roll:
                fight.roll()
                continue
            began = time.process_time()
            fight.play(agent.choose(fight.position, rng))
            times.append(1000 * (time.process_time() - began))
        print(f"  {label}: median {median(times):.1f}, slowest {max(times):.1f}")


PARTS = (small_duel, roster_duels, growth, random_play, environments, training, decisions)

if __name__ == "__main__":
    with threadpool_limits(1):
        for part in PARTS:
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                print(f"{part.__name__}: {part.__doc__}", flush=True)
                part()
