"""What every command shares: its output, and how it fails."""

import errno
import json
import logging
import os
import re
import subprocess
import sys
from importlib import metadata

import pytest
import typer
from rich.text import Text

from randori.app import console
from randori.app.cli import app
from randori.env.errors import RandoriError
from randori.env.folders import cache_folder, data_folder
from randori.env.words import Message, speaking

COMMAND = [sys.executable, "-m", "randori.app"]


@pytest.fixture
def roster(tmp_path):
    path = tmp_path / "party.csv"
    rows = "name,melee,dodge,athletics,acrobatics\nФёдор,1,2,3,4\n[/red] :smile:,1,2,3,4\n"
    path.write_text(rows, encoding="cp1251")
    return path


@pytest.fixture
def failing(monkeypatch):
    def fail_with(error):
        def fail(*_):
            raise error

        monkeypatch.setattr("randori.env.files.load_roster", fail)

    return fail_with


def test_the_shipped_fighters_as_json(cli):
    assert cli("fighters", "--json").json["fighters"][0] == {
        "name": "abel", "melee": 8, "dodge": 7, "athletics": 8, "acrobatics": 5,
        "health": 12, "clothing": "clothed", "weapon": None,
    }  # fmt: skip


def test_the_json_is_itself_a_roster(cli, tmp_path):
    printed = cli("fighters", "--json")
    (tmp_path / "all.json").write_text(printed.stdout)
    assert cli("fighters", tmp_path / "all.json", "--json") == printed


def test_names_stay_text(cli, roster, capsys):
    table = cli("fighters", roster).stdout
    assert "Фёдор" in table
    assert "[/red] :smile:" in table
    console.print_table(["a\x1b[2J"], [[Text("b\x9b\u202e")]])
    assert capsys.readouterr().out.replace("─", "").split() == ["a[2J", "b"]


def test_a_mistake_is_a_message_with_status_2(cli, tmp_path):
    rules = tmp_path / "[house].yaml"
    rules.write_text("breth: 3")
    message = f"Error: {rules}: unknown key 'breth'. Did you mean 'breath'?\n"
    assert cli("fighters", "--rules", rules, "--json") == (2, "", message)
    assert cli("fighters", "--jsn").status == 2


def test_warnings_leave_standard_output_clean(cli, tmp_path):
    (tmp_path / "empty.yaml").touch()
    result = cli("fighters", "--rules", tmp_path / "empty.yaml", "--json")
    assert len(result.json["fighters"]) == 10
    assert result.stderr.count("the default rules apply") == 1


def test_notices_are_shown(capsys):
    with console.terminal():
        logging.getLogger("randori.env").info("Compiling [once].")
        logging.getLogger("randori.env").debug("Details.")
    assert capsys.readouterr() == ("", "Compiling [once].\n")


def test_notices_follow_the_language(capsys):
    log = logging.getLogger("randori.env")
    with console.terminal(), speaking("ru"):
        log.warning(Message("exact"))
        log.warning("%s %d", RandoriError(Message("exact")), 3)
    assert capsys.readouterr().err == "точно\nточно 3\n"


def test_every_command_takes_a_language(cli):
    for command in app.registered_commands:
        shown = cli(command.name, "--help", "--lang", "ru").stdout
        assert (shown.count("--lang "), shown.count("Английский или русский")) == (1, 1)
        assert not re.search(r"\bhelp\.\w", shown)


def test_the_ways_to_ask_for_a_language(cli, failing, monkeypatch):
    failing(RandoriError(Message("exact")))
    for line in ("fighters --lang ru", "fighters --lang=ru", "--lang ru fighters"):
        assert cli(*line.split()).stderr == "Ошибка: точно\n"
    monkeypatch.setenv("RANDORI_LANG", "ru")
    assert cli("fighters").stderr == "Ошибка: точно\n"
    assert cli("fighters", "--lang", "en").stderr == "Error: exact\n"
    assert "no language 'rus'. Did you mean 'ru'?" in cli("fighters", "--lang", "rus").stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tactics abel", "Нужно указать B."),
        ("fighters --jsn", "Параметра --jsn нет. Может быть, «--json»?"),
        ("forecast --jobs 0", "Для --jobs нужно число от 1 до"),
        ("demo --steps x", "Значение --steps не подходит"),
        ("fighters --rules", "У параметра --rules не хватает значения"),
        ("fihgters", "Команда записана неверно"),
        ("", "Команды:"),
    ],
)
def test_the_parser_complains_in_russian(cli, monkeypatch, line, message):
    monkeypatch.setenv("RANDORI_LANG", "ru")
    status, _, said = cli(*line.split())
    assert (status, message in said) == (2, True), said


def test_statuses_do_not_depend_on_the_language(cli, failing):
    assert cli("fighters", "--lang", "ru").status == cli("--lang", "ru", "--version").status == 0
    for error, status in ((KeyboardInterrupt(), 130), (typer.Exit(1), 1), (EOFError(), 1)):
        failing(error)
        assert cli("fighters", "--lang", "ru").status == cli("fighters").status == status


def test_ctrl_c_during_the_imports_is_quiet(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    done = subprocess.run([*COMMAND, "fighters"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_full_disk(cli, failing):
    failing(OSError(errno.ENOSPC, "No space left on device", "runs/a"))
    assert cli("fighters") == (2, "", "Error: runs/a: No space left on device.\n")


def test_ctrl_c_is_quiet(cli, failing):
    failing(KeyboardInterrupt())
    assert cli("fighters") == (130, "", "")


def test_a_missing_extra_says_what_to_install(cli, failing):
    failing(ModuleNotFoundError(name="sb3_contrib"))
    status, _, message = cli("fighters")
    assert status == 2
    assert 'pip install ".[train]"' in message
    assert '"stable-baselines3' in message


def test_the_version(cli):
    assert cli("--version").stdout == f"randori {metadata.version('randori')}\n"


def test_a_console_that_is_not_utf_8(roster):
    def output(encoding, *options):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        command = [*COMMAND, "fighters", roster, *options]
        return subprocess.check_output(command, env=environment).decode(encoding)

    assert json.loads(output("cp1252", "--json"))["fighters"][0]["name"] == "Фёдор"
    assert r"\u0424\u0451" in output("ascii")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "fighters", "--json"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_the_folders_can_be_moved(monkeypatch, tmp_path):
    monkeypatch.setenv("RANDORI_CACHE", str(tmp_path))
    monkeypatch.setenv("RANDORI_DATA", "")
    assert cache_folder() == tmp_path
    assert data_folder().name == "randori"
