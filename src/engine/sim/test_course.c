#include "sim/test_course.h"

#include <assert.h>

enum { TILE = 8192, TILES = 1024 };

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
