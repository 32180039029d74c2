"""The pages on files and rules say what the code does."""

import re

import places
import pytest

from randori.env.files import parse_fighters, parse_rules, parse_scene
from randori.env.model import vocabulary as v
from randori.env.model.additions import Counter, Modifier
from randori.env.model.bases import TABLES
from randori.env.model.rules import Rules
from randori.env.model.tags import TAGS
from randori.env.model.techniques import Condition, Defence, Technique

DOCS = places.ROOT / "docs"


def examples(language):
    return re.findall(f"(?s)```{language}\n(.*?)```", (DOCS / "files.md").read_text("utf-8"))


def test_the_example_files_are_read():
    fighter, rules, scene = examples("yaml")
    assert parse_fighters(fighter.encode(), "a.yaml")[0].weapon == "baton"
    assert parse_fighters(examples("csv")[0].encode(), "a.csv")[1].weapon == "sabre"
    assert parse_rules(rules, "a.yaml").weapons["knife"].damage == 3
    assert parse_scene(scene, "a.yaml").order == (4, 0, 2, 1, 3)
    exec(examples("python")[0], {})


def test_every_setting_is_listed_with_its_default_and_tag():
    page = (DOCS / "rules.md").read_text("utf-8").partition("## Settings")[2]
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|.*?\| (book|reading|house) \|", page)
    assert {setting: tag for setting, _, tag in rows} == TAGS
    for setting, default, _ in rows:
        value = getattr(Rules(), setting)
        assert setting in TABLES or default == str("none" if value == {} else value).lower()


@pytest.mark.parametrize("page", ["rulebooks.md", "rulebooks.ru.md"])
def test_the_whole_language_is_described(page):
    text = (DOCS / page).read_text("utf-8")
    described = re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\| .*? \|", text)))
    rows = (Technique, Condition, Defence, Counter, Modifier)
    keys = {key for row in rows for key in row.model_fields}
    keys |= {"base", "wound_step", "soak_roll", "soak_dice", "successes", "weapon_damage"}
    words = {*v.PAIR_FACTS, *v.OWN_FACTS, *v.TERMS, *v.DEFENCE_TERMS, *v.EFFECTS, *v.UNTILS}
    assert keys | words <= {*described}
    assert all(f"`{word}`" in text for word in (*v.REFILLS, *v.LATELY_RESERVED))
    for block in re.findall("(?s)```yaml\n(.*?)```", text):
        parse_rules(block, page)
