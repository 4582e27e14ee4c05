/* The network's decoders alone, which is far faster than fuzz_net.c. The first byte picks one. The
 * entities of a snapshot that is accepted are then predicted and drawn. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "net/mirror.h"
#include "net/terms.h"
#include "sim/snapshot.h"
#include "support/sketch.h"

typedef struct Bench {
    World *world;
    Schema schema;
    Tableau start;
    Snapshot snapshot;
    Bitset simulated;
    DrawList list;
} Bench;

static void prepare(Bench *bench) {
    static const char *const TYPES[] = {"walker", "door",    "boss", "spring",
                                        "key",    "crumble", "saw",  "weapon"};
    static TuningDraft draft;
    Problems problems = {0};
    tuning_begin(&draft, &GAME.tuning);
    tuning_pin(&draft, "shot.scatter.detect=ray", place_in("", 0), &problems);
    tuning_pin(&draft, "player.weapon=scatter", place_in("", 0), &problems);
    Level *level = SKETCH("Pc      ", "########");
    for (int i = 0; i < COUNT_OF(TYPES); i++) sketch_point(level, TYPES[i], 40 + 10 * i, 16);
    sketch_lift(level, 0, -40, vec(40, 0), 30, false);
    level_finish(level);
    World *world = bench->world =
        world_new((WorldSetup){&GAME, level, &draft.values, .players = 3}, &problems);
    if (!world) abort();
    bench->schema = schema_new(world);
    bench->simulated = bitset_new(&world->arena, world->capacity);
    tableau_follow(&bench->start, world);
    snapshot_save(&bench->snapshot, world);
}

static void play(Bench *bench, const Tableau *tableau, const Bulletin *bulletin) {
    static const Mirror FIRST_PLAYERS;
    World *world = bench->world;
    for (int i = 0; i < world->capacity; i++) {
        const Entity *entity = tableau_entity(tableau, world, i);
        if (tableau->copies[i]) world_pose(world, i, entity);
        bitset_put(&bench->simulated, i, !mirror_is_remote(&FIRST_PLAYERS, i, entity));
    }
    for (int i = 0; i < bulletin->joint_count; i++)
        physics_join(&world->physics, bulletin->joints[i]);
    world->state.tick = bulletin->tick;
    for (int tick = 0; tick < 3; tick++)
        world_tick(world, (Input[MAX_PLAYERS]){bulletin->input}, &bench->simulated);
    draw_list_fill(&bench->list, world, level_bounds(world->level), 0.5);
    snapshot_restore(&bench->snapshot, world);
}

static void read_snapshot(Bench *bench, Reader *reader) {
    Bulletin bulletin;
    Tableau tableau = {0};
    tableau_assign(&tableau, &bench->start, bench->world);
    bulletin_read_heading(reader, &bulletin, bench->world);
    tableau_read_own(reader, &bench->schema, &tableau, 0);
    bulletin_read_lists(reader, &bulletin, bench->world);
    tableau_read_others(reader, &bench->schema, &tableau, 0);
    if (reader_is_done(reader)) play(bench, &tableau, &bulletin);
    tableau_clear(&tableau);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Bench bench;
    if (!bench.world) prepare(&bench);
    Problems problems = {0};
    Reader reader = {data, data + size};
    int kind = take_count(&reader, MESSAGE_KIND_COUNT - 1);
    if (kind == MESSAGE_SNAPSHOT) read_snapshot(&bench, &reader);
    if (kind == MESSAGE_INPUTS) inputs_read(&reader, &(InputsMessage){0}, &GAME);
    if (kind == MESSAGE_TERMS)
        terms_read(&reader, &(Terms){0}, &GAME, &bench.world->tuning, &problems);
    while (kind == MESSAGE_NEWS && reader_has_more(&reader)) news_read(&reader, bench.world);
    problems_clear(&problems);
    return 0;
}
