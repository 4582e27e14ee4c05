"""Puts the page, the program and the assets together as a web site. page/downloads.js reads the packs."""

import hashlib
import html
import json
import re
import zlib
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "src/engine/ports/web/page"


def split_into_packs(wasm: bytes, assets: dict[str, bytes]) -> list[dict[str, bytes]]:
    """The first pack has all that the title needs. Then come the sounds, and each tune by itself."""
    start, sounds, tunes = {"program.wasm": wasm}, {}, []
    for name, content in assets.items():
        path = f"/assets/{name}"
        if name.startswith("music/"):
            tunes.append({path: content})
        elif name.startswith("sounds/"):
            sounds[path] = content
        else:
            start[path] = content
    return [pack for pack in (start, sounds, *tunes) if pack]


def fill_page(name: str, title: str, folder: str, packs: list[dict[str, object]]) -> bytes:
    manifest = json.dumps({"name": name, "start": packs[0], "late": packs[1:]}, separators=(",", ":"))
    # The manifest is inside a <script>, which a file's name must not be able to end.
    values = {"TITLE": html.escape(title), "FOLDER": folder, "MANIFEST": manifest.replace("<", "\\u003c")}
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    return re.sub("@([A-Z]+)@", lambda match: values[match[1]], page).encode()


def web_files(programs: Path, assets: dict[str, bytes], name: str, title: str) -> dict[str, bytes]:
    packs = split_into_packs((programs / f"{name}.wasm").read_bytes(), assets)
    files = {f"pack-{i}.bin": zlib.compress(b"".join(pack.values()), 9) for i, pack in enumerate(packs)}
    files.update({path.name: path.read_bytes() for path in sorted(PAGE.iterdir()) if path.suffix in (".js", ".css")})
    files["program.js"] = (programs / f"{name}.js").read_bytes()
    files["icon.png"] = assets["icon.png"]

    # The folder is named by its contents, so a browser's cache cannot mix two versions of the game.
    folder = "game-" + hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    described: list[dict[str, object]] = [
        {
            "url": f"{folder}/pack-{i}.bin",
            "size": len(files[f"pack-{i}.bin"]),
            "files": [(path, len(content)) for path, content in pack.items()],
        }
        for i, pack in enumerate(packs)
    ]
    site = {f"{folder}/{path}": content for path, content in files.items()}
    return {"index.html": fill_page(name, title, folder, described), **site}
