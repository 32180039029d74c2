# Each target first installs what it needs into .venv, at the versions in constraints.txt.
# For another interpreter: make demo PYTHON=python3.12
# On Linux the usual torch is the CUDA build. For the small CPU build, give the index that PyTorch's
# install page (pytorch.org/get-started/locally) shows for "CPU": make demo TORCH_INDEX=URL

PYTHON ?= python3
TORCH_INDEX ?=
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
	.ci/js

bench: .venv/ready-for-bench
	$(BIN)/python benchmarks/run.py
	$(BIN)/python benchmarks/waits.py

.venv/ready-for-%: pyproject.toml constraints.txt | $(BIN)/pip
ifneq ($(TORCH_INDEX),)
	$(BIN)/python -m pip install --disable-pip-version-check -c constraints.txt --no-deps --index-url "$(TORCH_INDEX)" torch
else ifeq ($(shell uname -s),Linux)
	@$(BIN)/python -m pip show -q torch 2>/dev/null || echo "On Linux torch comes as the CUDA build, about 2.7 GB. For the CPU build, press Ctrl-C and see TORCH_INDEX in docs/install.md."
endif
	$(BIN)/python -m pip install --disable-pip-version-check -c constraints.txt -e ".[$(EXTRAS_$*)]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Randori needs Python 3.11 or later. Name one with PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv
