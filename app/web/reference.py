"""What a programmer needs beside the routes: the notation, the names, and a request to try."""

from fastapi import APIRouter
from pydantic import BaseModel, Field, JsonValue

from ...agents import LEVELS, STYLES
from ...env.files import shipped_fighters
from ...env.model.vocabulary import ENDINGS
from .context import Served, Words
from .library.vocabulary import Gloss, vocabulary_view
from .warming import warming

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
    "yielded": "B12y over",
    "knocked_out": "B12k over",
    "called_off": "r12 called_off",
    "dropped": "B:weapon:none",
    "seized": "A:weapon:B",
    "condition": "A+stunned",
    "runs": "A12r1",
    "acted": "turn:A acted:B",
    "charged": "A-B approached:B",
}
NOTATION_SCENE: dict[str, JsonValue] = {
    "sides": [["abel"], ["baker"]],
    "rules": {"conditions": {"stunned": {"defences": -2}}},
    "goal": {"escape": {"who": "abel", "turns": 3}},
}
# Each is a key of a scene, as JSON. What it means is under `api.scene`.
SCENE_KEYS = {
    "protect": '"goal": {"protect": ["abel"]}',
    "capture": '"goal": {"capture": "guard"}',
    "escape": '"goal": {"escape": {"who": "abel", "turns": 3}}',
    "hold_out": '"goal": {"hold_out": {"side": 1, "rounds": 5}}',
    "morale": '"morale": {"guard 2": 50}',
    "leaders": '"leaders": ["guard"]',
    "behind": '"behind": {"abel": ["judoka"]}',
    "position": '"position": "A7p C:body:A"',
    "initiative": '"initiative": "acrobatics"',
}


class SampleRequest(BaseModel):
    path: str
    body: dict[str, JsonValue] = Field(description="POST it to that path.")


class Reference(BaseModel):
    about: str
    sample: SampleRequest
    notation: list[Gloss] = Field(description="Positions of a duel, which show each word.")
    notation_scene: dict[str, JsonValue] = Field(description="That duel.")
    scene_keys: list[Gloss] = Field(description="What a scene may say beside its sides.")
    names: dict[str, list[Gloss]] = Field(description="What a request may name, by kind.")


class Readiness(BaseModel):
    pending: list[str] = Field(description="The part being compiled, and those after it.")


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
    words, vocabulary = words.under(rules), vocabulary_view(rules, words)
    names = {
        "action": [*rules.actions, "run"],
        "ending": list(ENDINGS),
        "fighter": [fighter.name for fighter in shipped_fighters(rules)],
        "weapon": list(rules.weapons),
        "clothing": list(rules.clothing),
        "level": list(LEVELS),
        "style": list(STYLES),
    }
    return Reference(
        about=words.say("api.about"),
        sample=SAMPLE,
        notation=[
            Gloss(word=word, meaning=words.say(f"api.notation.{key}"))
            for key, word in NOTATION.items()
        ],
        notation_scene=NOTATION_SCENE,
        scene_keys=[
            Gloss(word=word, meaning=words.say(f"api.scene.{key}"))
            for key, word in SCENE_KEYS.items()
        ],
        names={
            kind: [Gloss(word=name, meaning=words.name(kind, name)) for name in listed]
            for kind, listed in names.items()
        }
        | {
            "need": [term for term in vocabulary.needs if not term.word.startswith("not ")],
            "term": vocabulary.terms,
            "effect": list(vocabulary.effects),
            "until": vocabulary.untils,
        },
    )


@router.get("/readiness")
async def show_what_is_compiling() -> Readiness:
    """The very first start compiles in the background. A request waits for what it needs."""
    return Readiness(pending=list(warming.pending))
