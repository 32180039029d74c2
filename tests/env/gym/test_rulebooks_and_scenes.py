"""The environments under any rules and goals, and what the v0 ones refuse."""

import warnings
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from stable_baselines3.common.env_checker import check_env as check_sb3_env

from randori.agents import load_agent, solve
from randori.env import ACTIONS, Game, RandoriError, aec, load_fighter, load_rules, load_scene
from randori.env.batch import dealing
from randori.env.batch.reading import GameReader
from randori.env.gym.observers import Observer, SceneBounds
from randori.env.kernel.layout import CHANGING_FIELDS
from randori.training import FightVecEnv

RULES = {
    "skills": {"grit": "athletics"},
    "conditions": {"dazed": {"actions": -1, "until": "turn_start"}, "sore": {"until": "cleared"}},
    "weapons": {"pike": {"damage": 1, "close_penalty": 2, "dice": 1, "block": -1}},
    "clothing": {"hide": {"body": 1, "throat": 1, "soak": 1}},
    "techniques": {
        "choke": False,
        "disarm": {
            "needs": ["contact", "target_armed"],
            "skill": "melee",
            "defences": ["resist_grit", "dodge"],
            "effects": ["seize", {"give": "sore"}],
        },
        "slap": {
            "needs": ["contact"],
            "skill": "grit",
            "effects": [{"hurt": 1}, {"give": "dazed"}, "disarm"],
            "trained": True,
        },
        "pick_up": {"needs": ["weapon_on_floor", "not armed"], "effects": ["pick_up"]},
    },
}
POSTERN = {
    "sides": [["guard", "baker", "judoka"], ["cutthroat", "thug", "thug", "cossack", "boxer"]],
    "goal": {"protect": ["baker"], "escape": {"who": "baker", "turns": 9}},
    "behind": {"baker": ["guard"]},
    "morale": {"thug": 60, "thug 2": 0},
    "leaders": ["cutthroat"],
    "initiative": "dodge",
    "rules": RULES,
}
CHAPTER = {
    "base": "blank",
    "contest": "opposed",
    "skills": {"dodge": None, "might": None},
    "soak_roll": "might",
    "clothing": {"mail": {"soak_dice": 2}},
    "counters": {
        "actions": {"full": 2, "refill": "round"},
        "stun": {"full": "might + 2", "knocks_out": True},
    },
    "techniques": {
        "jab": {
            "quick": True,
            "spend": {"actions": 1},
            "needs": ["contact"],
            "skill": "dodge + might",
            "defences": ["slip", "counter"],
            "effects": [{"drain": {"stun": "successes + 1"}}],
        }
    },
    "defences": {
        "slip": {"skill": "dodge", "spend": {"actions": 1}},
        "counter": {"skill": "might", "effects": ["wound"], "trained": True},
    },
}
FULL = {"sides": [["thug"] * 8, ["guard"] * 8], "goal": {"hold_out": {"side": 1, "rounds": 2}}}
SETUPS = [
    ("Duel", {"fighter": "random", "opponent": "random", "rules": RULES}),
    ("Scene", {"scene": POSTERN, "side": None}),
    ("Scene", {"scene": FULL}),
    ("Scene", {"rules": RULES, "largest_side": 6}),
    ("Duel", {"rules": CHAPTER, "opponent_policy": "tactician"}),
    ("Scene", {"rules": CHAPTER, "largest_side": 2}),
]
# The second fighter runs away with a turn of its own, or its nerve is gone from the start.
PAIR = {"sides": [["abel"], ["thug"]]}
RUNAWAY = PAIR | {"goal": {"escape": {"who": "thug", "turns": 1}}, "initiative": "melee"}
COWARD = PAIR | {"morale": {"thug": 100}, "order": ["thug", "abel"]}


def any_legal(masks, rng):
    return np.argmax(masks * (1e-9 + rng.random(masks.shape)), axis=-1)


def walk(kind, options, steps):
    """An environment at each step of random play, with what it shows by name."""
    env = gymnasium.make(f"randori/{kind}-v1", **options).unwrapped
    seen, rng = env.reset(seed=0)[0], np.random.default_rng(0)
    for _ in range(steps):
        assert seen in env.observation_space
        yield env, dict(zip(env.observation_names, seen.tolist(), strict=True))
        seen, _, ended, _, info = env.step(any_legal(env.action_masks(), rng))
        assert not info["illegal"]
        seen = env.reset()[0] if ended else seen


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "options"), [("Duel", {}), *SETUPS[:2], *SETUPS[-2:]])
def test_the_checkers_have_no_complaint(kind, options):
    check_env(gymnasium.make(f"randori/{kind}-v1", **options).unwrapped)
    check_sb3_env(gymnasium.make(f"randori/{kind}-v1", **options).unwrapped)


