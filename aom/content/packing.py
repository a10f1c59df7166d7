"""A mod as one zip."""

import io
import zipfile
from pathlib import Path

from aom.content.diagnostics.limits import MAX_ZIP_BYTES
from aom.content.diagnostics.problems import fault
from aom.content.reading.mod_files import MAIN_FILE, files_in, inner_folder, start_of
from aom.content.reading.zips import ZIP, AnyPath, unzipped

_READABLE_FILE = 0o100644 << 16


def files_to_pack(mod: AnyPath) -> dict[str, AnyPath]:
    """By their paths from the mod's own folder. Zips, such as earlier packings, are left out."""
    if not mod.is_dir():
        return {MAIN_FILE: mod}
    found = [f for f in files_in(mod, scenarios=True) if f.is_file() and f.suffix.lower() != ZIP]
    inner = inner_folder(mod).parts
    # A folder around the mod's own is dropped, unless it holds something too, such as a licence.
    around = inner if all(file.parts[: len(inner)] == inner for file in found) else mod.parts
    return dict(sorted(("/".join(file.parts[len(around) :]), file) for file in found))


def zipped(mod: AnyPath, name: str) -> bytes:
    """Its files in one folder of this name, without dates: the same mod gives the same zip.

    Raises ContentError if no mod could be read from the result.
    """
    packed, room = io.BytesIO(), MAX_ZIP_BYTES
    with zipfile.ZipFile(packed, "w") as archive:
        for inside, file in files_to_pack(mod).items():
            with file.open("rb") as opened:
                data = opened.read(room + 1)
            if (room := room - len(data)) < 0:
                limit = f"the limit is {MAX_ZIP_BYTES:,} bytes"
                raise fault(start_of(file), f"with this file the mod is too large to pack: {limit}")
            member = zipfile.ZipInfo(f"{name}/{inside}")
            member.create_system, member.external_attr = 3, _READABLE_FILE
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    unzipped(packed.getvalue(), Path(mod))
    return packed.getvalue()
