"""The boss rooms of the cave's two wings."""

from dataclasses import replace

from dungeon.retired import CAVE_BOSS

CAVE = replace(CAVE_BOSS, properties=CAVE_BOSS.properties | {"room_id": 101})
MINE = replace(CAVE_BOSS, properties=CAVE_BOSS.properties | {"room_id": 102})
