"""Errors and warnings in Russian. Each is provoked at its source, so a reworded one fails here."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from randori.app.web import refusals
from randori.app.web.server import create_app
from randori.app.wording import Wording
from randori.app.wording.faults import SENSES
from randori.env.files import load_fighter

ABEL = load_fighter("abel").model_dump()
# Three fighters, so that no solve starts in the background.
SCENE = {"sides": [["abel", "judoka"], ["baker"]]}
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


def ruled(*changes):
    def send(api):
        fight = api.post("/fights", json={"scene": SCENE}).json()["id"]
        return api.post(f"/fights/{fight}/ruling", json={"revision": 0, "changes": changes})

    return send


def beaten(row):
    return {"kind": "adjust", "row": row, "health": 0}


FAULTS = [
    (roster(f"{HEADER}\nА;1;1;1;1\nБ;1;77;1;1"), "Строка 3. «уворот» — целое число от 0 до 30."),
    (roster(f"{HEADER}\nА;1;;1;1"), "Строка 2. Не заполнено поле «уворот»."),
    (roster(f"{HEADER};оружие\nА;1;1;1;1;сабл"), "нет оружия «сабл». Может быть, «сабля»?"),
    (roster(f"{HEADER};одежда\nА;1;1;1;1;латы"), "нет одежды «латы»"),
    (roster(HEADER.replace("уворот", "уварот")), "столбец «уварот». Может быть, «уворот»?"),
    (roster("имя;ближний бой;уворот"), "не хватает столбцов: «атлетика», «акробатика»."),
    (roster(f"{HEADER};dodge"), "Столбец «уворот» встречается дважды."),
    (roster("а;б\n1;2"), "Нет заголовка"),
    (roster(HEADER), "нет ни одного бойца"),
    (roster(f"{HEADER}\nД'Арк;1;1;1;1\nД'Арк;1;1;1;1"), "Строка 3. Имя «Д'Арк» встречается"),
    (roster(no_workbook()), "Эту книгу не открыть"),
    (rules("breth: 3"), "Неизвестное поле «breth». Может быть, «breath»?"),
    (rules("success_on: 7"), "числа граней (6)"),
    (duel(melee=99), "«ближний бой» — целое число от 0 до 30."),
    (duel(weapon="axe"), "нет оружия «axe»"),
    (duel(name=" "), "не может быть пустым"),
    (duel(name="Щ" * 101), "предел — 100"),
    (asked(scene={"sides": [["abl"], ["abel"]]}), "нет «abl». Может быть, «abel»?"),
    (asked(scene={"sides": [["abel"] * 5, ["abel"]]}), "от 1 до 4 бойцов"),
    (asked(position="A:body:B"), "невозможно"),
    (asked("/position/move", action="throw"), "не позволяют"),
    (asked("/position/roll", position="turn:C strike:A", successes=9), "от 0 до 4 успехов"),
    (asked("/npc-move", position="turn:C strike:A"), "никто не выбирает"),
    (lambda api: api.post("/npc-move", json={}), "Не заполнено поле «scene»"),
    (ruled({"kind": "adjust", "row": 0, "breath": 9}), "от 0 до 4"),
    (ruled(beaten(0), beaten(1), beaten(2)), "никого не останется"),
    (ruled(beaten(2), {"kind": "skip"}), "Бой окончен."),
]
WARNINGS = [
    (roster(f"{HEADER}\nА;1;1;1;1\nИтого;1;1;1;1"), "Строка 3. Пропущена"),
    (roster(f"{HEADER};жизни\nА;1;1;1;1;20"), "по умолчанию: «здоровье», «одежда», «оружие»."),
    (rules(""), "нет изменений"),
    (rules("weapons: {knif: {damage: 1, close_penalty: 0}}"), "изменить «knife»"),
]


def client(language):
    api = TestClient(create_app(), base_url="http://127.0.0.1/api")
    api.params = {"lang": language}
    return api


def test_every_sense_is_that_of_a_message_that_is_really_given():
    english, russian, given = client("en"), client("ru"), []
    for send, sense in FAULTS:
        plain, answer = send(english), send(russian)
        assert plain.status_code == answer.status_code == 422, sense
        assert sense in answer.json()["message"]
        given.append(plain.json()["message"])
    for send, sense in WARNINGS:
        (plain,), (warning,) = (send(api).json()["warnings"] for api in (english, russian))
        assert sense in warning["message"]
        assert warning["detail"] == plain["message"]
        given.append(plain["message"])
    assert [one for one in SENSES if not any(re.search(one, text) for text in given)] == []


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
