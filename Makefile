PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: setup run build lint test test-engines bench screenshots docs chromium

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[test]"
	touch $@

run: setup
	$(BIN)/sawbones serve

build: setup
	$(BIN)/sawbones build build/site

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Three workers keep two cores busy, since browser tests often wait for a frame.
test: lint chromium
	$(BIN)/pytest -n 3 --dist worksteal --ignore tests/engines

test-engines: setup
	.ci/install-browsers engines
	PATH="$(CURDIR)/.venv/engines/bin:$$PATH" SE_OFFLINE=true SE_AVOID_STATS=true \
		xvfb-run --auto-servernum $(BIN)/pytest tests/engines

bench: chromium
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(ONLY) $(if $(SMOKE),--smoke)

screenshots: chromium
	$(BIN)/python tests/screenshots.py

docs: setup
	$(BIN)/python -m sawbones.site.rule_pages docs/games

chromium: setup
	.ci/install-browsers chromium
