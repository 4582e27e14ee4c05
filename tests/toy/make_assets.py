"""Writes the toy's assets: make_assets.py FOLDER FONT PROJECT_NAME. The build runs it."""

import json
import shutil
import struct
import sys
import wave
import zlib
from pathlib import Path

SHEETS = {
    "coin": ["idle"],
    "effects": ["dust_jump"],
    "hero": ["idle", "walk"],
    "hud": ["arrow"],
    "scenes": ["title"],
    "shots": ["toy"],
    "toy": ["idle"],
}
SOUNDS = ["collected", "jumped", "menu_back", "menu_choose", "menu_move", "menu_refuse"]
TEXTS = {
    "tuning.ini": "[jump]\nheight = 56\n",
    "shots.ini": "[shot.toy]\ndetect = ray\n",
    "effects.ini": "[event.jumped]\nsound = jumped\nsprite = dust_jump\n\n"
    "[event.collected]\nsound = collected\n",
    "levels/first.tmx": """\
<map orientation="orthogonal" width="40" height="17" tilewidth="16" tileheight="16">
 <objectgroup name="things">
  <object id="1" type="solid" x="0" y="200" width="640" height="16"/>
  <object id="2" type="player" x="100" y="200"/>
  <object id="3" type="coin" x="200" y="200"/>
  <object id="4" type="exit" x="600" y="200"/>
 </objectgroup>
</map>
""",
}


def write_png(path, width, height, colour):
    """Writes a picture of one colour."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(colour) * width) * height)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


def write_sheet(path, tags, colour):
    """Writes a sheet whose tags all play the same two frames of 12 x 12 pixels."""
    write_png(path.with_suffix(".png"), 24, 12, colour)
    frames = [{"frame": {"x": x, "y": 0, "w": 12, "h": 12}, "duration": 100} for x in (0, 12)]
    meta = {"frameTags": [{"name": tag, "from": 0, "to": 1} for tag in tags]}
    path.write_text(json.dumps({"frames": frames, "meta": meta}, indent=1))


def write_beep(path):
    """Writes a tenth of a second of a square wave."""
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes((struct.pack("<h", 8000) * 25 + struct.pack("<h", -8000) * 25) * 44)


def main(folder, font, project_name):
    assets = Path(folder)
    for subfolder in ("levels", "sounds", "sprites"):
        (assets / subfolder).mkdir(parents=True, exist_ok=True)
    for index, (name, tags) in enumerate(SHEETS.items()):
        write_sheet(assets / f"sprites/{name}.json", tags, (40 + 30 * index, 160, 90, 255))
    for name in SOUNDS:
        write_beep(assets / f"sounds/{name}.wav")
    for name, text in TEXTS.items():
        (assets / name).write_text(text)
    write_png(assets / "icon.png", 16, 16, (200, 80, 80, 255))
    shutil.copyfile(font, assets / "font.png")
    # A level takes its class defaults from the nearest Tiled project, which must not be the game's.
    (assets / f"{project_name}.tiled-project").write_text('{"propertyTypes": []}\n')
    assets.touch()


if __name__ == "__main__":
    main(*sys.argv[1:])
