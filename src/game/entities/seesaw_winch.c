/* The winch that makes a see-saw a catapult: it holds the weight, drops it, and winds it up. */
#include "game/entities/player.h"
#include "game/entities/seesaw.h"

static const double ROPE_LENGTH = 10;
static const double LONGEST_FALL_SECONDS = 2, LANDED_SECONDS = 0.25, WINDING_SPEED = 130;
static const Colour SHADE = {150, 130, 170, 255}; /* of timber that nothing collides with */
static const double THROWING_SPIN = 2;            /* radians a second */

static Vec2 top_of(const Body *body) { return vec_sub(body->position, vec(0, body->size.y)); }

/* NULL if it has none, or that has gone. */
static Body *weight_of(const Seesaw *seesaw, const World *world) {
    Entity *weight = seesaw->weight ? world_placed(world, seesaw->weight) : NULL;
    return weight && weight->alive ? &weight->body : NULL;
}

/* The weight runs on an upright track, so that it lands on the same spot every time. */
const char *winch_connect(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return NULL;
    seesaw->hook = top_of(weight);
    if (weight->kind != BODY_LOOSE || weight->position.y >= seesaw->pivot.y)
        return "the see-saw's 'weight' must be a loose body above it";
    double half = weight->size.x / 2;
    if (fabs(seesaw->hook.x - seesaw->pivot.x) < half ||
        fabs(seesaw->hook.x - self->body.position.x) >= self->body.size.x / 2 + half)
        return "the see-saw's 'weight' must be over one end of its plank, clear of the pivot";
    physics_join(&world->physics,
                 (Joint){JOINT_SLIDER, weight->id, NO_BODY, .other_anchor = seesaw->hook,
                         .track_end = vec(seesaw->hook.x, seesaw->pivot.y + SEESAW_STAND_HEIGHT)});
    physics_join(&world->physics, (Joint){JOINT_TILT, weight->id, NO_BODY});
    return NULL;
}

/* The side of the pivot that throws: -1 or 1. */
static int throwing_side(const Seesaw *seesaw) { return sign_of(seesaw->pivot.x - seesaw->hook.x); }

/* The player in this slot, if on the end that throws. Just above or below it counts, so one who
 * hops about is thrown too. */
static Entity *rider(const Entity *self, const World *world, int slot) {
    const Seesaw *seesaw = entity_view(self);
    Box end = box_grow(body_box(&self->body), 2 * SEESAW_STAND_HEIGHT),
        plank = body_box(&self->body);
    bool is_east = throwing_side(seesaw) > 0;
    end.min.x = is_east ? seesaw->pivot.x + SEESAW_STAND_HEIGHT : plank.min.x;
    end.max.x = is_east ? plank.max.x : seesaw->pivot.x - SEESAW_STAND_HEIGHT;
    Entity *player = world_player(world, slot);
    return player && !player_is_dead(player) && box_meets(end, body_box(&player->body)) ? player
                                                                                        : NULL;
}

static bool has_rider(const Entity *self, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (rider(self, world, slot)) return true;
    return false;
}

/* The plank's speed depends on where a rider stands and on the tick rate. A level needs a height
 * that it can count on, so the throw is exact, as a spring's is. */
static void throw_riders(const Entity *self, World *world) {
    const Seesaw *seesaw = entity_view(self);
    world_emit(world, "smashed", self);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = rider(self, world, slot);
        if (!player) continue;
        double head_start = seesaw->pivot.y - player->body.position.y;
        player_throw(player, world, greater(1, seesaw->throw_height - head_start));
    }
}

void winch_think(Entity *self, World *world) {
    const Seesaw *seesaw = entity_view(self);
    Body *weight = weight_of(seesaw, world);
    if (!weight || seesaw->winch.phase == WINCH_FALLING || seesaw->winch.phase == WINCH_LANDED)
        return;
    Clock clock = world_clock(world);
    double slack = top_of(weight).y - seesaw->hook.y;
    /* The physics is about to add a tick of gravity, which the rope has to bear. */
    weight->velocity.y = -clamp(slack * clock.rate, -WINDING_SPEED, WINDING_SPEED) -
                         game_tuning(world)->world.gravity * clock_dt(clock);
}

void winch_react(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return;
    Clock clock = world_clock(world);
    Timer *winch = &seesaw->winch;
    bool is_struck = weight->position.y > seesaw->pivot.y - 2 * SEESAW_STAND_HEIGHT &&
                     -throwing_side(seesaw) * self->body.spin > THROWING_SPIN;
    if (winch->phase == WINCH_READY && has_rider(self, world)) {
        timer_enter(winch, WINCH_FALLING, clock);
        world_emit(world, "switched", self);
    } else if (winch->phase == WINCH_FALLING &&
               (is_struck || clock_passed(clock, winch->since, LONGEST_FALL_SECONDS))) {
        timer_enter(winch, WINCH_LANDED, clock);
        if (is_struck) throw_riders(self, world);
    } else if (winch->phase == WINCH_LANDED && clock_passed(clock, winch->since, LANDED_SECONDS)) {
        timer_enter(winch, WINCH_WINDING, clock);
    } else if (winch->phase == WINCH_WINDING && top_of(weight).y < seesaw->hook.y + 1) {
        *winch = (Timer){WINCH_READY};
    }
}

static void draw_timber(DrawList *list, Vec2 from, Vec2 to) {
    Vec2 way = vec_sub(to, from);
    draw_pieces(list,
                (DrawItem){.layer = LAYER_SCENERY,
                           .position = vec_along(from, way, 0.5),
                           .angle = maths_atan2(way.y, way.x),
                           .centred = true,
                           .sheet = SEESAW_TYPE.sheet,
                           .colour = SHADE},
                vec(vec_length(way), SEESAW_TYPE.size.y));
}

/* The weight hangs from a beam, on a post behind the pivot. */
void winch_draw(const Seesaw *seesaw, const World *world, DrawList *list) {
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return;
    Vec2 pulley = vec_sub(seesaw->hook, vec(0, ROPE_LENGTH)),
         knot =
             draw_point_on(&world->entities[weight->id], list->blend, vec(0, -weight->size.y / 2));
    Vec2 corner = vec(seesaw->pivot.x, pulley.y), overlap = vec(6 * throwing_side(seesaw), 0);
    draw_timber(list, vec_add(seesaw->pivot, vec(0, SEESAW_STAND_HEIGHT)), corner);
    draw_timber(list, vec_sub(pulley, overlap), vec_add(corner, overlap));
    draw_add(list, (DrawItem){DRAW_LINE, .position = pulley, .end = knot, .colour = ROPE_COLOUR});
    draw_add(list,
             (DrawItem){.position = pulley, .centred = true, .sheet = "pivot", .clip = "ring"});
}

Box winch_draw_area(const Entity *self, const World *world) {
    const Seesaw *seesaw = entity_view(self);
    Vec2 top = seesaw->weight ? seesaw->hook : seesaw->pivot;
    return (Box){top, top};
}
