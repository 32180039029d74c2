"""What the page says names no key of a file and no command, and sends nobody to edit a file."""

import re

import places
import pytest
from fastapi.testclient import TestClient

from randori.app.web.server import create_app, open_services
from randori.env.files import load_fighter
from randori.env.words import LANGUAGES, catalogue

IDENTIFIER = re.compile(r"[a-z]+_[a-z]+|\b[a-z]{3,}\.[a-z]{3,}\b|`|^[a-z]+: ")
ADVICE = re.compile(
    r"(?i)rules file can|in a rules file|(mend|edit) (the file|it,)|give the rules|файле правил"
    r"|исправьте (файл|его)|укажите правила|\s--[a-z]|randori (train|eval|drill|balance|solve)"
)
# Where the messages that a request can meet are raised. A file's reader also quotes the file.
SOURCES = (
    "app/web",
    "app/session",
    "env/model",
    "env/play",
    "env/edits.py",
    "agents",
    "eval/coach",
)
READERS = ("env/files",)
# The rest is never said on the page, or only of what somebody has written in a file or a program.
ELSEWHERE = (
    *("page.api.", "api.", "refusal.by_row", "notation.", "record.", "serve."),
    *(
        "agent.illegal",
        "solver.budget",
        "registry.zip",
        "adapter.",
        "style.",
        "script",
        "bot.",
        "crib.s",
        "progress.",
    ),
    *("model.other_", "model.no_goals", "caution.free_wait", "caution.larger_is_worse"),
    *("must.be_an_effect", "rulebook.identifier", "rulebook.name_prefix"),
    *("rulebook.takes_turn_end", "rulebook.needs_number", "rulebook.failure_counts"),
)
SHEET = load_fighter("abel").model_dump(mode="json")


def codes_in(sources):
    paths = [places.ROOT / source for source in sources]
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.suffix == ".py"]
    text = "".join(file.read_text("utf-8") for file in files)
    whole = set(re.findall(r'"([a-z_]+(?:\.\w+)+)"', text))
    starts = tuple(re.findall(r'f"([a-z_]+\.[\w.]*)\{', text))
    return {code for code in catalogue("en") if code in whole or code.startswith(starts)}


def offenders(codes, pattern, language):
    words, found = catalogue(language), {}
    for code in codes:
        phrase = words.get(f"plain.{code}", words[code])
        forms = [phrase] if isinstance(phrase, str) else phrase
        for text in forms.values() if isinstance(forms, dict) else forms:
            if pattern.search(re.sub(r"\{[^{}]*\}", "X", text)) and not code.startswith(ELSEWHERE):
                found[code] = text
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_that_can_reach_the_page_is_plain(language):
    own = {code for code in catalogue("en") if code.startswith(("page.", "refusal.", "draft."))}
    said = own | codes_in(SOURCES)
    assert {"die.no_face", "scene.hold_out", "solver.too_large"} <= said
    assert offenders(said, IDENTIFIER, language) == {}
    assert offenders(said | codes_in(READERS), ADVICE, language) == {}


def test_every_plain_phrase_stands_in_for_a_message():
    words = catalogue("en")
    assert [code for code in words if code.startswith("plain.") and code[6:] not in words] == []


def amending(path, was, now):
    return "PATCH", "/rules", {"amendments": [{"path": path, "was": was, "now": now}]}


def starting(sheet=None, **keys):
    sides = [[SHEET | (sheet or {}), "judoka", "thug"], ["guard"]]
    return "POST", "/fights", {"scene": {"sides": sides, **keys}}


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        amending(["success_on"], 5, 9),
        amending(["explode_on"], None, 2),
        amending(["double_on"], None, 7),
        amending(["cancel_on"], None, 5),
        amending(["explode_on"], None, 999),
        amending(["weapons", "pike"], None, {"damage": 1, "close_penalty": 99}),
        amending(["skills", "weapon_on_floor"], None, 3),
        amending(["skills", "target_practice"], None, 3),
        amending(["techniques", "hip_toss"], None, {"skill": "belt_grip", "effects": ["topple"]}),
        amending(["techniques", "hip_toss"], None, {"effects": [{"give": "off_balance"}]}),
        amending(["techniques", "hip_toss"], None, {"effects": ["weapon_wound"]}),
        starting(goal={"hold_out": {"side": 1, "rounds": 200}}),
        starting(behind={"abel": ["judoka"], "judoka": ["thug"]}),
        starting({"weapon": "pike"}),
        starting({"techniques": ["arm_lock"]}),
    ],
)
def test_a_mistake_that_a_form_can_make_is_told_in_its_words(app, method, path, body, language):
    api = TestClient(app, base_url="http://127.0.0.1/api")
    refused = api.request(method, path, json=body, params={"lang": language}).json()
    assert refused["error"] == "invalid"
    assert not IDENTIFIER.search(refused["message"])
    assert not ADVICE.search(refused["message"])


def test_the_last_edit_of_a_technique_is_told_in_words(app):
    app.state.services = open_services()
    api = TestClient(app, base_url="http://127.0.0.1/api")
    throw = {
        "needs": ["throat_grip", "not target_off_balance"],
        "terms": ["throat_clothing"],
        "effects": [{"weapon_wound": -1}, {"give": "off_balance"}, "get_free"],
    }
    api.put("/rules", json={"conditions": {"off_balance": {}}, "techniques": {"throw": throw}})
    english, russian = (api.get(f"/balance?lang={one}").json()["last_edit"] for one in LANGUAGES)
    assert "(successes + weapon damage − 1)" in " ".join(english)
    assert "_" not in " ".join(english + russian)
