"""A whole melee chapter in a rules file: what is refused and how, its formats, and its sheets."""

import json
import random

import openpyxl
import places
import pytest
import rulebooks
from hypothesis import given, settings
from hypothesis import strategies as st

from randori.env import Fighter, Game, Rules, Scene
from randori.env.errors import FileError
from randori.env.files import (
    load_fighter,
    load_roster,
    load_rules,
    load_scene,
    parse_fighters,
    parse_rules,
    parse_scene,
    read_document,
    save_fighter,
    save_rules,
    save_scene,
)
from randori.env.files.sheets import roster_rows
from randori.env.model import vocabulary as v
from randori.env.model.bases import TABLES
from randori.env.model.examples import rulebook_files
from randori.env.model.sums import parts_of, read_sum
from randori.env.model.tags import tag_of
from randori.env.play.cautions import cautions
from randori.env.words import phrases

CASES = json.loads((places.ROOT / "tests" / "data" / "mechanics-values.json").read_text())
CHAPTER = CASES[-1]["rules"]
BLOW = {"needs": ["contact"], "skill": "strength", "effects": ["wound"]}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def changed(path, value, document=CHAPTER):
    document = inner = json.loads(json.dumps(document))
    *parents, key = path.split(".")
    for parent in parents:
        inner = inner.setdefault(parent, {})
    inner[key] = value
    return document


def read(document):
    return parse_rules(json.dumps(document), "book.json")


def many(count, row, names=()):
    return dict.fromkeys((f"{chr(97 + n)}x" for n in range(count - len(names))), row) | dict(names)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("base", "blnk", "Did you mean 'blank'?"),
        ("skills.body", "nerve", "skills.body: in a blank book"),
        ("skills.health", 1, "'health' already means"),
        ("skills.target_x", 1, "none may begin with"),
        ("wound_step", 0, "wound_step must be a whole number from 1"),
        ("soak_roll", "bdy", "soak_roll: unknown skill 'bdy'. Did you mean 'body'?"),
        ("clothing.clothed", False, "changed, but not removed"),
        ("clothing.mail.soak_die", 1, "Did you mean 'soak_dice'?"),
        ("weapons.sabre", False, "unknown weapon 'sabre'"),
        ("counters.luck.full", "target_nerve", "counters.luck.full: unknown skill 'target_nerve'"),
        ("counters.luck.refill", "rounds", "Did you mean 'round'?"),
        ("counters.luck.knocks_out", True, "dare.spend: 'luck' knocks its bearer out"),
        ("counters.stun", {"refill": "round"}, "'stun' is new, so it needs full"),
        (
            "techniques.cut.skill",
            "agility + blads",
            "cut.skill: unknown skill 'blads'. Did you mean 'blades'?",
        ),
        ("techniques.cut.skill", "agility + long blades", "Did you mean 'blades'?"),
        ("techniques.cut.skill", "melee", "cut.skill: unknown skill 'melee'"),
        ("techniques.cut.skill", "agility + successes", "cut.skill: unknown skill 'successes'"),
        ("techniques.cut.skill", "agility * 2", "cut.skill must be a sum"),
        ("techniques.cut.skill", "agility +", "cut.skill must be a sum"),
        ("techniques.cut.skill", "1+1+1+1+1+1", "at most 5 parts, but has 6"),
        ("techniques.cut.skill", "agility + 31", "no number above 30"),
        ("techniques.cut.terms", ["weapon_block"], "cut.terms: unknown term"),
        ("techniques.cut.defences", ["pary"], "Did you mean 'parry'?"),
        ("techniques.cut.defences", ["dodge"], "cut.defences: unknown defence 'dodge'"),
        ("techniques.cut.defences", [*many(7, 0)], "at most 6 entries"),
        (
            "techniques.cut.spend",
            {"action": 1},
            "cut.spend: unknown counter 'action'. Did you mean 'actions'?",
        ),
        ("techniques.cut.spend", {"actions": 0}, "spend.actions must be a whole number from 1"),
        ("techniques.cut.effects", ["fall"] * 7, "at most 6 entries"),
        ("techniques.cut.effects", [{"drain": "luck"}], "drain takes one counter and a sum"),
        ("techniques.cut.effects", [{"gain": {"luk": 1}}], "Did you mean 'luck'?"),
        ("techniques.cut.effects", [{"hurt": "strenth"}], "Did you mean 'strength'?"),
        ("techniques.cut.on_failure", [{"hurt": "successes"}], "on_failure cannot hold hurt"),
        ("techniques.cut.critical.at", 0, "critical.at must be a whole number from 1"),
        ("techniques.cut.critical.effects", [], "effects must list at least one"),
        ("techniques.cut.critical.effects", ["fall"] * 7, "at most 6 entries"),
        ("techniques.cut.critical.effects", [{"give": "darng"}], "cut.critical: unknown condition"),
        ("techniques.cut.effects", [{"take": "brief"}], "would do nothing"),
        ("techniques.shove.threshold", "target_bod", "Did you mean 'target_body'?"),
        ("techniques.shove.spend", {}, "shove: a quick technique must spend"),
        ("techniques.shove.on_failure", [{"gain": {"luck": 1}}], "cannot gain"),
        ("techniques.shove.critical", {"at": 2, "effects": [{"gain": {"luck": 1}}]}, "cannot gain"),
        ("techniques.rise.threshold", 2, "threshold needs a roll"),
        ("techniques.rise.critical", {"at": 2, "effects": ["fall"]}, "critical needs a roll"),
        ("techniques.rise.effects", [{"hurt": "successes"}], "hurt needs a roll"),
        ("techniques.approach", {"dice": 1}, "approach takes one key, spend"),
        ("techniques.approach", {"spend": {"luk": 1}}, "Did you mean 'luck'?"),
        ("techniques.approach", {"spend": {"luck": 0}}, "spend.luck must be a whole number from 1"),
        ("techniques.intercept", {"effects": ["topple"]}, "an intercept needs a skill"),
        ("techniques.intercept", BLOW | {"quick": True, "spend": {"luck": 1}}, "cannot be quick"),
        ("defences.cut", {"skill": 1}, "'cut' already means"),
        ("defences.parry.skill", None, "defences.parry.skill must be a sum"),
        ("defences.parry.terms", ["bare_hand"], "Did you mean 'bare_hands'?"),
        ("defences.parry.on_failure", ["wound"], "on_failure cannot hold wound"),
        ("defences.parry.quick", True, "defences.parry: unknown key 'quick'"),
        ("defences.resist_body", {"skill": "body"}, "none may begin with"),
        ("defences.duck", {"dice": 1}, "'duck' is new, so it needs skill"),
        ("conditions.daring.until", "actions", "Did you mean 'action'?"),
        ("modifiers.fallen_foe.to", ["cutt"], "Did you mean 'cut'?"),
        ("modifiers.fallen_foe.to", [], "to must list at least one"),
        ("modifiers.fallen_foe.when", ["outnumberd"], "Did you mean 'outnumbered'?"),
        ("modifiers.fallen_foe.against", ["shove"], "'cut' is a technique"),
        ("modifiers.fallen_foe.dice", 31, "from -30 to 30"),
        (
            "modifiers",
            many(12, {"to": ["cut"], "dice": 30}),
            "techniques.cut: its pool could reach",
        ),
    ],
)
def test_a_fault_gets_its_file_its_key_and_the_nearest_word(path, value, said):
    with pytest.raises(FileError) as refusal:
        read(changed(path, value, changed("conditions.brief.until", "turn_end")))
    assert str(refusal.value).startswith("book.json")
    assert said in str(refusal.value)
    assert path.split(".")[0] in str(refusal.value) or "dare" in said or "pool" in said
    assert phrases("ru").text(refusal.value) != str(refusal.value)


