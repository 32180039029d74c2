"""Entering the rest of a rulebook, with no file."""

import pytest
from browsing import both_languages, click, section
from playwright.sync_api import expect

from randori.agents import solve
from randori.env.files import load_fighter, load_rules
from randori.env.folders import data_folder
from randori.env.play.game import Game

pytestmark = pytest.mark.usefixtures("no_odds")


def kept():
    return load_rules(data_folder() / "rules.json")


def form(page):
    return page.locator("dialog").last


def save(page, left_open=0):
    click(form(page), "Save")
    expect(page.locator("dialog")).to_have_count(left_open)


def group(page, name):
    return form(page).get_by_role("group", name=name, exact=True)


def add(page, name, *choices):
    for choice in choices:
        group(page, name).locator("select").last.select_option(label=choice)


def begin(page, table, button, name):
    section(page, table)
    click(page, button)
    form(page).get_by_label("Name").fill(name)


def test_a_condition_and_a_technique_are_built_read_back_and_tried(page):
    page.request.put("/api/rules", data={"round_limit": 2})
    page.goto("/#/rules/conditions")
    box = page.locator("dialog")
    click(page, "New condition")
    box.get_by_label("Name").fill("Dazed")
    box.get_by_label("Dice to defences").fill("-3")
    expect(box.locator(".read-back")).to_contain_text("Dazed: no technique gives it")
    save(page)

    section(page, "techniques")
    click(page, "New technique")
    box.get_by_label("Name").fill("Throw")
    expect(box.locator(".read-back")).to_contain_text("already means something")
    box.get_by_label("Name").fill("Head butt")
    box.get_by_label("In Russian").first.fill("Удар головой")
    box.get_by_label("Add a requirement").select_option(label="the two are in contact")
    add(page, "The fighter rolls", "athletics")
    add(page, "The opponent may defend with", "dodge")
    for effect in ("the opponent gains the condition …", "the opponent loses … health"):
        box.get_by_label("Add an effect").first.select_option(label=effect)
    box.get_by_label("How much").fill("12")
    page.keyboard.press("Tab")
    expect(box.locator(".read-back")).to_contain_text("“Dazed” and the opponent loses 12 health.")
    expect(box.locator(".trial[aria-busy=false] table")).to_have_count(2)
    figures = box.locator(".trial td").all_text_contents()
    save(page)

    butt = kept().techniques["head_butt"]
    assert (butt.skill, butt.effects) == ("athletics", (("give", "dazed"), ("hurt", 12)))
    without, now = (solve(Game.duel("abel", "cossack", r)) for r in ({"round_limit": 2}, kept()))
    assert figures[:2] == [f"{without.score:.1f}", f"{now.score:.1f}"]
    assert figures[3] == f"{now.summary.uses[0]['head_butt']:.2f}" != "0.00"
    expect(page.locator("#techniques li", has_text="Head butt").locator(".tag")).to_have_text(
        "yours"
    )

    section(page, "conditions")
    click(page, "Delete: Dazed")
    expect(box).to_contain_text("Other rules name it: Head butt.")
    page.keyboard.press("Escape")
    section(page, "techniques")
    click(page, "Delete: Choke")
    expect(page.locator("#techniques")).to_contain_text("Removed from your rules.")
    assert "choke" not in kept().techniques
    click(page, "Undo")
    # A button takes no second click while it is busy with the first.
    expect(page.locator("#techniques")).not_to_contain_text("Removed from your rules.")
    click(page, "Undo")
    expect(page.locator("#techniques")).not_to_contain_text("Head butt")
    assert "choke" in kept().techniques


