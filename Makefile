# Every target sets up what it needs in .venv, so only Python 3.11+ and make are required.
# To choose the Python: make play PYTHON=python3.13
BIN := .venv/bin
WITH = @GOAL=$@ sh scripts/set_up_venv.sh
TESTED := test plot cluster learn
LOWEST := build/lowest

.PHONY: play test test-long test-lowest test-wine test-packages test-browser lint bench screenshot
.NOTPARALLEL:

play:
	$(WITH)
	@$(BIN)/aom play $(ARGS)

# Many tests start the command afresh, which is slow wherever Python may not cache bytecode.
test:
	$(WITH) $(TESTED)
	$(BIN)/python -m compileall -q aom cli
	$(BIN)/pytest -q -n auto $(ARGS)

test-long:
	$(WITH) $(TESTED)
	HYPOTHESIS_PROFILE=long $(BIN)/pytest -q -n auto -m hypothesis $(ARGS)

# The same tests, on the oldest version of each dependency that pyproject.toml allows.
test-lowest:
	$(WITH) tools
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install -q --python $(LOWEST) --resolution lowest-direct --compile-bytecode \
		--editable . -r pyproject.toml $(TESTED:%=--extra %)
	$(LOWEST)/bin/pytest -q -n auto $(ARGS)

test-wine:
	$(WITH) tools
	UV=$(BIN)/uv sh scripts/test_under_wine.sh $(ARGS)

test-packages:
	$(WITH) tools
	$(BIN)/python scripts/check_packages.py

# The page's script is checked, and then played in Chromium. This needs npm, Chromium and nginx.
test-browser:
	$(WITH) test browser
	cd tests/browser && npm install --no-package-lock --no-audit --no-fund && npm run check
	$(BIN)/pytest -q tests/browser $(ARGS)

lint:
	$(WITH) lint plot cluster learn
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict aom cli
	$(BIN)/mypy --strict --platform win32 aom cli

bench:
	$(WITH) bench learn
	$(BIN)/python -m benchmarks $(ARGS)

screenshot:
	$(WITH) browser
	$(BIN)/python docs/make_screenshot.py
	$(BIN)/python -m docs.make_browser_picture
