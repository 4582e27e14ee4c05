"""Each look's hues and lights, and each level's time of day.

All art is drawn in the one palette, whose shadows and stone are violet. A look swaps those for tones of its own as
its tiles are saved, so that a drawing can serve any look. docs/lights.md explains the lights.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Light:
    colour: str  # "#aarrggbb", where the alpha is its strength.
    radius: int
    flicker: float = 0


@dataclass(frozen=True)
class Hour:
    ambient: str = ""  # Multiplies the whole picture, before the lights.
    backdrops: str = ""  # Multiplies only the backdrops.


@dataclass(frozen=True)
class Mood:
    tones: dict[str, str] = field(default_factory=dict)  # Palette characters, and the "rrggbb" that each becomes.
    lights: dict[str, Light] = field(default_factory=dict)  # By the name of a tile or a picture.
    hour: Hour = Hour()
    level_hours: dict[str, Hour] = field(default_factory=dict)  # For levels that differ from that.


def tones(characters: str, colours: str) -> dict[str, str]:
    return dict(zip(characters, colours.split(), strict=True))


LAMP = Light("#b8ffa450", 80, 0.8)


def _crystal(radius: int, strength: str = "98") -> Light:
    return Light(f"#{strength}50dcff", radius, 0.3)


def _sapphire(radius: int) -> Light:
    return Light("#989090ff", radius, 0.3)


MEADOW = Mood(
    tones("#123", "171718 262a28 3a3c34 5c5240") | tones("abcde", "38231f 553426 7d4d2f ab6e3c dba25f")
    | tones("fghij", "1d3d38 2b5c3a 45893c 7dba44 cbe468") | tones("klm", "585a58 8b8d80 c6c4ab"),
    {"lantern": Light("#98ffb454", 60, 0.8), "glowcaps": _crystal(20, "50")},
    level_hours={"grove": Hour("", "#fff0dc"), "bramble": Hour("#ece4ec", "#dcb0c8")})

CAVE = Mood(
    tones("#12345", "060a1a 0c1633 14254d 1f3a6e 4058b8 6478dc") | tones("klmv", "2f5285 5485b4 a2cfe4 9aa8ff")
    | tones("abcf", "221c2b 3d2c33 66463c 183260"),
    {"lantern": LAMP, "pit_prop": LAMP, "giant_blue": _crystal(88), "giant_violet": _sapphire(88),
     "cluster_blue": _crystal(48), "cluster_violet": _sapphire(48), "mushroom_tree": _crystal(64, "70"),
     "mushrooms": _sapphire(32), "mine_cart": _crystal(36), "geode": _crystal(36), "crystal": _crystal(24),
     "hanging_crystal": _crystal(24), "glowcaps": _crystal(20, "70"), "ambercaps": Light("#c0ffb454", 22, 0.3)},
    Hour("#d4dce8"), {"chasm": Hour("#d4d8e4", "#b4c0c8"), "geode": Hour("#d8d8e8", "#ffb4e0")})

RUIN = Mood(
    tones("#123", "080e11 121d21 213234 334a48") | tones("klm", "587064 909f84 d6d8b0")
    | tones("abc", "35211f 552f28 7d4634") | tones("fs", "14424a 2a8088"),
    {"lamp": LAMP, "hanging_lamp": LAMP, "boiler": Light("#ffff8030", 44, 1), "window": Light("#5860ffe0", 52),
     "fireflies": Light("#70e0ff70", 14, 1)},
    Hour("#d0e0e4"), {"works": Hour("#dce4e0"), "tower": Hour("#d0e0e4", "#c0d4e6"),
                      "roost": Hour("#d0dcea", "#a4b4dc"), "belfry": Hour("#d8d4dc", "#ffd0c8")})
