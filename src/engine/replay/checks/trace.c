#include "replay/checks/trace.h"

void trace_header(FILE *file) { fputs(TRACE_HEADER "\n", file); }

void trace_rows(FILE *file, const World *world, int tick) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player) continue;
        const Body *body = &player->body;
        const AnimatorTable *table = entity_type(world, player)->animator;
        fprintf(file, "%d,%d,%s,%s,%s,%s,%d,%d,%s,%s,%d,%d\n", tick, slot + 1,
                text_from_number(body->position.x).text, text_from_number(body->position.y).text,
                text_from_number(body->velocity.x).text, text_from_number(body->velocity.y).text,
                body->contacts.grounded, (int)player->facing,
                table ? table->states[player->animator.state].name : "",
                table ? animator_clip_name(&player->animator, table).text : "", player->side,
                player->health);
    }
}
