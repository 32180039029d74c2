"""Names stay text in pages, charts and CSV."""

import csv
import io
import re

import matplotlib
import pytest

from randori.app.reports.charts import INK, drawing, to_png, to_svg
from randori.app.reports.outline import Chart, Group, Outline, Paragraph, Table
from randori.app.reports.output import to_csv
from randori.app.reports.page import render_page
from randori.app.reports.terminal import print_outline
from randori.env.words import Message, speaking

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


def outline(name):
    table = Table(
        [name, "n"], [[name, "1 ±2"], [name, "3"]], (0,), name, [[None, None], [None, -1]]
    )
    card = Group(name, [Paragraph(name), Paragraph(name, "command")], "card", "serious", name)
    blocks = [card, Group(name, [table], "folded"), Chart(chart(), "Of a chart")]
    return Outline(name, name, name, [Group(name, blocks)])


def test_a_page_escapes_every_text_and_needs_no_network():
    html = render_page(outline("<script>Ф"))
    assert "<h1>&lt;script&gt;Ф</h1>" in html
    assert '<svg class="chart"' in html
    assert "<script" not in html
    assert "//" not in html


def test_the_terminal_shows_all_that_a_page_does_but_its_charts(capsys):
    print_outline(outline("[red]Ф"))
    printed, body = capsys.readouterr().out, render_page(outline("[red]Ф")).partition("<body>")[2]
    assert printed.count("[red]Ф") == body.count("[red]Ф") == 13
    assert "Of a chart" not in printed


def test_an_outline_is_in_the_language_being_spoken_and_has_no_empty_parts():
    with speaking("ru"):
        table = Table([Message("exact")], [[Message("exact")]])
        empty = Group("Empty", [Paragraph(""), Table(["a"], []), Group("Inner", [])])
        [section] = Outline("", "", "", [empty, Group(Message("exact"), [table])]).sections
    assert (section.title, table.header, table.rows) == ("точно", ["точно"], [["точно"]])


def test_csv_runs_no_formula_and_keeps_numbers():
    data = to_csv(["=name", "gap"], [["Фёдор, Jr", -1.5], [" @x", None], ["-2+3", 0]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'=name", "gap"], ["Фёдор, Jr", "-1.5"], ["' @x", ""], ["'-2+3", "0"],
    ]  # fmt: skip
