"""Fighters, rules and scenes, from each kind of source and from Python."""

import re
from pathlib import Path

import numpy as np
import pytest

from randori.configs import shipped
from randori.env.errors import FileError, RandoriError
from randori.env.files import (
    load_fighter,
    load_rules,
    load_scene,
    parse_rules,
    parse_scene,
    save_fighter,
    save_rules,
)
from randori.env.model.bases import Weapon
from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules
from randori.env.model.scenes import Scene
from randori.env.model.tags import READINGS, TAGS

SKILLS = {"melee": 4, "dodge": 4, "athletics": 5, "acrobatics": 3}
BAKER = Fighter(name="baker", weapon="baton", **SKILLS)
SHEET = "melee: 4\ndodge: 4\nathletics: 5\nacrobatics: 3\n"
ROSTER = "name,melee,dodge,athletics,acrobatics\nИван,4,4,5,3\nSir: Kay,1,1,1,1\n"
SPEAR = {"weapons": {"spear": {"damage": 2, "close_penalty": 4}}}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def refused(message, error=FileError):
    return pytest.raises(error, match=re.escape(message))


def names(scene):
    return [[fighter.name for fighter in side] for side in scene.sides]


def test_a_fighter_from_each_source():
    russian = "Ближний бой: 4К\nуворот: 4.0\nатлетика: 5\nакробатика: 3\nоружие: Дубинка\n"
    assert load_fighter("Baker") == BAKER
    assert load_fighter(BAKER.model_dump()) == BAKER
    assert load_fighter(write("baker.yaml", russian)) == BAKER
    assert load_fighter(Path(write("b.json", BAKER.model_dump_json()))) == BAKER
    write("a:b.csv", ROSTER)
    assert load_fighter("a:b.csv:иван") == Fighter(name="Иван", **SKILLS)
    assert load_fighter("a:b.csv:Sir: Kay").melee == 1


@pytest.mark.parametrize("line", ["", "weapon:", "weapon: ''", "weapon: null", "weapon: None"])
def test_ways_to_be_unarmed(line):
    assert load_fighter(write("a.yaml", SHEET + line)).weapon is None


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("bakr", "No built-in fighter is named 'bakr'. Did you mean 'baker'?"),
        ("party.csv", "there are 2 fighters here. Name one: party.csv:Иван"),
        ("party.csv:Ивн", "no fighter is named 'Ивн'. Did you mean 'Иван'?"),
        ("prty.csv:Иван", "prty.csv: there is no such file. Did you mean 'party.csv'?"),
        (SKILLS | {"helth": 9}, "unknown key 'helth'. Did you mean 'health'?"),
        (SKILLS | {"уворот": 9}, "dodge is given twice"),
        (SKILLS | {"melee": True}, "melee must be a whole number from 0 to 30, but is true"),
        (SKILLS | {"weapon": "spear"}, "unknown weapon 'spear'"),
        ({"melee": 1, "dodge": 1, "athletics": 1}, "acrobatics is missing"),
    ],
)
def test_a_wrong_fighter_is_refused(source, message):
    write("party.csv", ROSTER)
    with refused(message):
        load_fighter(source)


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_saved_files_read_back(suffix):
    rules = Rules(control_zone=False, **SPEAR).but(clothing={"bare": {"throat": 1}})
    fighter = BAKER.but(name="Нет: null", weapon="spear")
    save_rules(rules, f"rules.{suffix}")
    save_fighter(fighter, f"fighter.{suffix}")
    assert load_rules(f"rules.{suffix}") == rules
    assert load_fighter(f"fighter.{suffix}", rules) == fighter
    assert "format" in Path(f"rules.{suffix}").read_text()


def test_rules_list_only_what_they_change():
    text = "Control zone: нет\nallow_wait: yes\nthroat-penalty: 3К\nоружие: {сабля: {урон: 4}}"
    assert parse_rules(text, "r.yaml").changes() == {
        "control_zone": False,
        "throat_penalty": 3,
        "allow_wait": True,
        "weapons": {"sabre": {"damage": 4, "close_penalty": 3}},
    }


def test_tables_are_extended_and_the_defaults_stay():
    rules = load_rules(SPEAR).but(weapons={"spear": {"damage": 5}})
    assert list(rules.weapons) == ["baton", "knife", "sabre", "spear"]
    assert rules.weapons["spear"] == Weapon(damage=5, close_penalty=4)
    assert Rules(**rules.changes()) == rules
    assert "spear" not in load_rules().weapons


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("throat_penalti: 3", "unknown key 'throat_penalti'. Did you mean 'throat_penalty'?"),
        ("throat_penalty:", "throat_penalty must be a whole number from 0 to 30, but is empty"),
        ("throat_penalty:3", "with a space after each colon"),
        ("breath: 21", "from 1 to 20, but is 21"),
        ("round_limit: 1:30", "from 1 to 200, but is '1:30'"),
        ("control_zone: maybe", "control_zone must be true or false"),
        ("sides: 4", "success_on is 5, which a die of 4 sides never shows"),
        ("weapons: [spear]", "weapons must be 'key: value' lines"),
        ("weapons: {knif: false}", "unknown weapon 'knif'. Did you mean 'knife'?"),
        ("weapons: {knife: {damge: 3}}", "unknown key 'damge'. Did you mean 'damage'?"),
        ("weapons: {knife: {damage: 31}}", "weapons.knife.damage must be a whole number"),
        ("weapons: {knife: {damage: 3}, нож: {damage: 1}}", "given twice"),
        ("weapons: {none: {damage: 1, close_penalty: 0}}", "means unarmed"),
        ("format: 4", "from a newer Randori"),
    ],
)
def test_wrong_rules_are_refused(text, message):
    with pytest.raises(FileError, match=rf"^r\.yaml.*{re.escape(message)}"):
        parse_rules(text, "r.yaml")


