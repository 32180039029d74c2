"""Saved scenes follow the library by ids, and keep a copy only of what is deleted."""

import json
import shutil

import places
import pytest
import rulebooks

from randori.app.web import json_store
from randori.app.web.library.mentions import renamed, renamed_rules, tables_of
from randori.app.web.library.renaming import is_fixed
from randori.env.errors import FileError
from randori.env.files import load_fighter, load_roster, load_rules
from randori.env.folders import data_folder
from randori.env.model.fighters import Fighter

AXE = {"damage": 1, "close_penalty": 0}
BOOK = {
    "weapons": {"axe": AXE},
    "skills": {"sambo": 3},
    "conditions": {"lame": {"actions": -1, "bars": ["trip", "resist_sambo"]}},
    "techniques": {
        "trip": {
            "needs": ["contact", "not target_lame"],
            "skill": "sambo",
            "defences": ["resist_sambo"],
            "effects": [{"give": "lame"}],
            "trained": True,
        }
    },
}
PLAIN = load_fighter("abel").but(name="Ira").model_dump(mode="json")
IRA = PLAIN | {"weapon": "axe", "skills": {"sambo": 7}, "techniques": ["trip"]}


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json()


def library(api):
    return ok(api.get("/library"))


def amend(api, *amendments):
    return api.patch("/rules", json={"amendments": amendments})


def drop(api, *path):
    was = library(api)["rules"][path[0]][path[1]]
    ok(amend(api, {"path": path, "was": was}))
    return was


def put(api, sheet, replaces=None):
    ok(api.put("/fighters", json={"sheet": sheet, "replaces": replaces}))


def save(api, *party, **keys):
    scene = {"sides": [party, ["guard"]], "rules": library(api)["rules"]} | keys
    ok(api.put("/scenes", json={"name": "Gate", "scene": scene}))


def scene(api, name="Gate"):
    return next(one for one in library(api)["scenes"] if one["name"] == name)


def copies(named):
    return {one["name"] for one in named["copies"]}


def test_a_deleted_weapon_stays_as_it_last_stood_and_a_namesake_is_another(api):
    api.put("/rules", json={"weapons": {"axe": AXE}})
    save(api, PLAIN | {"weapon": "axe"})
    amend(api, {"path": ["weapons", "axe", "damage"], "was": 1, "now": 5})
    was = drop(api, "weapons", "axe")
    assert (scene(api)["scene"]["rules"]["weapons"]["axe"], copies(scene(api))) == (was, {"axe"})

    amend(api, {"path": ["weapons", "axe"], "now": AXE})
    played = scene(api)["scene"]
    assert played["rules"]["weapons"][played["sides"][0][0]["weapon"]]["damage"] == 5
    assert played["rules"]["weapons"]["axe"] == AXE

    drop(api, "weapons", "axe")
    amend(api, {"path": ["weapons", "axe"], "now": was})
    amend(api, {"path": ["weapons", "axe", "damage"], "was": 5, "now": 7})
    assert (scene(api)["scene"]["rules"], copies(scene(api))) == (library(api)["rules"], set())


def test_a_rename_reaches_sheets_rules_scenes_and_the_command_line_s_files(api):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    save(api, IRA, IRA, position="A9 B12p A+lame", goal={"protect": ["ira 2"]})
    before = library(api)
    names = {"weapons": "pick", "skills": "judo", "conditions": "limp", "techniques": "sweep"}
    ok(amend(api, *({"path": [t, *BOOK[t]], "name": name} for t, name in names.items())))
    put(api, library(api)["fighters"][0] | {"name": "Irina", "health": 14}, "Ira")

    text = json.dumps(before["rules"])
    for table, name in names.items():
        text = text.replace(f'{next(iter(BOOK[table]))}"', f'{name}"')
    played = scene(api)["scene"]
    assert played["rules"] == library(api)["rules"] == json.loads(text)
    assert (played["goal"]["protect"], played["position"]) == (["Irina 2"], "A9 B14p A+limp")
    rules = load_rules(data_folder() / "rules.json")
    (sheet,) = load_roster(data_folder() / "fighters.json", rules)
    assert (sheet.weapon, sheet.skills, sheet.techniques) == ("pick", {"judo": 7}, ("sweep",))
    assert played["sides"][0] == [sheet.model_dump(mode="json")] * 2
    assert ok(api.get("/balance"))["last_edit"]


