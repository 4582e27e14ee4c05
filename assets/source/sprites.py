"""Lists every sprite sheet, and writes the sheets and the font."""

from pathlib import Path

import bat
import beetle
import birds
import boar
import cast
import creatures
import dust
import effects
import fixtures
import font
import hero
import hillside
import home_scene
import hud
import knoll
import logo
import map_icons
import map_scene
import menus
import machines
import obstacles
import owl
import owl_armour
import pickups
import plant
import prompts
import props
import raft
import rocks
import sheet
import shots
import title_scene
import trophies
import upgrades

# The largest sheets whose files shrink by it.
PACKED = {"armoured_boss", "cast", *birds.WING_BOSSES}


def sheets() -> dict[str, list[sheet.Clip]]:
    return {
        "hero": hero.clips(),
        "walker": beetle.clips(),
        "flyer": bat.clips(),
        "turret": plant.clips(),
        "charger": boar.clips(),
        "boss": owl.clips(),
        "armoured_boss": owl_armour.clips(),
        **{name: owl_armour.clips(bird) for name, bird in birds.WING_BOSSES.items()},
        "boss_parts": owl_armour.warning_clips(),
        "flywheels": owl_armour.flywheel_clips(),
        "shots": shots.clips(),
        "effects": effects.clips() + dust.clips(),
        "hud": hud.clips(),
        "logo": logo.clips(),
        "prompts": prompts.clips(),
        "menus": menus.clips(),
        "trophies": trophies.clips(),
        "knoll": knoll.clips(),
        "scenes": title_scene.clips(),
        "map": map_scene.clips(),
        "map_icons": map_icons.clips(),
        "home": home_scene.clips(),
        "hillside": hillside.clips(),
        "cast": cast.clips(),
        **props.sheets(),
        **pickups.sheets(),
        **fixtures.sheets(),
        **obstacles.sheets(),
        **rocks.sheets(),
        "raft": raft.clips(),
        **machines.sheets(),
        **upgrades.sheets(),
        **creatures.sheets(),
    }


def draw(assets: Path) -> None:
    for name, clips in sheets().items():
        sheet.save(assets / "sprites", name, clips, name in PACKED)
    font.picture().save(assets / "font.png")
