"""Rulebooks, and the sheets and scenes that use them, as people type them."""

import json
from pathlib import Path

import pytest

from randori.configs import shipped
from randori.env import Fighter, FileError, Game, Rules, Scene
from randori.env.files import (
    load_fighter,
    load_roster,
    load_rules,
    load_scene,
    parse_fighters,
    parse_rules,
    parse_scene,
    save_fighter,
    save_rules,
    save_scene,
)
from randori.env.files.sheets import roster_rows
from randori.env.model.examples import rulebook_files, rulebook_name
from randori.env.model.lines import LINE_KEYS
from randori.env.model.tags import tag_of
from randori.env.words import LANGUAGES, phrases

WRESTLING = load_rules("wrestling")
HEADER = "name,melee,dodge,athletics,acrobatics"
PLAIN = Fighter(name="Ann", melee=5, dodge=4, athletics=3, acrobatics=2)
ANN = PLAIN.but(skills={"wrestling": 7}, techniques=["arm_lock", "pin"], conditions=["off_balance"])


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal(reader, text, name="my.yaml", *rules):
    with pytest.raises(FileError) as caught:
        reader(text.encode(), name, *rules)
    english, russian = (phrases(language).text(caught.value) for language in LANGUAGES)
    assert english.startswith(name)
    assert russian.startswith(name)
    assert russian != english
    assert "— —" not in russian
    return english, russian


@pytest.mark.parametrize("name", rulebook_files())
def test_a_shipped_rulebook_is_its_file_and_speaks_both_languages(name):
    rules = load_rules(name)
    assert rules == load_rules(rulebook_files()[name]) == load_rules(Path(name.upper()))
    assert rulebook_name(rules) == name
    first, second, *_ = (fighter.name for fighter in load_roster(rules=name))
    assert parse_scene(f"sides: [[{first}], [{second}]]\nrules: {name}", "a.yaml").rules == rules
    assert phrases().has(f"rulebook_name.{name}")
    assert phrases().has(f"rulebook_about.{name}")
    changes = rules.changes()
    for table in ("techniques", "defences", "conditions", "counters", "modifiers"):
        for added in changes.get(table, {}).keys() - {"approach"}:
            row = getattr(rules, table)[added]
            assert row.label.keys() == {*LANGUAGES}
            assert table not in ("techniques", "defences") or row.narration
    for table in ("techniques", "defences", "conditions", "weapons"):
        for row in changes.get(table, {}).values():
            assert all(row[key].keys() == {*LANGUAGES} for key in row.keys() & LINE_KEYS)
    assert all(row["narration_attempt"] for row in changes.get("weapons", {}).values())


def test_a_file_wins_over_a_shipped_name_and_a_misspelling_gets_a_hint():
    Path("armour").write_text("breath: 2")
    Path("wrestling").mkdir()
    assert (load_rules("armour"), load_rules("wrestling")) == (Rules(breath=2), WRESTLING)
    with pytest.raises(FileError, match="Did you mean 'wrestling'"):
        load_rules("wrestlng")
    with pytest.raises(FileError, match="in place of a file's name"):
        parse_scene("sides: [[abel], [thug]]\nrules: armour.yaml", "a.yaml")


def test_tags_tell_the_book_from_our_examples_and_from_the_users_own():
    mine = WRESTLING.but(techniques={"pin": {"dice": 1}, "grab": {"dice": 1}}, token_penalty=1)
    names = ("grab_throat", "break_grip", "throw", "disarm", "pin", "grab")
    tags = [tag_of(mine, "techniques", name) for name in names]
    assert tags == ["book", "reading", "house", "house", "yours", "yours"]
    assert [tag_of(rules, "token_penalty") for rules in (WRESTLING, mine)] == ["book", "yours"]
    assert tag_of(mine, "conditions", "locked") == tag_of(mine, "skills", "wrestling") == "house"
    assert tag_of(load_rules("opposed-d10").but(breath=2), "sides") == "house"
    assert tag_of(Rules(sides=10), "sides") == "yours"
    armour = load_rules("armour")
    assert [tag_of(armour, "clothing", c, "body") for c in ("bare", "mail")] == ["book", "house"]


