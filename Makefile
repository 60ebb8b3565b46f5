# Each target sets up what it needs in .venv. To choose its interpreter: rm -rf .venv; make PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/installed
	@$(BIN)/spacy-enhance summarize assets/sample

test: .venv/installed-test
	$(BIN)/spacy-enhance download
	$(BIN)/python -m pytest

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Debian's Python cannot put pip into a new environment unless python3-venv is installed; its own pip can.
$(BIN)/pip:
	$(PYTHON) -m venv .venv || $(PYTHON) -m pip --python $(BIN)/python install --quiet pip

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