@pytest.mark.parametrize(
    ("base", "table", "most", "row"),
    [
        ("blank", "skills", 12, 1),
        ("standard", "skills", 8, 1),
        ("blank", "counters", 4, {"full": 1}),
        ("standard", "defences", 8, {"skill": 1}),
        ("standard", "modifiers", 16, {"to": ["strike"], "dice": 1}),
        ("blank", "techniques", 24, {"effects": ["fall"]}),
        ("standard", "techniques", 16, {"effects": ["fall"]}),
    ],
)
def test_the_limits(base, table, most, row):
    read({"base": base, table: many(most, row)})
    with pytest.raises(FileError, match=f"{table}: a rulebook can add at most {most},"):
        read({"base": base, table: many(most + 1, row)})


def test_what_is_removed_drops_out_and_a_blank_book_may_take_any_shipped_name():
    less = read({"defences": {"dodge": False}, "weapons": {"sabre": False}, "skills": {"grab": 1}})
    assert less.defences_against(less.techniques["strike"]) == ("block",)
    assert list(less.weapons) == ["baton", "knife"]
    own = {"skills": {"dodge": None}, "defences": {"dodge": {"skill": "dodge"}}}
    own = read(
        {"base": "blank", "weapons": {"нож": {}}, "techniques": {"block": BLOW | {"skill": 1}}}
        | own
    )
    assert (list(own.weapons), own.all_skills) == (["нож"], ("dodge",))


@pytest.mark.parametrize("word", v.LATELY_RESERVED)
@pytest.mark.parametrize(
    ("table", "row"),
    [("skills", 1), ("conditions", {}), ("techniques", {"effects": ["fall"]})],
)
def test_a_name_that_is_now_reserved_holds_only_in_a_file_of_format_1(word, table, row):
    old = {table: {word: row}}
    scene = {"sides": [["abel"], ["thug"]], "rules": old}
    for parse, document in ((parse_rules, old), (parse_scene, scene)):
        for head in ({}, {"format": 2}):
            with pytest.raises(
                FileError, match=f"a.json.* {table}: '{word}' is a word of the rules"
            ):
                parse(json.dumps(head | document), "a.json")
    rules = read({"format": 1} | old).but(wound_step=2)
    save_rules(rules, "a.yaml")
    save_scene(played := parse_scene(json.dumps({"format": 1} | scene), "a.json", rules), "b.yaml")
    assert (load_rules("a.yaml"), load_scene("b.yaml")) == (rules, played)


@pytest.mark.parametrize(
    ("changes", "version"),
    [
        (load_rules("wrestling").without_later_lines.changes(), 1),
        (load_rules("armour").without_later_lines.changes(), 1),
        (load_rules("armour").changes(), 3),
        ({"base": "blank"}, 2),
        ({"weapons": {"sabre": False}}, 2),
        ({"clothing": {"bare": {"soak_dice": 1}}}, 2),
        ({"skills": {"luck": None}}, 2),
        ({"skills": many(5, 1)}, 2),
        ({"conditions": {"keen": {"until": "action"}}}, 2),
        ({"techniques": {"intercept": False}}, 2),
        ({"techniques": {"strike": {"skill": "melee + 1"}}}, 2),
        ({"techniques": {"strike": {"needs": ["not outnumbered"]}}}, 2),
        ({"techniques": {"strike": {"effects": [{"wound": -1}]}}}, 1),
        ({"techniques": {"strike": {"effects": [{"wound": "melee"}]}}}, 2),
    ],
)
def test_rules_are_written_in_the_oldest_format_that_holds_them(changes, version):
    save_rules(Rules(**changes), "a.yaml")
    assert read_document("a.yaml")["format"] == version
    assert load_rules("a.yaml") == Rules(**changes)


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_written_is_read(seed):
    game = rulebooks.draw_game(seed, mechanics=True)
    rules, (first, second), suffix = game.rules, game.fighters, ("json", "yaml")[seed % 2]
    save_scene(scene := Scene(sides=([first], [second]), rules=rules), f"scene.{suffix}")
    assert load_scene(f"scene.{suffix}") == scene
    save_fighter(first, f"one.{suffix}")
    assert load_fighter(f"one.{suffix}", rules) == first
    assert (read_document(f"one.{suffix}")["format"] == 1) == ({*v.SKILLS} <= {*first.all_skills})
    header, rows = roster_rows(game.fighters)
    lines = (";".join("" if cell is None else str(cell) for cell in row) for row in (header, *rows))
    assert parse_fighters("\n".join(lines).encode(), "a.csv", rules) == [first, second]


