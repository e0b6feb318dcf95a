PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
UV := $(shell grep '^uv==' requirements.lock)

.PHONY: run test setup lint lock docs

run: setup
	$(BIN)/nbaudit serve --demo

test: setup
	$(BIN)/pytest -n 2 --dist loadfile

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "nbaudit needs Python 3.11 or later: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check '$(UV)'
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.lock -e .
	$(BIN)/python -m compileall -q audits api workers migrations
	$(BIN)/python -m nbaudit.claims.tagging.pretrained > /dev/null
	touch $@

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: setup
	$(BIN)/python -m nbaudit.rules.reference > docs/rules.md

lock: setup
	$(BIN)/uv pip compile --quiet pyproject.toml --group dev --universal --python-version 3.11 \
		--no-header --no-annotate -o requirements.lock
