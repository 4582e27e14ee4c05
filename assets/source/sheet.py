"""Packs animation clips into a PNG and a JSON file in Aseprite's export format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pixels import Picture, Point, blank, save_png, stamp

PACKED_WIDTH = 4096  # The widest texture that every phone takes.

Circle = tuple[int, int, int]  # The centre's x and y in the frame, and the radius.


@dataclass(frozen=True)
class Clip:
    name: str
    frames: list[Picture]
    frame_ms: int = 100
    once: bool = False
    hold_ms: int = 0  # Extra time on the first frame.
    # These are the sheet's slices; see docs/sprites.md. The circles are for each frame from the first, and
    # the colours are "#rrggbb" and hold for the whole sheet.
    knots: Sequence[Circle] = ()
    dyed: Sequence[str] = ()
    glows: Sequence[Circle] = ()
    light: str = ""


def _frame_entry(name: str, x: int, y: int, frame: Picture, duration: int) -> dict[str, object]:
    size = {"w": frame.width, "h": frame.height}
    return {
        "filename": name,
        "frame": {"x": x, "y": y, **size},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": {"x": 0, "y": 0, **size},
        "sourceSize": size,
        "duration": duration,
    }


def _tag_entry(clip: Clip, first: int) -> dict[str, object]:
    last = first + len(clip.frames) - 1
    tag = {"name": clip.name, "from": first, "to": last, "direction": "forward"}
    return {**tag, "repeat": "1"} if clip.once else tag


def _slice(name: str, colours: list[str], circles: list[Circle | None]) -> list[dict[str, object]]:
    """A slice with a key wherever its circle changes. It is empty in a frame that has none."""
    keys = []
    for frame, circle in enumerate(circles):
        if frame == 0 or circle != circles[frame - 1]:
            x, y, radius = circle or (0, 0, 0)
            bounds = {"x": x - radius, "y": y - radius, "w": 2 * radius, "h": 2 * radius}
            keys.append({"frame": frame, "bounds": bounds})
    return [{"name": name, "data": " ".join(dict.fromkeys(colours)), "keys": keys}] if any(circles) else []


def _slices(clips: list[Clip]) -> list[dict[str, object]]:
    def padded(clip: Clip, circles: Sequence[Circle]) -> list[Circle | None]:
        return [*circles, *[None] * (len(clip.frames) - len(circles))]
    return [*_slice("ribbon", [colour for clip in clips for colour in clip.dyed],
                    [knot for clip in clips for knot in padded(clip, clip.knots)]),
            *_slice("light", [clip.light for clip in clips if clip.light],
                    [glow for clip in clips for glow in padded(clip, clip.glows)])]


def _places(clips: list[Clip], is_packed: bool) -> list[list[Point]]:
    """Each frame's column and row. Packed, frames that are alike share a place, and the rows are full."""
    if not is_packed:
        return [[(column, row) for column in range(len(clip.frames))] for row, clip in enumerate(clips)]
    columns = PACKED_WIDTH // clips[0].frames[0].width
    numbers: dict[bytes, int] = {}
    numbered = [[numbers.setdefault(frame.tobytes(), len(numbers)) for frame in clip.frames] for clip in clips]
    return [[(number % columns, number // columns) for number in row] for row in numbered]


def save(folder: Path, name: str, clips: list[Clip], is_packed: bool = False) -> None:
    """Write NAME.png and NAME.json. One clip to a row is easier to edit, and packing makes a smaller file."""
    width, height = clips[0].frames[0].size
    places = _places(clips, is_packed)
    sheet = blank(width * (1 + max(column for row in places for column, _ in row)),
                  height * (1 + max(line for row in places for _, line in row)))
    frames, tags = [], []
    for clip, own_places in zip(clips, places):
        tags.append(_tag_entry(clip, len(frames)))
        for beat, (frame, (column, row)) in enumerate(zip(clip.frames, own_places)):
            x, y = column * width, row * height
            stamp(sheet, frame, x, y)
            duration = clip.frame_ms + (0 if beat else clip.hold_ms)
            frames.append(_frame_entry(f"{name} {len(frames)}", x, y, frame, duration))
    meta = {
        "app": "assets/source/draw.py",
        "image": f"{name}.png",
        "format": "RGBA8888",
        "size": {"w": sheet.width, "h": sheet.height},
        "scale": "1",
        "frameTags": tags,
    }
    if slices := _slices(clips):
        meta["slices"] = slices
    save_png(sheet, folder / f"{name}.png")
    lines = ",\n".join(json.dumps(frame, separators=(",", ":")) for frame in frames)
    (folder / f"{name}.json").write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta, indent=1)}}}\n')
