"""Install Randori as a stranger would, away from the checkout, and use it.

First from a wheel, read-only, with no extra and an ASCII console. Then with the `train` extra, from
the wheel and from a git URL.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import zipfile
from pathlib import Path
from urllib.parse import urljoin

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("configs", "env", "agents", "eval", "training", "app")
ROSTER = """Имя;Ближний бой;Уворот;Атлетика;Акробатика;Здоровье;Оружие
Авель;8К;7К;8К;5К;4;
Казак;7К;5К;6К;4К;4;шашка
"""


def run(*command: object, status: int = 0, typed: str = "") -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    print("$", *words, flush=True)
    done = subprocess.run(words, input=typed, capture_output=True, text=True, timeout=1200)
    if done.returncode != status or "Traceback" in done.stderr:
        sys.exit(f"Status {done.returncode}, expected {status}.\n{done.stdout}{done.stderr}")
    return done


def copy_checkout(copy: Path) -> list[str]:
    """Make a repository of what git does not ignore."""
    listed = run("git", "-C", ROOT, "ls-files", "-zco", "--exclude-standard").stdout.split("\0")
    files = [name for name in listed if (ROOT / name).is_file()]
    for name in files:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    git = ("git", "-C", copy, "-c", "user.name=CI", "-c", "user.email=ci@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "Copy the checkout")
    return files


def build_wheel(source: Path, files: list[str]) -> Path:
    """Straight from the checkout, as pip and uvx do, past what an earlier build left there."""
    for name in ("lib/randori/env/gone.py", "lib/randori/app/cli.py"):
        (stale := source / "build" / name).parent.mkdir(parents=True, exist_ok=True)
        stale.write_text("raise SystemExit('This file is from an earlier build.')")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", source)
    [wheel] = Path("dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
        assert archive.read("randori/app/cli.py") == (source / "app/cli.py").read_bytes()
    wanted = {
        f"randori/{name}"
        for name in files
        if name.split("/")[0] in FOLDERS and not name.endswith(".md")
    }
    assert packed == wanted, f"Left out: {wanted - packed}. Not meant: {packed - wanted}."
    return wheel


def play_without_training(randori: Path) -> None:
    def result(*arguments: object) -> dict:
        return json.loads(run(randori, *arguments, "--json").stdout)

    assert len(result("fighters")["fighters"]) == 10
    assert abs(result("solve", "abel", "baker")["value"] - 0.996964793442) < 1e-6
    assert result("advise", "abel", "baker")["moves"]
    agents = result("eval", "learned", "random", "--fights", 200, "--seed", 1, "--out", "report")
    scores = {agent["name"]: agent["score"] for agent in agents["agents"]}
    assert scores["learned"] > scores["random"], scores
    assert list(Path("report").glob("*.html"))

    Path("party.csv").write_bytes(ROSTER.encode("cp1251"))
    pair = "party.csv:Авель", "party.csv:Казак"
    run(randori, "play", *pair, "--lang", "ru", "--no-coach", "--seed", 1, typed="1\n" * 200)
    assert result("review", "last")["result"] != "unfinished"
    assert result("tactics", *pair)["lines"]
    assert result("forecast", "last-stand", "--fights", 20)["fights"] == 20
    run(randori, "balance", "--roster", "party.csv", "--quick", "--out", "balance")
    assert "Казак" in Path("balance", "report.html").read_text(encoding="utf-8")
    for command in ("train", "demo"):
        assert "[train]" in run(randori, command, "--out", "refused", status=2).stderr


def run_the_demo(randori: Path, folder: str) -> None:
    brief = "--steps", 20_000, "--fights", 200, "--pairs", 1
    shown = run(randori, "demo", "--out", folder, *brief).stdout
    named = [Path(word) for word in shown.split() if word.endswith("report.html")]
    assert any(path.samefile(Path(folder, "report.html")) for path in named), shown


def open_the_page(randori: Path) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"http://127.0.0.1:{port}/"
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    server = subprocess.Popen([randori, "serve", "--port", str(port)])
    try:
        deadline = time.monotonic() + 300
        while True:
            try:
                page = fetch(address, timeout=300).read().decode()
                break
            except OSError:
                assert server.poll() is None, "The server stopped."
                assert time.monotonic() < deadline, "The server never answered."
                time.sleep(0.5)
        files = re.findall(r'(?:src|href)="([^":]+\.(?:js|css))"', page)
        assert files, "The page names no script or style."
        for file in files:
            assert fetch(urljoin(address, file), timeout=60).read(), file
    finally:
        server.terminate()
        server.wait()


def last_changes(folder: Path) -> dict[Path, int]:
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def main(scratch: Path) -> None:
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(RANDORI_CACHE=str(scratch / "cache"), RANDORI_DATA=str(scratch / "data"))
    os.environ["PYTHONIOENCODING"] = "ascii"
    source, venv = scratch / "source", scratch / "venv"
    pip, randori = venv / "bin" / "pip", venv / "bin" / "randori"
    install = (pip, "install", "-c", source / "constraints.txt")

    wheel = build_wheel(source, copy_checkout(source))
    run(sys.executable, "-m", "venv", venv)
    run(*install, wheel)
    run("chmod", "-R", "a-w", venv)
    before = last_changes(venv)
    play_without_training(randori)
    open_the_page(randori)
    # Root may write whatever the modes say, so look for changes too.
    written = last_changes(venv).items() - before.items()
    assert not written, f"Written inside the installation: {sorted(written)}"

    run("chmod", "-R", "u+w", venv)
    run(*install, f"{wheel}[train]")
    run_the_demo(randori, "from-wheel")
    run(pip, "uninstall", "-y", "randori")
    # Older pips refuse a URL with no host in this form.
    run(*install, f"randori[train] @ git+file://localhost{source}")
    run_the_demo(randori, "from-git")
    print("Both installations work.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(Path(folder))
