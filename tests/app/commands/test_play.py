"""`randori play` and `randori advise`, driven as a player would."""

import errno
import io
import json
import os
import re
import shlex

import pytest

from randori.app.cli import main
from randori.app.wording import Wording
from randori.env.play.fight import Fight, Roll
from randori.env.play.game import Position
from randori.env.play.moves import Move
from randori.eval import coach

DUEL = ("play", "abel", "guard", "--bot", "brawler", "--seed", 3)
CHOKING = ("--position", "r3 A2 B12b3t1 A:throat:B")
ALWAYS_FIRST = "1\n" * 300


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fight.json"


def events(path):
    return [step.event for step in Fight.load(path).steps]


def test_a_fight_ends_with_its_review_and_counts_as_progress(cli):
    result = cli(*DUEL, stdin=ALWAYS_FIRST)
    assert result.status == 0
    assert re.search("wins in round.*Your decisions.*Luck.*no difference", result.stdout, re.S)
    review = cli("review", "last", "--json").json
    assert [fight.result for fight in coach.load_progress().fights] == [review["result"]]


def test_a_resumed_fight_goes_on_as_it_would_have(cli, path, tmp_path):
    duel = ("play", "abel", "guard", "--bot", "random", "--seed", 3)
    cli(*duel, "--save", tmp_path / "whole.json", stdin=ALWAYS_FIRST)
    left = cli(*duel, "--save", path, stdin="1\n1\n1\n")
    assert left.status == 0
    assert not Fight.load(path).position.is_over
    cli(*shlex.split(left.stdout.rpartition("randori ")[2]), stdin=ALWAYS_FIRST)
    assert events(path) == events(tmp_path / "whole.json")


def test_ctrl_c_keeps_the_fight(monkeypatch, capsys, path):
    class Keyboard(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Keyboard("approach\n"))
    assert main([*map(str, DUEL), "--save", str(path)]) == 130
    assert "--resume" in capsys.readouterr().out
    assert events(path)[0] == Move("approach", 1)


def test_a_costly_move_waits_for_a_second_word(cli, path, tmp_path):
    warned = cli(*DUEL, *CHOKING, "--save", path, stdin="retreat\n")
    assert "Blunder" in warned.stdout
    assert "out right now 96%" in warned.stdout
    assert events(path) == []
    for name, second, action in (("insist", "", "retreat"), ("rethink", "choke", "choke")):
        cli(*DUEL, *CHOKING, "--save", tmp_path / name, stdin=f"retreat\n{second}\n")
        assert events(tmp_path / name)[0].action == action


def test_without_the_coach_nothing_is_said(cli, path):
    result = cli(*DUEL, *CHOKING, "--no-coach", "--save", path, stdin="retreat\n")
    assert "Think again" not in result.stdout
    assert events(path)[0] == Move("retreat")


def test_the_review_offers_a_command_that_tries_again(cli, path):
    cli(*DUEL, *CHOKING, "--no-coach", "--save", path, stdin="retreat\n")
    before = path.read_text()
    command = re.search("from here: randori (.*)", cli("review", path).stdout)[1]
    assert "Try “choke”" in cli(*shlex.split(command), stdin="h\n").stdout
    assert path.read_text() == before


def test_undo_goes_back_to_the_last_question(cli, path):
    result = cli(*DUEL, "--no-coach", "--save", path, stdin="u\n\nstrike\nu\nu\n")
    assert "nothing of yours to undo" in result.stdout
    assert result.stdout.count("Taken back") == 2
    assert events(path) == []


def test_the_rulebook_example_with_real_dice_in_russian(cli, path):
    typed = "перехват\n5\nдва\n2\n1\n"
    options = ("--side", 2, "--real-dice", "--no-coach", "--lang", "ru", "--save", path)
    result = cli("play", "abel", "baker", "--bot", "grappler", *options, stdin=typed)
    assert result.stdout.count("от 0 до 4") == 2
    assert "уворот 7 − 2 (успехи) = 5К" in result.stdout
    assert [event for event in events(path) if isinstance(event, Roll)] == [Roll(2), Roll(1)]


def test_defences_are_asked_for_only_on_request(cli):
    attacked = (*DUEL, "--position", "A-B turn:B strike:A:2")
    assert "abel: dodge" in cli(*attacked).stdout
    assert "abel: block" in cli(*attacked, "--ask-defence", "--no-coach", stdin="bl\n").stdout


def test_wrong_input_is_explained_and_asked_again(cli, path):
    typed = "0\n99\n²\nthrow\ngr\n_\nw\n?\n"
    result = cli(*DUEL, "--position", "A-B", "--save", path, stdin=typed)
    assert result.stdout.count("is not a move here") == 4
    assert "throw: needs a grip." in result.stdout
    assert "Which one: 2 grab, 3 grab the throat?" in result.stdout
    assert events(path) == []


def test_a_group_fight_names_targets_and_labels_estimates(cli, path, tmp_path):
    scene = tmp_path / "scene.json"
    scene.write_text(json.dumps({"sides": [["cossack"], ["guard", "guard"]]}))
    result = cli("play", "--scene", scene, "--save", path, stdin="h\nstrike guard 2\n\n")
    assert "(estimate)" in result.stdout
    assert events(path)[0] == Move("strike", 2)
    advice = cli("advise", "--scene", scene, "--json").json
    assert not advice["exact"]
    assert {move["target"] for move in advice["moves"]} == {"guard", "guard 2"}


