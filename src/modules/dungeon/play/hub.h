/* The captions over the hub's exits. */
#pragma once

#include "dungeon/play/mode.h"

/* Draws a wing's title and progress over each exit that a player is near. */
void hub_draw_captions(const DungeonMode *mode, Shell *shell);

/* A wing's progress in a few words, such as "3 of 12 rooms". */
ShortText hub_describe_wing(const Shell *shell, WingSummary summary);
