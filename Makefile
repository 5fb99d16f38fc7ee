PYTHON ?= python3
PORT ?= 8000
VENV := .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# The tests start Python a hundred times, and without bytecode each would compile the code again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-postgres test-system lint translations bench

run: $(VENV)/installed
	@exec $(BIN)/python manage.py serve --port $(PORT) $(ARGS)

test: $(VENV)/installed-dev
	$(PYTEST) $(ARGS)

# The same tests, with a throwaway PostgreSQL in place of SQLite.
test-postgres: $(VENV)/installed-dev
	$(BIN)/python -m scripts.servers $(PYTEST) $(ARGS)

# The tests that need PostgreSQL, nginx, curl, WebKit, Firefox, docker-compose or the package index,
# and the further long tests of whole servers and of many pages.
test-system: $(VENV)/installed-dev
	$(PYTEST) -m system $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python -m scripts.translations --check

translations: $(VENV)/installed-dev
	$(BIN)/python -m scripts.translations

bench: $(VENV)/installed-dev
	$(BIN)/python -m scripts.bench $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordhall needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@echo "Creating $(VENV)"
	@$(PYTHON) -m venv $(VENV)

$(VENV)/installed: requirements.txt | $(BIN)/pip
	@echo "Installing requirements.txt"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

$(VENV)/installed-dev: requirements-dev.txt $(VENV)/installed
	@echo "Installing requirements-dev.txt"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@
