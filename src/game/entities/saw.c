/* A spinning blade, which may run on a track. It hurts as an enemy does, so a dash goes through. */
#include "game/entities.h"

static void spawn(Entity *self, World *world) {
    self->team = TEAM_ENEMIES;
    track_begin(entity_state(self), self, world, self->body.size.y / 2);
}

static void think(Entity *self, World *world) {
    Track *track = entity_state(self);
    track_follow_power(track, world);
    Body *body = &self->body;
    body->position = track_place(track, self, world, world->state.tick + 1);
    body->moved = vec_sub(body->position, track_place(track, self, world, world->state.tick));
}

static void touch(Entity *self, World *world, Entity *player) {
    Vec2 centre = body_centre(&self->body), point = box_nearest(body_box(&player->body), centre);
    if (vec_length(vec_sub(point, centre)) > self->body.size.x / 2 || player->intangible) return;
    hit_apply(world, &(Hit){.shot.owner = self->handle,
                            .target = player->handle,
                            .point = point,
                            .direction = vec_unit(vec_sub(body_centre(&player->body), centre)),
                            .damage = 1,
                            .knockback = 1});
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.position = draw_point_on(self, list->blend, vec(0, 0));
    sprite.centred = true;
    draw_add(list, sprite);
}

const EntityType SAW_TYPE = {
    .name = "saw",
    STATE(Track, TRACK_FIELDS),
    .size = {20, 20},
    .cuts_through_walls = true,
    .sheet = "saw",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .touch = touch,
    .draw = draw,
};