@pytest.mark.parametrize(
    "options", [SETUPS[0][1], {"scene": POSTERN}, {"scene": COWARD}, {"rules": CHAPTER}]
)
def test_nor_have_those_of_pettingzoo(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        # It says these of any masked observation, unless the game is one of its own.
        warnings.filterwarnings("ignore", "Observation is not a NumPy array")
        warnings.filterwarnings("ignore", "Observation space for each agent probably")
        api_test(aec.env(**options), num_cycles=30)
        seed_test(lambda: aec.env(**options), num_cycles=20)
        check_state(aec.env(**options), num_cycles=10)


@pytest.mark.parametrize(("kind", "options"), SETUPS)
def test_each_name_says_what_its_figure_or_action_is(kind, options):
    for env, seen in walk(kind, options, 120 if kind == "Duel" else 40):
        position = env.position
        game, me = position.game, position.mover
        team, foes = [me, *(row for row in game.team(0) if row != me)], game.team(1)
        enemies = [f"enemy_{n + 1}" for n in range(len(foes))] if kind == "Scene" else ["enemy"]
        allies = ["self", *(f"ally_{n}" for n in range(1, len(team)))]
        seats = dict(zip((*team, *foes), allies + enemies, strict=True))
        legal = {env.action_names[at] for at in np.flatnonzero(env.action_masks())}
        named = {
            action if target is None or kind == "Duel" else f"{action}.{seats[target]}"
            for action, target in position.moves()
        }
        assert legal == named
        wanted = {"rounds_left": 1 - (position.round - 1) / game.rules.round_limit}
        for row, seat in seats.items():
            status, sheet = position.status(row), game.fighters[row]
            figures = {
                "health": status.health / 100,
                "prone": status.prone,
                "fled": status.out == "fled",
                "has_the_turn": position.turn == row,
                "weapon.present": status.weapon is not None,
                "own_weapon.on_floor": row in position.floor,
                "skill.dodge": sheet.dodge / 30,
                **{
                    f"condition.{name}": name in status.conditions for name in game.rules.conditions
                },
            }
            if "slap" in game.rules.techniques:
                figures["knows.slap"] = "slap" in sheet.techniques
            for name, full in game.full_counters(row).items():
                left = status.counters[name]
                figures |= {f"counter.{name}.left": left / 20, f"counter.{name}.full": full / 20}
                figures[f"counter.{name}.share"] = left / full
            if game.rules.base == "blank":
                dice = sheet.skills["might"] + 2 * (sheet.clothing == "mail")
                figures["soak_dice"] = dice / (dice + 4)
                figures["knows.counter"] = "counter" in sheet.techniques
                wanted["used_quick"] = float(position.used_quick)
            if game.has_roles:
                figures |= {"covered": status.covered, "leader": game.roles[row].leader}
                figures |= {f"behind.{seats[ally]}": 1 for ally in game.roles[row].behind}
            for foe in foes if row in team else ():
                figures[f"contact.{seats[foe]}"] = foe in status.contacts
                figures[f"held_by.{seats[foe]}"] = foe in status.held_by
            wanted |= {f"{seat}.{name}": float(figure) for name, figure in figures.items()}
        for option in position.options():
            if position.phase == "defend" and option.move.action != "endure":
                wanted[f"holds.{option.move.action}"] = option.chance
                wanted[f"against.{position.contest.action}"] = 1
            elif option.pool and option.move.target is not None:
                seat = seats[option.move.target]
                wanted[f"{seat}.my_chance.{option.move.action}"] = option.chance
        assert {name: seen[name] for name in wanted} == pytest.approx(wanted, abs=1e-6)


def test_everything_that_changes_in_a_fight_changes_the_observation():
    dash = {"quick": True, "spend": {"luck": 1}, "effects": ["rise"]}
    rules = load_rules(RULES).but(counters={"luck": {"full": 2}}, techniques={"dash": dash})
    game = replace(Game.of(load_scene(POSTERN)), initiative=None, rules=rules)
    start = game.read("r2 A-D A-E A:body:D turn:A approached:D")
    observer = Observer.of(game.rules, SceneBounds.of(start), 1, True)

    def shows(change):
        states = start.copy()
        change(states[0])
        return (observer.observe(game.rulebook, states)[0] != before).any()

    def bump(record, field):
        record[field] ^= 1

    before = observer.observe(game.rulebook, start)[0]
    for field in CHANGING_FIELDS:
        row = {"runs": 1, "weapon": 3}.get(field, 0)
        assert shows(lambda state, f=field, r=row: bump(state["fighters"][r], f)) or (
            field == "contacts"  # its lowest bit is the fighter's own
            and shows(lambda state: state["fighters"][0].__setitem__("contacts", 8))
        ), field
    for field in ("round", "turn", "approached", "successes", "floor", "acted", "charged", "quick"):
        assert shows(lambda state, f=field: bump(state, f)), field
    assert shows(lambda state: state["order"].__setitem__(slice(1, 3), state["order"][2:0:-1]))


def test_the_spaces_follow_the_rules_and_the_scene():
    plain, added = (gymnasium.make("randori/Duel-v1", rules=r).unwrapped for r in (None, RULES))
    assert plain.action_names == ACTIONS
    assert set(added.action_names) ^ set(ACTIONS) == {*RULES["techniques"], "resist_grit"}
    crowd = gymnasium.make_vec("randori/Scene-v1", 2, scene=FULL)
    assert crowd.single_action_space.n == len(crowd.action_names) == 18 + 7 * 9
    assert "run" in aec.env(scene=POSTERN).action_names
    assert len(FightVecEnv(2, rules=RULES).observation_names) == len(added.observation_names)
    for kind in ("Duel", "Scene"):
        old = gymnasium.make(f"randori/{kind}-v0").unwrapped
        assert len(set(old.observation_names)) == old.observation_space.shape[0]


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("Duel", {"rules": RULES}, "techniques, conditions, skills"),
        ("Duel", {"rules": {"wounded": {50: 1}}}, "wounded"),
        ("Duel", {"rules": {"clothing": {"bare": {"soak": 1}}}}, "clothing.bare.soak"),
        ("Scene", {"rules": {"weapons": {"knife": {"reach": False}}}}, "weapons.knife.reach"),
        ("Scene", {"scene": {"sides": [["abel"], ["thug"] * 5]}}, "a side of 5"),
        ("Scene", {"scene": COWARD}, "nerve"),
        ("Duel", {"rules": CHAPTER}, "counters"),
        ("Duel", {"rules": {"soak_roll": 2}}, "soak_roll"),
        ("Scene", {"rules": {"defences": {"block": False}}}, "defences"),
    ],
)
def test_version_0_names_what_it_cannot_express(kind, options, cause):
    refusal = pytest.raises(RandoriError, match=f"{cause}.*Use randori/{kind}-v1")
    with refusal:
        gymnasium.make(f"randori/{kind}-v0", **options)
    with refusal:
        gymnasium.make_vec(f"randori/{kind}-v0", 2, **options)


