/* The wings' boss fights, with the shipped tuning and shots. `check` shows that each can be won. */
#include <string.h>

#include "dungeon/cli/reachability.h"
#include "game/game.h"
#include "support/rig.h"

enum { LONGEST_CAMP = 120 * 60 };

static Tuning shipped_tuning(void) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &GAME.tuning);
    tuning_read(&draft, "assets/tuning.ini", &problems);
    tuning_read(&draft, "assets/shots.ini", &problems);
    assert_no_problems(&problems);
    return draft.values;
}

/* Drops the player into the arena, at a share of its width, to face the middle and hold the buttons
 * until the first death. */
static void camp(const RoomLibrary *library, const Room *room, const Tuning *tuning, double share,
                 unsigned buttons) {
    Arena arena = {0};
    Problems problems = {0};
    ReachabilityTest test;
    reachability_test_open(&test, room, room_crossings(room, &arena).items[0], library, tuning,
                           &problems);
    assert_no_problems(&problems);
    Rig rig = {test.level, test.world, &test.world->entities[0]};
    const Entity *boss = rig_entity(&rig, "armoured_boss", 0);
    Box stage = body_box(&rig_entity(&rig, "boss_stage", 0)->body);
    entity_place(rig.world, rig.player,
                 vec(stage.min.x + 8 + share * (box_size(stage).x - 16), stage.max.y - 3 * TILE));
    rig.body = &rig.player->body;
    rig.player->side = share < 0.5 ? 1 : -1;
    rig.player->facing = facing_of_side(rig.player->side);
    for (int tick = 0; tick < LONGEST_CAMP && !rig_value(&rig, "deaths"); tick++)
        rig_run(&rig, 1, buttons);
    assert_that(boss->alive && boss->health > 0, "%s: buttons %x at %g beat the boss",
                room->map->path, buttons, share);
    assert_that(rig_value(&rig, "deaths") > 0, "%s: buttons %x at %g are safe", room->map->path,
                buttons, share);
    reachability_test_close(&test);
    arena_free(&arena);
}

TEST(standing_fire_loses_to_every_boss_wherever_one_stands) {
    Problems problems = {0};
    RoomLibrary library;
    library_load(&library, "assets/dungeon", &GAME, &problems);
    Tuning tuning = shipped_tuning();
    int bosses = 0, spots = test_is_long() ? 24 : 2;
    for (const Room *room = library.rooms.items; room < library.rooms.items + library.rooms.count;
         room++) {
        if (room->role != ROLE_BOSS || strstr(room->map->path, "retired")) continue;
        bosses++;
        for (int spot = 0; spot <= spots; spot++) {
            camp(&library, room, &tuning, (double)spot / spots, BUTTON_FIRE);
            camp(&library, room, &tuning, (double)spot / spots, BUTTON_FIRE | BUTTON_UP);
        }
    }
    assert_int_equal(bosses, SIDE_COUNT);
    library_free(&library);
}
