"""Builds the sdist, and a wheel from it, and tries them as someone who installs them would."""

import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path

from uv import find_uv_bin

CLONE = Path(__file__).parents[1]
INSTALLED_AS = {"aom": "aom", "cli": "aom/cli", "data": "aom/data"}


def run(*command: str | Path, inside: Path = CLONE) -> str:
    return subprocess.run(command, cwd=inside, check=True, stdout=subprocess.PIPE, text=True).stdout


def compare(package: Path, found: set[str], wanted: set[str]) -> None:
    if found != wanted:
        lacking, stray = sorted(wanted - found), sorted(found - wanted)
        raise SystemExit(f"{package.name} lacks {lacking}, and should not have {stray}")
    print(f"{package.name} has its {len(found)} files")


def check(scratch: Path) -> None:
    uv, source, venv = find_uv_bin(), scratch / "source", scratch / "venv"
    files = [each for each in run("git", "ls-files").splitlines() if (CLONE / each).exists()]
    # From a copy, since setuptools packs whatever an earlier build has listed.
    for file in files:
        (source / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CLONE / file, source / file)
    run(uv, "build", "--quiet", "--out-dir", scratch, source)
    (sdist,), (wheel,) = scratch.glob("*.tar.gz"), scratch.glob("*.whl")
    parted = [file.partition("/") for file in files]

    with tarfile.open(sdist) as archive:
        packed = {each.name.partition("/")[2] for each in archive if each.isfile()}
    compare(
        sdist,
        {each for each in packed if "/" in each and ".egg-info/" not in each},
        {f"{top}/{rest}" for top, _, rest in parted if top in (*INSTALLED_AS, "docs")},
    )
    with zipfile.ZipFile(wheel) as archive:
        packed = {each.filename for each in archive.infolist() if not each.is_dir()}
    compare(
        wheel,
        {each for each in packed if ".dist-info/" not in each},
        {f"{INSTALLED_AS[top]}/{rest}" for top, _, rest in parted if top in INSTALLED_AS},
    )

    run(uv, "venv", "--quiet", venv)
    run(uv, "pip", "install", "--quiet", "--python", venv, wheel)
    for folder in (venv, source):
        run(venv / "bin/aom", "check", "atlantean", inside=folder)
        run(venv / "bin/python", "-m", "aom", "show", "cyclops", inside=folder)
        run(venv / "bin/python", "-c", "import aom; aom.load_rules()", inside=folder)
    print("the wheel runs, inside a clone and outside it")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))
