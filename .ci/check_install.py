"""Install Randori as a stranger would, away from the checkout, and use it.

First from a wheel, read-only and with no extra; then from a git URL, with the `train` extra.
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


def run(*command: object, status: int = 0) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    print("$", *words, flush=True)
    done = subprocess.run(words, capture_output=True, text=True, timeout=1200)
    if done.returncode != status or "Traceback" in done.stderr:
        sys.exit(f"Status {done.returncode}, expected {status}.\n{done.stdout}{done.stderr}")
    return done


def copy_checkout(copy: Path) -> list[str]:
    """Make a repository of what git does not ignore, so that no stale build is packed."""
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
    run(sys.executable, "-m", "build", "--outdir", "dist", source)
    [wheel] = Path("dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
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
    assert "[train]" in run(randori, "train", "--out", "refused", status=2).stderr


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
    run(pip, "uninstall", "-y", "randori")
    # Older pips refuse a URL with no host in this form.
    run(*install, f"randori[train] @ git+file://localhost{source}")
    run(randori, "train", "--out", "run", "--steps", 20_000, "--seed", 1)
    run(randori, "eval", "run", "--fights", 20, "--seed", 1)
    print("Both installations work.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(Path(folder))
