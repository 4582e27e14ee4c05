/* A rope bridge between the top corners of its rectangle: a chain of logs on pivots, which sags
 * under whatever is on it. Each log is an entity. */
#include "game/entities.h"

typedef struct Log {
    double sag;
} Log;

static const Field FIELDS[] = {
    {FIELD(Log, sag), SETTING("6", 1, 64, "px"), .meaning = "How far its middle hangs, unloaded"},
    {0},
};

static const Vec2 LOG_SIZE = {12, 4};
static const double USUAL_SPAN = 96; /* the width of a bridge that is placed as a point */
/* Without a gap, an end log would jam against the bank as it tips. */
static const double END_GAP = 2;
static const double LOG_MASS = 1, LOG_DRAG = 8;
static const double ROPE_HEIGHT = 11;

static Box span_of(const Level *level, const Object *object) {
    Box box = object_bounds(level, object);
    if (box_size(box).x < LOG_SIZE.x) box = box_around(box.min, vec(USUAL_SPAN / 2, 0));
    box.min.x += END_GAP;
    box.max.x -= END_GAP;
    return box;
}

static int count_parts(const Level *level, const Object *object) {
    return (int)clamp(round(box_size(span_of(level, object)).x / LOG_SIZE.x), 2, MAX_PARTS);
}

/* The nth joint's place on the parabola in which a chain under an even load hangs. */
static Vec2 joint_at(Box span, double sag, int nth, int count) {
    double part = (double)nth / count;
    return vec(span.min.x + box_size(span).x * part, span.min.y + 4 * sag * part * (1 - part));
}

/* The joints are at the top corners, so that the way across has no steps in it. */
static Vec2 corner_of(const Body *body, int side) {
    return vec(side * body->size.x / 2, -body->size.y / 2);
}

static void spawn(Entity *self, World *world) {
    const Log *log = entity_state(self);
    const Object *object = entity_object(world, self);
    if (!object) return;
    Box span = span_of(world->level, object);
    int part = entity_part(world, self), count = count_parts(world->level, object);
    Vec2 left = joint_at(span, log->sag, part, count),
         right = joint_at(span, log->sag, part + 1, count);
    Vec2 along = vec_sub(right, left);

    Body *body = &self->body;
    *body = (Body){BODY_LOOSE,
                   body->id,
                   .size = {vec_length(along), LOG_SIZE.y},
                   .angle = maths_atan2(along.y, along.x),
                   .mass = LOG_MASS,
                   .friction = 1,
                   .drag = LOG_DRAG,
                   .contacts.ground = NO_BODY};
    Vec2 centre = vec_sub(left, vec_rotate(corner_of(body, -1), vec_unit(along)));
    body->position = vec_add(centre, vec(0, body->size.y / 2));

    Joint joint = {JOINT_PIVOT, body->id, NO_BODY, corner_of(body, -1), left};
    if (part > 0) {
        joint.other = self[-1].body.id;
        joint.other_anchor = corner_of(&self[-1].body, 1);
    }
    physics_join(&world->physics, joint);
    if (part == count - 1)
        physics_join(&world->physics,
                     (Joint){JOINT_PIVOT, body->id, NO_BODY, corner_of(body, 1), right});
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Object *object = entity_object(world, self);
    if (!object) return;
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    draw_add(list, sprite);

    Vec2 left = draw_point_on(self, list->blend, corner_of(&self->body, -1)),
         right = draw_point_on(self, list->blend, corner_of(&self->body, 1)),
         up = vec(0, -ROPE_HEIGHT);
    DrawItem rope = {DRAW_LINE, .position = vec_add(left, up), .end = vec_add(right, up),
                     .colour = ROPE_COLOUR};
    draw_add(list, rope);
    rope.end = left;
    draw_add(list, rope);

    Box span = span_of(world->level, object);
    int part = entity_part(world, self);
    if (part == 0 || part == count_parts(world->level, object) - 1)
        draw_add(list, (DrawItem){.layer = LAYER_PROPS,
                                  .position = vec(part ? span.max.x : span.min.x, span.min.y),
                                  .sheet = "pivot",
                                  .clip = "post"});
}

const EntityType BRIDGE_TYPE = {
    .name = "bridge",
    STATE(Log, FIELDS),
    .count_parts = count_parts,
    .sheet = "bridge",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .draw = draw,
};
