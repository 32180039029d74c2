"""The strategy map in the JSON API."""

import time

from randori.env import Game
from randori.eval import strategy_map

SCENE = {"sides": [["judoka"], ["guard"]], "rules": {"round_limit": 3}}


def ask(api, path, **question):
    while (answer := api.post(path, json={"scene": SCENE} | question)).json().get("ready") is False:
        time.sleep(0.01)
    return answer


def test_a_map_and_its_cell_are_the_librarys(api):
    question = {"side": 1, "situation": "held", "agent": "grappler"}
    game = Game.duel("judoka", "guard", SCENE["rules"])
    expected, found = strategy_map(game, **question), ask(api, "/map", **question).json()["map"]
    assert found["data"]["cost"] == expected.cost.tolist()
    assert len(found["grids"]) == 2
    assert len(found["situations"]) == 7
    cell = ask(api, "/map/cell", **question, health=3, enemy_health=9).json()["cell"]
    assert cell["position"] == str(expected.at(3, 9))
    assert cell["moves"][0]["action"] == expected.best[2, 8]


def test_a_request_cannot_name_a_file_for_its_agent(api, tmp_path):
    (bot := tmp_path / "bot.yaml").write_text("lines: [{do: strike}]")
    for key in ("agent", "model"):
        assert ask(api, "/map", **{key: str(bot)}).status_code == 422


def test_too_large_a_duel_is_refused_in_the_pages_words(api, monkeypatch):
    monkeypatch.setenv("RANDORI_MEMORY_MB", "1")
    scene = SCENE | {"rules": {"round_limit": 199}}
    cell = ask(api, "/map/cell", scene=scene, health=1, enemy_health=1)
    for answer in (ask(api, "/map", scene=scene), cell):
        assert answer.status_code == 422
        assert "no strategy map" in answer.text
        assert "RANDORI" not in answer.json()["message"]
