"""Lists every sprite sheet, and writes the sheets and the font."""

from pathlib import Path

import bat
import beetle
import boar
import dust
import effects
import ending_scene
import fixtures
import font
import hero
import hud
import logo
import obstacles
import owl
import owl_armour
import pickups
import plant
import props
import raft
import rocks
import sheet
import shots
import title_scene


def sheets() -> dict[str, list[sheet.Clip]]:
    return {
        "hero": hero.clips(),
        "walker": beetle.clips(),
        "flyer": bat.clips(),
        "turret": plant.clips(),
        "charger": boar.clips(),
        "boss": owl.clips(),
        "armoured_boss": owl_armour.clips(),
        "boss_parts": owl_armour.part_clips(),
        "shots": shots.clips(),
        "effects": effects.clips() + dust.clips(),
        "hud": hud.clips(),
        "logo": logo.clips(),
        "scenes": [title_scene.clip(), ending_scene.clip()],
        **props.sheets(),
        **pickups.sheets(),
        **fixtures.sheets(),
        **obstacles.sheets(),
        **rocks.sheets(),
        "raft": raft.clips(),
    }


def draw(assets: Path) -> None:
    for name, clips in sheets().items():
        sheet.save(assets / "sprites", name, clips)
    font.picture().save(assets / "font.png")
