# Each target installs what it needs. You bring Python 3.11+ and Node 20+.
PYTHON ?= python3
WORKERS ?= auto
BIN := .venv/bin
TOOLS := .venv/.installed node_modules/.package-lock.json
# The slow browser tests are collected together, so idle workers must take some over.
PYTEST := $(BIN)/pytest --numprocesses $(WORKERS) --maxprocesses 4 --dist worksteal

.PHONY: run test test-all lint smoke bench texts lessons screenshots wheel chromium

run: $(TOOLS)
	$(BIN)/prehistoric serve

test: lint chromium
	$(PYTEST)

# Adds the full matrices and long runs.
test-all: lint chromium
	$(PYTEST) -m "not smoke"

lint: $(TOOLS)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0

# WebKit and Firefox: docs/hosting.md says what to install.
smoke: $(TOOLS)
	xvfb-run --auto-servernum dbus-run-session -- $(BIN)/pytest -m smoke tests/smoke

bench: $(TOOLS) chromium
	$(BIN)/python -m pip install --quiet --editable ".[dev,bench]"
	$(BIN)/python -m benchmarks

# Brings web/locales into step with the source. DOMAIN=name touches that part alone.
texts: .venv/.installed
	$(BIN)/python -m prehistoric.site.texts $(DOMAIN)

# Records what the lessons' scripts play, after a change to one. Read the diff.
lessons: .venv/.installed
	$(BIN)/python -m tests.support.lessons

screenshots: $(TOOLS) chromium
	$(BIN)/python -m docs.screenshots

wheel: $(TOOLS)
	$(BIN)/python -m build --wheel

# The one on PATH, else Playwright's, else Debian's when root.
chromium: .venv/.installed
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
	|| $(BIN)/playwright install $$([ "$$(id -u)" = 0 ] && echo --with-deps) --only-shell chromium \
	|| { [ "$$(id -u)" = 0 ] && apt-get update && apt-get install --yes --no-install-recommends chromium; } \
	|| { echo "The browser tests need Chromium. Install it and put it on PATH." >&2; false; }

.venv/.installed: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "Building the site needs Node 20 or newer: see nodejs.org." >&2; false; }
	npm ci --no-audit --no-fund
