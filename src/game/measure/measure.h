/* What the `measure` command prints. Every figure comes from playing the player's moves in the real
 * simulation, on a bare course, so it is the proof that the tuning means what it says. */
#pragma once

#include "game/game.h"

/* moves.c: each move's height, distance and time, beside what the tuning asks for. */
Measurements measure_moves(const Tuning *tuning);

enum { WITH_JUMP = 1, WITH_AIR_JUMP = 2, WITH_DASH = 4, WITH_WALL_JUMP = 8 };

/* reach.c: the highest ledge and the widest gap for each combination of the moves above. */
Reaches measure_reach(const Tuning *tuning, Arena *arena);

/* curves.c: the speed of the run, the jump, the dash and the knockback, tick by tick. */
SpeedCurves measure_curves(const Tuning *tuning, Arena *arena);