@pytest.mark.parametrize(
    ("text", "warning"),
    [("", "lists no changes"), ("weapons: {knif: {damage: 3}}", "'knife'")],
)
def test_rules_that_may_be_a_slip_are_announced(text, warning, caplog):
    assert parse_rules(text, "r.yaml").weapons["knife"].damage == 2
    assert warning in caplog.text


def test_every_setting_has_its_tag():
    assert list(TAGS) == list(Rules.model_fields)
    readings = {setting for setting, tag in TAGS.items() if tag == "reading"} - {"contest"}
    assert {setting for changes in READINGS.values() for setting in changes} == readings
    assert all(Rules(**changes).changes() == changes for changes in READINGS.values())


def test_a_scene_finds_its_files_beside_it():
    write("inn/party.csv", ROSTER)
    write("inn/pikeman.yaml", SHEET + "weapon: spear")
    write("inn/house.yaml", f"{SPEAR}")
    inline = f"{SKILLS | {'name': 'guard 2'}}"
    text = (
        f"sides:\n- [party.csv:Иван, pikeman.yaml]\n- [guard, guard, {inline}]\nrules: house.yaml"
    )
    scene = load_scene(write("inn/scene.yaml", text))
    assert names(scene) == [["Иван", "pikeman"], ["guard", "guard 3", "guard 2"]]
    assert (scene.rules, scene.order) == (load_rules(SPEAR), None)


@pytest.mark.parametrize("order", [["Guard 2", "abel", "guard"], [3, 1, "2"], [3, 1, "guard"]])
def test_an_order_of_names_or_numbers(order):
    assert load_scene({"sides": [["abel"], ["guard", "guard"]], "order": order}).order == (2, 0, 1)


def test_given_rules_replace_the_scenes_own():
    given = {"sides": [["abel"], ["baker"]], "rules": {"breath": 2}}
    assert load_scene(given).rules == Rules(breath=2)
    assert load_scene(given, {"sides": 8}).rules == Rules(sides=8)
    assert load_scene(load_scene(given), Rules()).rules == Rules()


def test_shipped_scenes_load_by_name(monkeypatch):
    for name, path in shipped("scenes").items():
        assert load_scene(name) == load_scene(path)
    path = Path(write("shipped/ambush.yaml", "sides: [[abel], [thug, thug]]"))
    monkeypatch.setattr("randori.env.files.scenes.shipped", lambda kind: {"ambush": path})
    assert names(load_scene("Ambush")) == [["abel"], ["thug", "thug 2"]]
    with refused("Did you mean 'ambush'?"):
        load_scene("ambsh")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("side: [[abel], [thug]]", "Did you mean 'sides'?"),
        ("sides: [abel, thug]", "sides must be two lists of fighters"),
        ("sides: [[abel], [thug], [guard]]", "two lists of fighters, not 3"),
        ("sides: [[abel], []]", "1 to 8 fighters, but the second has 0"),
        ("sides: [[abel], [" + "thug, " * 9 + "]]", "but the second has 9"),
        ("sides: [[abel], [thug, gard]]", "side 2, fighter 2: No built-in fighter is named 'gard'"),
        ("sides: [[abel], [thug]]\norder: [abel, tug]", "Did you mean 'thug'?"),
        ("sides: [[abel], [thug]]\norder: [0, 1]", "They are numbered 1 to 2"),
        ("sides: [[abel], [thug]]\norder: [abel, 1]", "'abel' is listed twice"),
        ("sides: [[abel], [thug]]\norder: [abel]", "Add thug"),
        ("sides: [[abel], [thug]]\nrules: {breth: 2}", "rules: unknown key 'breth'"),
    ],
)
def test_a_wrong_scene_is_refused(text, message):
    with pytest.raises(FileError, match=rf"^s\.yaml.*{re.escape(message)}"):
        load_scene(write("s.yaml", text))


def test_an_uploaded_scene_opens_no_file():
    write("mine.yaml", SHEET)
    write("house.yaml", "breath: 2")
    with refused("give a whole sheet"):
        parse_scene("sides: [[abel], [mine.yaml]]", "s.yaml")
    with refused("write the changes here"):
        parse_scene("sides: [[abel], [thug]]\nrules: house.yaml", "s.yaml")


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: BAKER.but(melee=7.5), "Fighter: melee must be a whole number from 0 to 30"),
        (lambda: BAKER.but(health=True), "health must be a whole number from 1 to 100"),
        (lambda: BAKER.but(name=" "), "name must not be empty"),
        (lambda: BAKER.but(wepon="knife"), "Did you mean 'weapon'?"),
        (lambda: Rules(breath=float("nan")), "Rules: breath must be a whole number"),
        (lambda: Rules().but(success_on=7), "never shows"),
        (lambda: Rules().but(defences={"parry": {"dice": 3}}), "'parry' is new"),
        (lambda: Rules(clothing={"bare": {"bdy": 3}}), "in clothing.bare. Did you mean 'body'?"),
        (lambda: Scene(sides=([BAKER], [BAKER] * 9)), "the second has 9"),
        (lambda: Scene(sides=([BAKER], [BAKER]), order=(1, 1)), "each number from 0 to 1 once"),
        (lambda: Scene(sides=([BAKER], [BAKER.but(weapon="axe")])), "unknown weapon 'axe'"),
        (lambda: load_fighter(BAKER.but(clothing="oily"), Rules()), "Did you mean 'oiled'?"),
    ],
)
def test_bad_values_from_python_are_refused(build, message):
    with refused(message, RandoriError):
        build()


def test_numpy_integers_become_plain_ones():
    assert type(BAKER.but(melee=np.int64(7)).melee) is int