@pytest.mark.parametrize("name", ["[red]Ян[/x] {actor} :smile:", "=1+1 <b>李</b> משה"])
def test_names_are_not_markup(cli, tmp_path, name):
    sheet = {"name": name, "melee": 8, "dodge": 7, "athletics": 8, "acrobatics": 5}
    (tmp_path / "odd.json").write_text(json.dumps(sheet))
    result = cli("play", tmp_path / "odd.json", *DUEL[2:], stdin=ALWAYS_FIRST)
    assert result.status == 0
    assert f"Review: {name}" in result.stdout
    for command in (("advise", tmp_path / "odd.json", "guard"), ("drill", "--progress")):
        assert name in cli(*command).stdout


def test_an_existing_file_is_not_overwritten(cli, path):
    path.write_text("precious")
    assert cli(*DUEL, "--save", path).status == 2
    assert path.read_text() == "precious"


def test_a_disk_that_fills_in_mid_fight_keeps_what_was_shown(cli, path, monkeypatch):
    room = [None] * 3

    def sync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", sync)
    result = cli(*DUEL, "--no-coach", "--save", path, stdin=ALWAYS_FIRST)
    told = [Wording().log_line(step) for step in Fight.load(path).steps]
    shown = re.findall(r"^ {4}(?:abel|guard)\b.*", result.stdout, re.M)
    assert (result.status, [line.strip() for line in shown]) == (2, told)
    assert told
    assert "disk is full" in result.stderr
    assert "--resume" in result.stdout
    assert "--resume" not in cli(*DUEL).stdout


def test_a_data_folder_that_cannot_be_written_has_a_way_round(cli, path, monkeypatch):
    path.write_text("precious")
    monkeypatch.setenv("RANDORI_DATA", str(path / "data"))
    assert "--save FILE" in cli(*DUEL).stderr
    result = cli(*DUEL, "--save", path.with_name("other.json"), stdin=ALWAYS_FIRST)
    assert (result.status, path.read_text()) == (0, "precious")
    assert "progress.json: cannot be written" in result.stderr


def test_a_damaged_progress_file_does_not_spoil_the_fight(cli):
    coach.progress_path().write_text("{")
    result = cli(*DUEL, stdin=ALWAYS_FIRST)
    assert (result.status, coach.progress_path().read_text()) == (0, "{")
    assert "Your decisions" in result.stdout
    assert "progress.json" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("play", "abel"), "two fighters"),
        (("play", "abel", "guard", "--bot", "vetran"), "veteran"),
        (("play", "abel", "guard", "--lang", "fr"), "en, ru"),
        (("play", "abel", "guard", "--step", 1), "--resume"),
        (("play", "--resume", "last"), "no saved fight"),
        (("advise", "abel", "guard", "--position", "A12 what"), "what"),
        (("advise", "abel", "guard", "--position", "A-B strike:B"), "Dice are due"),
        (("advise", "abel", "guard", "--position", "B0 over"), "over"),
    ],
)
def test_mistakes_are_explained(cli, arguments, message):
    result = cli(*arguments)
    assert (result.status, result.stdout) == (2, "")
    assert message in result.stderr


def test_advice_ranks_every_move_for_whoever_decides(cli):
    advice = cli(
        "advise", "guard", "abel", "--position", "B2 A12b3 B:throat:A turn:B", "--json"
    ).json
    scores = [move["score"] for move in advice["moves"]]
    assert (advice["mover"], advice["exact"]) == ("abel", True)
    assert [move["action"] for move in advice["moves"]][::3] == ["choke", "retreat"]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] > 96


def test_who_chose_each_move_is_presumed_for_an_old_fight_and_follows_undo(cli, path):
    game = Fight("abel", "guard").game
    fight = Fight(Position.parse(game, "A-B turn:B")).play("strike").roll(1).play("dodge").roll(1)
    fight.notes["terminal"] = {"bot": "brawler", "coach": False}
    fight.save(path)
    cli("play", "--resume", path)
    assert Fight.load(path).notes["unasked"] == [0, 2]
    cli("play", "--resume", path, "--ask-defence", stdin="u\nblock\n")
    fight = Fight.load(path)
    assert (fight.steps[2].event, fight.notes["unasked"][:2]) == (Move("block"), [0])
    assert set(fight.notes) & {"terminal", "session"} == {"session"}


def test_a_beaten_opponent_offers_to_yield_once(cli, path, tmp_path):
    duel = ("play", "master", "thug", "--no-coach", "--real-dice", "--position", "B1 A:throat:B")
    taken = cli(*duel, "--save", tmp_path / "taken.json", stdin="y\n")
    assert re.search("all but lost.*thug yields.*master wins in round 1", taken.stdout, re.S | re.I)
    refused = cli(*duel, "--save", path, stdin="1\nu\n")
    assert refused.stdout.count("all but lost") == 1
    assert "all but lost" not in cli("play", "--resume", path).stdout
