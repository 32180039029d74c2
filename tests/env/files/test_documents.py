"""YAML and JSON mean what they look like, and writing never harms what is already saved."""

import errno
import os
import re
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field

from randori.env.errors import FileError
from randori.env.files import (
    MAX_BYTES,
    check_format,
    parse_document,
    read_document,
    validate,
    write_atomically,
    write_document,
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("no", "no"),
        ("on", "on"),
        ("False", False),
        ("null", None),
        ("", None),
        ("010", 10),
        ("0x10", "0x10"),
        ("1:30", "1:30"),
        ("2e-3", 0.002),
        ("1_000_000", 1_000_000),
        ("2024-13-45", "2024-13-45"),
        (".nan", ".nan"),
        ("'7'", "7"),
        ("!!str 7", "7"),
    ],
)
def test_a_scalar_is_what_it_looks_like(text, value):
    found = parse_document(f"key: {text}", "a.yaml")["key"]
    assert (found, type(found)) == (value, type(value))


def test_keys_and_names_are_text():
    assert parse_document("1: a\nnull: b\nname: 007", "a.yaml") == {
        "1": "a", "null": "b", "name": "007",
    }  # fmt: skip


def test_anchors_and_merges_work():
    text = "base: &base {a: 1, b: 2}\ncopy:\n\xa0\xa0<<: *base\n\xa0\xa0b: 3\n"
    assert parse_document(text, "a.yaml")["copy"] == {"a": 1, "b": 3}


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))

REFUSED = {
    "key twice": ("a.yaml", "a: 1\nb: 2\na: 3", "line 3: the key 'a' is given twice"),
    "json key twice": ("a.json", '{"a": 1, "a": 2}', "the key 'a' is given twice"),
    "tab": ("a.yaml", "a:\n\tb: 1", "line 2: this is not valid YAML"),
    "open quote": ("a.yaml", 'a: 1\nb: "x\nc: 3\nd: 4', "line 2: this is not valid YAML"),
    "two documents": ("a.yaml", "a: 1\n---\nb: 2", "line 3: a second document"),
    "tag": ("a.yaml", "a: !!python/name:os.getcwd", "is not allowed"),
    "control": ("a.yaml", "a: 1\nb: \x07", "line 2: YAML cannot hold a control character"),
    "last comma": ("a.json", '{\n"a": 1,}', "line 2: this is not valid JSON"),
    "nan": ("a.json", '{"a": NaN}', "not a usable number"),
    "long number": ("a.json", "[" + "9" * 5000 + "]", "not a usable number"),
    "surrogate": ("a.json", '["\\ud800"]', "half of a character"),
    "alias bomb": ("a.yaml", ALIAS_BOMB, "more than 300,000 values"),
    "text bomb": ("a.yaml", f"a: &a {'x' * 10**5}\nb: [{'*a,' * 999}]", "more than 300,000"),
    "json flood": ("a.json", "[" + "[]," * 300_000 + "0]", "more than 300,000 values"),
    "alias loop": ("a.yaml", "a: &a [*a]", "no anchor above is named 'a'"),
    "alias tower": ("a.yaml", ALIAS_TOWER, "nested more than 32 deep"),
    "deep yaml": ("a.yaml", "a: " + "[" * 100_000, "nest"),
    "fairly deep yaml": ("a.yaml", "a: " + "[" * 40 + "]" * 40, "nested more than 32 deep"),
    "deep json": ("a.json", "[" * 100_000, "nested more than 32 deep"),
    "fairly deep json": ("a.json", "[" * 40 + "]" * 40, "nested more than 32 deep"),
    "too large": ("a.yaml", " " * (MAX_BYTES + 1), "over the limit of 5 MB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_broken_document_is_refused(case, tmp_path):
    name, text, message = REFUSED[case]
    (tmp_path / name).write_bytes(text.encode())
    with pytest.raises(FileError, match=f"{name}.*{re.escape(message)}"):
        read_document(tmp_path / name)


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "house.yaml").touch()
    with pytest.raises(FileError, match=r"no such file\. Did you mean '.*house\.yaml'"):
        read_document(tmp_path / "house.yml")
    with pytest.raises(FileError, match="It is a folder"):
        read_document(tmp_path)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_what_is_written_reads_back(name, tmp_path):
    data = {"texts": ["no", "2e-3", "010", "nUll", "", "Фёдор", "a\xa0b"], "rate": 1e-5, "x": None}
    write_document(tmp_path / name, data)
    assert read_document(tmp_path / name) == data


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")
    action: Literal["strike", "grab"]
    weight: float = Field(1, gt=0)


class Plan(BaseModel):
    steps: list[Step] | None


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"acton": "grab"}, "unknown key 'acton' in steps, item 2. Did you mean 'action'?"),
        ({}, "steps, item 2, action is missing."),
        ({"action": "strik"}, "action cannot be 'strik'. Did you mean 'strike'?"),
        ({"action": "grab", "weight": "x"}, "weight must be a number, but is 'x'."),
        ({"action": "grab", "weight": 0}, "weight must be greater than 0, but is 0."),
        ("grab", "steps, item 2 must be 'key: value' lines, but is 'grab'."),
    ],
)
def test_validation_names_the_file_the_key_and_the_fix(step, message):
    with pytest.raises(FileError, match=rf"(?s)^plan\.yaml:.*{re.escape(message)}"):
        validate(Plan, {"steps": [{"action": "grab"}, step]}, "plan.yaml")


def test_the_format_is_optional_but_not_from_the_future():
    assert check_format({"a": 1}, "plan", 2, "p") == {"a": 1}
    assert check_format({"format": 2, "a": 1}, "plan", 2, "p") == {"a": 1}
    assert check_format({"format": "2"}, "plan", 2, "p") == {}
    with pytest.raises(FileError, match="format 3, from a newer Randori"):
        check_format({"format": 3}, "plan", 2, "p")
    for version in (0, True, "one", 1.5):
        with pytest.raises(FileError, match="format must be a version"):
            check_format({"format": version}, "plan", 2, "p")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "new" / "folder" / "fight.json"
    write_atomically(path, "old")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match=r"fight\.json: cannot be written\. The disk is full"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


def test_a_wrong_place_to_write_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="A file stands where its folder should be"):
        write_atomically(tmp_path / "file" / "a.json", "")
    with pytest.raises(FileError, match="It is a folder"):
        write_atomically(tmp_path, "")


def test_writing_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)
