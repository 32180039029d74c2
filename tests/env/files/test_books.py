"""The shipped whole books, and how fighters and scenes follow the rules in force."""

from collections import Counter
from itertools import permutations

import pytest

from randori.agents import solve
from randori.configs import shipped
from randori.env import Game
from randori.env.errors import FileError
from randori.env.files import (
    load_fighter,
    load_roster,
    load_rules,
    load_scene,
    scenes_for,
    shipped_fighters,
)
from randori.env.words import LANGUAGES, phrases

BOOKS = list(shipped("rosters"))
FOREIGN = {"base": "blank", "skills": {"magic": None}}


@pytest.mark.parametrize("book", BOOKS)
def test_a_book_and_its_variants_have_its_own_fighters_and_scene(book):
    own = load_roster(shipped("rosters")[book], book)
    for rules in (book, load_rules(book).but(round_limit=5)):
        assert load_roster(rules=rules) == own
        assert [load_scene(name).rules for name in scenes_for(rules)] == [load_rules(book)]
    for fighter in own:
        for language in LANGUAGES:
            assert load_fighter(phrases(language).names("fighter")[fighter.name], book) == fighter


def test_the_standard_game_has_only_its_own():
    assert len(load_roster()) == 10
    assert {load_scene(name).rules.base for name in scenes_for()} == {"standard"}


def test_another_books_fighter_does_not_hide_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "smith").write_text("{melee: 1, dodge: 2, athletics: 3, acrobatics: 4}")
    assert load_fighter("smith").dodge == 2


def test_a_fighter_goes_with_its_weapon():
    left = shipped_fighters({"weapons": {"sabre": False}})
    assert {one.name for one in load_roster()} - {one.name for one in left} == {"cossack"}


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: load_fighter("abel", "all-out"), "standard.*that fit: berserker, veteran"),
        (lambda: load_fighter("smith"), "two-actions.*that fit: abel"),
        (lambda: load_fighter("smiht", "two-actions"), "Did you mean 'smith'"),
        (lambda: load_fighter("abel", FOREIGN), "No built-in fighter fits"),
        (lambda: load_roster(rules=FOREIGN), "No built-in fighter fits"),
        (lambda: scenes_for(FOREIGN), "No built-in scene"),
    ],
)
def test_what_does_not_fit_is_refused_with_what_does(call, said):
    with pytest.raises(FileError, match=said):
        call()


@pytest.mark.parametrize("book", BOOKS)
def test_a_book_is_even_and_brisk_and_uses_all_that_it_has(book):
    rules, fighters = load_rules(book), load_roster(rules=book)
    scores, uses = {fighter.name: [] for fighter in fighters}, Counter()
    for first, second in permutations(fighters, 2):
        solution = solve(Game.duel(first, second, rules))
        assert solution.summary.draw < 0.01
        assert 2 < solution.summary.rounds < 10
        scores[first.name].append(solution.score)
        scores[second.name].append(100 - solution.score)
        for side in solution.summary.uses:
            uses |= Counter(side)
    assert all(42 < sum(each) / len(each) < 58 for each in scores.values())
    assert all(uses[name] > 0.05 for name in (*rules.techniques, *rules.defences))