def test_figures_are_set_an_example_is_added_and_a_sheet_uses_it(page):
    page.goto("/#/rules/dice")
    page.locator("#setting-contest").select_option(label="Successes cancel")
    page.get_by_label("Exploding dice").fill("6")
    section(page, "clothing")
    page.get_by_label("Clothed: Damage soaked").fill("1")
    section(page, "weapons")
    page.get_by_label("Knife: Strikes from apart").uncheck()
    section(page, "wounds")
    click(page, "Add a wound penalty")
    save(page)
    section(page, "book")
    click(page, "Rulebooks")
    click(page, "More wrestling")
    expect(page.locator("dialog")).to_contain_text("Arm lock: added")
    click(page, "Add to my rules")
    expect(page.locator("#techniques li", has_text="Sweep").locator(".tag")).to_have_text("house")
    section(page, "techniques")
    click(page, "Edit: Sweep")
    page.get_by_text("Penalties, armour").click()
    page.get_by_label("Only for fighters").check()
    save(page)
    rules = kept()
    assert (rules.contest, rules.explode_on, rules.wounded) == ("opposed", 6, {50: 1})
    assert (rules.clothing["clothed"].soak, rules.weapons["knife"].reach) == (1, False)
    expect(page.locator(".cautions")).to_contain_text("Sweep: nobody can use it.")

    page.goto("/#/fighters")
    click(page, "Edit a copy: Abel")
    page.get_by_label("Wrestling").fill("8")
    page.get_by_label("Sweep").check()
    page.get_by_label("Off balance").check()
    save(page)
    sheet = load_fighter(data_folder() / "fighters.json", rules)
    assert (sheet.skills, sheet.techniques) == ({"wrestling": 8}, ("sweep",))
    assert sheet.conditions == ("off_balance",)


def test_a_whole_chapter_is_entered_from_a_blank_book(page):
    page.goto("/#/rules")
    click(page, "Start a blank book")
    expect(page.locator("aside")).to_contain_text("Nobody can do anything yet")
    begin(page, "skills", "Add a skill", "Strength, Blades, Body")
    save(page)
    page.get_by_label("Body A sheet without").select_option(label="nothing (required)")
    begin(page, "weapons", "Add a weapon", "sword")
    save(page)
    section(page, "turns")
    page.get_by_label("Rounds until a draw").fill("2")

    # The counter, the defence and the condition are each made without leaving the technique.
    begin(page, "techniques", "New technique", "Cut")
    add(page, "Possible when", "the two are in contact")
    form(page).get_by_label("Quick").check()
    add(page, "The fighter rolls", "strength", "blades")
    add(page, "If it succeeds", "the opponent loses health (successes + …)")
    expect(page.locator(".read-back")).to_contain_text("A quick technique must cost something")
    add(page, "It costs", "New counter…")
    form(page).get_by_label("Name").fill("Actions")
    form(page).get_by_label("It is refilled").select_option(label="as each round begins")
    save(page, left_open=1)
    click(group(page, "Successes needed"), "Remove: 1")
    add(page, "Successes needed", "the opponent's body", "a number")
    group(page, "Successes needed").locator("input").fill("-2")
    add(page, "The opponent may defend with", "New defence…")
    form(page).get_by_label("Name").fill("Parry")
    add(page, "The fighter rolls", "blades")
    add(page, "It costs", "Actions")
    save(page, left_open=1)
    form(page).get_by_label("It has a critical").check()
    add(page, "On a critical, also", "the opponent gains the condition …")
    form(page).get_by_label("Name").fill("Bleeding")
    form(page).get_by_label("Dice to defences").fill("-1")
    save(page, left_open=1)
    expect(page.locator(".read-back")).to_contain_text("also the opponent gains the condition")
    expect(page.locator(".trial[aria-busy=false] table")).to_have_count(2)
    figures = page.locator(".trial td").all_text_contents()
    save(page)

    sheet = {"weapon": "sword", "skills": dict.fromkeys(kept().skills, 5)}
    duel = Game.duel(*({"name": name, **sheet} for name in "AB"), kept())
    assert figures[:2] == ["50.0", f"{solve(duel).score:.1f}"]
    assert figures[3] != "0.00"

    begin(page, "modifiers", "New modifier", "Low guard")
    add(page, "It changes the rolls of", "Parry")
    add(page, "Only against", "Cut")
    add(page, "Only when", "the fighter is prone")
    save(page)
    expect(page.locator("#modifiers")).to_contain_text(
        "+1 die to “Parry” against “Cut”, when the fighter is prone."
    )
    section(page, "approach")
    click(page, "Edit: Approach")
    add(page, "It costs", "Actions")
    save(page)
    page.get_by_role("button", name="Edit: Intercept").dblclick()
    expect(form(page).get_by_label("Name")).to_be_focused()
    add(page, "The fighter rolls", "blades")
    add(page, "If it succeeds", "the opponent falls")
    save(page)
    section(page, "clothing")
    page.get_by_label("Clothed: Dice to soak").fill("1")
    click(page, "Edit: Soak roll")
    form(page).locator("select").select_option(label="body")
    save(page)
    section(page, "wounds")
    page.get_by_label("Health lost for each die").fill("3")
    page.keyboard.press("Tab")
    expect(page.get_by_text("for each 3 health lost")).to_be_visible()

    one_action = {"actions": 1}
    cut = {
        "needs": ["contact"],
        "skill": "strength + blades",
        "effects": ["wound"],
        "spend": one_action,
        "label": {"en": "Cut"},
        "defences": ["parry"],
        "quick": True,
        "threshold": "target_body - 2",
        "critical": {"at": 3, "effects": [{"give": "bleeding"}]},
    }
    low = {"to": "parry", "against": "cut", "when": "prone", "dice": 1}
    assert kept() == load_rules(
        {
            "base": "blank",
            "round_limit": 2,
            "skills": {"strength": 0, "blades": 0, "body": None},
            "weapons": {"sword": {"damage": 1}},
            "clothing": {"clothed": {"soak_dice": 1}},
            "counters": {"actions": {"full": 2, "refill": "round", "label": {"en": "Actions"}}},
            "techniques": {
                "cut": cut,
                "approach": {"spend": one_action},
                "intercept": {"skill": "blades", "effects": ["topple"]},
            },
            "defences": {
                "parry": {"skill": "blades", "spend": one_action, "label": {"en": "Parry"}}
            },
            "conditions": {"bleeding": {"defences": -1, "label": {"en": "Bleeding"}}},
            "modifiers": {"low_guard": low | {"label": {"en": "Low guard"}}},
            "soak_roll": "body",
            "wound_step": 3,
        }
    )
    page.get_by_label("Search the rules").fill("low guard")
    expect(page.locator(".sections li:visible strong")).to_have_text(["Low guard"])


