"""Random rulebooks and scenes that use the whole language, and brute force to judge them by."""

import functools
import random
from collections import Counter

import numpy as np

from randori.agents import Agent
from randori.env import Fight, Fighter, Game, Position, Rules, Scene
from randori.env.arena import legal_masks
from randori.env.kernel.turns import end_turn
from randori.env.model import references
from randori.env.model import vocabulary as v

FATES = {"beaten": "down", "choked": "down", "knocked_out": "down"}


def some(rng, words, least, most):
    return rng.sample(list(words), rng.randint(least, min(most, len(words))))


def draw_effects(rng, conditions, counting):
    def effect(kind):
        if kind in v.CONDITION_EFFECTS:
            names = [n for n, c in conditions.items() if kind != "take" or c["until"] != "turn_end"]
            return {kind: rng.choice(names)} if names else "rise"
        if kind in v.HEALTH_EFFECTS:
            return {kind: rng.choice([-1, 0, 1, 2, "throw_damage"])}
        return kind

    kinds = [kind for kind in v.EFFECTS if counting or kind not in v.COUNTING_EFFECTS]
    return [effect(kind) for kind in rng.choices([*kinds, "give", "give"], k=rng.randint(1, 3))]


def draw_technique(rng, skills, conditions):
    facts = some(rng, references.facts_under(conditions), 0, 2)
    skill = rng.choice([None, *v.SKILLS, *skills])
    technique = {
        "needs": [rng.choice(["", "not "]) + fact for fact in facts],
        "skill": skill,
        "dice": rng.randint(-1, 2),
        "terms": some(rng, v.TERMS, 0, 3),
        "effects": draw_effects(rng, conditions, counting=bool(skill)),
        "pierces": rng.random() < 0.3,
        "trained": rng.random() < 0.2,
    }
    if skill:
        technique["defences"] = some(rng, references.defences_under(skills), 0, 4)
        technique["on_failure"] = draw_effects(rng, conditions, False) * (rng.random() < 0.4)
    return technique


