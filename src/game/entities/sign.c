/* A sign shows its `text` property to a player who is near. */
#include "game/entities.h"

static const char *const TEXTS[] = {"text", NULL};
static const double READING_DISTANCE = 40;
static const double TEXT_DEPTH = 34; /* below the sign, where it hides none of the action */

/* Of two signs that stand close, a player reads the nearer, or their texts would overlap. */
static bool is_nearest(const Entity *self, const World *world, Vec2 eye) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *other = world->awake[i];
        if (other->type == self->type &&
            box_distance(body_box(&other->body), eye) < box_distance(body_box(&self->body), eye))
            return false;
    }
    return true;
}

static bool has_reader(const Entity *self, const World *world) {
    Box near = box_grow(body_box(&self->body), READING_DISTANCE);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (player && box_meets(near, body_box(&player->body)) &&
            is_nearest(self, world, body_centre(&player->body)))
            return true;
    }
    return false;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    draw_add(list, draw_sprite_of(self, world, list));
    double zoom_out = box_size(list->view).y / SCREEN_HEIGHT;
    if (has_reader(self, world))
        draw_add(list, (DrawItem){.kind = DRAW_TEXT,
                                  .position = vec_add(self->body.position,
                                                      vec(0, round(TEXT_DEPTH * zoom_out))),
                                  .text = entity_text(world, self, "text"),
                                  .colour = COLOUR_WHITE});
}

const EntityType SIGN_TYPE = {
    .name = "sign",
    .texts = TEXTS,
    .size = {16, 16},
    .sheet = "sign",
    .layer = LAYER_SCENERY,
    .draw = draw,
};
