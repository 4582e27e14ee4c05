/* A pressure plate, which is on while players, enemies or loose bodies weigh it down. */
#include "game/entities.h"

typedef struct Plate {
    double mass;
    bool stays, on;
} Plate;

static const Field FIELDS[] = {
    {FIELD(Plate, mass), SETTING("0.5", 0, 100000, ""),
     .meaning = "The least that turns it on; a player's is 1"},
    {FIELD(Plate, stays), .initial = "false", .meaning = "Once it is on, it stays on"},
    {FIELD(Plate, on), .flags = FIELD_PROGRESS | FIELD_LASTING},
    {0},
};

enum { MOST_LOADS = 32 };

static double load_on(const Entity *self, const World *world) {
    Entity *found[MOST_LOADS];
    double mass = 0;
    for (int i = world_query(world, body_box(&self->body), NULL, found, MOST_LOADS); i-- > 0;) {
        const Body *body = &found[i]->body;
        if (body->kind == BODY_LOOSE || (body->kind == BODY_CHARACTER && body->contacts.grounded))
            mass += body->mass;
    }
    return mass;
}

static void react(Entity *self, World *world) {
    Plate *plate = entity_state(self);
    double load = load_on(self, world);
    bool on = (plate->on && plate->stays) || (load > 0 && load >= plate->mass);
    if (on != plate->on) world_emit(world, "switched", self);
    plate->on = on;
}

static bool is_on(const Entity *self) { return ((const Plate *)entity_view(self))->on; }

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = is_on(self) ? "on" : "off";
    sprite.scale = vec(self->body.size.x / PLATE_TYPE.size.x, 1);
    draw_add(list, sprite);
}

const EntityType PLATE_TYPE = {
    .name = "plate",
    STATE(Plate, FIELDS),
    .size = {24, 4},
    .sheet = "plate",
    .layer = LAYER_SCENERY,
    .react = react,
    .is_on = is_on,
    .draw = draw,
};