def test_a_rulebook_in_russian_and_in_loose_spelling():
    typed = """
Грани: "10"
успех на: 8+
Explode on: "10"
cancel_on: нет
состязание: Встречное
раны: {50%: 1К, "25": "2"}
навыки: {Борьба: Атлетика, воля: 3d10}
оружие: {нож: {кубики: "+1", блок: −1К, достаёт: нет}}
одежда: {кольчуга: {тело: 2, горло: 4, поглощение: "2"}}
приёмы:
  залом руки:
    название: {RU: залом, english: lock}
    условия: Grip, не target заломлен
    навык: борьба
    кубики: -2К
    поправки: нет
    защиты: [Сопротивление атлетикой, resist воля]
    эффекты: {Give: Заломлен, hurt: "2"}
    при неудаче: Fall
    пробивает: да
    требует обучения: off
  захват: {кубики: 1}
  Break grip: нет
состояния:
  заломлен: {действия: –2К, запрещает: "удар, уворот, залом руки", до: Turn end}
"""
    lock = {
        "label": {"ru": "залом", "en": "lock"},
        "needs": ["grip", "not target_заломлен"],
        "skill": "Борьба",
        "dice": -2,
        "terms": [],
        "defences": ["resist_athletics", "resist_воля"],
        "effects": [{"give": "заломлен"}, {"hurt": 2}],
        "on_failure": ["fall"],
        "pierces": True,
    }
    locked = {"actions": -2, "bars": ["strike", "dodge", "залом_руки"], "until": "turn_end"}
    assert parse_rules(typed, "a.yaml") == Rules(
        sides=10,
        success_on=8,
        explode_on=10,
        contest="opposed",
        wounded={50: 1, 25: 2},
        skills={"Борьба": "athletics", "воля": 3},
        weapons={"knife": {"dice": 1, "block": -1, "reach": False}},
        clothing={"кольчуга": {"body": 2, "throat": 4, "soak": 2}},
        techniques={"залом_руки": lock, "grab": {"dice": 1}, "break_grip": False},
        conditions={"заломлен": locked},
    )


@pytest.mark.parametrize(
    ("text", "key", "word"),
    [
        ("tecniques: {}", "tecniques", "techniques"),
        ("contest: oposed", "contest", "opposed"),
        ("skills: {will: atletics}", "skills.will", "athletics"),
        ("clothing: {bare: {sok: 1}}", "clothing", "soak"),
        ("techniques: {grab: {nedes: []}}", "techniques.grab", "needs"),
        ("techniques: {grab: {needs: [not contakt]}}", "techniques.grab.needs", "contact"),
        ("techniques: {grab: {skill: mele}}", "techniques.grab.skill", "melee"),
        ("techniques: {grab: {terms: [hold]}}", "techniques.grab.terms", "held"),
        ("techniques: {grab: {defences: [blok]}}", "techniques.grab.defences", "block"),
        ("techniques: {grab: {effects: [disam]}}", "techniques.grab.effects", "disarm"),
        ("techniques: {grab: {label: {eng: a, rus: b, ruu: c}}}", "techniques.grab", "ru"),
        ("techniques: {grabb: {dice: 1}}", "techniques", "grab"),
        ("techniques: {chok: no}", "techniques", "choke"),
        ("conditions: {dazed: {until: turnend}}", "conditions.dazed.until", "turn_end"),
        ("conditions: {dazed: {bars: [strik]}}", "conditions.dazed.bars", "strike"),
        (
            "{conditions: {dazed: }, techniques: {grab: {on_failure: {take: dazd}}}}",
            "techniques.grab.on_failure",
            "dazed",
        ),
    ],
)
def test_a_wrong_word_gets_the_file_the_key_and_the_nearest_valid_one(text, key, word):
    english, russian = refusal(parse_rules, text)
    assert key in english
    assert key in russian
    assert f"Did you mean '{word}'?" in english
    assert f"«{word}»?" in russian


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("wounded: {50: 1, 50%: 2}", "wounded: 50 is given twice"),
        ("wounded: {50: 31}", "wounded.50 must be a whole number from 0 to 30"),
        ("explode_on: 4", "explode_on must be at least success_on"),
        ("skills: {format: 3}", "'format' already means something else"),
        ("techniques: {grab: {dice: 1}, Захват: {dice: 2}}", "given twice"),
        ("techniques: {grab: {dice: 2d10}}", "techniques.grab.dice must be a whole number"),
        ("techniques: {grab: {needs: 'a,b,c,d,e,f,g,h,i'}}", "must have at most 8 entries"),
        ("techniques: {grab: {effects: [3]}}", "must be an effect"),
    ],
)
def test_other_faults_of_a_rulebook(text, said):
    assert said in refusal(parse_rules, text)[0]