def test_a_copy_brings_what_it_needs_and_nothing_else(api):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    save(api, IRA)
    lame = {"sides": [[PLAIN | {"conditions": ["lame"]}], ["guard"]], "rules": BOOK}
    api.put("/scenes", json={"name": "Lame", "scene": lame})
    put(api, IRA | {"melee": 1}, "Ira")
    api.delete("/fighters?name=Ira")
    ok(amend(api, {"path": ["skills", "sambo"], "name": "judo"}))
    ok(api.put("/rules", json={"breath": 2}))

    gate, lame = scene(api), scene(api, "Lame")
    assert (copies(gate), copies(lame)) == ({"Ira", "axe", "judo", "trip", "lame"}, {"lame"})
    assert gate["scene"]["sides"][0] == [IRA | {"melee": 1, "skills": {"judo": 7}}]
    assert gate["scene"]["rules"]["breath"] == lame["scene"]["rules"]["breath"] == 2
    assert lame["scene"]["rules"]["conditions"]["lame"]["bars"] == []
    refused = api.post("/fighters/restore", json={"id": "Ira"}).json()
    assert refused["error"] == "needs_deleted"


def test_own_rules_stay_and_borrow_what_a_sheet_comes_to_need(api):
    put(api, PLAIN)
    save(api, PLAIN, rules={"breath": 6})
    api.put("/rules", json=BOOK | {"throw_damage": 9})
    put(api, IRA, "Ira")
    rules = scene(api)["scene"]["rules"]
    assert rules == load_rules(BOOK | {"breath": 6}).model_dump(mode="json")


def test_a_program_that_edits_a_scene_and_sends_it_back_gets_what_it_sent(api):
    put(api, PLAIN)
    save(api, PLAIN)
    edited = scene(api)
    edited["scene"]["sides"][0][0]["dodge"] = 1
    edited["scene"]["rules"]["breath"] = 9
    assert ok(api.put("/scenes", json=edited))["scenes"][0]["scene"] == edited["scene"]
    put(api, PLAIN | {"melee": 2, "dodge": 2}, "Ira")
    assert scene(api)["scene"]["sides"][0] == [PLAIN | {"melee": 2, "dodge": 1}]


def test_a_scene_that_no_longer_fits_the_rules_is_still_listed(api):
    save(api, PLAIN, goal={"hold_out": {"side": 1, "rounds": 5}})
    api.put("/rules", json={"round_limit": 2})
    assert scene(api)["scene"]["goal"]["hold_out"]["rounds"] == 5


def test_a_stale_editor_does_not_double_a_renamed_fighter(api):
    put(api, PLAIN)
    put(api, PLAIN | {"name": "Irina"}, "Ira")
    stale = {"sheet": PLAIN | {"melee": 1}, "replaces": "Ira", "was": PLAIN}
    assert api.put("/fighters", json=stale).json()["error"] == "sheet_changed"


def test_a_restored_fighter_is_itself_even_if_its_name_was_taken(api):
    put(api, PLAIN)
    save(api, PLAIN)
    api.delete("/fighters?id=Ira")
    put(api, PLAIN | {"melee": 1})
    assert scene(api)["scene"]["sides"][0] == [PLAIN]
    for _ in range(2):
        restored = ok(api.post("/fighters/restore", json={"id": "Ira"}))["fighters"]
    assert restored == [PLAIN | {"name": "Ira 2"}, PLAIN | {"melee": 1}]
    assert (scene(api)["scene"]["sides"][0], copies(scene(api))) == (restored[:1], set())


@pytest.mark.parametrize(
    ("amendment", "error"),
    [
        ({"path": ["weapons", "axe"], "name": "Нож"}, "row_taken"),
        ({"path": ["weapons", "axe"], "name": "knife"}, "row_taken"),
        ({"path": ["clothing", "clothed"], "name": "robe"}, "shipped_name"),
        ({"path": ["weapons", "pike"], "name": "dirk"}, "changed"),
        ({"path": ["breath"], "name": "air"}, "changed"),
        ({"path": ["skills", "sambo"], "name": "lame"}, "invalid"),
        ({"path": ["skills", "sambo"], "name": "уворот"}, "row_taken"),
        ({"path": ["techniques", "trip", "label"], "now": {"ru": "БРОСОК"}}, "row_taken"),
        ({"path": ["weapons", "топор"], "now": AXE}, "row_taken"),
    ],
)
def test_a_name_that_would_mislead_is_refused_and_nothing_changes(api, amendment, error):
    api.put("/rules", json=BOOK)
    revision = library(api)["revision"]
    assert amend(api, amendment).json()["error"] == error
    assert ok(api.get("/library/revision"))["revision"] == revision


