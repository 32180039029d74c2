"""Errors and warnings in both languages, each provoked at its source."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from randori.app.web import refusals
from randori.app.web.server import create_app
from randori.app.wording import Wording
from randori.env.files import load_fighter

ABEL = load_fighter("abel").model_dump()
# Three fighters, so that no solve starts in the background.
SCENE = {"sides": [["abel", "judoka"], ["baker"]]}
SPEAR = {"damage": 2, "close_penalty": 4}
HEADER = "имя;ближний бой;уворот;атлетика;акробатика"


def no_workbook():
    """A zip such as a Word file is."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
    return content.getvalue()


def roster(content):
    return lambda api: api.post("/fighters/import", params={"filename": "a.csv"}, content=content)


def rules(content):
    return lambda api: api.post("/rules/import", params={"filename": "a.yaml"}, content=content)


def asked(route="/position", **body):
    return lambda api: api.post(route, json={"scene": SCENE} | body)


def duel(**sheet):
    return asked(scene={"sides": [[ABEL | sheet], ["abel"]]})


FAULTS = [
    (roster(f"{HEADER}\nА;1;1;1;1\nБ;1;77;1;1"), "строка 3"),
    (roster(f"{HEADER}\nА;1;;1;1"), "не заполнено поле «уворот»"),
    (roster(f"{HEADER};оружие\nА;1;1;1;1;сабл"), "Может быть, «сабля»?"),
    (roster("имя;ближний бой;уворот"), "атлетика, акробатика"),
    (roster(no_workbook()), "Сохраните её как xlsx или CSV"),
    (rules("breth: 3"), "Может быть, «breath»?"),
    (duel(melee=99), "от 0 до 30"),
    (duel(name=" "), "пустым"),
    (asked(scene={"sides": [["abl"], ["abel"]]}), "Может быть, «abel»?"),
    (asked(scene=SCENE | {"ordr": []}), "Может быть, «order»?"),
    (asked("/npc-move", position="turn:C strike:A"), "никто не выбирает"),
    (lambda api: api.post("/npc-move", json={}), "не заполнено поле «scene»"),
    (lambda api: api.put("/rules", json={"weapons": {"": SPEAR}}), "название в разделе «weapons»"),
]
WARNINGS = [
    (roster(f"{HEADER}\nА;1;1;1;1\nИтого;1;1;1;1"), "строка 3: пропущено"),
    (rules(""), "нет изменений"),
    (rules("weapons: {knif: {damage: 1, close_penalty: 0}}"), "изменить «knife»"),
]


def client(language):
    api = TestClient(create_app(), base_url="http://127.0.0.1/api")
    api.params = {"lang": language}
    return api


def test_a_refusal_or_a_warning_has_one_code_and_the_words_of_each_language():
    english, russian = client("en"), client("ru")
    for send, sense in FAULTS + WARNINGS:
        answers = [send(api).json() for api in (english, russian)]
        plain, said = (answer.get("warnings", [answer])[0] for answer in answers)
        assert sense in said["message"]
        assert sense not in plain["message"]
        assert said["code"] == plain["code"] is not None
        assert said["parameters"].keys() == plain["parameters"].keys()


def test_a_program_is_told_what_is_wrong_and_where():
    problem = FAULTS[0][0](client("en")).json()
    assert problem["code"].startswith("must.")
    assert problem["parameters"]["place"].startswith("a.csv, row 3")
    assert 30 in problem["parameters"].values()


def test_warnings_beyond_the_first_few_are_counted():
    weapons = ", ".join(f"knife{n}: {SPEAR}" for n in range(7))
    warnings = rules(f"weapons: {{{weapons}}}")(client("en")).json()["warnings"]
    assert (len(warnings), warnings[-1]["parameters"]) == (6, {"n": 2})


def test_a_refused_roster_adds_nobody_and_a_clean_one_has_no_warnings():
    api = client("en")
    FAULTS[0][0](api)
    assert api.get("/library").json()["fighters"] == []
    assert roster(f"{HEADER}\nА;1;1;1;1")(api).json()["warnings"] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_refusal_in_the_source_has_its_words(language):
    files = Path(refusals.__file__).parent.rglob("*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    codes = set(re.findall(r'Refusal\("(\w+)"', source))
    assert len(codes) > 10
    assert codes <= set(Wording(language).names("refusal"))
