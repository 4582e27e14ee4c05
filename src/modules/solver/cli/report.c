/* What the `solve` command prints and writes, for a level of one room or of several. */
#include <inttypes.h>
#include <string.h>

#include "app/output.h"
#include "replay/recorder.h"
#include "solver/cli/solving.h"

/* For a route that ends at an object, so that its replay fails if it no longer gets there. */
static void expect_place(Recorder *recorder, const World *world) {
    Vec2 feet = world->entities[0].body.position;
    ShortText room = level_own_name(world->level);
    if (!strpbrk(room.text, " \t#"))
        recorder_line(recorder, text_format("expect level.name == %.255s", room.text).text);
    recorder_line(recorder, text_format("expect player.x == %.0f within 8", feet.x).text);
    recorder_line(recorder, text_format("expect player.y == %.0f within 8", feet.y).text);
}

static bool record(App *app, World **world, const Route *route, Recorder *recorder) {
    Level *level = NULL; /* the first is the caller's */
    for (int tick = 0; tick < route->count && !app->problems.errors; tick++) {
        world_tick(*world, (Input[MAX_PLAYERS]){route->items[tick]}, NULL);
        LoadedRoom room = journey_follow(*world, app_room_source(app), &app->problems);
        if (room.world) journey_move(world, &level, room);
        recorder_tick(recorder, *world);
        if (room.world) recorder_room(recorder, *world);
    }
    recorder_check(recorder, *world);
    if ((*world)->state.complete) recorder_line(recorder, EXPECT_COMPLETE);
    else if (app_option(app, "to")) expect_place(recorder, *world);
    world_free(*world);
    level_free(level);
    return !app->problems.errors;
}

bool solve_write_replay(App *app, const World *start, const Route *route, const char *path) {
    Output output;
    if (!output_open(&output, app, OUTPUT_REPLAY, path, NULL)) return false;
    Problems repeated = {0}; /* `start` was made from the same, so there are only warnings */
    World *world = world_new((WorldSetup){app->game, start->level, &start->base_tuning,
                                          .players = 1, .lasting = &start->journey.entered},
                             &repeated);
    problems_clear(&repeated);
    Recorder recorder =
        recorder_begin(output.atomic.file, world, app_level_name_from(app, world->level, path).text,
                       &app->default_tuning);
    bool is_written = record(app, &world, route, &recorder) && output_commit(&output);
    output_discard(&output);
    return is_written;
}

ShortText solve_describe_end(SolverEnd end, const SolverRequest *request,
                             const Solution *solution) {
    if (end == SOLVER_OUT_OF_TICKS)
        return text_format("the search ran out of its budget of %" PRId64 " ticks",
                           request->budget);
    if (end == SOLVER_OUT_OF_MEMORY)
        return text_format("the search ran out of its budget of %d MB", request->megabytes);
    return text_format("the search was exhausted at its resolution of %g px and %d ticks",
                       solution->resolution, solution->step_ticks);
}

void solve_name_entity(const World *world, const char *heading, int index, const char *more) {
    const Entity *entity = &world->entities[index];
    const Object *object = entity_object(world, entity);
    printf("%s: %s %s%s(object %d) at %.0f, %.0f%s\n", heading, entity_type(world, entity)->name,
           object->name, *object->name ? " " : "", object->id, entity->body.position.x,
           entity->body.position.y, more);
}
