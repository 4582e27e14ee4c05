/* Fuzzes the message decoders alone, which is far faster than fuzz_net.c. The first byte of the
 * input picks the decoder. */
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "online/protocol/level_handshake.h"
#include "online/protocol/net_snapshot.h"
#include "online/protocol/net_snapshot_header.h"
#include "online/protocol/reliable_events.h"
#include "online/transport/cipher.h"
#include "support/sketch.h"

typedef struct DecoderFixture {
    World *world;
    Schema schema;
    NetSnapshot start;
} DecoderFixture;

static void prepare(DecoderFixture *fixture) {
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
    World *world = fixture->world =
        world_new((WorldSetup){&GAME, level, &draft.values, .players = 3}, &problems);
    if (!world) abort();
    fixture->schema = schema_new(world);
    net_snapshot_capture(&fixture->start, world);
}

static void read_snapshot(DecoderFixture *fixture, Reader *reader) {
    NetSnapshotHeader header;
    NetSnapshot snapshot = {0};
    net_snapshot_assign(&snapshot, &fixture->start, fixture->world);
    net_snapshot_header_read(reader, &header, fixture->world);
    net_snapshot_read_own(reader, &fixture->schema, &snapshot, 0);
    net_snapshot_header_read_lists(reader, &header, fixture->world);
    net_snapshot_read_others(reader, &fixture->schema, &snapshot, 0);
    net_snapshot_clear(&snapshot);
}

/* The fuzzer does not have the key, so no input may decrypt. */
static void decrypt(const uint8_t *data, size_t size) {
    unsigned char *plain = memory_resize(NULL, size + 1);
    if (cipher_decrypt(&(Cipher){.receive_key = {1}}, plain, data, size) != 0) abort();
    free(plain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static DecoderFixture fixture;
    if (!fixture.world) prepare(&fixture);
    Problems problems = {0};
    Reader reader = {data, data + size};
    int kind = take_count(&reader, MESSAGE_KIND_COUNT - 1);
    if (kind == MESSAGE_SNAPSHOT) read_snapshot(&fixture, &reader);
    if (kind == MESSAGE_INPUTS) inputs_read(&reader, &(InputsMessage){0}, &GAME);
    if (kind == MESSAGE_LEVEL_HANDSHAKE)
        level_handshake_read(&reader, &(LevelHandshake){0}, &GAME, &fixture.world->tuning,
                             &problems);
    while (kind == MESSAGE_RELIABLE_EVENTS && reader_has_more(&reader))
        reliable_event_read(&reader, fixture.world);
    problems_clear(&problems);
    decrypt(data, size);
    return 0;
}