def test_a_rename_that_cannot_be_written_whole_is_not_written(api, monkeypatch):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    before, write = library(api), json_store.write_atomically

    def failing(path, content):
        if path.name == "rules.json":
            raise FileError("The disk is full.")
        write(path, content)

    monkeypatch.setattr(json_store, "write_atomically", failing)
    assert not amend(api, {"path": ["weapons", "axe"], "name": "pick"}).is_success
    assert library(api) == before


def test_scenes_of_format_1_open_unchanged_and_follow_from_then_on(api):
    shutil.copytree(places.STORED / "488cade" / "library", data_folder(), dirs_exist_ok=True)
    stored = json.loads((data_folder() / "scenes.json").read_text("utf-8"))
    assert stored["format"] == 1
    table = library(api)["rules"]
    for old in stored["scenes"]:
        if old["name"] == "Gate":  # Like every scene without rules of its own, it has the table's.
            old["scene"]["rules"] = table
        old["scene"]["rules"] = load_rules(old["scene"]["rules"]).model_dump(mode="json")
        assert {key: scene(api, old["name"])[key] for key in old} == old
    assert copies(scene(api, "Deleted things")) == {"flail", "tricks"}

    sheets = {sheet["name"]: sheet for sheet in library(api)["fighters"]}
    put(api, sheets["Ира"] | {"name": "Ирина", "melee": 2}, "Ира")
    put(api, sheets["Oleg"] | {"melee": 1}, "Oleg")
    amend(api, {"path": ["breath"], "was": 3, "now": 5})
    assert json.loads((data_folder() / "scenes.json").read_text("utf-8"))["format"] == 3
    gate = scene(api)["scene"]
    # Oleg had been edited since the scene was saved, so the scene's Oleg is its own.
    assert [one["melee"] for one in gate["sides"][0]] == [2, 2, 6]
    assert gate["goal"]["protect"] == ["Ирина 2"]
    breaths = {one["name"]: one["scene"]["rules"]["breath"] for one in library(api)["scenes"]}
    assert breaths == {"Gate": 5, "Deleted things": 5, "Own rules": 6, "From a program": 4}


CHAPTER = {
    "base": "blank",
    "skills": {"melee": None, "vigour": 3},
    "soak_roll": "vigour - target_melee",
    "counters": {"luck": {"full": "vigour + 1"}},
    "weapons": {"knife": {"damage": 1}},
    "conditions": {"rattled": {"bars": ["ward", "resist_vigour"]}},
    "defences": {
        "ward": {
            "needs": ["not rattled"],
            "skill": "melee - target_vigour",
            "spend": {"luck": 1},
            "trained": True,
            "effects": [{"drain": {"luck": "vigour"}}],
        }
    },
    "techniques": {
        "approach": {"spend": {"luck": 1}},
        "slash": {
            "needs": ["contact"],
            "skill": "melee + vigour",
            "threshold": "target_vigour - 2",
            "defences": ["ward", "resist_vigour"],
            "effects": [{"wound": "vigour"}],
            "critical": {"at": 3, "effects": [{"give": "rattled"}, {"gain": {"luck": "melee"}}]},
        },
    },
    "modifiers": {
        "shaken": {"to": ["ward"], "against": ["slash"], "when": ["target_rattled"], "dice": 1}
    },
}
VERA = {"name": "Vera", "melee": 4, "weapon": "knife", "techniques": ["ward"]}


def rules_of(api):
    return load_rules(ok(api.get("/rules/export")))


def test_a_rename_reaches_sums_spends_modifiers_and_positions(api):
    put(api, PLAIN | {"weapon": "knife"})
    ok(api.put("/rules", json=CHAPTER))
    put(api, VERA | {"skills": {"vigour": 2}})
    assert ok(api.get("/rules/dependants?table=weapons&name=knife"))["fighters"] == ["Vera"]
    start = {"sides": [[VERA], [VERA]], "position": "A-B A.luck=3 slash:B:3:ward"}
    ok(api.put("/scenes", json={"name": "Gate", "scene": start | {"rules": CHAPTER}}))
    names = [
        ("skills", "melee", "blades"),
        ("skills", "vigour", "athletics"),
        ("counters", "luck", "fate"),
        ("weapons", "knife", "dirk"),
        ("conditions", "rattled", "dazed"),
        ("defences", "ward", "dodge"),
        ("techniques", "slash", "strike"),
        ("modifiers", "shaken", "pressed"),
    ]
    ok(amend(api, *({"path": [table, old], "name": new} for table, old, new in names)))

    text = json.dumps(CHAPTER)
    for _, old, new in names:
        text = text.replace(old, new)
    assert rules_of(api) == load_rules(json.loads(text))
    vera, ira = load_roster_of(api)
    assert (vera.all_skills, vera.techniques) == ({"blades": 4, "athletics": 2}, ("dodge",))
    assert (ira.melee, ira.weapon) == (PLAIN["melee"], "knife")
    assert scene(api)["scene"]["position"] == "A-B A.fate=3 strike:B:3:dodge"

    ok(amend(api, {"path": ["counters", "fate", "full"], "was": "athletics + 1", "now": 2}))
    assert scene(api)["scene"]["position"] == "A-B A.fate=2 strike:B:3:dodge"


