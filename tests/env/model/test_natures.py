"""Beasts and non-combatants: what each may do, in files and in play."""

import numpy as np
import pytest

from randori.agents import load_agent, solve
from randori.env import Game, load_fighter, load_roster, load_rules, load_scene
from randori.env.arena import Arena, legal_masks
from randori.env.batch import dealing
from randori.env.batch.reading import game_of
from randori.env.errors import FileError, IllegalError
from randori.env.files import parse_fighters, save_fighter, save_scene
from randori.env.model.natures import barred
from randori.env.model.scenes import Scene

STRUGGLES = {"overpower", "wriggle", "break_grip"}
RESISTS = {"resist_athletics", "resist_acrobatics"}
HEADER = "name,melee,dodge,athletics,acrobatics"


def may_use(book, nature, *techniques):
    rules = load_rules(book)
    fighter = load_roster(rules=rules)[0].but(acts_as=nature, techniques=techniques)
    return set(rules.actions) - barred(fighter, rules) - {"wait", "let_in", "endure"}


@pytest.mark.parametrize(
    ("book", "nature", "given", "expected"),
    [
        (None, "non_combatant", [], {"retreat", "stand", "dodge", "block"} | STRUGGLES | RESISTS),
        (None, "beast", [], {"approach", "strike", "stand", "dodge"} | STRUGGLES | RESISTS),
        (None, "beast", ["grab"], {"approach", "grab", "stand"} | STRUGGLES | RESISTS),
        ("two-actions", "non_combatant", [], {"rise", "parry", "sidestep"}),
        ("two-actions", "beast", [], {"approach", "cut", "heavy_blow", "rise", "sidestep"}),
        ("all-out", "non_combatant", [], set()),
        ("all-out", "non_combatant", ["guarded"], {"guarded"}),
        ("soak-and-stun", "beast", ["punch", "brace"], {"approach", "punch", "rise", "brace"}),
    ],
)
def test_what_each_nature_may_use(book, nature, given, expected):
    assert may_use(book, nature, *given) == expected


@pytest.mark.parametrize("book", [None, "wrestling", "two-actions", "all-out", "soak-and-stun"])
def test_random_play_never_offers_what_is_barred(book):
    rules, rng = load_rules(book), np.random.default_rng(0)
    one, two, *_ = load_roster(rules=rules)
    sides = (one.but(acts_as="non_combatant"), two), (two.but(acts_as="beast"), one)
    game, random = Game.of(Scene(sides=sides, rules=rules)), load_agent("random")
    names, offered = np.array(rules.numbered_actions), [set() for _ in game.fighters]

    class Watcher:
        def policy(self, book, states):
            for state, legal in zip(states, legal_masks(book, states), strict=True):
                is_turns = state["phase"] == 0 or names[state["action"]] == "intercept"
                actions = book[0]["move_action"][np.flatnonzero(legal)]
                offered[state["turn" if is_turns else "other"]].update(names[actions])
            return random.policy(book, states)

    Arena(game.rulebook, dealing.fixed([game])(rng, 8), rng).play_out((Watcher(), Watcher()))
    assert offered[2]
    for fighter, actions in zip(game.fighters, offered, strict=True):
        assert not actions & barred(fighter, rules)
    read_back = game_of(game.opening[0], rules)
    assert read_back.opening.tobytes() == game.opening.tobytes()


def test_a_non_combatant_stays_put_and_is_told_why():
    start = Game.duel(load_fighter("abel").but(acts_as="non_combatant"), "baker").start()
    assert [move.action for move in start.moves()] == ["wait"]
    with pytest.raises(IllegalError, match="non-combatant"):
        start.play("approach")


def test_the_solver_lets_no_non_combatant_fight():
    meek, thug = load_fighter("master").but(acts_as="non_combatant"), load_fighter("thug")
    game = Game.duel(meek.but(health=3), thug.but(health=3), {"round_limit": 4})
    assert solve(game).score < 50


def test_files_keep_a_nature(tmp_path):
    bear = load_fighter("thug").but(acts_as="beast", techniques=["strike", "dodge"])
    save_fighter(bear, tmp_path / "bear.yaml")
    save_scene(Scene(sides=((bear,), (load_fighter("abel"),))), tmp_path / "hunt.yaml")
    assert load_fighter(tmp_path / "bear.yaml") == bear
    assert load_scene(tmp_path / "hunt.yaml").sides[0] == (bear,)
    assert all(path.read_text().startswith("format: 3") for path in tmp_path.iterdir())


def test_a_roster_says_who_is_what_in_either_language():
    rows = "Bear,9,3,9,2,зверь,strike\nMaid,1,3,2,3,Non-combatant,\nCop,6,4,6,3,-,"
    for titles in ("Acts as,Techniques", "Ведёт себя как,Приёмы"):
        roster = parse_fighters(f"{HEADER},{titles}\n{rows}".encode(), "cast.csv")
        assert [one.acts_as for one in roster] == ["beast", "non_combatant", None]
        assert roster[0].techniques == ("strike",)


def test_an_unknown_nature_is_refused_with_its_cell():
    with pytest.raises(FileError, match=r"F2.*cannot act as 'ghost'"):
        parse_fighters(f"{HEADER},acts_as\nBoo,1,1,1,1,ghost".encode(), "cast.csv")
