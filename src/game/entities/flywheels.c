/* A row of wheels in the floor, which fling a ball on the way that it is going. A player on foot
 * walks over them. Its rectangle stands on the floor. */
#include "game/entities/player_state.h"

typedef struct Flywheels {
    int power;
    double speed;
} Flywheels;

static const Field FIELDS[] = {
    {FIELD(Flywheels, speed), SETTING("600", 1, 10000, "px/s"),
     .meaning = "That a ball is given; roll.top_speed limits it"},
    {FIELD(Flywheels, power), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "They spin only while this switch or the like is on"},
    {0},
};

static const double WHEEL_SPACING = 16; /* px */

static bool is_spinning(const Flywheels *wheels, const World *world) {
    return !wheels->power || world_signal(world, wheels->power);
}

static void touch(Entity *self, World *world, Entity *ball) {
    const Flywheels *wheels = entity_view(self);
    Player *player = entity_state(ball);
    double speed = fabs(player->run.carried);
    double flung = lesser(wheels->speed, ball->body.rolling.top_speed);
    if (!is_spinning(wheels, world) || !ball->body.rolling.gravity ||
        !ball->body.contacts.grounded || speed == 0 || speed >= flung)
        return;
    player->run.carried = sign_of(player->run.carried) * flung;
    if (speed < 0.9 * flung) world_emit(world, "flung", ball);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem wheel = {.layer = LAYER_SCENERY,
                      .centred = true,
                      .sheet = draw_sprite_of(self, world, list).sheet,
                      .clip = is_spinning(entity_view(self), world) ? "spinning" : "idle"};
    Box box = body_box(&self->body);
    for (int i = 0; (i + 1) * WHEEL_SPACING <= self->body.size.x; i++) {
        wheel.position = vec(box.min.x + (i + 0.5) * WHEEL_SPACING, box.max.y);
        wheel.seconds = draw_seconds_since(world, list->blend, 0) + 0.09 * i;
        draw_add(list, wheel);
    }
}

const EntityType FLYWHEELS_TYPE = {
    .name = "flywheels",
    STATE(Flywheels, FIELDS),
    .size = {64, 8},
    .sheet = "flywheels",
    .layer = LAYER_SCENERY,
    .touch = touch,
    .draw = draw,
};
