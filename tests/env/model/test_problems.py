"""What pydantic refuses is said in plain words, in both languages."""

from typing import Annotated

import pytest
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.testclient import TestClient
from pydantic import AfterValidator, Field

from randori.env.errors import RandoriError
from randori.env.model.checked import Checked
from randori.env.model.fighters import Fighter
from randori.env.model.problems import explain_request
from randori.env.model.rules import Rules
from randori.env.words import Message, phrases


class Order(Checked):
    rules: Rules = Rules()
    party: list[Fighter] = Field([], max_length=1)
    count: int = Field(1, ge=1)


@pytest.fixture(scope="module")
def client():
    app = FastAPI()

    @app.post("/")
    def take(order: Order, step: int = 0): ...

    @app.exception_handler(RequestValidationError)
    def word(_, error):
        message = explain_request(error.errors())
        return JSONResponse([message, phrases("ru").text(message)])

    return TestClient(app)


SHEET = {"melee": 1, "athletics": 1, "acrobatics": 1}


@pytest.mark.parametrize(
    ("sent", "english", "russian"),
    [
        (
            {"json": {"rules": {"weapons": {"": {"damage": 1, "close_penalty": 1}}}}},
            "a name in rules.weapons must not be empty.",
            "название в разделе «rules.weapons» — нельзя оставить пустым.",
        ),
        (
            {"json": {"party": [SHEET]}},
            "party, item 1, name is missing.",
            "не заполнено поле «party, элемент 1, имя».",
        ),
        (
            {"json": {"count": 0}},
            "count must be 1 or more, but is 0.",
            "count — нужно число не меньше 1, а не 0.",
        ),
        ({"json": {"cont": 0}}, "unknown key 'cont'.", "неизвестное поле 'cont'."),
        (
            {"json": {}, "params": {"step": "x"}},
            "step must be a whole number, but is 'x'.",
            "step — нужно целое число, а не 'x'.",
        ),
        (
            {"content": "{", "headers": {"content-type": "application/json"}},
            "the request is not valid JSON.",
            "запрос — это не JSON.",
        ),
    ],
)
def test_a_bad_request(client, sent, english, russian):
    assert client.post("/", **sent).json() == [english, russian]


def test_a_validators_message_is_kept():
    def refuse(_):
        raise ValueError(Message("exact"))

    class Fussy(Checked):
        key: Annotated[int, AfterValidator(refuse)]

    with pytest.raises(RandoriError, match=r"^Fussy: key: exact\.$") as refusal:
        Fussy(key=1)
    assert phrases("ru").text(refusal.value) == "Fussy: key: точно."