def test_a_letter_typed_in_two_parts_is_one_letter():
    rules = parse_rules("conditions: {бои\u0306: {label: бои\u0306}}", "a.yaml")
    assert rules.conditions["бой"].label == "бой"


def test_a_new_technique_spelt_nearly_like_a_shipped_one_gets_a_warning(caplog):
    assert "strik" in parse_rules("techniques: {strik: {effects: [push]}}", "a.yaml").techniques
    assert "To change 'strike', spell it so" in caplog.text


@pytest.mark.parametrize(
    "text",
    [
        f'{HEADER},wrestling,techniques,conditions\nAnn,5,4,3,2,7,"arm_lock, pin",off_balance',
        f"{HEADER},wrestling,techniques,conditions\n,d6,d6,d6,d6,d6,-,\n"
        "Ann,5,4,3,2,7,arm_lock; pin,off_balance",
        "Имя;Борьба (К);ББ;Уворот;Атлетика;Акробатика;Приемы;Состояния\n"
        "Ann;7К;5;4;3;2;Залом руки, удержание;равновесие потеряно",
        "name,Ann\nmelee,5\ndodge,4\nathletics,3\nacrobatics,2\nWrestling,7.0\n"
        'Techniques,"Arm lock\nPin"\nConditions,Off balance',
    ],
)
def test_a_roster_gives_added_skills_techniques_and_conditions(text, caplog):
    assert parse_fighters(text.encode(), "a.csv", WRESTLING) == [ANN]
    assert not caplog.text


def test_empty_cells_and_dashes_add_nothing():
    text = f"{HEADER},wrestling,techniques,conditions\nAnn,5,4,3,2,-,нет,\nBo,5,4,3,2,0,0,—"
    ann, bo = parse_fighters(text.encode(), "a.csv", WRESTLING)
    assert (ann, bo) == (PLAIN, PLAIN.but(name="Bo", skills={"wrestling": 0}))


@pytest.mark.parametrize(
    ("title", "cell", "said"),
    [
        ("wrestling", "31", "cell F2: wrestling must be a whole number"),
        ("wrestlng", "3", "Did you mean 'wrestling'?"),
        ("techniques", "swep", "cell F2: unknown technique 'swep'. Did you mean 'sweep'?"),
        ("conditions", "pined", "cell F2: unknown condition 'pined'. Did you mean 'pinned'?"),
    ],
)
def test_a_wrong_cell_or_column_is_named(title, cell, said):
    text = f"{HEADER},{title}\nAnn,5,4,3,2,{cell}"
    assert said in refusal(parse_fighters, text, "a.csv", WRESTLING)[0]


def test_an_added_skill_is_not_taken_for_a_misspelt_column():
    text = f"{HEADER},stealth\nAnn,5,4,3,2,6".encode()
    assert parse_fighters(text, "a.csv", {"skills": {"stealth": 0}})[0].skills == {"stealth": 6}


def test_a_list_that_the_rules_have_no_use_for_is_the_users_own_column(caplog):
    text = f"{HEADER},health,clothing,weapon,Conditions\nAnn,5,4,3,2,,,,a bad cold"
    assert parse_fighters(text.encode(), "a.csv") == [PLAIN]
    assert "ignored the column 'Conditions'" in caplog.text


