"""A running fight."""

from pathlib import Path

from browsing import both_languages, click, play, press, saved, settle, start
from playwright.sync_api import expect


@both_languages
def test_the_rulebook_examples_at_the_table_with_typed_dice(page, say):
    page.goto("/#/table")
    for side, name in enumerate((say("Abel", "Абель"), say("Baker", "Бейкер"))):
        page.locator(".team").nth(side).get_by_label(say("Replace", "Заменить")).click()
        page.locator("dialog .sheet", has_text=name).click()
    page.locator(".team.side1").get_by_role("combobox").first.select_option(index=0)
    click(page, say("Earlier: Abel", "Раньше: Абель"))
    click(page, say("Start the fight", "Начать бой"))

    def roll(terms, dice, successes):
        expect(page.locator(".decision .term b")).to_have_text(terms)
        expect(page.locator(".decision .die")).to_have_count(dice)
        press(page, str(successes))

    caption = page.locator(".caption")
    expect(caption).to_have_text(say("Apart", "На дистанции"))
    play(page, "approach")
    play(page, "intercept")
    roll(["4"], 4, successes=2)
    expect(page.locator(".plate.side1 .token")).to_have_count(1)
    play(page, "dodge")
    roll(["7", "−2"], 5, successes=1)
    expect(caption).to_have_text(say("In contact", "В контакте"))

    play(page, "grab")
    roll(["8"], 8, successes=2)
    # Neither defence has dice, so nobody is asked.
    expect(page.locator(".log")).to_contain_text(
        say("4 − 2 (successes) − 2 (tokens) = 0 dice", "4 − 2 (успехи) − 2 (жетоны) = 0К")
    )
    expect(page.locator(".plate.side1 .token")).to_have_count(0)
    play(page, "break_grip")
    roll(["4"], 4, successes=1)
    roll(["8", "−1", "−2"], 5, successes=1)
    expect(caption).to_have_text(say("Grip on the body", "Захват за корпус"))
    assert str(saved(page).position) == "r2 A12 B12t1 A:body:B turn:A"


def test_the_first_npc_move_takes_three_clicks_and_a_double_click_plays_it_once(page):
    page.goto("/")
    page.locator(".door", has_text="GM's table").click()
    click(page, "Start the fight")
    expect(page.locator(".proposal .narration")).to_contain_text("Guard")
    # The pause lets the next question arrive before the second click does.
    page.get_by_role("button", name="Accept").dblclick(delay=150)
    settle(page)
    fight = saved(page)
    assert fight.game.names[fight.steps[0].before.mover] == "Guard"
    assert fight.notes["session"]["revision"] == 1


def test_a_stale_tab_catches_up_and_a_reload_loses_nothing(page, context):
    start(page, [["abel"], ["baker"]])
    stale = context.new_page()
    stale.goto(page.url)
    settle(stale)
    play(page, "approach")
    play(stale, "approach")
    expect(stale.locator(".notice")).to_contain_text("Nothing was played twice")
    page.reload()
    for tab in (page, stale):
        expect(tab.locator(".step")).to_have_text(["abel: approach"])


def test_the_gm_runs_a_group_while_players_watch(page, context):
    sides = [["abel", "judoka", "boxer", "cossack"], ["guard", "guard", "thug"]]
    start(page, sides, scene={"order": [4, 5, 6, 0, 1, 2, 3]})
    with context.expect_page() as opened:
        page.get_by_role("link", name="Players' view").click()
    players = opened.value

    click(page, "A foe joins")
    page.locator("dialog .sheet", has_text="Cutthroat").click()
    expect(players.locator(".picture .plate")).to_have_count(8)
    expect(players.locator(".plate.side1 .score")).to_have_count(0)
    expect(players.locator(".plate.side0 .score")).to_have_count(4)

    page.locator(".picture .plate", has_text="judoka").first.click()
    page.get_by_label("Health", exact=True).fill("3")
    page.get_by_role("combobox", name="thug").select_option(label="Holds the throat")
    page.get_by_label("Note for your log").fill("An old wound")
    click(page, "Apply")
    expect(page.locator(".grip.throat")).to_have_count(1)
    expect(page.locator(".log")).to_contain_text("An old wound")
    expect(players.locator(".grip.throat")).to_have_count(1)
    expect(players.locator(".log")).not_to_contain_text("An old wound")

    click(page, "Edit: guard 2")
    click(page, "Flees the fight")
    expect(page.locator(".sidelines li")).to_have_count(1)
    press(page, "z")
    expect(page.locator(".sidelines li")).to_have_count(0)
    press(page, "y")

    click(page, "Settings")
    page.get_by_role("combobox", name="Dice").select_option(label="The app rolls for everyone")
    page.get_by_label("obvious defences").check()
    click(page, "Save")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "a")
    fight = saved(page)
    assert fight.position.status("judoka").health <= 3
    assert fight.position.status("guard 2").out == "fled"
    assert fight.game.sides[fight.position.mover] == 0
    assert len(fight.steps) > 3
    expect(page.locator(".perils tbody tr")).to_have_count(8)
    expect(page.locator(".forecast .badge")).to_have_text("estimate")

    click(page, "Export")
    with page.expect_download() as download:
        page.get_by_role("link", name="Log for players").click()
    assert "An old wound" not in Path(download.value.path()).read_text(encoding="utf-8")