@pytest.mark.parametrize("seed", range(25))
def test_no_mention_is_missed_when_everything_is_renamed(seed):
    game = rulebooks.draw_game(seed, mechanics=True)
    old = tables_of(game.rules)

    def rename(table, name):
        is_free = name in old[table] and not is_fixed(game.rules, table, name)
        return f"new_{name}" if is_free else name

    rules = renamed_rules(game.rules, rename)  # It would refuse a name that was left behind.
    for sheet in game.fighters:
        rules.check_equipment(Fighter(**renamed("fighters", sheet.model_dump(mode="json"), rename)))
    assert renamed_rules(rules, lambda table, name: name.removeprefix("new_")) == game.rules


def load_roster_of(api):
    return [Fighter(**sheet) for sheet in library(api)["fighters"]]


def test_another_book_keeps_every_fighter_and_scene_for_the_way_back(api):
    api.put("/rules", json=BOOK)
    put(api, IRA)
    save(api, IRA)
    before = library(api)
    for book in (CHAPTER, load_rules("two-actions").changes()):
        ok(api.put("/rules", json=book))
        assert scene(api)["scene"] == before["scenes"][0]["scene"]
        ok(api.delete("/fighters?name=Ira"))
        ok(api.post("/fighters/restore", json={"id": "Ira"}))
    assert "duellist" in [sheet["name"] for sheet in library(api)["shipped"]]
    ok(api.put("/rules", json=BOOK))
    after = library(api)
    assert not after["damage"]
    assert all(after[key] == before[key] for key in ("fighters", "scenes", "ids", "rules"))


def test_a_scene_goes_on_with_a_copy_of_a_deleted_defence_and_its_counter(api):
    ok(api.put("/rules", json=CHAPTER))
    start = {"sides": [[VERA], [VERA]], "rules": CHAPTER}
    ok(api.put("/scenes", json={"name": "Gate", "scene": start}))
    users = ok(api.get("/rules/dependants?table=counters&name=luck"))
    assert (users["rules"], users["removable"]) == (["approach", "slash", "ward"], False)
    ok(api.put("/rules", json={key: CHAPTER[key] for key in ("base", "skills", "weapons")}))
    assert copies(scene(api)) == {"ward", "luck", "rattled"}
    assert not library(api)["damage"]


def test_a_shipped_weapon_is_renamed_removed_and_restored(api):
    save(api, "cossack")

    def carried():
        played = scene(api)["scene"]
        name = played["sides"][0][0]["weapon"]
        return name, played["rules"]["weapons"][name]["damage"]

    ok(amend(api, {"path": ["weapons", "sabre"], "name": "шашка"}))
    assert rules_of(api).weapons.keys() == {"baton", "knife", "шашка"}
    assert carried() == ("шашка", 3)
    ok(amend(api, {"path": ["weapons", "шашка"], "name": "sabre"}))
    was = library(api)["rules"]["weapons"]["sabre"]
    ok(amend(api, {"path": ["weapons", "sabre"], "was": was, "now": False}))
    assert (carried(), copies(scene(api))) == (("sabre", 3), {"sabre"})
    ok(api.put("/rules", json={"weapons": {"sabre": {"damage": 5}}}))
    assert (carried(), copies(scene(api))) == (("sabre", 5), set())


def test_a_name_that_is_now_reserved_stays_where_it_is_stored_and_is_given_no_more(api):
    old = {"conditions": {"endure": {"actions": 1}}}
    assert "endure" in api.put("/rules", json=old).json()["message"]
    file = json.dumps({"format": 1} | old)
    read = ok(api.post("/rules/import?filename=old.json", content=file))
    assert (list(read["rules"]["conditions"]), len(read["warnings"])) == (["endure_2"], 1)

    (data_folder() / "rules.json").write_text(file)
    ok(amend(api, {"path": ["wound_step"], "now": 3}))
    was = drop(api, "conditions", "endure")
    ok(amend(api, {"path": ["conditions", "endure"], "now": was}))
    assert load_rules(data_folder() / "rules.json") == load_rules(old | {"wound_step": 3})
