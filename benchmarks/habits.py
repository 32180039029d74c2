"""How believably agents play the shipped scenes, each agent on both sides (sampled).

    python benchmarks/habits.py [--fights N] [--scene NAME] [AGENT ...]

It counts charges that are followed by an attack on somebody else though the one charged could be
attacked, tries at under 15% to land, and captives killed. It also gives each scene's median rounds.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from randori.agents import Agent, load_agent
from randori.agents.search.softmax import LONG_SHOT
from randori.env import Game, load_scene
from randori.env.arena import Arena, legal_masks, take
from randori.env.batch import dealing
from randori.env.files import scenes_for
from randori.env.kernel.codes import CAPTIVE_KILLED
from randori.env.kernel.layout import ACT, NONE, Array
from randori.env.kernel.prospects import land_chance
from randori.eval.compare.estimates import percentage
from randori.eval.workers import spread


@dataclass
class Watched:
    """Plays as an agent does, and counts what it does."""

    agent: Agent
    rng: np.random.Generator
    counts: Counter[str] = field(default_factory=Counter)

    def policy(self, rules: Array, states: Array) -> Array:
        odds, legal, book = self.agent.policy(rules, states), legal_masks(rules, states), rules[0]
        moves = (
            odds.cumsum(axis=1) > self.rng.random((len(odds), 1)) * odds.sum(axis=1, keepdims=True)
        ).argmax(axis=1)
        for at in np.flatnonzero(states["phase"] == ACT):
            state = take(states, np.array([at]))[0]
            enemies, open_ = state["fighters"][state["turn"]]["enemies"], np.flatnonzero(legal[at])
            aimed = open_[book["aimed"] >> book["move_action"][open_].astype(int) & 1 == 1]
            if moves[at] not in aimed:
                continue
            action, target = (
                int(book["move_action"][moves[at]]),
                int(enemies[book["move_slot"][moves[at]]]),
            )
            if state["charged"] != NONE and state["charged"] in enemies[book["move_slot"][aimed]]:
                self.counts.update(charges=1, strays=int(target != state["charged"]))
            if book["rolled"] >> action & 1:
                chance = land_chance(book, state, int(state["turn"]), target, action)
                self.counts.update(tries=1, long_shots=int(chance < LONG_SHOT))
        return np.eye(odds.shape[1])[moves]


def watch(task: tuple[str, str, int]) -> tuple[Counter[str], float]:
    (name, scene, fights), rng = task, np.random.default_rng(0)
    game, player = Game.of(load_scene(scene)), Watched(load_agent(name), rng)
    arena = Arena(game.rulebook, dealing.fixed([game])(rng, fights), rng).play_out((player, player))
    if any(role.captive for role in game.roles):
        player.counts.update(
            captives=fights, killed=int((arena.states["ending"] == CAPTIVE_KILLED).sum())
        )
    return player.counts, float(np.median(arena.states["round"]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "agents", nargs="*", default=["novice", "veteran", "veteran:wrestler", "tactician"]
    )
    parser.add_argument("--fights", type=int, default=20)
    parser.add_argument("--scene", action="append", help="by default all of the standard game")
    asked = parser.parse_args()
    scenes = asked.scene or scenes_for()
    for name in asked.agents:
        counts, rounds = zip(
            *spread(watch, [(name, scene, asked.fights) for scene in scenes]), strict=True
        )
        total = sum(counts, Counter())
        print(name)
        for part, whole in (("strays", "charges"), ("long_shots", "tries"), ("killed", "captives")):
            share = percentage(total[part], max(total[whole], 1))
            interval = f"{share.value:.1f}% ({share.low:.1f} to {share.high:.1f})"
            print(f"  {part}: {total[part]} of {total[whole]} {whole}, {interval}")
        goals = [
            (s, r) for s, r in zip(scenes, rounds, strict=True) if Game.of(load_scene(s)).has_roles
        ]
        print(
            "  median rounds:",
            ", ".join(f"{scene} {median:g}" for scene, median in goals),
            flush=True,
        )
