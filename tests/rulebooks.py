"""Random rulebooks and scenes that use the whole language, and brute force to judge them by."""

import functools
import random
from collections import Counter

import numpy as np
import pytest

from randori.agents import Agent, solve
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
    kinds = [kind for kind in kinds if kind not in v.COUNTER_EFFECTS]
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
        defences = ["dodge", "block", *references.resistances([*v.SKILLS, *skills])]
        technique["defences"] = some(rng, defences, 0, 4)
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
        round_limit=max(rounds - bool(explodes), 1),  # or brute force would take minutes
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


def draw_sum(rng, skills, *more, low=-2, high=2):
    words = some(rng, [*skills, *(f"target_{skill}" for skill in skills[:1]), *more], 0, 2)
    signs = [rng.choice("+++-") for _ in words]
    return " ".join([str(rng.randint(low, high)), *map(" ".join, zip(signs, words, strict=True))])


def draw_mechanics(rng, techniques, rounds):
    """Rules as `draw_rules` gives them, or a blank book, with all the rest of a melee chapter."""
    drawn = draw_rules(rng, techniques, rounds).changes()
    blank = rng.random() < 0.4
    if blank:
        added = {name: row for name, row in drawn["techniques"].items() if name[:4] == "move"}
        lore = dict.fromkeys(drawn.get("skills", ()), 1)
        drawn |= {"base": "blank", "skills": lore | dict.fromkeys(v.SKILLS), "techniques": added}
        drawn["weapons"] = {"baton": {"damage": 1, "block": 1}, "sabre": {"reach": False}}
        drawn["defences"] = {"dodge": {"skill": "dodge"}, "block": {"skill": "melee"}}
        added["strike"] = {"needs": ["contact"], "skill": "melee + 1", "effects": ["wound"]}
        added["stand"] = {"needs": ["prone"], "effects": ["rise"]}
    skills = list(v.SKILLS)
    conditions = {name: {"until": "cleared"} | row for name, row in drawn["conditions"].items()}
    facts = references.facts_under(conditions)
    refills = rng.sample(v.REFILLS, 2)
    drawn["counters"] = {
        "breather": {"full": rng.choice([1, 2, "athletics"]), "refill": refills[0]},
        "grit": {"full": rng.randint(1, 3), "refill": refills[1], "knocks_out": True},
    }

    def perhaps(share, keys):
        return keys if rng.random() < share else {}

    def needs():
        return [rng.choice(["", "not ", "not "]) + fact for fact in some(rng, facts, 0, 1)]

    def effects(counting, gains=True):
        words = ["weapon_damage", *["successes"] * counting]
        amount, counter = draw_sum(rng, skills, *words, low=0), rng.choice(["breather", "grit"])
        new = [{"hurt": amount}, {"drain": {counter: amount}}, {"gain": {counter: amount}}]
        found = draw_effects(rng, conditions, counting)[:1] + some(rng, new[: 2 + gains], 0, 2)
        return rng.sample(found, len(found))

    def defence():
        keys = {"skill": draw_sum(rng, skills, low=0, high=3), "needs": needs()}
        keys |= {"terms": some(rng, v.DEFENCE_TERMS, 0, 2), "trained": rng.random() < 0.2}
        keys |= perhaps(0.6, {"effects": effects(True)}) | perhaps(0.5, {"spend": spend})
        return keys | perhaps(0.4, {"on_failure": effects(False)})

    def technique(quick):
        keys = {"skill": draw_sum(rng, skills, low=1, high=3), "needs": needs(), "quick": quick}
        keys |= {"effects": effects(True, not quick), "defences": some(rng, defences, 0, 3)}
        keys |= perhaps(0.3, {"on_failure": effects(False, not quick)})
        keys |= perhaps(0.3, {"threshold": draw_sum(rng, skills, low=1)})
        keys |= perhaps(0.4, {"critical": {"at": 2, "effects": effects(True, not quick)}})
        return keys | perhaps(1 if quick else 0.3, {"spend": spend})

    spend, defences = {"breather": 1}, ["dodge", "block", "parry", "slip", "resist_athletics"]
    drawn["defences"] = drawn.get("defences", {}) | {"parry": defence(), "slip": defence()}
    drawn["defences"] |= perhaps(0.2 * (not blank), {"block": False})
    table, flick = drawn["techniques"], effects(False, False)
    table |= {"lunge": technique(False), "jab": technique(True)}
    table |= perhaps(0.6, {"intercept": technique(False)})
    table |= perhaps(0.3, {"approach": {"spend": spend}})
    table |= perhaps(0.4, {"flick": {"quick": True, "spend": spend, "effects": flick}})
    against = {"against": some(rng, ["lunge", "jab", "strike"], 0, 2)}
    drawn["modifiers"] = {
        "edge": {"to": ["lunge", "move0", "parry"], "when": needs(), "dice": rng.randint(-1, 2)},
        "angle": {"to": some(rng, defences, 1, 3), "when": needs(), "dice": -1} | against,
    }
    drawn["clothing"]["bare"] |= {"soak_dice": 1}
    drawn |= perhaps(0.4, {"wound_step": rng.randint(1, 3)})
    return Rules(**drawn | perhaps(0.5, {"soak_roll": draw_sum(rng, skills, high=1)}))


def draw_fighter(rng, rules, name, health):
    return Fighter(
        name=name,
        **{skill: rng.randint(0, 1) + rng.randint(0, 2) for skill in v.SKILLS},
        health=rng.randint(1, health),
        weapon=rng.choice([None, None, "baton", "sabre"]),
        clothing=rng.choice(["clothed", "clothed", "bare"]),
        skills={
            skill: dice
            for skill, dice in [(one, rng.randint(0, 3)) for one in some(rng, rules.skills, 0, 2)]
            if skill not in v.SKILLS
        },
        techniques=[
            name
            for name in [*rules.techniques, *rules.defences]
            if name != "approach" and rng.random() < 0.5
        ],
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


def draw_game(seed, sizes=(1, 1), techniques=3, rounds=2, health=3, stakes=False, mechanics=False):
    rng = random.Random(seed)
    rules = (draw_mechanics if mechanics else draw_rules)(rng, techniques, rounds)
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


WHIMSICAL = Whimsical("whimsical")


def check_value(game, **how):
    solution, expected = solve(game, **how), brute_force(game.start(), **how)
    assert solution.value == pytest.approx(expected["value"], abs=1e-10)
    assert solution.summary.win - solution.summary.loss == pytest.approx(solution.value, abs=1e-10)
    return solution.summary, expected


def check_summary(game):
    """Perfect players may break ties either way, so the whole summary needs two policies."""
    summary, expected = check_value(game, players=(WHIMSICAL, WHIMSICAL))
    found = {"value": summary.win - summary.loss, "rounds": summary.rounds}
    for winner, ways in zip((0, 1, None), (*summary.endings, summary.draws), strict=True):
        found |= {(winner, way): chance for way, chance in ways.items()}
    for row, fates in enumerate(summary.fates):
        found |= {(row, fate): chance for fate, chance in fates.items()}
    for key in found.keys() | expected.keys():
        assert found.get(key, 0) == pytest.approx(expected[key], abs=1e-10), key
    return expected
