"""Rules read back, drafted, tried and removed."""

import time

import pytest
from rulebooks import draw_game

from randori.agents import solve
from randori.env.files import load_fighter, load_rules
from randori.env.folders import data_folder
from randori.env.model import vocabulary
from randori.env.model.examples import rulebook_files
from randori.env.play.game import Game

ABEL, BAKER = (load_fighter(name).but(health=3) for name in ("abel", "baker"))
KICK = {"needs": ["contact"], "skill": "melee", "defences": ["dodge"], "effects": ["knock_out"]}


def draft(api, entry, name="kick", **query):
    asked = {"table": "techniques", "name": name, "entry": entry, "is_new": True}
    return api.post("/rules/draft", json=asked, params=query).json()


def trial(api, table, name, entry):
    pair = [ABEL.model_dump(), BAKER.model_dump()]
    asked = {"table": table, "name": name, "entry": entry, "pair": pair}
    while not (answer := api.post("/rules/trial", json=asked).json())["ready"]:
        time.sleep(0.02)
    return answer


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_word_of_the_vocabulary_has_a_meaning_of_its_own(api, lang):
    rules = load_rules("wrestling").changes()
    words = api.post("/rules/vocabulary", json=rules, params={"lang": lang}).json()
    assert [term["word"] for term in words["effects"]] == list(vocabulary.EFFECTS)
    assert "not target_locked" in [term["word"] for term in words["needs"]]
    for kind in words.keys() - {"most", "room"}:
        meanings = {term["meaning"] for term in words[kind]}
        assert len(meanings) == len(words[kind])
        assert lang == "en" or not any(meaning.isascii() for meaning in meanings), kind


def test_a_draft_is_read_back_with_its_warnings_or_its_fault(api):
    assert draft(api, KICK | {"dice": -2, "terms": [], "on_failure": ["fall"]})["sentence"] == (
        "Possible when the two are in contact. The fighter rolls melee −2 dice. The opponent may "
        "defend with “dodge”. If it succeeds, the opponent is knocked out. If it fails, the "
        "fighter falls."
    )
    assert "При успехе противник теряет сознание" in draft(api, KICK, lang="ru")["sentence"]
    (warning,) = draft(api, KICK | {"needs": ["grip", "not contact"]})["warnings"]
    assert warning["message"].startswith("Kick: nobody can use it. It requires both that the two")
    for entry, name, code in (
        (KICK | {"effects": []}, "kick", "no_effect"),
        ({"effects": ["wound"]}, "kick", "needs_skill"),
        (KICK, "throw", "name_taken"),
        (KICK, "prone", "name_taken"),
        (KICK, "", "identifier"),
    ):
        assert draft(api, entry, name)["fault"]["code"] == f"draft.{code}"


@pytest.mark.parametrize(
    ("table", "label", "entry"),
    [
        ("techniques", {"en": "Strike"}, {"skill": "dodge", "effects": ["wound"]}),
        ("techniques", {"ru": "Удар"}, {"skill": "dodge", "effects": ["wound"]}),
        ("defences", {"en": "Dodge"}, {"skill": "dodge"}),
        ("defences", {"ru": "Уворот"}, {"skill": "dodge"}),
        ("defences", {"en": "Block", "ru": "Блок"}, {"skill": "dodge"}),
    ],
)
def test_a_blank_book_may_use_the_shipped_names(api, table, label, entry):
    name, rules = next(iter(label.values())).lower(), {"base": "blank", "skills": {"dodge": 2}}
    asked = {"table": table, "name": name, "entry": entry | {"label": label}, "is_new": True}
    assert api.post("/rules/draft", json=asked | {"rules": rules}).json()["fault"] is None
    api.put("/rules", json=rules)
    api.patch("/rules", json={"amendments": [{"path": [table, name], "now": asked["entry"]}]})
    assert list(getattr(load_rules(data_folder() / "rules.json"), table)) == [name]


def test_a_trial_gives_the_solver_s_figures_and_lends_what_nobody_has(api):
    found = trial(api, "techniques", "kick", KICK | {"trained": True})
    rules = {"techniques": {"kick": KICK | {"trained": True}}}
    solution = solve(Game.duel(ABEL.but(techniques=["kick"]), BAKER, rules))
    plain = solve(Game.duel(ABEL, BAKER)).score
    assert (found["score"], found["without"]) == pytest.approx((solution.score, plain))
    assert found["lent"]
    assert found["uses"] == [pytest.approx(solution.summary.uses[0]["kick"]), 0]

    limp = trial(api, "conditions", "limp", {"actions": -2})
    assert limp["score"] < limp["without"] == pytest.approx(plain)


def test_a_defence_a_modifier_and_a_counter_are_tried_too(api):
    plain = solve(Game.duel(ABEL, BAKER)).score
    bonus = trial(api, "modifiers", "keen", {"to": ["strike"], "dice": 3})
    assert bonus["score"] != bonus["without"] == pytest.approx(plain)
    block = trial(api, "defences", "block", {"dice": 3})
    removed = solve(Game.duel(ABEL, BAKER, {"defences": {"block": False}})).score
    assert block["without"] == pytest.approx(removed)
    assert min(block["uses"]) > 0
    luck = trial(api, "counters", "luck", {"full": 2})
    assert (luck["score"], luck["without"], luck["lent"]) == (pytest.approx(plain), None, False)


def test_any_rulebook_is_read_back(api):
    drawn = [draw_game(seed, mechanics=True).rules for seed in range(12)]
    for rules in (*map(load_rules, rulebook_files()), load_rules({"base": "blank"}), *drawn):
        reading = api.post("/rules/reading", json=rules.changes()).json()
        assert {f"defences/{name}" for name in rules.defences} <= reading["sentences"].keys()


def test_an_example_is_ours_until_it_is_changed(api):
    examples = {one["name"]: one["rules"] for one in api.get("/rules/examples").json()}
    rules = examples["wrestling"]
    assert api.post("/rules/reading", json=rules).json()["name"] == "wrestling"
    rules["techniques"]["sweep"]["dice"] = 7
    tags = api.post("/rules/reading", json=rules).json()["tags"]
    names = ("grab", "break_grip", "pin", "sweep")
    assert [tags[f"techniques/{name}"] for name in names] == ["book", "reading", "house", "yours"]


def test_what_uses_a_row_is_named(api):
    rules = load_rules("wrestling").changes()
    api.put("/rules", json=rules)
    api.put("/fighters", json={"sheet": ABEL.but(skills={"wrestling": 6}).model_dump()})
    scene = {"sides": [[ABEL.but(techniques=["sweep"]).model_dump()], ["baker"]], "rules": rules}
    api.put("/scenes", json={"name": "Ring", "scene": scene})

    def users(table, name):
        return api.get("/rules/dependants", params={"table": table, "name": name}).json()

    assert users("skills", "wrestling")["fighters"] == ["abel"]
    assert users("conditions", "locked")["rules"] == ["arm lock"]
    assert not users("conditions", "locked")["removable"]
    swept = users("techniques", "sweep")
    assert (swept["scenes"], swept["removable"]) == (["Ring"], True)


def test_a_figure_that_is_left_out_can_be_amended_as_its_default(api):
    def amend(was, now):
        change = {"path": ["weapons", "knife", "reach"], "was": was, "now": now}
        return api.patch("/rules", json={"amendments": [change]}).json()

    assert amend(True, False)["weapons"]["knife"]["reach"] is False
    assert "reach" not in amend(False, True)["weapons"]["knife"]
