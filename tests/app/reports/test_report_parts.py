"""Names stay text in pages, charts and CSV."""

import csv
import io
import re

import matplotlib
import pytest
from jinja2 import ChoiceLoader, DictLoader

from randori.app.reports import page
from randori.app.reports.charts import INK, drawing, to_png, to_svg
from randori.app.reports.tables import to_csv

NAMES = ["武蔵", "Фёдор", r"$\oops$", "</svg><script>"]


def chart():
    with drawing(4, 2) as figure:
        figure.subplots().barh(NAMES, [1, 2, 3, 4])
        return to_svg(figure, 'Scores of "all"')


@pytest.mark.filterwarnings("error")
def test_a_chart_keeps_names_as_text_and_follows_the_page():
    svg = chart()
    labels = re.findall(r">([^<]+)</text>", svg)
    assert {"武蔵", "Фёдор", r"$\oops$", "&lt;/svg&gt;&lt;script&gt;"} <= set(labels)
    assert "currentColor" in svg
    assert INK not in svg
    assert svg == chart()
    assert matplotlib.rcParams["text.parse_math"]


def test_a_chart_as_a_picture():
    with drawing(2, 1) as figure:
        assert matplotlib.image.imread(io.BytesIO(to_png(figure))).shape[:2] == (144, 288)


def test_a_page_escapes_values_and_needs_no_network(monkeypatch, tmp_path):
    text = (
        "{% extends 'base.html' %}{% block title %}{{ name }}{% endblock %}"
        "{% block content %}{{ chart }}{% endblock %}"
    )
    templates = page._templates()
    loader = ChoiceLoader([DictLoader({"trial.html": text}), templates.loader])
    monkeypatch.setattr(templates, "loader", loader)
    page.write_page(tmp_path / "a.html", "trial.html", name="<script>Ф", chart=chart())
    html = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<h1>&lt;script&gt;Ф</h1>" in html
    assert '<svg class="chart"' in html
    assert "<script" not in html
    assert "//" not in html


def test_csv_runs_no_formula_and_keeps_numbers():
    data = to_csv(["=name", "gap"], [["Фёдор, Jr", -1.5], [" @x", None], ["-2+3", 0]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'=name", "gap"], ["Фёдор, Jr", "-1.5"], ["' @x", ""], ["'-2+3", "0"],
    ]  # fmt: skip
