"""Count the GM's clicks and keys in a round of four against four with real dice.

    python benchmarks/inputs.py [--fights 5] [--rounds 3]

It drives the real page in Chromium, by the shortest way that the page offers. People run the party
and play as the tactician does, the GM accepts every proposal for the foes, and all dice are real.
The other settings are those that the page starts with. The dice are seeded.
"""

import argparse
import os
import shutil
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import uvicorn
from playwright.sync_api import Page, sync_playwright
from scipy import stats

from randori.agents import load_agent
from randori.app.web.server import create_app
from randori.env import Fight, Position

SIDES = [["abel", "judoka", "boxer", "cossack"], ["guard", "guard", "thug", "cutthroat"]]
DEFAULTS = "import('/static/js/parts/settings.js').then((it) => it.defaultSettings('table'))"


class GameMaster:
    """A GM at the page, who counts each input."""

    def __init__(self, page: Page, folder: Path, seed: int, changed: dict[str, object]) -> None:
        self.page, self.seed, self.inputs = page, seed, 0
        request = {"scene": {"sides": SIDES}, "seed": seed}
        request["settings"] = page.evaluate(DEFAULTS) | changed
        id_ = page.request.post("/api/fights", data=request).json()["id"]
        self.address, self.file = f"/api/fights/{id_}", folder / "fights" / f"{id_}.json"
        page.goto(f"/#/fight/{id_}")
        page.reload()

    def play(self, rounds: int) -> float:
        """Play that many rounds, and give the inputs in each, on average."""
        while True:
            self.page.locator(".fight[aria-busy=false]").wait_for()
            fight = Fight.load(self.file)
            position = fight.position
            if position.is_over or position.round > rounds:
                return self.inputs / min(position.round, rounds)
            with self.page.expect_response(lambda reply: reply.request.method == "POST"):
                self._answer(position, len(fight.steps))

    def _answer(self, position: Position, step: int) -> None:
        page = self.page
        if position.needs_roll:
            return self._click(f".decision .counts > :nth-child({self._roll(position, step) + 1})")
        if proposal := page.request.get(self.address).json()["proposal"]:
            after = position.play(proposal["action"], proposal["target"])
            card, plain = ".proposal", ".decision .primary"
        else:
            rng = np.random.default_rng([self.seed, step, 0])
            move = load_agent("tactician").choose(position, rng)
            after, plain = position.play(move), f"[data-action={move.action}]"
            card = f".entry:has({plain})"
            direct = f'[data-aim="{move.action} {move.target}"]'
            if page.locator(direct).count():
                return self._click(direct)
            tab = f'[data-keep="target {move.target}"][aria-pressed=false]'
            if page.locator(tab).count():
                self._click(tab)
        if after.needs_roll:
            both = f'{card} [data-successes="{self._roll(after, step + 1)}"]'
            if page.locator(both).count():
                return self._click(both)
        return self._click(plain)

    def _roll(self, position: Position, step: int) -> int:
        odds = position.odds()
        return int(np.random.default_rng([self.seed, step, 2]).choice(len(odds), p=odds))

    def _click(self, selector: str) -> None:
        self.inputs += 1
        self.page.locator(selector).click()


@contextmanager
def opened(folder: Path) -> Iterator[Page]:
    os.environ["RANDORI_DATA"] = str(folder)
    server = uvicorn.Server(uvicorn.Config(create_app(), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener, sync_playwright() as playwright:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            chromium = shutil.which("chromium") or shutil.which("chromium-browser")
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            page = browser.new_page(base_url=address, locale="en", reduced_motion="reduce")
            page.set_default_timeout(120_000)
            page.add_init_script("localStorage.setItem('randori.pace', '\"instant\"')")
            # The forecast takes no input, and most of the time.
            page.route("**/forecast?*", lambda route: route.abort())
            page.goto("/")
            yield page
        finally:
            server.should_exit = True
            thread.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--fights", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=3, help="from the start of each fight")
    options = parser.parse_args()
    counts = []
    with tempfile.TemporaryDirectory() as folder, opened(Path(folder)) as page:
        for seed in range(options.fights):
            gm = GameMaster(page, Path(folder), seed, {"dice": "ask"})
            counts.append(gm.play(options.rounds))
            end = Fight.load(gm.file).position
            print(f"Fight {seed}: {counts[-1]:.2f} inputs a round, up to {end}", flush=True)
    if len(counts) > 1:
        margin = stats.t.ppf(0.975, len(counts) - 1) * stats.sem(counts)
        print(f"Sampled: {np.mean(counts):.1f} ± {margin:.1f} inputs a round (95% interval)")


if __name__ == "__main__":
    main()