@pytest.mark.parametrize("dice", [{"explode_on": 6, "contest": "opposed"}, {"cancel_on": 1}])
def test_version_0_takes_other_dice_and_labels(dice):
    rules = dice | {"throw_damage": 5, "techniques": {"strike": {"label": "jab"}}}
    options = {"fighter": "random", "opponent": "random", "rules": rules}
    old, new = (gymnasium.make_vec(f"randori/Duel-v{n}", 64, **options) for n in (0, 1))
    names = ["chance.strike", "chance.throw", "chance.wriggle", "harm.strike", "harm.throw"]
    ours = [old.observation_names.index(f"self.{name}") for name in names]
    theirs = [new.observation_names.index(f"enemy.my_{name}") for name in names]
    old.reset(seed=0), new.reset(seed=0)
    for action in range(18):
        (seen, _, ended, _, _), (other, *_) = (env.step([action] * 64) for env in (old, new))
        assert seen[~ended][:, ours] == pytest.approx(other[~ended][:, theirs], abs=1e-6)


def test_random_sheets_use_all_of_a_rulebook_and_are_read_back():
    rules, rng = load_rules(RULES), np.random.default_rng(0)
    sheets = []
    for deal in (dealing.duels("random", "random", rules), dealing.random_scenes(rules, (), 8)):
        for state in deal(rng, 12):
            game = dealing.game_of(state, rules)
            assert game.opening[0] == state
            sheets += [(game.rules, sheet) for sheet in game.fighters]
    assert {sheet.techniques for _, sheet in sheets} == {(), ("slap",)}
    assert len({sheet.skills["grit"] - sheet.athletics for _, sheet in sheets}) > 3
    assert {own.clothing[sheet.clothing].soak for own, sheet in sheets} == {0, 1}
    assert {own.weapons[sheet.weapon].block for own, sheet in sheets if sheet.weapon} == {0, -1}
    scene = Game.of(load_scene(POSTERN))
    assert GameReader(rules).position(scene.opening).game.opening == scene.opening


