#!/bin/sh
# Makes .venv ready, with the extras that are named: set_up_venv.sh [EXTRA...]
# In shell, since it has to explain itself where Python is too old or missing.
set -eu
extras=$(echo "$*" | tr ' ' ,)
python=${PYTHON:-python3}

new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }
version() { "$1" -V 2>&1; }
fail() {
  printf '%s\n' "$@" "There is more in docs/installing.md." >&2
  exit 1
}

check_python() {
  new_enough "$python" && return
  found=$(version "$python") || found="not installed"
  advice="Install a newer Python. Or install uv, which fetches one, and run: uv run aom play"
  for each in python3 python3.14 python3.13 python3.12 python3.11; do
    if new_enough $each; then
      advice="You have one that will do. Run: make ${GOAL:-play} PYTHON=$each"
      break
    fi
  done
  fail "aom needs Python 3.11 or later, and $python is $found." "$advice"
}

# One that is half made, was moved, or has outlived its Python has no pip that runs.
venv_works() { new_enough .venv/bin/python && .venv/bin/pip --version >/dev/null 2>&1; }
is_other_python() { [ -n "${PYTHON:-}" ] && [ "$(version "$python")" != "$(version .venv/bin/python)" ]; }
made_for() { echo "$(pwd -P) $(version .venv/bin/python) $(cksum <pyproject.toml)"; }

stamp=.venv/.installed-$extras
if [ -x .venv/bin/pip ] && [ "$(cat "$stamp" 2>/dev/null)" = "$(made_for)" ] && ! is_other_python; then
  exit 0
fi

if is_other_python || ! venv_works; then
  check_python
  rm -rf .venv
  if ! "$python" -m venv .venv >/dev/null; then
    rm -rf .venv
    fail "$python could not make .venv. On Debian and Ubuntu, run: sudo apt install python3-venv"
  fi
fi
echo "Installing aom in .venv. This takes a minute, once." >&2
.venv/bin/python -m pip install --quiet --disable-pip-version-check --editable ".${extras:+[$extras]}"
made_for >"$stamp"
