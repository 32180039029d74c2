"""The commands speak Russian throughout, and their JSON stays the same."""

import re

import pytest

from randori.env.words import speaking
from randori.eval import Estimate

SHEETS = (
    "имя;ближний бой;уворот;атлетика;акробатика;здоровье;оружие\nАз;5;3;5;3;2;\nБуки;3;3;3;3;2;нож"
)


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "а.csv").write_text(SHEETS, encoding="utf-8")
    (tmp_path / "с.yaml").write_text("sides: [[а.csv:Аз], [а.csv:Буки]]", encoding="utf-8")
    (tmp_path / "п.yaml").write_text("round_limit: 3")


def english_in(text):
    return set(re.findall("[A-Za-z]{2,}", text)) - {"csv", "json", "eval", "figures", "Randori"}


@pytest.mark.parametrize(
    "line",
    [
        "solve а.csv:Аз а.csv:Буки --ban first:throw",
        "advise а.csv:Аз а.csv:Буки",
        "forecast с.yaml --level brawler --fights 20 --even --copies-of буки --jobs 1",
        "eval tactician brawler --against fencer --roster а.csv --fights 12 --jobs 1",
        "fighters",
    ],
)
def test_a_command_in_russian(cli, line):
    arguments = [*line.split(), "--rules", "п.yaml"]
    result = cli(*arguments, "--lang", "ru")
    assert result.status == 0, result.stderr
    assert english_in(result.stdout) == set()
    assert not re.search(r"\d\.\d", result.stdout)
    if not line.startswith("advise"):  # Its reasons are sentences.
        assert cli(*arguments, "--json", "--lang", "ru").json == cli(*arguments, "--json").json


def test_a_comparisons_page_in_russian(cli, tmp_path):
    line = "eval tactician --against fencer --roster а.csv --rules п.yaml --fights 12 --jobs 1"
    assert cli(*line.split(), "--exact", "--out", "о", "--lang", "ru").status == 0
    page = (tmp_path / "о" / "report.html").read_text(encoding="utf-8")
    assert '<html lang="ru">' in page
    assert english_in(re.sub(r"(?s)<style.*?</style>|<[^>]+>|&\w+;", " ", page)) == set()


def test_an_interval_never_rounds_to_a_certainty():
    assert str(Estimate(99.98, 99.96, 99.99)) == ">99.9 (99.9–100.0)"
    with speaking("ru"):
        assert str(Estimate(0.02, 0.01, 0.04)) == "<0,1 (0,0–0,1)"
