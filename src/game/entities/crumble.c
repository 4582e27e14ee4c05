/* A one-way ledge that shakes when it is stood on, falls away, and comes back. */
#include "game/entities.h"

typedef enum { CRUMBLE_WHOLE, CRUMBLE_SHAKING, CRUMBLE_GONE } CrumblePhase;

typedef struct Crumble {
    double delay, rest;
    Timer timer;
} Crumble;

static const char *const PHASE_NAMES[] = {"whole", "shaking", "gone", NULL};

static const Field FIELDS[] = {
    {FIELD(Crumble, delay), SETTING("0.55", 0, 60, "s"), .meaning = "How long it holds"},
    {FIELD(Crumble, rest), SETTING("2", 0, 3600, "s"), .meaning = "Until it is back"},
    {FIELD_AS("phase", Crumble, timer.phase), .choices = PHASE_NAMES},
    {FIELD_AS("since", Crumble, timer.since)},
    {0},
};

enum { GHOST_ALPHA = 40 };

static const double FALL_SECONDS = 0.45, FALL_DISTANCE = 72, FALL_ANGLE = 0.5;

static void spawn(Entity *self, World *world) {
    self->body.kind = BODY_PLATFORM;
    self->body.one_way = true;
}

static bool is_stood_on(const Entity *self, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (player && player->body.kind == BODY_CHARACTER &&
            player->body.contacts.ground == self->body.id)
            return true;
    }
    return false;
}

static void react(Entity *self, World *world) {
    Crumble *crumble = entity_state(self);
    Timer *timer = &crumble->timer;
    Clock clock = world_clock(world);
    if (timer->phase == CRUMBLE_WHOLE && is_stood_on(self, world)) {
        timer_enter(timer, CRUMBLE_SHAKING, clock);
        world_emit(world, "cracked", self);
    } else if (timer->phase == CRUMBLE_SHAKING &&
               clock_passed(clock, timer->since, crumble->delay)) {
        timer_enter(timer, CRUMBLE_GONE, clock);
        world_emit(world, "crumbled", self);
    } else if (timer->phase == CRUMBLE_GONE && clock_passed(clock, timer->since, crumble->rest)) {
        timer_enter(timer, CRUMBLE_WHOLE, clock);
    }
    self->body.kind = timer->phase == CRUMBLE_GONE ? BODY_NONE : BODY_PLATFORM;
}

/* The fall is only a picture: nothing collides with it. */
static void draw_fall(const Entity *self, const World *world, DrawList *list) {
    const Crumble *crumble = entity_view(self);
    double part = draw_seconds_since(world, list->blend, crumble->timer.since) / FALL_SECONDS;
    if (part < 0 || part >= 1) return;
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.position.y += FALL_DISTANCE * part * part;
    sprite.angle = FALL_ANGLE * part * (self->handle.index % 2 ? 1 : -1);
    sprite.colour.alpha = (uint8_t)(255 * (1 - part * part));
    draw_pieces(list, sprite, self->body.size);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Crumble *crumble = entity_view(self);
    DrawItem sprite = draw_sprite_of(self, world, list);
    if (crumble->timer.phase == CRUMBLE_SHAKING) sprite.position.x += world->state.tick / 2 % 3 - 1;
    if (crumble->timer.phase == CRUMBLE_GONE) {
        draw_fall(self, world, list);
        sprite.colour.alpha = GHOST_ALPHA;
    }
    draw_pieces(list, sprite, self->body.size);
}

const EntityType CRUMBLE_TYPE = {
    .name = "crumble",
    STATE(Crumble, FIELDS),
    .size = {32, 8},
    .sheet = "crumble",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .draw = draw,
};