def draw_rules(rng, techniques, rounds):
    def perhaps(value, otherwise=None):
        return value if rng.random() < 0.3 else otherwise

    skills = {name: rng.choice([1, 3, *v.SKILLS]) for name in some(rng, ["will", "lore"], 0, 2)}
    added = [f"move{n}" for n in range(techniques)]
    barrable = [*added, "strike", "stand", "approach", "intercept", "dodge", "block"]
    conditions = {
        f"state{n}": {
            "actions": rng.randint(-2, 1),
            "defences": rng.randint(-2, 2),
            "bars": some(rng, [*barrable, "resist_athletics"], 0, 2),
            "until": rng.choice(v.UNTILS),
        }
        for n in range(rng.randint(1, 1 + techniques // 2))
    }
    table = {name: draw_technique(rng, skills, conditions) for name in added}
    table |= dict.fromkeys(some(rng, v.ACTIONS[1:11], 0, 2), False)
    gear = {"dice": rng.randint(-1, 1), "block": rng.randint(-1, 1), "reach": rng.random() < 0.6}
    switches = "action_gives_token defence_gives_token control_zone melee_escape"
    amounts = "min_defence_dice token_penalty throat_penalty throw_damage held_penalty"
    explodes = perhaps(10)
    return Rules(
        **{name: rng.random() < 0.6 for name in switches.split()},
        **{name: rng.randint(0, 2) for name in amounts.split()},
        allow_wait=rng.random() < 0.15,
        round_limit=rounds - bool(explodes),  # or brute force would take minutes
        breath=rng.randint(1, 3),
        sides=10,
        success_on=rng.randint(5, 8),
        explode_on=explodes,
        double_on=perhaps(rng.randint(9, 10)),
        cancel_on=perhaps(rng.randint(1, 4)),
        contest=perhaps("opposed", "book"),
        wounded=perhaps({rng.randint(50, 80): 1, 34: rng.randint(0, 2)}, {}),
        weapons={"baton": gear, "sabre": {"damage": rng.randint(1, 2), "close_penalty": 1}},
        clothing={"bare": {"body": 1, "throat": 1, "soak": 1}},
        skills=skills,
        conditions=conditions,
        techniques=table,
    )


def draw_fighter(rng, rules, name, health):
    return Fighter(
        name=name,
        **{skill: rng.randint(0, 1) + rng.randint(0, 2) for skill in v.SKILLS},
        health=rng.randint(1, health),
        weapon=rng.choice([None, None, "baton", "sabre"]),
        clothing=rng.choice(["clothed", "clothed", "bare"]),
        skills={skill: rng.randint(0, 3) for skill in some(rng, rules.skills, 0, 2)},
        techniques=[name for name in rules.techniques if rng.random() < 0.5],
        conditions=some(rng, rules.conditions, 0, 1),
    )


def draw_stakes(rng, teams, rounds):
    everyone = [*teams[0], *teams[1]]
    ward, captive = rng.sample(everyone, 2)
    goal = {
        "protect": [ward],
        "capture": captive,
        "escape": {"who": rng.choice(everyone), "turns": rng.randint(2, 3)},
        "hold_out": {"side": rng.randint(1, 2), "rounds": rng.randint(-(-rounds // 2), rounds)},
    }
    return {
        "goal": {key: goal[key] for key in some(rng, goal, 0, 2)},
        "morale": {name: rng.choice([0, 50, 70]) for name in some(rng, everyone, 0, 3)},
        "leaders": some(rng, everyone, 0, 2),
        "behind": {team[0]: some(rng, team[1:], 1, 2) for team in teams if team[1:]},
    }


def draw_game(seed, sizes=(1, 1), techniques=3, rounds=2, health=3, stakes=False):
    rng = random.Random(seed)
    rules = draw_rules(rng, techniques, rounds)
    teams = [[f"{'ab'[side]}{n}" for n in range(size)] for side, size in enumerate(sizes)]
    sides = [[draw_fighter(rng, rules, name, health) for name in team] for team in teams]
    order = rng.sample(range(sum(sizes)), sum(sizes))
    keys = draw_stakes(rng, teams, rules.round_limit) if stakes else {}
    return Game.of(Scene(sides=sides, order=order, rules=rules, **keys))


def played(game, seed, most=400):
    """A fight of random moves, with a taste for grips, where the awkward cases are."""
    fight, rng = Fight(game, seed=seed), random.Random(seed)
    while not fight.position.is_over and len(fight.steps) < most:
        if fight.position.needs_roll:
            fight.roll()
        else:
            moves = fight.position.moves()
            fight.apply(*rng.choices(moves, [4 if "grab" in m.action else 1 for m in moves]))
    return fight


class Whimsical(Agent):
    """Stochastic, and different in every round and against every roll."""

    def policy(self, rules, states):
        legal = legal_masks(rules, states)
        whim = states["round"].astype(int) + states["successes"]
        odds = legal * (1 + np.arange(legal.shape[1]) * whim[:, None] % 5)
        return odds / odds.sum(axis=1, keepdims=True)


def brute_force(start, players=(None, None), banned=((), ())):
    """Plain expectiminimax. Gives `value`, `rounds`, and the chance of each ending and fate.

    An ending is keyed by the winner and its name, and a fate by the row and its name.
    """

    def mixed(branches):
        total = Counter()
        for chance, position in branches:
            for key, figure in worth(position).items():
                total[key] += chance * figure
        return total

    @functools.cache
    def worth(position):
        if position.is_over:
            found = Counter(value={0: 1, 1: -1, None: 0}[position.winner], rounds=position.round)
            found[position.winner, position.ending] = 1
            for row in range(len(position.game.fighters)):
                if out := position.status(row).out:
                    found[row, FATES.get(out, out)] = 1
            return found
        if position.needs_roll:
            return mixed((p, position.roll(s)) for s, p in enumerate(position.odds()) if p)
        side = position.game.sides[position.mover]
        if players[side]:
            return mixed((p, position.play(m)) for m, p in players[side].odds(position).items())
        moves = [move for move in position.moves() if move.action not in banned[side]]
        if not moves and position.phase == "act":
            waited = position.states.copy()
            end_turn(position.game.rulebook[0], waited[0])
            return worth(Position(position.game, waited))
        worths = [worth(position.play(move)) for move in moves or position.moves()]
        return (min if side else max)(worths, key=lambda found: found["value"])

    return worth(start)
