/* What a level's tiles, layers and objects can be made of. To add a surface, add it to the list
 * below, and run `./dev tiled`. The engine's physics/surface_type.h says what each member does. */
#include "game/game.h"

static const Field ICE[] = {
    {FIELD(Surface, stopping_distance), SETTING("48", 0, 10000, "px"),
     .meaning = "How far the player slides from a full run"},
    {FIELD(Surface, friction), SETTING("0.05", 0, 10, ""),
     .meaning = "For loose bodies; plain ground has 1"},
    {0},
};

static const Field CONVEYOR[] = {
    {FIELD_AS("speed", Surface, flow.x), SETTING("60", -1000, 1000, "px/s"),
     .meaning = "How fast it carries; positive is east"},
    {0},
};

static const Field WIND[] = {
    {FIELD_AS("speed_x", Surface, flow.x), SETTING("0", -1000, 1000, "px/s"),
     .meaning = "How fast it carries; positive is east"},
    {FIELD_AS("speed_y", Surface, flow.y), SETTING("0", -1000, 1000, "px/s"),
     .meaning = "Negative is an updraft, which lifts at this speed"},
    {0},
};

static const Field WATER[] = {
    {FIELD(Surface, density), SETTING("2.5", 0, 1000, ""),
     .meaning = "The mass of 16 by 16 px of it; a lighter body floats"},
    {FIELD(Surface, drag), SETTING("8", 0, 100, "1/s"),
     .meaning = "How quickly it slows loose bodies"},
    {FIELD(Surface, pace), SETTING("0.5", 0.05, 1, ""),
     .meaning = "Multiplies the walk and the fall of whoever does not swim"},
    {FIELD_AS("speed_x", Surface, flow.x), SETTING("0", -1000, 1000, "px/s"),
     .meaning = "Of its current; positive is east"},
    {FIELD_AS("speed_y", Surface, flow.y), SETTING("0", -1000, 1000, "px/s"),
     .meaning = "Of its current; negative is up"},
    {0},
};

const SurfaceType SURFACES[] = {
    {"ladder", SURFACE_LADDER, .aliases = "ladders, climbable"},
    {"water", SURFACE_LIQUID, WATER},
    {"ice", SURFACE_SOLID, ICE},
    {"conveyor", SURFACE_SOLID, CONVEYOR},
    {"wind", SURFACE_AIR, WIND},
    {0},
};
