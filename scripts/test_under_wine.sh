#!/bin/sh
# Runs tests on Windows' own Python, under Wine. The arguments are pytest's.
set -eu
# Unless others are named, those that touch the system: files, sockets, streams and processes.
usual="tests/table tests/test_installing.py tests/runner/test_command.py
  tests/content/test_sources.py tests/content/test_sharing.py tests/content/test_saved_and_pasted.py
  tests/cli/test_main.py tests/cli/test_pasting.py tests/cli/test_new_mod.py
  tests/cli/test_windows_console.py tests/cli/plain/test_session.py tests/cli/tui/test_starting.py
  tests/cli/web/test_commands.py tests/cli/web/test_serving.py tests/simulation/test_simulate.py"
for each in wine micromamba; do
  command -v $each >/dev/null || { echo "This needs $each: see docs/installing.md." >&2; exit 1; }
done
home=${WINE_HOME:-$PWD/build/wine}
packages=$home/python/Lib/site-packages
# Without the overrides, Wine would offer to download .NET and a browser.
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
# Python is slow enough to start there with its bytecode.
unset PYTHONDONTWRITEBYTECODE

if [ ! -e "$home/ready" ]; then
  rm -rf "$home/python"
  micromamba create -q -y -p "$home/python" -c conda-forge --platform win-64 python=3.12
  winecfg -v win10
  touch "$home/ready"
fi
# Later builds of these four call on parts of Windows that Debian 12's Wine does not have.
"${UV:-uv}" pip install -q --python-platform windows --python-version 3.12 --target "$packages" \
  -r pyproject.toml --extra test 'cryptography<42.0.6' 'rpds-py<0.18.1' 'hypothesis<6.140' 'numpy<2'
# The first line finds this clone. The second keeps `platform` from WMI, which Wine lacks.
printf '%s\n' "import sys; sys.path.append(r'Z:$PWD')" "sys.modules['_wmi'] = None" \
  >"$packages/sitecustomize.py"

# Python cannot start there on a Unix file or terminal, so each stream is a pipe.
{ : | wine "$home/python/python.exe" -m pytest -q -o "testpaths=$(echo $usual)" "$@" 2>&1 &&
  echo 0 >"$home/status" || echo $? >"$home/status"; } | cat
exit "$(cat "$home/status")"
