# Each target first installs what it needs into .venv, at the versions in constraints.txt.
# For another interpreter: make demo PYTHON=python3.12

PYTHON ?= python3
BIN := .venv/bin

EXTRAS_demo := train
EXTRAS_test := train,cluster,dev
EXTRAS_bench := train,cluster,bench

.PHONY: help demo test lint bench

help:
	@echo "make demo    train an agent and compare it with the scripted bots"
	@echo "make test    run the tests"
	@echo "make lint    check style and types"
	@echo "make bench   measure speed"

demo: .venv/ready-for-demo
	$(BIN)/randori demo

test: .venv/ready-for-test
	$(BIN)/pytest -n 2

lint: .venv/ready-for-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	.ci/mypy

bench: .venv/ready-for-bench
	$(BIN)/python benchmarks/run.py

.venv/ready-for-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check -c constraints.txt -e ".[$(EXTRAS_$*)]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Randori needs Python 3.11 or later. Name one with PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv
