#include "sim/test_course.h"

#include <assert.h>

enum { TILE = 8192, TILES = 1024 };

static const double LONGEST_MOVE_SECONDS = 30, LONGEST_FALL_SECONDS = 10;

TestCourse course_open(const Game *game, const Tuning *tuning, const Box *solids, int count) {
    Level *level = level_new("the measuring course", TILE, TILE);
    level->extent = (CellRange){-TILES, -TILES, TILES, TILES};
    Layer *layer = level_add_layer(level, LAYER_OBJECTS, "course");
    level_add_object(level, layer, 1, game->types[0]->name);
    for (int i = 0; i < count; i++) {
        Object *solid = level_add_object(level, layer, 2 + i, "solid");
        solid->position = solids[i].min;
        solid->size = box_size(solids[i]);
    }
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