@pytest.mark.parametrize(
    "name", [name for name in rulebook_files() if load_rules(name).base == "blank"]
)
def test_nothing_in_a_blank_book_is_the_book_s(name):
    def tags(rules):
        rows = [(table, row) for table in (*TABLES, "skills") for row in getattr(rules, table)]
        paths = [*((key,) for key in Rules.model_fields), *rows, ("clothing", "clothed", "body")]
        return {tag_of(rules, *path) for path in paths}

    assert tags(load_rules(name)) == tags(Rules(base="blank")) == {"house"}
    as_shipped = {"token_penalty": 2, "skills": {"melee": 1}, "clothing": {"bare": {"body": 4}}}
    assert tags(Rules(base="blank", **as_shipped)) == tags(read(CHAPTER)) == {"house", "yours"}


OWN = Rules(base="blank", skills={"сила": None, "dodge": None, "wits": 2}, weapons={"axe": {}})
ANN = Fighter(name="Ann", dodge=3, skills={"сила": 4}, weapon="axe")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "The party\nName;Сила (dice);Уворот;Wits;Weapon\nAnn;4К;3;-;Axe\nTotal;4;3"),
        ("a.csv", "name,Ann\nсила,4\ndodge,3\nweapon,axe"),
        ("a.csv", "Name,Skills,,Weapon\n,Сила,Dodge,\nAnn,4,3,axe"),
        ("a.yaml", "name: Ann\nсила: 4\ndodge: 3\nweapon: axe"),
        ("a.json", '[{"name": "Ann", "skills": {"сила": 4, "dodge": 3}, "weapon": "axe"}]'),
    ],
)
def test_a_sheet_has_only_the_book_s_own_skills(name, text):
    assert parse_fighters(text.encode(), name, OWN) == [ANN]


def test_a_workbook_with_one_skill():
    book = openpyxl.Workbook()
    for row in (["Name", "Wits"], ["Ann", 4]):
        book.active.append(row)
    book.save("a.xlsx")
    assert load_roster("a.xlsx", OWN.but(skills={"wits": 2})) == [
        Fighter(name="Ann", skills={"wits": 4})
    ]


@pytest.mark.parametrize(
    ("name", "text", "rules", "said"),
    [
        ("a.csv", "name,сила,dodge\nAnn,,3", OWN, "a.csv, row 2, cell B2: сила is missing."),
        ("a.csv", "name,сила,dodge\nAnn,many,3", OWN, "cell B2: сила must be a whole number"),
        ("a.csv", "name,сила\nAnn,3", OWN, "a.csv, row 1: the header has no column for dodge."),
        ("a.csv", "name,сила,dodge,witts\nAnn,3,3,3", OWN, "Did you mean 'wits'?"),
        ("a.csv", "name,melee,athletics\nAnn,3,3", OWN, "none of the skills of the rules in force"),
        ("a.csv", "name,сила,health,weapon\nAnn,3,9,", None, "none of the skills of the rules"),
        ("a.csv", "who,what\nAnn,3", OWN, "names the columns name, dodge, wits, сила"),
        ("a.yaml", "сила: 3", OWN, "a.yaml: dodge is missing."),
        ("a.yaml", "сила: 3\ndodge: 3\nmelee: 1", OWN, "a.yaml: unknown key 'melee'."),
        (
            "a.yaml",
            "- {name: Ann, melee: 1, athletics: 1, acrobatics: 1}",
            None,
            "fighter 1: dodge is missing.",
        ),
    ],
)
def test_a_wrong_sheet_is_refused_where_it_stands(name, text, rules, said):
    with pytest.raises(FileError) as refusal:
        parse_fighters(text.encode(), name, rules)
    assert said in str(refusal.value)


