"""The commands and snippets in the README and under docs/ work as written."""

import re
import shlex

import places
import pytest
import typer

from randori.app.cli import app
from randori.app.language import localise

ROOT = places.ROOT
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(<!-- slow -->\n)?```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def commands(block):
    lines = block.replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("randori ")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_work(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, names = BLOCK.findall(page.read_text(encoding="utf-8")), {}
    for _, language, text in blocks:
        if language in ("yaml", "csv") and (name := re.match(r"# (\S+\.\w+)\n", text)):
            (tmp_path / name[1]).write_text(text[name.end() :], encoding="utf-8")
    for slow, language, text in blocks:
        if language == "python" and not slow:
            exec(compile(text, str(page), "exec"), names)
        for name, *arguments in commands(text) if language == "sh" else ():
            if slow or name == "serve":
                localise(group := typer.main.get_command(app), None)
                group.commands[name].make_context(name, arguments)
            else:
                result = cli(name, *arguments)
                assert result.status == 0, f"randori {name} {arguments}: {result.stderr}"


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if anchor:
            # A comment in a code block looks like a heading.
            prose = BLOCK.sub("", path.read_text(encoding="utf-8"))
            headings = re.findall(r"^#+ (.+)$", prose, re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
            assert anchor in anchors, target
