#include "sim/shots/lookahead.h"

/* A box has room for this many ticks of its target's last move, and for some pixels more. Most
 * targets go sideways. */
static const double TICKS_OF_MARGIN = 32;
static const Vec2 LEAST_MARGIN = {12, 1};
static const double MOST_BULGE = 12; /* px, of an arc from its chord */

static const double SLACK = 0.5; /* px; far more than any rounding */

enum { LONGEST_LOOK = 200 }; /* ticks; a plan is kept as the low byte of a tick */

Lookahead lookahead_new(Arena *arena, int entity_capacity) {
    return (Lookahead){ARENA_NEW(arena, Box, entity_capacity), grid_new(arena, entity_capacity, 8),
                       NO_TICK};
}

static bool contains(Box box, Box inner) {
    return box_holds(box, inner.min) && box_holds(box, inner.max);
}

bool lookahead_update(Lookahead *lookahead, const Targets *targets, int tick) {
    int older = targets_count_before(targets, tick), count = targets->count - older;
    const TargetPose *poses = targets->poses + older;
    bool holds = lookahead->valid_tick == tick && lookahead->grid.count == count;
    for (int i = 0; i < count && holds; i++) holds = contains(lookahead->boxes[i], poses[i].reach);
    lookahead->valid_tick = tick + 1;
    if (holds) return true;

    for (int i = 0; i < count; i++) {
        Vec2 ahead = vec_scale(poses[i].moved, TICKS_OF_MARGIN); /* either way, since it may turn */
        Box box = box_swept(box_swept(poses[i].reach, ahead), vec_scale(ahead, -1));
        lookahead->boxes[i] = (Box){vec_sub(box.min, LEAST_MARGIN), vec_add(box.max, LEAST_MARGIN)};
    }
    grid_build(&lookahead->grid, lookahead->boxes, sizeof(Box), count);
    return false;
}

static double on_entry(const void *context, int index, double entry) { return entry; }

/* An arc keeps close to its chord, so a ray that is thicker by that much covers it. */
int lookahead_clear_ticks(const Lookahead *lookahead, const Flight *flight, double from,
                          double reach, double dt) {
    double span = LONGEST_LOOK * dt, bulge = 0;
    if (!vec_is_zero(flight->acceleration)) {
        double pull = vec_length(flight->acceleration);
        span = lesser(span, sqrt(8 * MOST_BULGE / pull));
        bulge = pull * span * span / 8;
    }
    Ray chord = ray_new(flight_position(flight, from), flight_velocity(flight, from + span / 2),
                        reach + bulge + SLACK);
    double time;
    if (!ray_meets_box(&chord, &lookahead->grid.bounds, span, &time)) return (int)(span / dt);
    return (int)(lesser(span, grid_cast(&lookahead->grid, &chord, span, on_entry, NULL)) / dt);
}
