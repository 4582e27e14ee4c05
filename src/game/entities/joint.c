/* A joint that is placed in Tiled, between two objects or an object and the map. A pivot or a motor
 * is a point. Any other kind is a line, from its place on `body` to its place on `other`. */
#include "game/entities.h"

typedef enum { PIVOT, ROD, ROPE, SPRING, SLIDER, MOTOR } Kind;

static const char *const KIND_NAMES[] = {"pivot", "rod", "rope", "spring", "slider", "motor", NULL};

typedef struct End {
    Handle entity; /* zeroed for the map */
    Vec2 anchor;   /* as in a Joint */
    bool was_solid;
} End;

typedef struct PlacedJoint {
    Kind kind;
    int body, other, power;
    double strength, length, tilt, period, damping, speed, torque, idle_speed, cushion;
    double middle_angle; /* of a cushioned motor: the angle between its bodies as it was placed */
    End ends[2];
    Vec2 track_start; /* of a slider, on `other` */
} PlacedJoint;

static const Field END_FIELDS[] = {
    {FIELD_GROUP(End, entity, HANDLE_FIELDS)}, {FIELD(End, anchor)}, {FIELD(End, was_solid)}, {0}};

static const Field FIELDS[] = {
    {FIELD(PlacedJoint, kind), .initial = "pivot", .choices = KIND_NAMES,
     .meaning = "What it does"},
    {FIELD(PlacedJoint, body), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "What its first point is on"},
    {FIELD(PlacedJoint, other), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "What its last point is on; with none, the map"},
    {FIELD(PlacedJoint, strength), SETTING("0", 0, 1000000, ""),
     .meaning = "It breaks under the weight of this much mass; 0 is never"},
    {FIELD(PlacedJoint, length), SETTING("0", 0, 10000, "px"),
     .meaning = "Of a rod, a rope or a spring at rest; 0 is as it is drawn"},
    {FIELD(PlacedJoint, tilt), SETTING("180", 0, 180, "degrees"),
     .meaning = "How far a pivot or a motor turns either way; 0 is a weld, and 180 no limit"},
    {FIELD(PlacedJoint, period), SETTING("0.6", 0.02, 60, "s"),
     .meaning = "Of one bounce of a spring"},
    {FIELD(PlacedJoint, damping), SETTING("0.1", 0, 10, ""),
     .meaning = "At 1 a spring does not bounce"},
    {FIELD(PlacedJoint, speed), SETTING("45", -1440, 1440, "degrees/s"),
     .meaning = "Of a motor, clockwise"},
    {FIELD(PlacedJoint, torque), SETTING("1000", 0.01, 1000000, ""),
     .meaning = "The mass that a motor can lift, 16 px from its axle"},
    {FIELD(PlacedJoint, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "A motor turns only while this switch or the like is on"},
    {FIELD(PlacedJoint, idle_speed), SETTING("0", -1440, 1440, "degrees/s"),
     .flags = FIELD_OMIT_ZERO, .meaning = "Of a motor whose power is off"},
    {FIELD(PlacedJoint, cushion), SETTING("0", 0, 180, "degrees"), .flags = FIELD_OMIT_ZERO,
     .meaning = "A motor slows to a stop over this much of its tilt, and so does not judder there"},
    {FIELD(PlacedJoint, middle_angle), .flags = FIELD_OMIT_ZERO},
    {FIELD_GROUP_ARRAY(PlacedJoint, ends, END_FIELDS)},
    {FIELD(PlacedJoint, track_start)},
    {0},
};

static const double TORQUE_ARM = 16;    /* px */
static const double LARGEST_BOX = 1024; /* px; an online client refuses a larger body */
static const Colour STEEL = {180, 180, 204, 255}, TRACK = {75, 77, 110, 255};

/* ---- Joining ---- */

static Vec2 anchor_at(const Entity *entity, Vec2 point) {
    if (!entity) return point;
    return vec_unrotate(vec_sub(point, body_centre(&entity->body)),
                        vec_rotation(entity->body.angle));
}

static End end_on(const Entity *entity, Vec2 point) {
    if (!entity) return (End){.anchor = point};
    return (End){entity->handle, anchor_at(entity, point), entity->body.kind != BODY_NONE};
}

/* Of an object that is several entities, such as a bridge, it takes the nearest. */
static Entity *entity_near(const World *world, int object_id, Vec2 point) {
    Entity *first = object_id ? world_placed(world, object_id) : NULL, *nearest = first;
    for (Entity *part = first; first && entity_object(world, part) == entity_object(world, first);
         part++)
        if (box_distance(body_box(&part->body), point) <
            box_distance(body_box(&nearest->body), point))
            nearest = part;
    return nearest;
}

static double angle_between(const Entity *body, const Entity *other) {
    return body->body.angle - (other ? other->body.angle : 0);
}

static bool is_movable(const Entity *entity) {
    return entity && (entity->body.kind == BODY_LOOSE || entity->body.kind == BODY_CHARACTER);
}

static void add_joints(const PlacedJoint *placed, World *world, Joint joint) {
    static const JointKind KINDS[] = {JOINT_PIVOT,  JOINT_ROD,    JOINT_ROPE,
                                      JOINT_SPRING, JOINT_SLIDER, JOINT_PIVOT};
    double gravity = greater(1, game_tuning(world)->world.gravity);
    Joint turning = {JOINT_MOTOR,
                     joint.body,
                     joint.other,
                     .angle = joint.angle,
                     .owner = joint.owner,
                     .speed = radians_of(placed->power ? placed->idle_speed : placed->speed),
                     .torque = placed->torque * gravity * TORQUE_ARM};
    joint.kind = KINDS[placed->kind];
    joint.strength = placed->strength * gravity;
    joint.period = placed->period;
    joint.damping = placed->damping;
    physics_join(&world->physics, joint);
    if (placed->kind == MOTOR) physics_join(&world->physics, turning);
    turning.kind = JOINT_TILT;
    turning.length = placed->kind == SLIDER ? 0 : radians_of(placed->tilt);
    if (placed->kind == SLIDER || (joint.kind == JOINT_PIVOT && placed->tilt < 180))
        physics_join(&world->physics, turning);
}

static const char *connect(Entity *self, World *world) {
    PlacedJoint *placed = entity_state(self);
    const Object *object = entity_object(world, self);
    bool is_line = placed->kind != PIVOT && placed->kind != MOTOR;
    if (is_line != (object->points.count == 2) || (!is_line && object->points.count))
        return is_line ? "this kind of joint must be a line of two points"
                       : "a pivot or a motor must be a point";
    Vec2 first = box_centre(object_bounds(world->level, object)), last = first;
    if (is_line) {
        first = object_point(object, 0);
        last = object_point(object, 1);
        if (vec_length(vec_sub(last, first)) < 1)
            return "the joint's line must be at least a pixel long";
    }
    Entity *body = entity_near(world, placed->body, first),
           *other = entity_near(world, placed->other, last);
    if (!body) return "set the joint's 'body' to the object that it holds";
    if (body == other) return "the joint's 'body' and 'other' are the same";
    if (!is_movable(body) && !is_movable(other)) return "the joint holds nothing that it can move";

    /* A slider's track is the whole line, and the body's centre rides it from the nearest point. */
    Vec2 way = vec_sub(last, first), on_body = first;
    if (placed->kind == SLIDER)
        on_body = vec_along(
            first, way,
            clamp(vec_dot(vec_sub(body_centre(&body->body), first), way) / vec_dot(way, way), 0,
                  1));
    placed->ends[0] = end_on(body, on_body);
    placed->ends[1] = end_on(other, last);
    placed->track_start = anchor_at(other, first);
    if (placed->cushion > 0) placed->middle_angle = angle_between(body, other);
    add_joints(placed, world,
               (Joint){.body = body->body.id,
                       .other = other ? other->body.id : NO_BODY,
                       .anchor = placed->ends[0].anchor,
                       .other_anchor = placed->ends[1].anchor,
                       .length = placed->length > 0 ? placed->length : vec_length(way),
                       .angle = angle_between(body, other),
                       .track_end = placed->track_start,
                       .owner = self->handle.index});
    return NULL;
}

/* ---- Following its ends ---- */

static Vec2 point_of(const World *world, Handle entity, Vec2 anchor, double blend) {
    const Entity *holder = world_entity(world, entity);
    return holder ? draw_point_on(holder, blend, anchor) : anchor;
}

static Vec2 end_point(const World *world, const End *end, double blend) {
    return point_of(world, end->entity, end->anchor, blend);
}

/* A door that opens and a ledge that crumbles stay in the world, with no body. */
static bool is_lost(const End *end, const World *world) {
    const Entity *entity = world_entity(world, end->entity);
    return !entity || (end->was_solid && entity->body.kind == BODY_NONE);
}

static bool has_lost_an_end(const PlacedJoint *placed, const World *world) {
    return is_lost(&placed->ends[0], world) || (placed->other && is_lost(&placed->ends[1], world));
}

/* In radians a second. */
static double motor_speed(const PlacedJoint *placed, const World *world) {
    bool has_power = !placed->power || world_signal(world, placed->power);
    double speed = radians_of(has_power ? placed->speed : placed->idle_speed);
    if (placed->cushion == 0 || placed->tilt >= 180) return speed;
    double turned = angle_between(world_entity(world, placed->ends[0].entity),
                                  world_entity(world, placed->ends[1].entity)) -
                    placed->middle_angle;
    double left = radians_of(placed->tilt) - sign_of(speed) * turned;
    return speed * clamp(left / radians_of(placed->cushion), 0, 1);
}

/* Its box spans its ends, so that it is drawn whenever it is in view, and breaks where it is. */
static void react(Entity *self, World *world) {
    const PlacedJoint *placed = entity_state(self);
    if (has_lost_an_end(placed, world)) {
        entity_remove(self);
        return;
    }
    if (placed->power || placed->cushion > 0)
        physics_set_motor(&world->physics, self->handle.index, motor_speed(placed, world));
    Vec2 ends[] = {end_point(world, &placed->ends[0], 1), end_point(world, &placed->ends[1], 1)};
    Box box = box_grow(box_of_points(ends, COUNT_OF(ends)), 1);
    Vec2 size = vec(lesser(box_size(box).x, LARGEST_BOX), lesser(box_size(box).y, LARGEST_BOX));
    self->body.size = size;
    self->body.position = vec_add(box_centre(box), vec(0, size.y / 2));
}

static void draw_coil(DrawList *list, Vec2 from, Vec2 to) {
    const int turns = 12;
    Vec2 way = vec_sub(to, from), across = vec_scale(vec_unit(vec(-way.y, way.x)), 3), last = from;
    for (int i = 1; i <= turns; i++) {
        Vec2 next = vec_along(vec_along(from, way, (double)i / turns), across,
                              i == turns ? 0
                              : i % 2    ? 1
                                         : -1);
        draw_add(list, (DrawItem){DRAW_LINE, .position = last, .end = next, .colour = STEEL});
        last = next;
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const PlacedJoint *placed = entity_view(self);
    if (has_lost_an_end(placed, world)) return;
    Vec2 first = end_point(world, &placed->ends[0], list->blend),
         last = end_point(world, &placed->ends[1], list->blend);
    DrawItem line = {DRAW_LINE, .position = first, .end = last,
                     .colour = placed->kind == ROPE ? ROPE_COLOUR : STEEL};
    if (placed->kind == SLIDER) {
        line.position = point_of(world, placed->ends[1].entity, placed->track_start, list->blend);
        line.colour = TRACK;
    }
    if (placed->kind == SPRING) draw_coil(list, first, last);
    else if (placed->kind != PIVOT && placed->kind != MOTOR) draw_add(list, line);
    for (int i = 0; i < 2; i++)
        draw_add(list, (DrawItem){.layer = LAYER_ENEMIES,
                                  .position = i ? last : line.position,
                                  .centred = true,
                                  .sheet = "pivot",
                                  .clip = "ring"});
}

static Box draw_area(const Entity *self, const World *world) {
    const PlacedJoint *placed = entity_view(self);
    if (has_lost_an_end(placed, world)) return body_box(&self->body);
    Vec2 first = end_point(world, &placed->ends[0], 1),
         last = end_point(world, &placed->ends[1], 1);
    return box_union((Box){first, first}, (Box){last, last});
}

const EntityType JOINT_TYPE = {
    .name = "joint",
    .takes_line = true,
    STATE(PlacedJoint, FIELDS),
    .size = {2, 2},
    .connect = connect,
    .react = react,
    .draw = draw,
    .draw_area = draw_area,
};
