/* A switch, which any hit turns on. Doors, lifts and the like can be wired to it. */
#include "game/entities.h"

typedef struct Switch {
    bool on, toggles;
    double time;
    int hit_tick;
} Switch;

static const Field FIELDS[] = {
    {FIELD(Switch, on), .initial = "false", .flags = FIELD_PROGRESS | FIELD_LASTING,
     .meaning = "It starts on"},
    {FIELD(Switch, toggles), .initial = "false", .meaning = "The next hit turns it off again"},
    {FIELD(Switch, time), SETTING("0", 0, 3600, "s"),
     .meaning = "It turns itself off after this long; 0 is never"},
    {FIELD(Switch, hit_tick)},
    {0},
};

/* Hits that come this close together, as those of one shotgun blast do, count as one. */
static const double REST_SECONDS = 0.3;

/* One that is on as its room starts has its whole `time` to run. */
static void spawn(Entity *self, World *world) {
    Switch *own = entity_state(self);
    own->hit_tick = own->on ? world->state.tick : NEVER;
}

static void set(Entity *self, World *world, bool on) {
    Switch *own = entity_state(self);
    if (own->on != on) world_emit(world, "switched", self);
    own->on = on;
}

static void react(Entity *self, World *world) {
    const Switch *own = entity_state(self);
    if (own->time > 0 && clock_passed(world_clock(world), own->hit_tick, own->time))
        set(self, world, false);
}

static void hit(Entity *self, World *world, const Hit *hit) {
    Switch *own = entity_state(self);
    if (own->toggles && !clock_passed(world_clock(world), own->hit_tick, REST_SECONDS)) return;
    own->hit_tick = world->state.tick;
    set(self, world, !own->toggles || !own->on);
}

static bool is_on(const Entity *self) { return ((const Switch *)entity_view(self))->on; }

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = is_on(self) ? "on" : "off";
    draw_add(list, sprite);
}

const EntityType SWITCH_TYPE = {
    .name = "switch",
    STATE(Switch, FIELDS),
    .size = {16, 16},
    .lasts = true,
    .sheet = "switch",
    .layer = LAYER_SCENERY,
    .spawn = spawn,
    .react = react,
    .hit = hit,
    .restore = spawn,
    .is_on = is_on,
    .draw = draw,
};
