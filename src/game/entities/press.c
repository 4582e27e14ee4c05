/* A steam hammer: a solid head on a piston, which follows a Track and crushes what it pins down. */
#include "game/entities.h"

static const double PISTON_PIECE = 8; /* px of piston in one sprite */
static const double MOST_PIECES = 64;

static void spawn(Entity *self, World *world) {
    self->body.kind = BODY_PLATFORM;
    track_begin(entity_state(self), self, world, self->body.size.y);
}

static void think(Entity *self, World *world) {
    const Body *body = &self->body;
    track_move_platform(entity_state(self), self, world);
    if (body->moved.y > 0 && body->goal.y <= body->position.y) world_emit(world, "pressed", self);
}

/* The highest that the top of its head goes, which is where the piston comes from. */
static double piston_top(const Entity *self, const World *world) {
    const Track *track = entity_view(self);
    const Object *path = track->path ? level_object(world->level, track->path) : NULL;
    double rise = 0;
    for (int i = 1; path && i < path->points.count; i++)
        rise = greater(rise, path->points.items[0].y - path->points.items[i].y);
    return track->home.y - rise - self->body.size.y;
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem head = draw_sprite_of(self, world, list);
    double top = piston_top(self, world), length = head.position.y - self->body.size.y - top;
    for (int i = (int)clamp(ceil(length / PISTON_PIECE), 0, MOST_PIECES); i > 0; i--)
        draw_add(list, (DrawItem){.position = vec(head.position.x, top + i * PISTON_PIECE),
                                  .sheet = "press",
                                  .clip = "piston"});
    int rows = (int)clamp(round(self->body.size.y / PRESS_TYPE.size.y), 1, MOST_PIECES);
    head.stretch = vec(self->body.size.x, self->body.size.y / rows);
    for (int row = 0; row < rows; row++) {
        draw_add(list, head);
        head.position.y -= head.stretch.y;
        head.preferred_clip = "shank";
    }
}

static Box draw_area(const Entity *self, const World *world) {
    Vec2 top = vec(self->body.position.x, piston_top(self, world));
    return (Box){top, top};
}

const EntityType PRESS_TYPE = {
    .name = "press",
    STATE(Track, TRACK_FIELDS),
    .size = {32, 16},
    .sheet = "press",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .draw = draw,
    .draw_area = draw_area,
};