def test_a_blank_book_s_skill_is_deleted_from_its_sheets_too(page):
    page.request.put("/api/rules", data={"base": "blank", "skills": {"dodge": 0, "wits": None}})
    sheet = {"name": "Ira", "dodge": 2, "skills": {"wits": 4}}
    assert page.request.put("/api/fighters", data={"sheet": sheet}).ok
    page.goto("/#/rules/skills")

    def skills():
        return kept().skills, load_fighter(data_folder() / "fighters.json", kept()).all_skills

    for label, left in (("Wits", ({"dodge": 0}, {"dodge": 2})), ("Dodge", ({}, {}))):
        click(page, f"Delete: {label}")
        click(form(page), "Delete")
        expect(page.locator("#skills")).not_to_contain_text(label)
        assert skills() == left
    for label in ("Dodge", "Wits"):
        click(page, "Undo")
        expect(page.locator("#skills")).to_contain_text(label)
    assert skills() == ({"dodge": 0, "wits": None}, {"dodge": 2, "wits": 4})


def test_what_is_shipped_is_removed_and_put_back_and_a_base_is_changed_and_back(page):
    ira = load_fighter("abel").but(name="Ira").model_dump(mode="json")
    page.request.put("/api/fighters", data={"sheet": ira})
    page.goto("/#/rules")
    for name, label in (("weapons", "Sabre"), ("clothing", "Oiled"), ("approach", "Intercept")):
        section(page, name)
        click(page, f"Delete: {label}")
        expect(page.get_by_role("button", name=f"Restore the default: {label}")).to_be_visible()
    section(page, "defences")
    click(page, "Delete: Block")
    click(form(page), "Delete")
    expect(page.locator("#defences")).to_contain_text("Removed from your rules.")
    section(page, "weapons")
    click(page, "Restore the default: Sabre")
    expect(page.get_by_label("Sabre: Damage")).to_have_value("3")
    gone = {"clothing": "oiled", "techniques": "intercept", "defences": "block"}
    before = kept()
    assert before.changes() == {table: {name: False} for table, name in gone.items()}

    section(page, "book")
    click(page, "Start a blank book")
    expect(form(page)).to_contain_text("They are kept as they are")
    click(page, "Replace my rules")
    expect(page.get_by_text("from a blank book")).to_be_visible()
    assert kept() == load_rules({"base": "blank"})
    click(page, "Undo")
    expect(page.get_by_text("from a blank book")).to_have_count(0)
    assert kept() == before
    assert page.request.get("/api/library").json()["fighters"] == [ira]


