"""What the tests of the page do again and again. Their fixtures are in app/web/page/conftest.py."""

import pytest

from randori.env.folders import data_folder
from randori.env.play.fight import Fight

both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def start(page, sides, **request):
    scene = {"sides": sides, **request.pop("scene", {})}
    fight = page.request.post("/api/fights", data={"scene": scene, "seed": 1, **request}).json()
    # The last fight stays on the screen until the next has loaded.
    page.locator(".fight").evaluate_all("all => all.forEach(one => one.ariaBusy = 'true')")
    page.goto(f"/#/fight/{fight['id']}")
    settle(page)


def settle(page):
    page.locator(".fight[aria-busy=false]").wait_for()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def section(page, name):
    """Open a section of the Rules screen."""
    page.locator(f".contents [data-goes-to={name}]").click()


def play(page, action):
    page.locator(f"[data-action={action}]").click()
    settle(page)


def saved(page):
    return Fight.load(data_folder() / "fights" / f"{page.url.rpartition('/')[2]}.json")


_PICTURE_FAULTS = """async () => {
  for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const box = (one) => one.getBoundingClientRect();
  const told = (one) => `${one.getAttribute("class")} ${one.textContent}`;
  // The box of a text has room above and below its letters.
  const slack = (...some) => (some.some((one) => one.tagName === "text") ? 3.5 : 1);
  const shared = (a, b, from, to) =>
    Math.min(box(a)[to], box(b)[to]) - Math.max(box(a)[from], box(b)[from]);
  const covers = (a, b) =>
    shared(a, b, "left", "right") > 1 && shared(a, b, "top", "bottom") > slack(a, b);
  const clashes = (some) => some.flatMap((a, at) =>
    some.slice(at + 1).filter((b) => covers(a, b)).map((b) => `${told(a)} covers ${told(b)}`));
  const outside = (some, frame) => some
    .filter((one) => box(one).width > 0 && (
      shared(one, frame, "left", "right") < box(one).width - 1 ||
      shared(one, frame, "top", "bottom") < box(one).height - slack(one)))
    .map((one) => `${told(one)} sticks out`);
  const canvas = document.querySelector(".picture > svg");
  const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  return [
    ...clashes(all(canvas, ".backing")),
    ...outside(all(canvas, ".backing"), canvas),
    ...all(canvas, ".plate").flatMap((plate) => {
      const marks = all(plate, ":scope > :not(title, .backing, .health)");
      return [...clashes(marks), ...outside(marks, plate.querySelector(".backing"))];
    }),
    ...all(canvas, "text").filter((one) => size(one) < 10.9).map((one) => `${told(one)} is small`),
  ];
}"""


def picture_faults(page):
    """What in the picture covers something, sticks out of its plate or is too small to read."""
    return page.evaluate(_PICTURE_FAULTS)


def unfold(page, name):
    """Open the fields under a fighter's row in the setup."""
    page.get_by_role("article", name=name, exact=True).locator("[data-tool=more]").click()
    return page.locator(".member-state")
