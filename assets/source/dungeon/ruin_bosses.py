"""The boss rooms of the ruin's two wings."""

from dataclasses import replace

from dungeon.retired import RUIN_BOSS

RUIN = replace(RUIN_BOSS, properties=RUIN_BOSS.properties | {"room_id": 201})
BELFRY = replace(RUIN_BOSS, properties=RUIN_BOSS.properties | {"room_id": 202})
