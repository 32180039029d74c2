"""Where the tests find the repository and their data."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
STORED = DATA / "stored"  # what earlier versions saved, in a folder for each commit
