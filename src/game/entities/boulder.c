/* A cracked block that only a dash or a fast loose body breaks. */
#include "game/entities/player.h"

typedef struct Boulder {
    bool broken;
} Boulder;

static const Field FIELDS[] = {{FIELD(Boulder, broken), .flags = FIELD_PROGRESS}, {0}};

static const double PIECE = 16;

/* It breaks this many ticks before the player gets there, so that the dash is not held up. */
static const double WARNING_TICKS = 2;

static void spawn(Entity *self, World *world) { self->body.kind = BODY_PLATFORM; }

static bool is_rammed_by(const Entity *self, const World *world, const Entity *player) {
    Vec2 ahead =
        vec_scale(player_dash_velocity(player), WARNING_TICKS * clock_dt(world_clock(world)));
    Solid solid = {.bounds = body_box(&self->body)};
    return solid_overlaps(&solid, box_swept(body_box(&player->body), ahead)) &&
           entity_can_reach(world, player, self);
}

static void smash(Entity *self, World *world) {
    Boulder *boulder = entity_state(self);
    boulder->broken = true;
    world_emit(world, "smashed", self);
    entity_remove(self);
}

static void react(Entity *self, World *world) {
    for (int slot = 0; slot < MAX_PLAYERS && !self->doomed; slot++) {
        const Entity *player = world_player(world, slot);
        if (player && is_rammed_by(self, world, player)) smash(self, world);
    }
}

static void hit(Entity *self, World *world, const Hit *hit) {
    if (hit->is_impact) smash(self, world);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    Box box = body_box(&self->body);
    int columns = (int)clamp(round(box_size(box).x / PIECE), 1, 16),
        rows = (int)clamp(round(box_size(box).y / PIECE), 1, 16);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = vec(box_size(box).x / columns, box_size(box).y / rows);
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        sprite.position = vec(box.min.x + (column + 0.5) * sprite.stretch.x,
                              box.min.y + (row + 1) * sprite.stretch.y);
        sprite.mirrored = (column + row) % 2;
        draw_add(list, sprite);
    }
}

const EntityType BOULDER_TYPE = {
    .name = "boulder",
    STATE(Boulder, FIELDS),
    .size = {16, 32},
    .sheet = "boulder",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .hit = hit,
    .draw = draw,
};
