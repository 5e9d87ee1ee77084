PYTHON ?= python3
BIN := .venv/bin
# Narrows the live scenarios by name: make test-live ONLY=case_1a
ONLY ?=

.PHONY: demo test test-live record lint docs knowledge

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

demo: .venv/installed
	@$(BIN)/scheddoctor diagnose --demo

test: .venv/installed
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4

test-live: .venv/installed
	$(BIN)/pytest -v -m live -k '$(ONLY)'

record: .venv/installed
	$(BIN)/pytest -v -m live tests/test_live.py --record -k '$(ONLY)'
	$(MAKE) docs

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/installed
	$(BIN)/python -m tools.docs

knowledge: .venv/installed
	$(BIN)/python -m tools.releases
