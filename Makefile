# Every target sets up what it needs in .venv, so only Python 3.11+ and make are required.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-long lint bench screenshot

play: .venv/.play
	@$(BIN)/aom play $(ARGS)

# Many tests start the command afresh, which is slow wherever Python may not cache bytecode.
test: .venv/.test
	$(BIN)/python -m compileall -q aom cli
	$(BIN)/pytest -q -n auto $(ARGS)

test-long: .venv/.test
	HYPOTHESIS_PROFILE=long $(BIN)/pytest -q -n auto -m hypothesis $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict aom cli

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ARGS)

screenshot: .venv/.play
	$(BIN)/python docs/make_screenshot.py

EXTRAS_test := [test,plot,cluster,learn]
EXTRAS_lint := [lint,plot,cluster,learn]
EXTRAS_bench := [bench,learn]

.venv/.%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".$(EXTRAS_$*)"
	touch $@
