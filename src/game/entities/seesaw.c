/* A plank on a pivot. What lands on one end throws what lies on the other.
 *
 * With a `weight` it is a catapult that works by itself. A winch holds that body where it was
 * placed, lets it fall when a player is on the other end, and then winds it up again. */
#include "game/entities/player.h"

typedef enum { WINCH_READY, WINCH_FALLING, WINCH_LANDED, WINCH_WINDING } WinchPhase;

typedef struct Seesaw {
    double mass, tilt, offset, throw_height;
    int weight;
    Vec2 pivot;
    Vec2 hook; /* where the weight's top is when it is wound up */
    Timer winch;
} Seesaw;

static const Field FIELDS[] = {
    {FIELD(Seesaw, mass), SETTING("3", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Seesaw, tilt), SETTING("20", 0, 45, "degrees"), .meaning = "How far it tips either way"},
    {FIELD(Seesaw, offset), SETTING("0", -1000, 1000, "px"), .flags = FIELD_OMIT_ZERO,
     .meaning = "How far east of its middle the pivot is; the longer end rests low"},
    {FIELD(Seesaw, weight), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "A loose body above one end, which falls when a player is on the other"},
    {FIELD(Seesaw, throw_height), SETTING("192", 1, 10000, "px"),
     .meaning = "How far above the pivot the weight throws a player's feet"},
    {FIELD(Seesaw, pivot)},
    {FIELD(Seesaw, hook)},
    {FIELD_AS("winch", Seesaw, winch.phase), .flags = FIELD_STEP | FIELD_OMIT_ZERO},
    {FIELD_AS("winch_tick", Seesaw, winch.since), .flags = FIELD_OMIT_ZERO},
    {0},
};

static const double STAND_HEIGHT = 16, ROPE_LENGTH = 10;
static const double LONGEST_FALL_SECONDS = 2, LANDED_SECONDS = 0.25, WINDING_SPEED = 130;
static const Colour SHADE = {150, 130, 170, 255}; /* of timber that nothing collides with */
static const double THROWING_SPIN = 2;            /* radians a second */

static Vec2 top_of(const Body *body) { return vec_sub(body->position, vec(0, body->size.y)); }

static void spawn(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    Body *body = &self->body;
    body->kind = BODY_LOOSE;
    body->mass = seesaw->mass;
    body->friction = 1;
    body->drag = 1;
    /* Hung from its top face, it comes level again by its own weight. */
    Vec2 top = vec(seesaw->offset, -body->size.y / 2);
    seesaw->pivot = vec_add(body_centre(body), top);
    physics_join(&world->physics, (Joint){JOINT_PIVOT, body->id, NO_BODY, top, seesaw->pivot});
    physics_join(&world->physics,
                 (Joint){JOINT_TILT, body->id, NO_BODY, .length = radians_of(seesaw->tilt)});
}

/* NULL if it has none, or that has gone. */
static Body *weight_of(const Seesaw *seesaw, const World *world) {
    Entity *weight = seesaw->weight ? world_placed(world, seesaw->weight) : NULL;
    return weight && weight->alive ? &weight->body : NULL;
}

/* The weight runs on an upright track, so that it lands on the same spot every time. */
static const char *connect(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return NULL;
    seesaw->hook = top_of(weight);
    if (weight->kind != BODY_LOOSE || weight->position.y >= seesaw->pivot.y)
        return "the see-saw's 'weight' must be a loose body above it";
    physics_join(&world->physics,
                 (Joint){JOINT_SLIDER, weight->id, NO_BODY, .other_anchor = seesaw->hook,
                         .track_end = vec(seesaw->hook.x, seesaw->pivot.y + STAND_HEIGHT)});
    physics_join(&world->physics, (Joint){JOINT_TILT, weight->id, NO_BODY});
    return NULL;
}

/* The side of the pivot that throws: -1 or 1. */
static int throwing_side(const Seesaw *seesaw) { return sign_of(seesaw->pivot.x - seesaw->hook.x); }

/* The player in this slot, if on the end that throws. Just above or below it counts, so one who
 * hops about is thrown too. */
static Entity *rider(const Entity *self, const World *world, int slot) {
    const Seesaw *seesaw = entity_view(self);
    Box end = box_grow(body_box(&self->body), 2 * STAND_HEIGHT), plank = body_box(&self->body);
    bool is_east = throwing_side(seesaw) > 0;
    end.min.x = is_east ? seesaw->pivot.x + STAND_HEIGHT : plank.min.x;
    end.max.x = is_east ? plank.max.x : seesaw->pivot.x - STAND_HEIGHT;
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

static void think(Entity *self, World *world) {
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

static void react(Entity *self, World *world) {
    Seesaw *seesaw = entity_state(self);
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return;
    Clock clock = world_clock(world);
    Timer *winch = &seesaw->winch;
    bool is_struck = weight->position.y > seesaw->pivot.y - 2 * STAND_HEIGHT &&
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
static void draw_winch(const Seesaw *seesaw, const World *world, DrawList *list) {
    const Body *weight = weight_of(seesaw, world);
    if (!weight) return;
    Vec2 pulley = vec_sub(seesaw->hook, vec(0, ROPE_LENGTH)),
         knot =
             draw_point_on(&world->entities[weight->id], list->blend, vec(0, -weight->size.y / 2));
    Vec2 corner = vec(seesaw->pivot.x, pulley.y), overlap = vec(6 * throwing_side(seesaw), 0);
    draw_timber(list, vec_add(seesaw->pivot, vec(0, STAND_HEIGHT)), corner);
    draw_timber(list, vec_sub(pulley, overlap), vec_add(corner, overlap));
    draw_add(list, (DrawItem){DRAW_LINE, .position = pulley, .end = knot, .colour = ROPE_COLOUR});
    draw_add(list,
             (DrawItem){.position = pulley, .centred = true, .sheet = "pivot", .clip = "ring"});
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Seesaw *seesaw = entity_view(self);
    draw_winch(seesaw, world, list);
    draw_add(list, (DrawItem){.layer = LAYER_SCENERY,
                              .position =
                                  vec_add(seesaw->pivot, vec(0, self->body.size.y + STAND_HEIGHT)),
                              .sheet = "pivot",
                              .clip = "stand"});
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType SEESAW_TYPE = {
    .name = "seesaw",
    STATE(Seesaw, FIELDS),
    .size = {96, 6},
    .sheet = "plank",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .connect = connect,
    .think = think,
    .react = react,
    .draw = draw,
};
