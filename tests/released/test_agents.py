"""Users' own agents, released model files and the scripted bots play as they did."""

import functools
import json
import random
import shutil
from importlib import resources
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from randori.agents import Agent, load_agent, solve
from randori.env import Game, Position, load_fighter, load_scene
from randori.env.arena import legal_masks
from randori.eval.comparison import compare
from randori.eval.forecast import forecast
from randori.eval.head_to_head import exact_table
from randori.eval.schedules import Schedule

FILE = Path(__file__).parents[1] / "data" / "released" / "agents-1.json"
BOTS = ["random", "brawler", "grappler", "strangler", "fencer", "tactician"]
# Copies of the released weights, which must play the same even if the shipped ones are retrained.
MODELS = {
    name: FILE.with_name(f"shipped-{name}-1.safetensors") for name in ("learned", "ppo", "team")
}
SIDES = {
    "judoka v guard": [["judoka"], ["guard"]],
    "cutthroat v wrestler": [["cutthroat"], ["wrestler"]],
    "abel v cossack": [["abel"], ["cossack"]],
    "1 v 3": [["master"], ["thug", "guard", "boxer"]],
    "4 v 4": [["abel", "judoka", "cossack", "thug"], ["guard", "wrestler", "boxer", "cutthroat"]],
}


class Masked(Agent):
    """Any legal move, as the manual writes an agent."""

    reads_clock = False

    def policy(self, rules, states):
        legal = legal_masks(rules, states)
        return legal / legal.sum(axis=1, keepdims=True)


class Numbered(Agent):
    """Knows that there are 45 moves, and gives each number a weight of its own."""

    def policy(self, rules, states):
        odds = np.zeros((len(states), 45))
        odds[:] = 1 + np.arange(45) * 7 % 45
        odds[:, [9, 11]] = 0.5  # retreat and wait
        odds *= legal_masks(rules, states)
        return odds / odds.sum(axis=1, keepdims=True)


def game_of(name):
    return Game.of(load_scene({"sides": SIDES[name]}))


def pair():
    return [load_fighter(name).but(health=4) for name in ("judoka", "guard")]


def solved(agent):
    seats = (agent, None), (None, agent), (agent, load_agent("random"))
    return [solve(Game.duel(*pair()), players=players).score for players in seats]


def compared(agent):
    duel = Schedule.duel(*pair())
    result = compare([agent], duel, against=["brawler"], fights=100, exact=True, jobs=1)
    table = exact_table([agent, load_agent("brawler")], duel)
    return [
        result.standings[0].score.value,
        result.gaps.agents[agent.name].mean,
        table[agent.name]["brawler"],
    ]


def forecasted(agent):
    result = forecast(game_of("4 v 4").start(), (agent, agent), fights=64, seed=1)
    return [figure.value for figure in (result.score, result.rounds, *result.down)]


def faced(agent):
    totals = []
    for kind, options in (("Duel", {}), ("Scene", {"scene": {"sides": SIDES["4 v 4"]}})):
        name = f"randori/{kind}-v0"
        env = gymnasium.make_vec(name, 4, opponent_policy=agent, shaping=0.5, **options)
        env.reset(seed=2)
        rewards = [env.step(env.action_masks().argmax(axis=1))[1] for _ in range(80)]
        totals += np.abs(rewards).sum(axis=0).tolist()
    return totals


CUSTOM = {"masked": Masked, "numbered": Numbered}
USES = {"solve": solved, "compare": compared, "forecast": forecasted, "opponent": faced}


def positions(name, count=12):
    """Texts of decisions with a real choice, from fights of random moves."""
    rng, texts, position = random.Random(0), {}, game_of(name).start()
    while len(texts) < count:
        if position.is_over:
            position = position.game.start()
        elif position.needs_roll:
            odds = position.odds()
            position = position.roll(rng.choices(range(len(odds)), odds)[0])
        else:
            moves = position.moves()
            if len(moves) > 1 and rng.random() < 0.2:
                texts[str(position)] = None
            position = position.play(rng.choice(moves))
    return list(texts)


def odds_of(agent, name, text):
    odds = agent.odds(Position.parse(game_of(name), text))
    return {f"{move.action} {move.target}": round(chance, 9) for move, chance in odds.items()}


def player(name):
    return load_agent(MODELS.get(name, name))


def record():
    for name, path in MODELS.items():
        shutil.copyfile(resources.files("randori.configs") / f"models/{name}.safetensors", path)
    data = {f"{name} {use}": USES[use](CUSTOM[name](name)) for name in CUSTOM for use in USES}
    for name in (*BOTS, *MODELS):
        agent = player(name)
        for game in games_for(name):
            data[f"{name}: {game}"] = {text: odds_of(agent, game, text) for text in positions(game)}
    return data


def games_for(name):
    """A model file plays either duels or groups: `learned` hands its groups to `team`."""
    if name not in MODELS:
        return list(SIDES)
    return [game for game in SIDES if game_of(game).is_duel != (name == "team")]


@functools.cache
def released():
    return json.loads(FILE.read_text(encoding="utf-8"))


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("name", CUSTOM)
def test_a_policy_over_45_moves_scores_as_released(name, use):
    assert USES[use](CUSTOM[name](name)) == pytest.approx(released()[f"{name} {use}"], abs=1e-4)


@pytest.mark.parametrize("name", [*BOTS, *MODELS])
def test_an_agent_makes_its_released_moves(name):
    agent, margin = player(name), 1e-4 if name in MODELS else 1e-8
    for game in games_for(name):
        for text, odds in released()[f"{name}: {game}"].items():
            assert odds_of(agent, game, text) == pytest.approx(odds, abs=margin), (game, text)