PIECES = [
    "+",
    "-",
    " ",
    "−",
    "0",
    "7",
    "30",
    "31",
    "body",
    "target_",
    "ё",
    "_",
    "²",
    "٣",
    "\n",
    "*",
]
SUMS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=8)


@settings(max_examples=600)
@given(SUMS | st.integers() | st.floats() | st.booleans() | st.none() | st.lists(st.integers()))
def test_a_sum_is_refused_in_words_or_has_one_spelling(given):
    try:
        written = read_sum(given)
    except ValueError as error:
        code = error.args[0].code
    else:
        assert read_sum(written) == written
        assert 1 <= len(parts_of(written)) <= v.MAX_PARTS
        return
    assert code in ("must.be_a_sum", "must.have_parts", "must.sum_small")


@given(
    st.lists(
        st.tuples(
            st.sampled_from("+-"), st.integers(0, 30) | st.sampled_from(["body", "target_nerve"])
        ),
        min_size=1,
        max_size=v.MAX_PARTS,
    ),
    st.sampled_from(["", " ", "  "]),
)
def test_a_sum_means_what_arithmetic_says(parts, gap):
    text = gap.join(f"{sign}{gap}{word}" for sign, word in parts).removeprefix("+")
    figures = {"body": 101, "target_nerve": 10007}
    read_back = parts_of(
        read({"base": "blank", "skills": {"body": 1, "nerve": 1}, "soak_roll": text}).soak_roll
    )
    assert sum(sign * figures.get(word, word) for sign, word in read_back) == sum(
        int(f"{sign}{figures.get(word, word)}") for sign, word in parts
    )


def paths_in(document, path=()):
    for key, value in document.items():
        yield ".".join((*path, key))
        if isinstance(value, dict):
            yield from paths_in(value, (*path, key))


KEYS = sorted({path.rpartition(".")[2] for path in paths_in(CHAPTER)})
WORDS = st.sampled_from([*KEYS, *v.EFFECTS, *v.ACTIONS, *v.OWN_FACTS, *v.LATELY_RESERVED, "no"])
VALUES = st.recursive(
    st.integers(-31, 31) | WORDS | st.booleans() | st.none() | SUMS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def check_refused_or_played(text):
    try:
        rules = parse_rules(text, "book.json")
    except FileError as error:
        said = str(error)
    else:
        save_rules(rules, "again.json")
        assert load_rules("again.json") == rules
        sheet = Fighter(name="a", health=4, weapon=next(iter(rules.weapons), None))
        sheet = sheet.with_skills(dict.fromkeys(rules.all_skills, 4))
        cautions(rules, [sheet])
        fight = rulebooks.played(Game.duel(sheet, sheet.but(name="b"), rules), 0, most=5000)
        assert fight.position.is_over
        return
    assert said.startswith("book.json")


@settings(max_examples=300)
@given(st.sampled_from(list(paths_in(CHAPTER))), VALUES)
def test_any_value_anywhere_is_refused_or_plays(path, value):
    check_refused_or_played(json.dumps(changed(path, value)))


@pytest.mark.parametrize("seed", range(6))
def test_any_fixed_word_as_any_name_is_refused_or_plays(seed):
    rng = random.Random(seed)
    names = [name for table in ("skills", *TABLES) for name in CHAPTER.get(table, ())]
    words = [
        *v.ACTIONS,
        *v.SKILLS,
        *v.EFFECTS,
        *v.ENDINGS,
        *v.UNTILS,
        *v.TERMS,
        "no",
        "quick",
        "soak",
    ]
    for _ in range(15):
        check_refused_or_played(json.dumps(CHAPTER).replace(rng.choice(names), rng.choice(words)))
