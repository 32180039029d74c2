"""The package is described in pyproject.toml. This only gives each build an empty folder.

Setuptools would reuse `build/`, and pack the modules that earlier versions left there.
"""

from tempfile import TemporaryDirectory

from setuptools import setup

with TemporaryDirectory() as folder:
    setup(options={"build": {"build_base": folder}})
