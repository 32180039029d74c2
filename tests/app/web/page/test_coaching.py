"""Practice, its review, drills and progress."""

import re

import pytest
from browsing import both_languages, click, play, press, saved, settle, start
from playwright.sync_api import expect

from randori.agents import appraise, solve
from randori.env.files import load_fighter, load_rules
from randori.env.play.fight import Fight
from randori.env.play.game import Game, Position
from randori.eval import coach


@both_languages
def test_a_practice_fight_through_to_its_review_and_a_drill(page, say):
    solve(Game.duel(*(load_fighter(name).but(health=4) for name in ("abel", "cossack"))))
    page.goto("/#/practice")
    for side in (0, 1):
        page.locator(".team").nth(side).get_by_role("button", name=say("Edit", "Изменить")).click()
        page.get_by_label(say("Full health", "Запас здоровья")).fill("4")
        page.keyboard.press("Enter")
    # The perfect opponent plays the same fight whatever the networks have learned.
    level = page.locator(".team.side1").get_by_role("combobox").first
    level.select_option(label=say("Perfect", "Безупречный"))
    click(page, say("Settings", "Настройки"))
    page.get_by_label(say("Seed of the dice", "Сид кубиков")).fill("3")
    page.keyboard.press("Enter")
    click(page, say("Start the fight", "Начать бой"))
    settle(page)

    press(page, "h")
    expect(page.locator(".move.hinted")).to_have_count(1)
    rethinks = 0
    while not (position := saved(page).position).is_over:
        # Two poor moves give the review something to say; good ones then end the fight soon.
        play(page, appraise(position).moves[-1 if rethinks < 2 else 0].move.action)
        if page.locator("[data-key=p]").count():
            assert saved(page).position == position
            rethinks += 1
            press(page, "p")
    assert rethinks

    page.keyboard.press("r")
    expect(page.locator(".costly")).to_have_count(rethinks)
    figures = page.locator(".split td").all_inner_texts()
    *parts, result = (float(text.replace("−", "-").replace(",", ".")) for text in figures)
    assert sum(parts) == pytest.approx(result)
    expect(page.locator(".chart circle:not(.unmarked)")).to_have_count(rethinks)

    click(page, say("Try again from here", "Переиграть с этого места"))
    settle(page)
    best = appraise(saved(page).position).moves[0].move.action

    page.get_by_role("link", name=say("Drills", "Задачи")).click()
    page.get_by_role("link", name=say("Your own mistakes", "Ваши ошибки")).click()
    page.locator(f"[data-action={best}]").click()
    expect(page.locator(".advice.best")).to_be_visible()
    page.get_by_role("link", name=say("Progress", "Прогресс")).click()
    expect(page.locator(".stat").first).to_contain_text(say("1fight", "1бой"))
    expect(page.locator(".stat").nth(2)).to_contain_text("1/1")


def test_a_drill_stays_through_a_reload_and_a_change_of_language(page):
    choked = Position.parse(Game.duel("abel", "guard"), "r3 A9b1 B9t1 B:throat:A")
    fight = Fight(choked).play("strike").roll(0).play("choke").roll(1).play("strike")
    coach.record_fight(fight, coach.review(fight, exact=True))
    page.goto("/#/progress")
    expect(page.locator(".rule-of-thumb")).to_contain_text("break free")
    expect(page.locator(".weaknesses li")).to_contain_text(["Escaping a choke"])

    page.goto("/#/drills/own_mistake")
    page.locator("[data-action=overpower]").wait_for()
    address = page.url
    page.reload()
    page.locator("[data-action=overpower]").dblclick()
    expect(page.locator(".advice.best li").first).to_contain_text("throat")
    click(page, "Русский")
    expect(page.locator(".decision")).to_contain_text("Вы — Абель")
    expect(page.locator(".ranking .chosen")).to_contain_text("Перебороть")
    assert page.url == address
    assert len(coach.load_progress().drills) == 1


def test_the_crib_sheet_of_a_fights_pairing_prints_alone(page):
    sheets = [[load_fighter(name).but(health=3).model_dump()] for name in ("judoka", "guard")]
    scene = {"sides": sheets, "rules": {"round_limit": 6}}
    fight = page.request.post("/api/fights", data={"scene": scene}).json()
    page.goto(f"/#/crib/{fight['id']}/1")
    expect(page.locator(".crib h2")).to_have_text(re.compile("Guard.*Judoka"))
    expect(page.locator(".crib li").first).to_be_visible()
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().strip() == page.locator(".crib").inner_text().strip()


def test_drills_progress_and_the_crib_sheet_follow_a_blank_book(page):
    rules = load_rules("two-actions").but(round_limit=4)
    page.request.put("/api/rules", data=rules.changes())
    page.goto("/#/drills")
    expect(page.locator(".themes h2")).to_have_count(len(coach.themes_under(rules)) + 2)
    page.get_by_role("link", name="What to spend, and when").click()
    page.locator("[data-action]").first.click()
    expect(page.locator(".advice")).to_contain_text(re.compile("[Tt]he score"))
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".stat").nth(2)).to_contain_text("/1")
    page.goto("/#/crib")
    expect(page.locator(".crib")).to_contain_text("“get up”", timeout=60_000)


def test_blunders_thought_better_of_are_one_costly_moment_even_after_a_reload(page):
    scene = {"position": "r3 A9b1 B9t1 B:throat:A"}
    settings = {"dice": "ask", "coach": "rethink", "auto_defence": True}
    seats = [{}, {"autopilot": True, "level": "perfect"}]
    solve(Game.duel("abel", "guard"))
    start(page, [["abel"], ["guard"]], mode="practice", scene=scene, settings=settings, seats=seats)
    for choked in (0, 0, 4):
        play(page, "strike")
        click(page, "Think again")
        page.reload()
        play(page, "overpower")
        for successes in (0, choked):
            page.locator(f".decision > .counts [data-successes='{successes}']").click()
            settle(page)
    page.keyboard.press("r")
    expect(page.locator(".costly")).to_have_count(1)
    expect(page.locator(".costly")).to_contain_text("rounds 3, 4 and 5")
    expect(page.locator(".chart circle.taken-back")).to_have_count(3)
    expect(page.locator(".rule-of-thumb")).to_contain_text("break free")
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".weaknesses li")).to_contain_text(["Escaping a choke"])
    expect(page.locator("[data-area=chokes] circle")).to_have_count(1)
    expect(page.locator("[data-area=grabs]")).to_contain_text("No such decisions")
    expect(page.locator(".today")).to_contain_text("One of your own mistakes is due")
