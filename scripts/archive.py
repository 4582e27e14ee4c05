"""Makes the zip for Windows or the web, from what `meson install` has put in a folder.

archive.py windows|web INSTALLED NAME TITLE LABEL OUT.zip [LICENCE...]
"""

import re
import sys
import zipfile
from pathlib import Path

from archive_web import web_files

# Paths in the zip, or in the assets folder, and what the files hold.
Files = dict[str, bytes]

# SDL2_image reads these through libraries that the ports are built without.
UNREAD_PICTURES = (".avif", ".jxl", ".tif", ".tiff", ".webp")
NOT_A_WINDOWS_NAME = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)', re.I)


def read_folder(folder: Path) -> Files:
    """Leaves out hidden files, which editors and file managers leave behind."""
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in names if "/." not in "/" + name}


def unreadable_assets(assets: Files) -> list[str]:
    """The assets that work on Linux, and that would fail on a player's machine."""
    faults = []
    for name, content in assets.items():
        if name.lower().endswith(UNREAD_PICTURES):
            faults.append(f"assets/{name}: this build cannot read that kind of picture; save it as a PNG")
        is_wave, is_vorbis = content.startswith(b"RIFF"), b"\x01vorbis" in content[:64]
        if re.fullmatch(r"sounds/.*\.wav|music/.*\.ogg", name) and not is_wave and not is_vorbis:
            faults.append(f"assets/{name}: this build reads only WAV and Ogg Vorbis")
    return faults


def names_that_windows_refuses(assets: Files) -> list[str]:
    faults = [f"assets/{name}: Windows does not allow this name" for name in assets if NOT_A_WINDOWS_NAME.search(name)]
    first_spelling: dict[str, str] = {}
    for name in assets:
        other = first_spelling.setdefault(name.lower(), name)
        if other != name:
            faults.append(f"assets/{name}: on Windows this is the same file as assets/{other}")
    return faults


def read_licences(own_folder: Path, others: list[str]) -> Files:
    """Debian calls each package's licence `copyright`, in a folder that has the package's name."""
    files = {"LICENSE.txt": (own_folder / "LICENSE").read_bytes()}
    files["licences/chipmunk.txt"] = (own_folder / "LICENSE.chipmunk").read_bytes()
    for path in map(Path, others):
        files[f"licences/{path.parent.name if path.name == 'copyright' else path.stem}.txt"] = path.read_bytes()
    return files


def write_zip(path: str, files: Files) -> None:
    """The dates are left at zip's first day, so that the same game makes the same archive."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name.endswith(".exe") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def main(target: str, installed: str, name: str, title: str, label: str, output: str, *licences: str) -> None:
    programs, share = Path(installed, "bin"), Path(installed, "share")
    assets = read_folder(share / name / "assets")
    faults = unreadable_assets(assets) + (names_that_windows_refuses(assets) if target == "windows" else [])
    if faults:
        sys.exit("\n".join(faults))
    files = read_licences(share / "doc" / name, list(licences))
    if target == "web":
        files.update(web_files(programs, assets, name, title))
    else:
        files[f"{name}.exe"] = (programs / f"{name}.exe").read_bytes()
        files.update({f"assets/{path}": content for path, content in assets.items()})
        files = {f"{label}/{path}": content for path, content in files.items()}
    write_zip(output, files)


if __name__ == "__main__":
    main(*sys.argv[1:])
