"""An earlier version of Randori, to time beside this one."""

import subprocess
from pathlib import Path


def unpack(commit: str, folder: str | Path) -> None:
    """With the folder on PYTHONPATH, `import randori` then finds that commit's."""
    command = ["git", "archive", "--prefix=randori/", commit]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
