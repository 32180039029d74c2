"""What a programmer needs beside the routes: the notation, the names, and a request to try."""

from fastapi import APIRouter
from pydantic import BaseModel, Field, JsonValue

from ....agents import LEVELS, STYLES
from ....env import ACTIONS
from ....env.files import load_roster
from ..vocabulary import Term
from .context import Served, Words

router = APIRouter(tags=["Any position"])

# Each is a whole position of a duel. What it means is under `api.notation` in the catalogue.
NOTATION = {
    "round": "r3",
    "fighter": "A9t1p",
    "contact": "A-B",
    "grip": "A:body:B",
    "breath": "A:throat:B B12b2",
    "turn": "turn:B",
    "approached": "A-B approached",
    "approach": "approach:B",
    "roll": "A-B strike:B",
    "defence": "A-B A12t1 strike:B:3",
    "defence_roll": "A-B A12t1 strike:B:1:dodge",
    "fled": "B12f over",
}


class SampleRequest(BaseModel):
    path: str
    body: dict[str, JsonValue] = Field(description="POST it to that path.")


class Reference(BaseModel):
    about: str
    sample: SampleRequest
    notation: list[Term] = Field(description="Positions of a duel, which show each word.")
    names: dict[str, list[Term]] = Field(description="What a request may name, by kind.")


SAMPLE = SampleRequest(
    path="/api/npc-move",
    body={
        "scene": {
            "sides": [
                ["abel"],
                [{"name": "Baker", "melee": 4, "dodge": 4, "athletics": 5, "acrobatics": 3}],
            ]
        },
        "position": "r1 A12t1 B12 A:body:B turn:B",
        "level": "veteran",
        "style": "cautious",
    },
)


@router.get("/reference")
def show_the_reference(served: Served, words: Words) -> Reference:
    """The position notation, a sample request, and every action and name that a request may use."""
    rules = served.library.rules()
    names = {
        "action": list(ACTIONS),
        "fighter": [fighter.name for fighter in load_roster()],
        "weapon": list(rules.weapons),
        "clothing": list(rules.clothing),
        "level": list(LEVELS),
        "style": list(STYLES),
    }
    return Reference(
        about=words.say("api.about"),
        sample=SAMPLE,
        notation=[
            Term(word=word, meaning=words.say(f"api.notation.{key}"))
            for key, word in NOTATION.items()
        ],
        names={
            kind: [Term(word=name, meaning=words.name(kind, name)) for name in listed]
            for kind, listed in names.items()
        },
    )
