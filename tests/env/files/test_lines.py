"""The lines that a rules file gives to be read aloud: read, checked, saved, and no part of play."""

import pytest

from randori.env.errors import FileError
from randori.env.files import load_rules, parse_rules, save_rules
from randori.env.files.formats import rules_document
from randori.env.model.examples import rulebook_name
from randori.env.model.tags import tag_of
from randori.env.play.game import Game
from randori.eval.balance.duels import rules_key, sheet_key
from randori.eval.coach.choices import _digest

LINES = """
weapons: {baton: {описание попытки: {рус: "{actor}  бьёт."}, narration: "{target} howls."}}
techniques: {grab: {narration_attempt: "{actor} dives in.", narration_failure: 2 hands miss.}}
defences: {dodge: {narration_failure: "{actor} is too slow for {target}."}}
"""


def test_lines_are_read_as_typed_and_saved_in_format_3(tmp_path):
    rules = parse_rules(LINES + "conditions: {shy: {narration_end: '{actor} is bold.'}}", "a.yaml")
    assert rules.weapons["baton"].narration_attempt == {"ru": "{actor} бьёт."}
    assert rules.conditions["shy"].narration_end == "{actor} is bold."
    save_rules(rules, tmp_path / "b.yaml")
    assert (load_rules(tmp_path / "b.yaml"), rules_document(rules)["format"]) == (rules, 3)
    older = parse_rules("techniques: {grab: {narration: Got you.}}", "a.yaml")
    assert rules_document(older)["format"] == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("weapons: {knife: {narration: '{foe} bleeds'}}", "knife.narration.*{actor} and {target}"),
        ("weapons: {knife: {narration_attempt: 3}}", "knife.narration_attempt must be"),
        ("weapons: {knife: {narration: {de: Au}}}", "knife.*'de'"),
        ("weapons: {knife: {narration_end: Gone}}", "unknown key 'narration_end'"),
        ("techniques: {grab: {narration_failure: '{actor'}}", "grab.narration_failure.*blanks"),
        ("techniques: {grab: {narration_atempt: Go}}", "Did you mean 'narration_attempt'"),
        ("conditions: {shy: {narration: '{target} hides'}}", "shy.narration.*whoever has the"),
    ],
)
def test_a_wrong_line_is_refused_with_its_place(text, message):
    with pytest.raises(FileError, match=message):
        parse_rules(text, "a.yaml")


def test_lines_leave_a_rulebook_the_same_game():
    plain, worded = load_rules(), parse_rules(LINES, "a.yaml")
    assert rulebook_name(worded) == "standard"
    assert tag_of(worded, "techniques", "grab") == tag_of(plain, "techniques", "grab")
    games = [Game.duel("guard", "abel", rules) for rules in (plain, worded)]
    keys = {
        (rules_key(game.rules), sheet_key(game.fighters[0], game.rules), _digest(game.start()))
        for game in games
    }
    assert len(keys) == 1
