#include "sim/track.h"

#include "content/placing.h"
#include "sim/queries.h"

const Field TRACK_FIELDS[] = {
    {FIELD(Track, path), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT,
     .meaning = "The polyline or polygon whose shape it follows"},
    {FIELD(Track, speed), SETTING("45", 0, 100000, "px/s"), .meaning = "Its mean speed"},
    {FIELD(Track, wait), SETTING("0", 0, 3600, "s"), .meaning = "A rest before each trip"},
    {FIELD(Track, phase), SETTING("0", 0, 1, ""),
     .meaning = "How much of a round it has done at the start"},
    {FIELD(Track, ease), .initial = "linear", .choices = EASE_NAMES,
     .meaning = "The shape of each trip"},
    {FIELD(Track, home)},
    {FIELD(Track, length)},
    {FIELD(Track, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "It moves only while this switch or the like is on"},
    {FIELD(Track, returns), .initial = "false", .flags = FIELD_OMIT_ZERO,
     .meaning = "With power it goes to the far end and waits, and without it comes back"},
    {FIELD(Track, ticks_run), .flags = FIELD_OMIT_ZERO},
    {FIELD(Track, way), .flags = FIELD_OMIT_ZERO},
    {0},
};

static const Object *path_of(const Track *track, const Entity *self, const World *world) {
    const Object *path =
        track->path ? level_object(world->level, track->path) : entity_object(world, self);
    return path && path->points.count > 1 ? path : NULL;
}

static int leg_count(const Object *path) {
    return path->points.count - (path->shape != SHAPE_POLYGON);
}

static Vec2 leg_of(const Object *path, int leg) {
    return vec_sub(path->points.items[(leg + 1) % path->points.count], path->points.items[leg]);
}

/* The point `distance` along the path, as an offset from the path's first point. */
static Vec2 offset_along(const Object *path, double distance) {
    Vec2 offset = vec(0, 0);
    for (int leg = 0; leg < leg_count(path) && distance > 0; leg++) {
        double length = vec_length(leg_of(path, leg));
        if (length > 0) offset = vec_along(offset, leg_of(path, leg), lesser(1, distance / length));
        distance -= length;
    }
    return transform_way(place_object(path), offset);
}

void track_follow_power(Track *track, const World *world) {
    if (!track->power) return;
    track->ticks_run = (int)clamp((double)track->ticks_run + track->way, 0, MAX_TICKS);
    double seconds = (double)track->ticks_run / world_clock(world).rate;
    if (!world_signal(world, track->power)) track->way = -(track->returns && track->ticks_run > 0);
    else track->way = !track->returns || (seconds - track->wait) * track->speed < track->length;
}

Vec2 track_place(const Track *track, const Entity *self, const World *world, int tick) {
    const Object *path = path_of(track, self, world);
    if (!path || track->length == 0 || track->speed == 0) return track->home;

    int trips = path->shape == SHAPE_POLYGON ? 1 : 2;
    double travel_time = track->length / track->speed, trip_time = track->wait + travel_time;
    double ticks =
        track->power ? track->ticks_run + (double)track->way * (tick - world->state.tick) : tick;
    double time = ticks / world_clock(world).rate;
    bool is_shuttle = track->power && track->returns;
    time = is_shuttle ? lesser(time, trip_time)
                      : fmod(time + track->phase * trips * trip_time, trips * trip_time);
    bool is_returning = !is_shuttle && time >= trip_time;
    double part =
        ease_value(track->ease, (time - is_returning * trip_time - track->wait) / travel_time);
    return vec_add(track->home,
                   offset_along(path, track->length * (is_returning ? 1 - part : part)));
}

void track_begin(Track *track, Entity *self, const World *world, double height) {
    const Object *path = path_of(track, self, world);
    track->home = self->body.position;
    if (path && path == entity_object(world, self))
        track->home =
            vec_add(transform_point(place_object(path), path->points.items[0]), vec(0, height));
    for (int leg = 0; path && leg < leg_count(path); leg++)
        track->length += vec_length(leg_of(path, leg));
    self->body.position = track_place(track, self, world, world->state.tick);
}

void track_move_platform(Track *track, Entity *self, const World *world) {
    track_follow_power(track, world);
    /* After sleeping in a zone, or taking a rounded position from a server, the platform is put
     * straight where it should be, so that it pushes nothing on the way. */
    if (track->length > 0) self->body.position = track_place(track, self, world, world->state.tick);
    self->body.goal = track_place(track, self, world, world->state.tick + 1);
}
