#include "fuzz/fuzz.h"
#include "sim/conversation.h"
#include "support/sketch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Bytes bytes = fuzz_bytes(&problems.arena, data, size);
    ConversationPage page;
    for (const char *rest = bytes.data; rest;) rest = dialogue_split_page(rest, page.text);

    static TuningDraft tuning;
    tuning_begin(&tuning, &GAME.tuning);
    Level *level = SKETCH("P   ", "####");
    sketch_last(level)->dialogue = dialogue_parse(&problems.arena, bytes, "input", &problems);
    level_finish(level);
    World *world = world_new(
        (WorldSetup){&GAME, level, &tuning.values, .players = 1, .projectile_capacity = 1},
        &problems);
    Entity *player = world_player(world, 0); /* who talks to itself */
    Conversation talk = {0};
    conversation_check(world, player);
    for (int i = 0; i < 8; i++) {
        conversation_advance(&talk, world, player, player);
        if (i % 2) conversation_select_next(&talk, world, player, player);
        conversation_page(&talk, world, player, player, &page);
    }
    world_free(world);
    level_free(level);
    problems_clear(&problems);
    return 0;
}