@pytest.mark.parametrize("file", ["a.yaml", "a.json"])
def test_what_is_saved_reads_back_whole(file):
    save_fighter(ANN, file)
    assert load_fighter(file, WRESTLING) == load_fighter(ANN.model_dump(), WRESTLING) == ANN
    odd = Rules(
        skills={"no": 3},
        techniques={"Удар": {"effects": [{"take": "null"}], "skill": "no"}, "choke": False},
        conditions={"null": {"label": "12"}},
    )
    for rules in (odd, *map(load_rules, rulebook_files())):
        save_rules(rules, file)
        assert load_rules(file) == rules
    twins = Scene(sides=((ANN,), (ANN, PLAIN)), rules=WRESTLING, leaders=("ann 3",))
    for scene in (*map(load_scene, shipped("scenes")), twins):
        save_scene(scene, file)
        before, after = Game.of(scene), Game.of(load_scene(file))
        assert (before.names, before.initiative) == (after.names, after.initiative)
        assert (before.rules, before.opening.tobytes()) == (after.rules, after.opening.tobytes())


def test_the_fighters_command_shows_and_prints_whole_sheets(cli):
    party = [PLAIN.but(name="Bo"), ANN]
    header, rows = roster_rows(party)
    lines = (";".join("" if cell is None else str(cell) for cell in row) for row in (header, *rows))
    Path("party.csv").write_text("\n".join(lines))
    command = "fighters", "party.csv", "--rules", "wrestling"
    Path("party.json").write_text(json.dumps(cli(*command, "--json").json))
    assert load_roster("party.json", WRESTLING) == party
    assert "arm_lock, pin" in cli(*command).stdout
    assert "залом руки" in cli(*command, "--lang", "ru").stdout


def test_a_scenes_keys_find_fighters_as_its_order_does():
    sides = "sides: [[guard, abel], [cutthroat, thug, thug]]\n"
    exact = """
goal: {protect: [abel], escape: {who: abel, turns: 3}, capture: cutthroat,
       hold_out: {side: 1, rounds: 5}}
behind: {abel: [guard]}
morale: {thug: 50, thug 2: 25}
leaders: [thug, thug 2]
initiative: dodge
"""
    loose = """
Цель: {охранять: Абель, побег: {кто: 2, ходов: "3"}, пленить: [ГОЛОВОРЕЗ],
       Hold out: {сторона: "1", раундов: 5.0}}
прикрытие: {ABEL: стражник}
мораль: {Громила: 50%, 5: "25"}
вожаки: thug, thug
инициатива: Уворот
"""
    assert parse_scene(sides + loose, "a.yaml") == parse_scene(sides + exact, "a.yaml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("goal: {captur: abel}", "Did you mean 'capture'?"),
        ("goal: {capture: [abel, thug]}", "goal.capture: it must name one fighter"),
        ("goal: {escape: {who: abl, turns: 2}}", "Did you mean 'abel'?"),
        ("goal: {escape: {who: abel}}", "goal.escape.turns is missing"),
        ("goal: {capture: abel, protect: abel}", "both captured and protected"),
        ("goal: {hold_out: {side: 1, rounds: 31}}", "at most the round limit"),
        ("morale: {thug: 50, Громила: 20}", "morale: 'thug' is listed twice"),
        ("morale: {thug: 101}", "morale.thug must be a whole number from 0 to 100"),
        ("behind: {abel: thug}", "only behind its own allies"),
        ("leaders: 3", "numbered 1 to 2"),
        ("initiative: dodg", "Did you mean 'dodge'?"),
        ("initiative: dodge\nposition: r2", "takes the place of"),
        ("position: A13", "my.yaml, position: "),
        ("position: A+dazed", "my.yaml, position: "),
    ],
)
def test_a_wrong_scene_names_its_file_and_key(text, said):
    assert said in refusal(parse_scene, f"sides: [[abel], [thug]]\n{text}")[0]


def test_every_shipped_scene_has_a_title_and_a_story():
    assert phrases().names("scene_title").keys() == shipped("scenes").keys()
    assert phrases().names("scene_story").keys() == shipped("scenes").keys()