@both_languages
def test_search_finds_a_rule_by_the_words_that_players_use(page):
    page.goto("/#/rules")
    for words, selector in (
        (("armour", "Armor", "броня", "доспехи"), "#clothing"),
        (("exploding", "взрывающиеся кубики", "взрыв"), "#setting-explode_on"),
        (("parry", "парирование", "парировать"), "#defences"),
    ):
        for word in words:
            page.locator("input[type=search]").fill("qqq")
            expect(page.locator(".sections > :visible")).to_have_class("empty")
            page.locator("input[type=search]").fill(word)
            expect(page.locator(selector)).to_be_in_viewport()
            expect(page.locator("#setting-breath")).to_be_hidden()


def test_unsaved_typing_is_not_lost_without_a_question(page):
    page.goto("/#/home")
    page.get_by_role("link", name="Rules").first.click()
    question = page.get_by_role("dialog", name="Leave without saving?")

    def stay():
        click(question, "Keep editing")
        expect(question).to_have_count(0)

    begin(page, "counters", "New counter", "Luck")
    for _ in range(3):
        page.keyboard.press("Escape")
        expect(question).to_be_visible()
        page.keyboard.press("Escape")
        expect(question).to_have_count(0)
    page.go_back()
    stay()
    expect(page).to_have_url("/#/rules/counters")
    with page.expect_event("dialog", lambda asked: asked.dismiss() or True) as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    expect(form(page).get_by_label("Name")).to_have_value("Luck")
    click(form(page), "Close")
    click(question, "Discard it")
    expect(page.locator("dialog")).to_have_count(0)

    # A figure that is out of range cannot be saved as its field is left.
    section(page, "dice")
    page.locator("#setting-sides").fill("1000")
    section(page, "skills")
    stay()
    section(page, "skills")
    click(question, "Discard it")
    expect(page.locator("#skills")).to_be_visible()
    expect(page.locator("#setting-sides")).to_have_value("6")


def test_lines_to_read_aloud_are_written_checked_and_kept_through_a_rename(page):
    rules = {"weapons": {"claws": {"damage": 2}}, "conditions": {"winded": {"actions": -1}}}
    page.request.put("/api/rules", data=rules)
    page.goto("/#/rules/weapons")
    click(page, "Lines to read aloud: claws")
    attack = form(page).get_by_label("When a fighter attacks with it")
    attack.fill("{bear} rears up.")
    click(form(page), "Save")
    expect(form(page).get_by_role("alert")).to_contain_text("attacks with it: its only blanks")
    attack.fill("{actor} rears up.")
    form(page).get_by_label("The same in Russian").first.fill("{actor} встаёт на дыбы.")
    save(page)
    click(page, "Rename: claws")
    form(page).get_by_role("textbox").fill("paws")
    page.keyboard.press("Enter")
    click(page, "Lines to read aloud: paws")
    expect(attack).to_have_value("{actor} rears up.")
    page.keyboard.press("Escape")

    for table, name, label in (
        ("conditions", "Winded", "When it is over"),
        ("defences", "Dodge", "When it is chosen"),
        ("techniques", "Grab", "When it misses or is defended"),
    ):
        section(page, table)
        click(page, f"Edit: {name}")
        form(page).locator("summary").click()
        form(page).get_by_label(label).fill("{actor} sighs.")
        save(page)
    rules, sighs = kept(), {"en": "{actor} sighs."}
    assert rules.weapons["paws"].narration_attempt.keys() == {"en", "ru"}
    assert rules.conditions["winded"].narration_end == sighs
    assert rules.defences["dodge"].narration_attempt == sighs
    assert rules.techniques["grab"].narration_failure == sighs
