#include "sim/test_course.h"

#include <assert.h>

#include "physics/collision/material.h"

enum { TILE = 8192, TILES = 1024 };

static const double LONGEST_MOVE_SECONDS = 30, LONGEST_FALL_SECONDS = 10;

static Object *add_box(Level *level, const char *class, Box box) {
    Layer *layer = level->layers.items[0];
    Object *object = level_add_object(level, layer, layer->objects.count + 1, class);
    object->position = box.min;
    object->size = box_size(box);
    return object;
}

static Level *new_level(const Game *game) {
    Level *level = level_new("the measuring course", TILE, TILE);
    level->extent = (CellRange){-TILES, -TILES, TILES, TILES};
    level_add_object(level, level_add_layer(level, LAYER_OBJECTS, "course"), 1,
                     game->types[0]->name);
    return level;
}

static TestCourse open_level(const Game *game, const Tuning *tuning, Level *level) {
    level_finish(level);
    Problems problems = {0};
    WorldSetup setup = {game, level, tuning, .players = 1, .projectile_capacity = 1};
    World *world = world_new(setup, &problems);
    assert(world && "nothing in a course can be refused");
    TestCourse course = {level, world, &world->entities[0].body,
                         .dt = clock_dt(world_clock(world))};
    snapshot_save(&course.start, world);
    return course;
}

TestCourse course_open(const Game *game, const Tuning *tuning, const Box *solids, int count) {
    Level *level = new_level(game);
    for (int i = 0; i < count; i++) add_box(level, "solid", solids[i]);
    return open_level(game, tuning, level);
}

TestCourse course_open_on(const Game *game, const Tuning *tuning, const SurfaceType *surface,
                          Box area) {
    Level *level = new_level(game);
    add_box(level, surface->name, area);
    return open_level(game, tuning, level);
}

TestCourse course_open_with_ramp(const Game *game, const Tuning *tuning, double foot,
                                 double height) {
    Level *level = new_level(game);
    add_box(level, "solid", COURSE_FLOOR);
    Object *ramp = add_box(level, "solid", (Box){{foot, 0}, {foot, 0}});
    const Vec2 corners[] = {{0, 0}, {height, -height}, {height, 0}};
    ramp->shape = SHAPE_POLYGON;
    for (int i = 0; i < COUNT_OF(corners); i++)
        *LIST_PUSH(&level->arena, &ramp->points) = corners[i];
    return open_level(game, tuning, level);
}

const SurfaceType *course_find_surface(const Game *game, SurfaceKind kind) {
    for (const SurfaceType *type = game->surfaces; type && type->name; type++)
        if (type->kind == kind) return type;
    return NULL;
}

Vec2 course_hold(TestCourse *course, unsigned buttons, double seconds) {
    Vec2 before = course->body->position;
    for (int tick = clock_ticks(world_clock(course->world), seconds); tick > 0; tick--)
        course_step(course, buttons);
    return vec_sub(course->body->position, before);
}

Vec2 course_measure_velocity(TestCourse *course, unsigned buttons, double seconds) {
    course_hold(course, buttons, seconds);
    return course_hold(course, buttons, 1);
}

void course_measure_flows(const Game *game, const Tuning *tuning, Measurements *results) {
    for (const SurfaceType *type = game->surfaces; type && type->name; type++) {
        Vec2 flow = surface_default(type).flow;
        if (vec_is_zero(flow) || type->kind > SURFACE_AIR) continue;
        TestCourse course = course_open_on(game, tuning, type,
                                           type->kind == SURFACE_SOLID ? COURSE_FLOOR : COURSE_ALL);
        Vec2 velocity = course_measure_velocity(&course, 0, 1);
        for (FieldWalk walk = field_walk(type->fields); field_next(&walk);) {
            bool is_x = walk.leaf.offset == offsetof(Surface, flow.x) && flow.x != 0;
            if (is_x || (walk.leaf.offset == offsetof(Surface, flow.y) && flow.y < 0))
                measurements_add(results, text_format("%s.%s", type->name, walk.leaf.name).text,
                                 "px/s", is_x ? flow.x : flow.y, is_x ? velocity.x : velocity.y);
        }
        course_close(&course);
    }
}

void measurements_add(Measurements *results, const char *name, const char *unit, double asked,
                      double measured) {
    if (results->count == COUNT_OF(results->items)) return;
    Measurement *row = &results->items[results->count++];
    *row = (Measurement){"", unit, asked, measured};
    snprintf(row->name, sizeof row->name, "%s", name);
}

void course_close(TestCourse *course) {
    snapshot_free(&course->start);
    world_free(course->world);
    level_free(course->level);
}

void course_mark_start(TestCourse *course) { snapshot_save(&course->start, course->world); }

void course_restart(TestCourse *course) { snapshot_restore(&course->start, course->world); }

Vec2 course_step(TestCourse *course, unsigned buttons) {
    Vec2 before = course->body->position;
    world_tick(course->world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    return vec_sub(course->body->position, before);
}

void course_knock(TestCourse *course, double power) {
    Entity *player = world_player(course->world, 0);
    entity_type(course->world, player)
        ->hit(player, course->world, &(Hit){.direction = {1, 0}, .knockback = power});
}

Arc course_measure_rise(TestCourse *course, unsigned press, unsigned then) {
    double start = course->body->position.y, top = start;
    int ticks = 0, most_ticks = clock_ticks(world_clock(course->world), LONGEST_MOVE_SECONDS);
    while (course_step(course, ticks ? then : press).y < 0 && ticks < most_ticks) {
        top = course->body->position.y;
        ticks++;
    }
    return (Arc){start - top, ticks * course->dt};
}

double course_measure_fall(TestCourse *course) {
    double last = 0;
    for (int tick = 0; tick < clock_ticks(world_clock(course->world), LONGEST_FALL_SECONDS);
         tick++) {
        double distance = course_step(course, 0).y;
        if (tick && distance > 0 && fabs(distance - last) < 1e-9 * distance)
            return distance / course->dt;
        last = distance;
    }
    return 0;
}

SpeedCurve course_record_speed(TestCourse *course, const char *name, unsigned buttons,
                               double seconds, Arena *arena) {
    SpeedCurve curve = {name};
    (void)LIST_PUSH(arena, &curve.points);
    for (int tick = 0; tick * course->dt < LONGEST_MOVE_SECONDS; tick++) {
        Vec2 moved = course_step(course, tick * course->dt < seconds ? buttons : 0);
        *LIST_PUSH(arena, &curve.points) =
            vec((tick + 0.5) * course->dt, (moved.x - moved.y) / course->dt);
        if (vec_is_zero(moved)) break;
    }
    course_restart(course);
    return curve;
}
