"""A shipped fighter answers to its name in any case and in either language."""

import pytest

from randori.env.errors import FileError
from randori.env.files import load_fighter, load_scene
from randori.env.files.spellings import find_name


@pytest.mark.parametrize("name", ["boxer", "Boxer", " BOXER ", "Боксёр", "боксер"])
def test_a_shipped_name(name):
    assert load_fighter(name).name == "boxer"


def test_a_misspelt_russian_name_gets_a_russian_hint():
    with pytest.raises(FileError, match="Did you mean 'Стражник'"):
        load_fighter("стражнек")


def test_the_names_in_a_scene():
    sides = [["Абель"], ["Guard", "стражник"]]
    scene = load_scene({"sides": sides, "order": ["Стражник 2", "ABEL", "стражник"]})
    assert scene.order == (2, 0, 1)


def test_the_closest_spelling_wins():
    assert [find_name(word, ["abel", "Абель", "Abel"]) for word in ("Abel", "абель", "x")] == [
        "Abel", "Абель", None,
    ]  # fmt: skip
