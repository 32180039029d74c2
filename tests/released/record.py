"""Write the data that the tests beside this file compare with.

    python tests/released/record.py [names commands routes environments agents]

Run it only with a checkout of a release installed. A test that fails after a change means that
the change breaks users' programs: mend the change, not the data.
"""

import json
import os
import runpy
import sys
import tempfile
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent


def main(kinds):
    for kind in kinds or [path.stem.removeprefix("test_") for path in HERE.glob("test_*.py")]:
        tests = runpy.run_path(str(HERE / f"test_{kind}.py"))
        with tempfile.TemporaryDirectory() as folder:
            os.environ["RANDORI_DATA"] = folder
            data, path = tests["record"](), tests["FILE"]
        if path.suffix == ".npz":
            np.savez_compressed(path, **data)
        else:
            lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
            path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        print(f"{path.name}: {len(data)} entries")


if __name__ == "__main__":
    main(sys.argv[1:])
