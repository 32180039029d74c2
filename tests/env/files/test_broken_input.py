"""Whatever a reader is fed, it returns a value or raises FileError with the file's name."""

import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from randori.env.errors import FileError
from randori.env.files import load_fighter, load_rules, parse_fighters, parse_rules, parse_scene
from randori.env.model.fighters import Fighter
from randori.env.model.rules import Rules

ROSTER = "name,melee,dodge,athletics,acrobatics,health,weapon\nАвель,8,7,8,5,12,\nb,4,4,5,3,9,нож\n"
SHEET = {"name": "b", "melee": 4, "dodge": 4, "athletics": 5, "acrobatics": 3, "weapon": "knife"}
RULES = {"format": 1, "sides": 8, "weapons": {"axe": {"damage": 2, "close_penalty": 1}}}
SCENE = {"sides": [["abel"], ["guard", SHEET]], "order": ["b", 1, 2], "rules": RULES}
RULEBOOK = load_rules("wrestling").but(explode_on=6, wounded={50: 1}).changes()
STAKES = {
    "sides": [["abel", SHEET | {"wrestling": 3, "conditions": ["off_balance"]}], ["guard"]],
    "rules": "wrestling",
    "goal": {"escape": {"who": "b", "turns": 2}, "hold_out": {"side": 1, "rounds": 2}},
    "morale": {"guard": 50},
    "leaders": ["abel"],
    "behind": {"b": ["abel"]},
    "position": "A:body:C",
}
DOCUMENTS = [(parse_fighters, SHEET), (parse_rules, RULES), (parse_scene, SCENE)]
DOCUMENTS += [(parse_rules, RULEBOOK), (parse_scene, STAKES)]

SIGNS = [sign.encode() for sign in (*"\"',;:\t\n\r\0[]{}&*!|>-#.\\é", "<<: ", "&a ", "*a", "---\n")]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 9999), st.integers(0, 6), st.sampled_from(SIGNS) | st.binary(max_size=3)
    ),
    min_size=1,
    max_size=4,
)
WORDS = st.sampled_from([*Fighter.model_fields, *Rules.model_fields, "abel", "damage", "7D", ""])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


def damaged(data, edits):
    for at, length, inserted in edits:
        at %= len(data) + 1
        data = data[:at] + inserted + data[at + length :]
    return data


def survives(reader, data, name):
    try:
        reader(data, name)
    except FileError as error:
        message = str(error)
    else:
        return
    assert message.startswith(name)
    assert len(message.encode()) < 3000


@given(EDITS, st.sampled_from(["utf-8", "utf-16", "cp1251"]), st.sampled_from(["a.csv", "a"]))
def test_damaged_rosters(edits, encoding, name):
    survives(parse_fighters, damaged(ROSTER.encode(encoding), edits), name)


@pytest.mark.parametrize(("reader", "document"), DOCUMENTS)
@given(edits=EDITS, name=st.sampled_from(["a.yaml", "a.json"]))
def test_damaged_documents(reader, document, edits, name):
    survives(reader, damaged(json.dumps(document, indent=1).encode(), edits), name)


@pytest.mark.parametrize(("reader", "document"), DOCUMENTS)
@given(data=st.data())
def test_any_value_in_any_place(reader, document, data):
    document = inner = json.loads(json.dumps(document))
    while True:
        key = data.draw(st.sampled_from([*inner] if isinstance(inner, dict) else range(len(inner))))
        if not isinstance(inner[key], list | dict) or data.draw(st.booleans()):
            break
        inner = inner[key]
    inner[key] = data.draw(VALUES)
    survives(reader, json.dumps(document).encode(), "a.json")


def spoilt(document, junk):
    """The document with each of its values replaced in turn."""
    yield junk
    if isinstance(document, dict):
        for key, value in document.items():
            yield from (document | {key: changed} for changed in spoilt(value, junk))
    elif isinstance(document, list) and document:
        yield from ([changed, *document[1:]] for changed in spoilt(document[0], junk))


@pytest.mark.parametrize("junk", [None, True, -31, 1.5, "", "not", [[]], [None], {"give": []}, {}])
def test_every_value_of_a_rulebook_and_of_a_scenes_goals_spoilt_in_turn(junk):
    few = {"sweep": RULEBOOK["techniques"]["sweep"]}
    for reader, document in ((parse_rules, RULEBOOK | {"techniques": few}), (parse_scene, STAKES)):
        for changed in spoilt(document, junk):
            survives(reader, json.dumps(changed).encode(), "a.json")


@pytest.fixture(scope="module")
def workbook_parts():
    book = openpyxl.Workbook()
    for line in ROSTER.splitlines():
        book.active.append(line.split(","))
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@settings(max_examples=40)
@given(edits=EDITS, victim=st.sampled_from(["sheet1", "Strings", "workbook", "the archive"]))
def test_damaged_workbooks(workbook_parts, edits, victim):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in workbook_parts.items():
            archive.writestr(name, damaged(part, edits) if victim in name else part)
    data = damaged(file.getvalue(), edits) if victim == "the archive" else file.getvalue()
    survives(parse_fighters, data, "a.xlsx")


@given(st.text("ab:.~\0\n ", max_size=12), st.sampled_from(["", ".csv", ".csv:a", "x" * 300]))
def test_any_text_for_a_fighter(start, end):
    with pytest.raises(FileError):
        load_fighter(start + end)
