"""Whatever is written can be read. What could not be is refused, and the old file stays."""

import json
import shutil

import places
import pytest
from hypothesis import given
from hypothesis import strategies as st

from randori.env import Fight
from randori.env.errors import FileError
from randori.env.files import MAX_BYTES, parse_document, read_document, write_document
from randori.env.files.plain_yaml import MAX_VALUES, dump_yaml
from randori.env.folders import data_folder
from randori.eval import coach
from randori.eval.coach.history import Slip

FIGHT = places.STORED / "4adf1b6" / "fight-1.json"
UNREADABLE = {
    "too large": "x" * MAX_BYTES,
    "too deep": json.loads("[" * 40 + "]" * 40),
    "half a character": "\ud800",
}


def test_a_fight_of_more_values_than_a_users_file_may_hold_opens(tmp_path):
    fight = Fight.load(FIGHT)
    fight.notes["tally"] = [0] * MAX_VALUES
    fight.save(tmp_path / "fight.json")
    again = Fight.load(tmp_path / "fight.json")
    assert (again.notes, again.steps) == (fight.notes, fight.steps)


@pytest.mark.parametrize("note", [*UNREADABLE.values(), float("nan")], ids=[*UNREADABLE, "nan"])
def test_a_fight_that_could_not_be_opened_is_not_saved(note, tmp_path):
    path = shutil.copy(FIGHT, tmp_path)
    fight = Fight.load(path)
    fight.notes["note"] = note
    with pytest.raises(FileError, match=r"fight-1\.json"):
        fight.save(path)
    assert (tmp_path / FIGHT.name).read_bytes() == FIGHT.read_bytes()


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
@pytest.mark.parametrize("value", UNREADABLE.values(), ids=UNREADABLE)
def test_nor_is_any_other_document(name, value, tmp_path):
    write_document(tmp_path / name, {"old": 1})
    with pytest.raises(FileError, match=name):
        write_document(tmp_path / name, {"new": value})
    assert read_document(tmp_path / name) == {"old": 1}


def test_progress_opens_and_grows_past_both_limits():
    """Each mistake holds its rules, which may be long."""
    stored = json.loads((places.STORED / "488cade" / "data" / "progress.json").read_bytes())
    weapons = {f"{n:>090}x": {"damage": 1, "close_penalty": 1} for n in range(900)}
    slip = stored["mistakes"][0]
    books = ({"weapons": weapons, "round_limit": 20 + n} for n in range(60))
    stored["mistakes"] = [slip | {"moment": slip["moment"] | {"rules": one}} for one in books]
    (data_folder() / "progress.json").write_text(json.dumps(stored))
    assert (data_folder() / "progress.json").stat().st_size > MAX_BYTES

    position = Slip.model_validate(slip).moment.position()
    drill = coach.Drill(position, "own_mistake", tuple(position.moves()), exact=True)
    written = coach.record_drill(coach.answer(drill, drill.moves[0], exact=True))
    assert len(written.mistakes) >= 60
    assert coach.load_progress() == written


@given(
    st.text(
        st.sampled_from("a1 .:-#'\"\n\r\t\xa0\x85\x1a\ufeff`<~я") | st.characters(codec="utf-8")
    )
)
def test_any_text_reads_back_as_it_was_written(text):
    data = {"name": text, "notes": [text], f"{text}.": 1}
    assert parse_document(dump_yaml(data).encode(), "a.yaml") == data
    assert parse_document(json.dumps(data, ensure_ascii=False).encode(), "a.json") == data
