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


# For gates and chains, whose sheets serve every look: a warm grey suits them all, as the palette's violet does not.
IRON = tones("2klm", "2e2a2a 554c46 8c8070 d0c4a8")

LAMP = Light("#b8ffa450", 80, 0.8)
LAVA = {"lava": Light("#a0ff7030", 44, 1)}


def _crystals(common: str, rare: str) -> dict[str, Light]:
    """The cave's lights, given the "rrggbb" of the crystals that are drawn blue and of those that are drawn violet."""
    def glow(colour: str, radius: int, strength: str = "98") -> Light:
        return Light(f"#{strength}{colour}", radius, 0.3)

    return {"lantern": LAMP, "pit_prop": LAMP, "giant_blue": glow(common, 88), "giant_violet": glow(rare, 88),
            "cluster_blue": glow(common, 48), "cluster_violet": glow(rare, 48),
            "mushroom_tree": glow(common, 64, "70"), "mushrooms": glow(rare, 32), "mine_cart": glow(common, 36),
            "geode": glow(common, 36), "crystal": glow(common, 24), "hanging_crystal": glow(common, 24),
            "glowcaps": glow(common, 20, "70"), "ambercaps": glow("ffb454", 22, "c0")}


MEADOW = Mood(
    tones("#123", "171718 262a28 3a3c34 5c5240") | tones("abcde", "38231f 553426 7d4d2f ab6e3c dba25f")
    | tones("fghij", "1d3d38 2b5c3a 45893c 7dba44 cbe468") | tones("klm", "585a58 8b8d80 c6c4ab"),
    {"lantern": Light("#98ffb454", 60, 0.8), "glowcaps": Light("#5050dcff", 20, 0.3),
     "brackets": Light("#7050dcff", 30, 0.3)},
    level_hours={"grove": Hour("", "#fff0dc")})

# Dry grass on peat.
HEATH = Mood(
    MEADOW.tones | tones("#123", "0c1014 182224 2c3c3c 485850") | tones("abcde", "2e242c 483840 6c5454 9c7c68 d0b088")
    | tones("fghij", "2c3430 4c5030 807c38 b8a844 ecdc80"),
    MEADOW.lights, Hour("#f0e8f0", "#e8b0c0"))

CAVE = Mood(
    tones("#12345", "060a1a 0c1633 14254d 1f3a6e 4058b8 6478dc") | tones("klmv", "2f5285 5485b4 a2cfe4 9aa8ff")
    | tones("abcf", "221c2b 3d2c33 66463c 183260"),
    _crystals("50dcff", "9090ff"), Hour("#d4dce8"))

SANDSTONE = Mood(
    tones("#12345", "0e080c 1e1216 321e20 4a2e2a 1f7a6c 38a890") | tones("klmv", "6a4434 a07050 e0b888 78e0c0")
    | tones("stuf", "96602c dca044 ffe4a0 3c2624"),
    _crystals("ffb860", "60ffd0") | LAVA | {"lake": LAVA["lava"]}, Hour("#e4dcd8"))

AMETHYST = Mood(
    tones("#12345", "0a0616 181030 281a4a 3c2868 2870b0 40a0d8") | tones("klmv", "54408c 8670bc d0c0ec 88e4f4")
    | tones("stuf", "6440b0 a478ec e8d0ff 2e2058") | tones("abc", "221c2b 3d2c33 66463c"),
    _crystals("b890ff", "50dcff"), Hour("#dcdce8"))

RUIN = Mood(
    tones("#123", "080e11 121d21 213234 334a48") | tones("klm", "587064 909f84 d6d8b0")
    | tones("abc", "35211f 552f28 7d4634") | tones("fs", "14424a 2a8088"),
    {"lamp": LAMP, "hanging_lamp": LAMP, "boiler": Light("#ffff8030", 44, 1), "window": Light("#5860ffe0", 52),
     "fireflies": Light("#70e0ff70", 14, 1)} | LAVA,
    Hour("#d0e0e4"), {"works": Hour("#dce4e0")})

# Pale limestone before walls of blue slate.
CLOCK_TOWER = Mood(
    tones("#123", "0a0c16 181820 2a2830 48423e") | tones("klm", "7c6a50 b8a070 f0e0b0")
    | tones("abc", "1c2844 2c4068 6c5444") | tones("fs", "2c5088 68a0d0"),
    RUIN.lights | {"window": Light("#5880c0ff", 52)},
    Hour("#dce0e8"), {"roost": Hour("#d4dcea", "#9098b0")})

# Frosted stone before walls of old bronze, at dawn.
BELFRY = Mood(
    tones("#123", "0a0a14 161826 262a3c 3c445c") | tones("klm", "5c6884 98a8c0 e0ecf4")
    | tones("abc", "1a2a2a 284440 6c5838") | tones("fs", "7c3c38 d08850"),
    RUIN.lights | {"window": Light("#58ffb070", 52)}, Hour("#e0dce4"))
