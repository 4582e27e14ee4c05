/* A lift. It goes to and fro along a polyline, or round a polygon: the one that `path` names, or
 * its own object if that is a line. Its place is a function of the tick, so it never drifts. */
#include "content/placing.h"
#include "game/entities.h"

typedef struct Platform {
    int path;
    double speed, wait, phase;
    Ease ease;
    bool one_way;
    Vec2 home;
    double length;
} Platform;

static const Field FIELDS[] = {
    {FIELD(Platform, path), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT,
     .meaning = "The polyline or polygon whose shape it follows"},
    {FIELD(Platform, speed), SETTING("45", 0, 100000, "px/s"), .meaning = "Its mean speed"},
    {FIELD(Platform, wait), SETTING("0", 0, 3600, "s"), .meaning = "A rest before each trip"},
    {FIELD(Platform, phase), SETTING("0", 0, 1, ""),
     .meaning = "How much of a round it has done at the start"},
    {FIELD(Platform, ease), .initial = "linear", .choices = EASE_NAMES,
     .meaning = "The shape of each trip"},
    {FIELD(Platform, one_way), .initial = "false",
     .meaning = "It can be jumped through from below"},
    {FIELD(Platform, home)},
    {FIELD(Platform, length)},
    {0},
};

static const Object *path_of(const Entity *self, const World *world) {
    const Platform *platform = entity_view(self);
    const Object *path =
        platform->path ? level_object(world->level, platform->path) : entity_object(world, self);
    return path && path->points.count > 1 ? path : NULL;
}

static int leg_count(const Object *path) {
    return path->points.count - (path->shape != SHAPE_POLYGON);
}

static Vec2 leg_of(const Object *path, int leg) {
    return vec_sub(path->points.items[(leg + 1) % path->points.count], path->points.items[leg]);
}

/* From the path's first point. */
static Vec2 offset_along(const Object *path, double distance) {
    Vec2 offset = vec(0, 0);
    for (int leg = 0; leg < leg_count(path) && distance > 0; leg++) {
        double length = vec_length(leg_of(path, leg));
        if (length > 0) offset = vec_along(offset, leg_of(path, leg), lesser(1, distance / length));
        distance -= length;
    }
    return transform_way(place_object(path), offset);
}

static Vec2 place_at(const Entity *self, const World *world, int tick) {
    const Platform *platform = entity_view(self);
    const Object *path = path_of(self, world);
    if (!path || platform->length == 0 || platform->speed == 0) return platform->home;

    int trips = path->shape == SHAPE_POLYGON ? 1 : 2;
    double travel_time = platform->length / platform->speed,
           trip_time = platform->wait + travel_time;
    double time = (double)tick / world_clock(world).rate + platform->phase * trips * trip_time;
    time = fmod(time, trips * trip_time);
    bool is_returning = time >= trip_time;
    double part = ease_value(platform->ease,
                             (time - is_returning * trip_time - platform->wait) / travel_time);
    return vec_add(platform->home,
                   offset_along(path, platform->length * (is_returning ? 1 - part : part)));
}

static void spawn(Entity *self, World *world) {
    Platform *platform = entity_state(self);
    const Object *path = path_of(self, world);
    platform->home = self->body.position;
    if (path && path == entity_object(world, self)) /* the line is then where its top goes */
        platform->home = vec_add(transform_point(place_object(path), path->points.items[0]),
                                 vec(0, self->body.size.y));
    for (int leg = 0; path && leg < leg_count(path); leg++)
        platform->length += vec_length(leg_of(path, leg));
    self->body.kind = BODY_PLATFORM;
    self->body.one_way = platform->one_way;
    self->body.position = place_at(self, world, world->state.tick);
}

static void think(Entity *self, World *world) {
    const Platform *platform = entity_state(self);
    Body *body = &self->body;
    /* After sleeping in a zone it must be where the time says, without sweeping all the way there.
     */
    if (self->zone != NO_ZONE && platform->length > 0)
        body->position = place_at(self, world, world->state.tick);
    body->goal = place_at(self, world, world->state.tick + 1);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType PLATFORM_TYPE = {
    .name = "platform",
    STATE(Platform, FIELDS),
    .size = {48, 8},
    .sheet = "platform",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .draw = draw,
};
