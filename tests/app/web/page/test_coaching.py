"""Practice, its review, drills and progress."""

import pytest
from browsing import both_languages, click, play, press, saved, settle
from playwright.sync_api import expect

from randori.agents import appraise, solve
from randori.env.files import load_fighter
from randori.env.play.game import Game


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
    page.get_by_label(say("Seed of the dice", "Зерно случайности")).fill("3")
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