def test_random_sheets_of_a_blank_book_have_only_what_it_has():
    rules, rng = load_rules(CHAPTER), np.random.default_rng(0)
    sheets = []
    for deal in (dealing.duels("random", "random", rules), dealing.random_scenes(rules)):
        for state in deal(rng, 12):
            game = dealing.game_of(state, rules)
            assert (game.opening[0], game.rules) == (state, rules)
            sheets += game.fighters
    assert {(sheet.weapon, sheet.melee) for sheet in sheets} == {(None, None)}
    assert {sheet.clothing for sheet in sheets} == {"clothed", "mail"}
    assert {sheet.techniques for sheet in sheets} == {(), ("counter",)}
    assert {sheet.dodge for sheet in sheets} == {*range(1, 8)}  # two skills make a pool


def test_a_defence_with_a_price_is_no_routine():
    env, rng = FightVecEnv(64, rules=CHAPTER, routine=1.0), np.random.default_rng(0)
    env.seed(0)
    env.reset()
    offered = 0
    for _ in range(10):
        env.step(any_legal(env.action_masks(), rng))
        offered += env.action_masks()[:, env.action_names.index("endure")].sum()
    assert offered > 20


def test_the_first_turn_begins_as_any_other():
    dazed = load_fighter("abel").but(conditions=["dazed"])
    env = gymnasium.make("randori/Duel-v1", fighter=dazed, opponent=dazed, rules=RULES, first=True)
    env.reset(seed=0)
    assert [env.unwrapped.position.status(row).conditions for row in (0, 1)] == [(), ("dazed",)]


@pytest.mark.parametrize("sb3", [False, True])
def test_fights_that_end_before_a_decision_count_like_the_rest(sb3):
    players, rng = (load_agent("random"),) * 2, np.random.default_rng(0)
    scene = RUNAWAY | {"rules": {"round_limit": 3}}
    exact = solve(Game.of(load_scene(scene)), players=players).value
    if sb3:
        env = FightVecEnv(4000, scene=scene, shaping=0.5, routine=0.01)
        env.seed(0)
        env.reset()
    else:
        env = gymnasium.make_vec("randori/Scene-v1", 4000, scene=scene, shaping=0.5)
        env.reset(seed=0)
    forced = env.action_masks()[:, env.action_names.index("wait")]
    assert 100 < forced.sum() < 2000
    totals, live = np.zeros(4000), np.ones(4000, bool)
    while live.any():
        _, rewards, ended, *_ = env.step(any_legal(env.action_masks(), rng))
        totals, live = totals + rewards * live, live & ~ended
        assert (totals[forced] == -1).all()
    assert totals.mean() == pytest.approx(exact, abs=4 / len(totals) ** 0.5)


def test_a_fight_that_is_over_at_its_start_takes_one_step():
    env = gymnasium.make("randori/Scene-v1", scene=COWARD)
    (wait,) = np.flatnonzero(env.reset(seed=0)[1]["action_mask"])
    assert env.unwrapped.action_names[wait] == "wait"
    assert env.step(wait)[1:3] == (1, True)
    batch = FightVecEnv(2, scene=COWARD)
    batch.reset()
    for _ in range(300):  # past the stock of openings
        _, rewards, ended, infos = batch.step(np.array([wait, 0]))
        assert (rewards.tolist(), ended.all()) == ([1, 1], True)
    assert [info.get("illegal") for info in infos] == [None, True]
    turns = aec.env(scene=COWARD)
    turns.reset()
    turns.step(wait)
    assert turns.rewards == {"fighter_0": 1, "fighter_1": -1}
