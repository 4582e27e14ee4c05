/* A span of a stone bridge. It bears any player, but cracks under a heavy loose body. Once that has
 * passed, it tumbles down as a loose body itself. A `reset` puts it back. */
#include "game/entities.h"

typedef enum { SLAB_WHOLE, SLAB_CRACKED, SLAB_FALLING } SlabPhase;

typedef struct Slab {
    double strength, delay;
    Timer timer;
    int tipping; /* 1 if it will tumble clockwise, or else -1 */
} Slab;

static const char *const PHASE_NAMES[] = {"whole", "cracked", "falling", NULL};

static const Field FIELDS[] = {
    {FIELD(Slab, strength), SETTING("10", 0, 1000, ""),
     .meaning = "A loose body of more mass than this cracks it"},
    {FIELD(Slab, delay), SETTING("0.8", 0, 60, "s"),
     .meaning = "How long it then holds, if the body stays on it"},
    {FIELD_AS("phase", Slab, timer.phase), .choices = PHASE_NAMES},
    {FIELD_AS("since", Slab, timer.since)},
    {FIELD(Slab, tipping)},
    {0},
};

static const double MASS = 4, DROP_SPEED = 90, LEAST_SPIN = 2, MOST_SPIN = 5;
static const double CLEARANCE = 2;   /* it loses this much width, or it would jam as it turns */
static const double LOAD_REACH = 16; /* a body that bounces along counts up to this height */

static void spawn(Entity *self, World *world) { self->body.kind = BODY_PLATFORM; }

static const Entity *find_heavy_load(const Entity *self, const World *world) {
    const Slab *slab = entity_view(self);
    Vec2 top = vec(self->body.position.x, body_box(&self->body).min.y);
    Query query = {box_on_feet(top, vec(self->body.size.x, LOAD_REACH))};
    for (const Entity *other; (other = world_query_next(world, &query));) {
        const Body *load = &other->body;
        if (load->kind == BODY_LOOSE && load->mass > slab->strength &&
            fabs(load->position.x - top.x) <= self->body.size.x / 2)
            return other;
    }
    return NULL;
}

static void give_way(Entity *self, World *world) {
    Slab *slab = entity_state(self);
    Body *body = &self->body;
    timer_enter(&slab->timer, SLAB_FALLING, world_clock(world));
    body->kind = BODY_LOOSE;
    body->size.x = greater(1, body->size.x - CLEARANCE);
    body->mass = MASS;
    body->velocity = vec(0, DROP_SPEED);
    body->spin = slab->tipping * random_between(&self->random, LEAST_SPIN, MOST_SPIN);
    entity_leave_zone(world, self);
    world_emit(world, "crumbled", self);
}

static void react(Entity *self, World *world) {
    Slab *slab = entity_state(self);
    Timer *timer = &slab->timer;
    Clock clock = world_clock(world);
    const Entity *load = timer->phase == SLAB_FALLING ? NULL : find_heavy_load(self, world);
    if (timer->phase == SLAB_WHOLE && load) {
        slab->tipping = load->body.velocity.x > 0 ? -1 : 1;
        timer_enter(timer, SLAB_CRACKED, clock);
    } else if (timer->phase == SLAB_CRACKED &&
               (!load || clock_passed(clock, timer->since, slab->delay))) {
        give_way(self, world);
    } else if (entity_has_fallen_out(world, self)) {
        entity_remove(self);
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Slab *slab = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    if (slab->timer.phase == SLAB_CRACKED) sprite.position.y += world->state.tick / 2 % 2;
    draw_pieces(list, sprite, self->body.size);
}

const EntityType SLAB_TYPE = {
    .name = "slab",
    STATE(Slab, FIELDS),
    .size = {32, 16},
    .sheet = "slab",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .draw = draw,
};
