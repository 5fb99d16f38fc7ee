PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: run test test-postgres test-system lint bench

run: .venv/installed
	@exec $(BIN)/python manage.py serve --port $(PORT) $(ARGS)

test: .venv/installed-dev
	$(PYTEST) $(ARGS)

# The same tests, with a throwaway PostgreSQL in place of SQLite.
test-postgres: .venv/installed-dev
	$(BIN)/python -m scripts.servers $(PYTEST) $(ARGS)

# The tests that need PostgreSQL, nginx, curl, WebKit, Firefox or the package index.
test-system: .venv/installed-dev
	$(PYTEST) -m system $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/installed-dev
	$(BIN)/python -m scripts.bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordhall needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@echo "Creating .venv"
	@$(PYTHON) -m venv .venv

.venv/installed: requirements.txt | $(BIN)/pip
	@echo "Installing requirements.txt"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	@echo "Installing requirements-dev.txt"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@
