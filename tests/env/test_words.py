"""The one catalogue."""

import pickle
import re
import string

import places
import pytest

from randori.env.errors import IllegalError, RandoriError, suggest
from randori.env.words import Message, catalogue, phrases, say, speaking

KINDS = (".py", ".html")


def fields(phrase):
    texts = phrase.values() if isinstance(phrase, dict) else phrase
    texts = [phrase] if isinstance(phrase, str) else texts
    return {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name}


def test_both_languages_have_every_key_with_the_same_fields():
    english, russian = catalogue("en"), catalogue("ru")
    assert english.keys() == russian.keys()
    for key in english:
        if key.startswith("story."):
            of_a_change = key.split(".")[1] in ("by", "told", "gains", "loses")
            given = {"name", "other", "thing"} if of_a_change else {"actor", "target", "weapon"}
            assert fields(english[key]) | fields(russian[key]) <= given, key
        else:
            assert fields(english[key]) == fields(russian[key]), key


@pytest.mark.parametrize(
    ("language", "forms"), [("en", {"one", "other"}), ("ru", {"one", "few", "many"})]
)
def test_a_plural_has_all_the_forms_of_its_language(language, forms):
    for key, phrase in catalogue(language).items():
        assert not isinstance(phrase, dict) or phrase.keys() == forms, key


def test_every_key_that_the_source_names_is_in_the_catalogue():
    layers = ("env", "agents", "eval", "training", "app")
    files = [f for name in layers for f in (places.ROOT / name).rglob("*") if f.suffix in KINDS]
    source = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r'\b(?:Message|say)\(\s*"([\w.]+)"\s*[,)]', source))
    assert len(named) > 50
    assert named - catalogue("en").keys() == set()


def test_an_error_carries_its_code_and_can_be_worded_in_any_language():
    error = IllegalError(Message("error.language", language="rr", hint=suggest("rus", ["ru"])))
    error = pickle.loads(pickle.dumps(error))
    assert (error.code, error.values["language"]) == ("error.language", "rr")
    assert str(error) == "There is no language 'rr'. Did you mean 'ru'?"
    assert phrases("ru").text(error) == "Языка «rr» нет. Может быть, «ru»?"


def test_a_program_may_still_raise_plain_text():
    error = RandoriError("Mine.")
    assert (error.code, error.values, phrases("ru").text(error)) == (None, {}, "Mine.")


def test_figures_follow_the_language_being_spoken():
    with speaking("ru"):
        assert (say("exact"), phrases().number(-1234.56, 1)) == ("точно", "−1\xa0234,6")
    assert (say("exact"), phrases().number(-1234.56, 1)) == ("exact", "−1,234.6")


def test_only_what_is_certain_shows_as_certain():
    shown = [phrases("en").score(figure) for figure in (0, 0.04, 99.9, 99.96, 100)]
    assert shown == ["0.0", "<0.1", "99.9", ">99.9", "100.0"]
