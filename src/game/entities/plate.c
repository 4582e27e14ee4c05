/* A pressure plate, which is on while players, enemies or loose bodies weigh it down.
 *
 * A treadle is a plate that works a machine again and again. Its state is no step of a puzzle, so
 * it is not saved, and the solver does not search the level anew each time that it changes. */
#include "game/entities.h"

typedef struct Plate {
    double mass;
    bool stays, on;
    double time; /* this and the next are a treadle's */
    int pressed_tick;
} Plate;

#define MASS_FIELD                                                                                 \
    FIELD(Plate, mass), SETTING("0.5", 0, 100000, ""),                                             \
        .meaning = "The least that turns it on; a player's is 1"

static const Field FIELDS[] = {
    {MASS_FIELD},
    {FIELD(Plate, stays), .initial = "false", .meaning = "Once it is on, it stays on"},
    {FIELD(Plate, on), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {0},
};

static const Field TREADLE_FIELDS[] = {
    {MASS_FIELD},
    {FIELD(Plate, time), SETTING("0", 0, 3600, "s"),
     .meaning = "It stays on for this long after the weight has gone"},
    {FIELD(Plate, on)},
    {FIELD(Plate, pressed_tick)},
    {0},
};

enum { MOST_LOADS = 32 };

typedef struct Loads {
    const Entity *items[MOST_LOADS];
    int count;
} Loads;

static void add_loads(Loads *loads, const World *world, Box area) {
    Query query = {area};
    for (const Entity *other; (other = world_query_next(world, &query));) {
        const Body *body = &other->body;
        bool counts =
            loads->count < MOST_LOADS &&
            (body->kind == BODY_LOOSE || (body->kind == BODY_CHARACTER && body->contacts.grounded));
        for (int k = 0; k < loads->count; k++) counts &= loads->items[k] != other;
        if (counts) loads->items[loads->count++] = other;
    }
}

/* The mass of what is in its box, and of what is stacked on that. */
static double load_on(const Entity *self, const World *world) {
    Loads loads = {{NULL}};
    double mass = 0;
    add_loads(&loads, world, body_box(&self->body));
    for (int i = 0; i < loads.count; i++) {
        const Body *body = &loads.items[i]->body;
        Vec2 top = vec(body->position.x, body_box(body).min.y - 1);
        mass += body->mass;
        add_loads(&loads, world, box_on_feet(top, vec(body->size.x / 2, 1)));
    }
    return mass;
}

static void settle(Entity *self, World *world) {
    Plate *plate = entity_state(self);
    double load = load_on(self, world);
    bool is_pressed = load > 0 && load >= plate->mass;
    if (is_pressed && plate->time > 0) plate->pressed_tick = world->state.tick;
    bool lingers =
        plate->time > 0 && !clock_passed(world_clock(world), plate->pressed_tick, plate->time);
    plate->on = is_pressed || (plate->on && (plate->stays || lingers));
}

static void react(Entity *self, World *world) {
    const Plate *plate = entity_state(self);
    bool was_on = plate->on;
    settle(self, world);
    if (plate->on != was_on) world_emit(world, "switched", self);
}

static bool is_on(const Entity *self) { return ((const Plate *)entity_view(self))->on; }

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = is_on(self) ? "on" : "off";
    sprite.scale = vec(self->body.size.x / PLATE_TYPE.size.x, 1);
    draw_add(list, sprite);
}

#define LIKE_A_PLATE                                                                               \
    .size = {24, 4}, .sheet = "plate", .layer = LAYER_SCENERY, .react = react, .is_on = is_on,     \
    .settle = settle, .draw = draw

const EntityType PLATE_TYPE = {.name = "plate", STATE(Plate, FIELDS), LIKE_A_PLATE};
const EntityType TREADLE_TYPE = {.name = "treadle", STATE(Plate, TREADLE_FIELDS), LIKE_A_PLATE};
