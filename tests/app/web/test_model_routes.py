"""The user's own models, through the API."""

import io
import zipfile

import numpy as np
import pytest
from fastapi.testclient import TestClient

from randori.agents.adapters.exported import ExportedCard, ExportedPolicy
from randori.app.web.server import create_app
from randori.env import Rules
from randori.env.gym.observers import Observer, SceneBounds

DUEL = {"sides": [["cossack"], ["abel"]]}


def always(action, path):
    """An exported policy that rates one action above the rest."""
    observer = Observer.of(Rules(), SceneBounds(), 0, False)
    bias = np.array([name == action for name in observer.actions], np.float32)
    card = ExportedCard(observer=observer, activations=(), masked=True, algorithm="PPO", steps=0)
    weight = np.zeros((len(observer.features), len(bias)), np.float32)
    ExportedPolicy(card, [(weight, bias)]).save(path)
    return path.read_bytes()


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://127.0.0.1")


def add(client, content, filename):
    return client.post("/api/models/import", content=content, params={"filename": filename})


@pytest.mark.parametrize("action", ["approach", "strike"])
def test_a_kept_model_makes_the_npcs_move(client, tmp_path, action):
    assert add(client, always(action, tmp_path / "m"), "mine.safetensors").json()["name"] == "mine"
    answer = client.post("/api/npc-move", json={"scene": DUEL, "model": "mine"}).json()
    assert answer["move"]["action"] == action


def test_no_model_is_replaced_and_none_leaves_its_folder(client, tmp_path):
    one, other = (always(action, tmp_path / action) for action in ("approach", "strike"))
    given = [(one, "a.safetensors"), (other, "A.safetensors"), (one, "a"), (one, "../../b:c.bin")]
    names = [add(client, *pair).json()["name"] for pair in given]
    assert names == ["a", "A 2", "a", "b-c"]
    assert sorted(client.get("/api/library").json()["models"]) == ["A 2", "a", "b-c"]
    asked = client.post("/api/npc-move", json={"scene": DUEL, "model": "../models/a"})
    assert asked.json()["error"] == "no_model"


def test_what_is_no_model_is_refused_with_the_reason(client, tmp_path):
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("policy.pth", "")
    assert "randori.training.export" in add(client, saved.getvalue(), "ppo.zip").text
    assert "damaged" in add(client, always("strike", tmp_path / "m")[:-4], "cut").text
    assert add(client, b"", "empty").status_code == 422
    assert client.get("/api/library").json()["models"] == []


def test_the_level_stands_in_where_a_model_cannot_play_and_the_fight_says_why(client, tmp_path):
    add(client, always("approach", tmp_path / "m"), "mine")
    own, person = {"autopilot": True, "model": "mine"}, {"autopilot": False}

    def begin(scene, *seats):
        return client.post("/api/fights", json={"scene": scene, "mode": "table", "seats": seats})

    duel = begin(DUEL, own, person).json()
    assert (duel["stand_ins"], duel["proposal"]["action"]) == ({}, "approach")
    group = begin({"sides": [["cossack"], ["abel", "baker"]]}, own, person, person).json()
    assert list(group["stand_ins"]) == ["0"]
    assert group["proposal"]
    client.delete("/api/models", params={"name": "mine"})
    again = client.get(f"/api/fights/{duel['id']}").json()
    assert "no model named" in str(again["stand_ins"]["0"])
    assert again["proposal"]
