/* The network's decoders alone, which is far faster than fuzz_net.c. The first byte picks one. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "online/bulletin.h"
#include "online/cipher.h"
#include "online/news.h"
#include "online/tableau.h"
#include "online/terms.h"
#include "support/sketch.h"

typedef struct Bench {
    World *world;
    Schema schema;
    Tableau start;
} Bench;

static void prepare(Bench *bench) {
    static const char *const TYPES[] = {"walker", "door",    "boss", "spring",
                                        "key",    "crumble", "saw",  "weapon"};
    static TuningDraft draft;
    Problems problems = {0};
    tuning_begin(&draft, &GAME.tuning);
    tuning_pin(&draft, "shot.scatter.detect=ray", location_in("", 0), &problems);
    tuning_pin(&draft, "player.weapon=scatter", location_in("", 0), &problems);
    Level *level = SKETCH("Pc      ", "########");
    for (int i = 0; i < COUNT_OF(TYPES); i++) sketch_point(level, TYPES[i], 40 + 10 * i, 16);
    sketch_lift(level, 0, -40, vec(40, 0), 30, false);
    level_finish(level);
    World *world = bench->world =
        world_new((WorldSetup){&GAME, level, &draft.values, .players = 3}, &problems);
    if (!world) abort();
    bench->schema = schema_new(world);
    tableau_follow(&bench->start, world);
}

static void read_snapshot(Bench *bench, Reader *reader) {
    Bulletin bulletin;
    Tableau tableau = {0};
    tableau_assign(&tableau, &bench->start, bench->world);
    bulletin_read_heading(reader, &bulletin, bench->world);
    tableau_read_own(reader, &bench->schema, &tableau, 0);
    bulletin_read_lists(reader, &bulletin, bench->world);
    tableau_read_others(reader, &bench->schema, &tableau, 0);
    tableau_clear(&tableau);
}

/* No input is from someone who has the key. */
static void decrypt(const uint8_t *data, size_t size) {
    unsigned char *plain = memory_resize(NULL, size + 1);
    if (cipher_decrypt(&(Cipher){.receive_key = {1}}, plain, data, size) != 0) abort();
    free(plain);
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
    decrypt(data, size);
    return 0;
}
