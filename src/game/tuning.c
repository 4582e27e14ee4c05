/* The keys of assets/tuning.ini: their ranges, units and meanings. */
#include "game/moves/move.h"

static const char *const AIM_NAMES[] = {"2", "4", "6", "8", NULL};

static const Field PLAYER_TUNING_FIELDS[] = {
    {FIELD(PlayerTuning, width), SETTING("12", 1, 1024, "px"), .meaning = "Of the collision box"},
    {FIELD(PlayerTuning, height), SETTING("14", 1, 1024, "px"), .meaning = "Of the collision box"},
    {FIELD(PlayerTuning, health), SETTING("3", 1, 1000000, ""),
     .meaning = "At the start of a life"},
    {FIELD(PlayerTuning, respawn_time), SETTING("0.5", 0, 60, "s"),
     .meaning = "From a death to the checkpoint"},
    {FIELD(PlayerTuning, hurt_time), SETTING("0.25", 0, 60, "s"),
     .meaning = "After a hit, the controls do nothing for this long"},
    {FIELD(PlayerTuning, safe_time), SETTING("1.2", 0, 60, "s"),
     .meaning = "After a hit or a respawn, no hit counts for this long"},
    {FIELD(PlayerTuning, safe_in_dash), .initial = "true",
     .meaning = "A dash passes through shots and enemies"},
    {FIELD(PlayerTuning, invulnerable), .initial = "false",
     .meaning = "Shots, enemies and hazards never hurt; falls and squeezes still kill"},
    {FIELD(PlayerTuning, weapon), .initial = "", .flags = FIELD_KIND,
     .meaning = "The kind of shot that never runs out; empty for none"},
    {FIELD(PlayerTuning, directions), .initial = "8", .choices = AIM_NAMES,
     .meaning = "How many ways the player can face and aim"},
    {FIELD(PlayerTuning, ledge_correction), SETTING("3", 0, 64, "px"),
     .meaning = "Feet that miss a ledge by this much are lifted onto it"},
    {FIELD(PlayerTuning, corner_correction), SETTING("4", 0, 64, "px"),
     .meaning = "A head that clips a ceiling by this much is nudged past it"},
    {FIELD(PlayerTuning, tether), SETTING("0", 0, 100000, "px"),
     .meaning = "Players further apart are brought together; 0 for never"},
    {FIELD(PlayerTuning, locked), .initial = "", .item_name = player_move_name,
     .meaning = "Moves that the hero starts without, with commas between them"},
    {0},
};

static const Field AIR_JUMP_TUNING_FIELDS[] = {
    {FIELD(AirJumpTuning, count), SETTING("1", 0, 1000, ""),
     .meaning = "Jumps in the air between landings"},
    {FIELD_AS("height", AirJumpTuning, arc.height), SETTING("36", 0.1, 10000, "px"),
     .meaning = "From where it is pressed"},
    {FIELD_AS("time_to_apex", AirJumpTuning, arc.time_to_apex), SETTING("0.28", 0.01, 10, "s"),
     .meaning = "From the press to the top"},
    {0},
};

static const Field WALL_TUNING_FIELDS[] = {
    {FIELD(WallTuning, enabled), .initial = "true", .meaning = "Wall slide and wall jump"},
    {FIELD(WallTuning, slide_speed), SETTING("70", 0, 100000, "px/s"),
     .meaning = "The top speed of a fall while pushing at a wall"},
    {FIELD(WallTuning, reach), SETTING("3", 0.01, 64, "px"),
     .meaning = "A wall this far away can still be jumped from"},
    {0},
};

static const Field WALL_JUMP_TUNING_FIELDS[] = {
    {FIELD_AS("height", WallJumpTuning, arc.height), SETTING("40", 0.1, 10000, "px"),
     .meaning = "From where it is pressed"},
    {FIELD_AS("time_to_apex", WallJumpTuning, arc.time_to_apex), SETTING("0.3", 0.01, 10, "s"),
     .meaning = "From the press to the top"},
    {FIELD(WallJumpTuning, push_speed), SETTING("120", 0, 100000, "px/s"),
     .meaning = "Carried speed away from the wall"},
    {FIELD(WallJumpTuning, lock_time), SETTING("0.12", 0, 2, "s"),
     .meaning = "Steering back at the wall is ignored for this long"},
    {0},
};

static const Field ENEMY_TUNING_FIELDS[] = {
    {FIELD(EnemyTuning, hurt_time), SETTING("0.3", 0, 60, "s"),
     .meaning = "After a hit, an enemy is stunned and harmless for this long"},
    {FIELD(EnemyTuning, stomp_height), SETTING("40", 1, 10000, "px"),
     .meaning = "How high a player bounces off one"},
    {0},
};

#define TUNING_OF_MOVE(name)                                                                       \
    {FIELD_GROUP_AS("", GameTuning, moves[MOVE_##name], name##_MOVE.tuning)},

const Field GAME_TUNING_FIELDS[] = {
    {FIELD_GROUP(GameTuning, world, WORLD_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, player, PLAYER_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, run, RUN_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, jump, JUMP_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, air_jump, AIR_JUMP_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, wall, WALL_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, wall_jump, WALL_JUMP_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, dash, DASH_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, knockback, KNOCKBACK_TUNING_FIELDS)},
    {FIELD_GROUP(GameTuning, enemy, ENEMY_TUNING_FIELDS)},
    MOVES(TUNING_OF_MOVE) /* each move's own */
    {0},
};

const TuningOrder GAME_TUNING_ORDERS[] = {
    {"dash.accel_time", "dash.duration",
     "speeding up must be shorter than the dash, to leave time to brake"},
    {"knockback.accel_time", "knockback.duration",
     "speeding up must be shorter than the knockback, to leave time to brake"},
    {0},
};
