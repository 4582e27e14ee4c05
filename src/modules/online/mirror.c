#include "online/mirror.h"

#include <stdlib.h>
#include <string.h>

#include "online/terms.h"

Mirror *mirror_new(WorldSetup setup, Level *level, int slot, int round, Problems *problems) {
    Mirror *mirror = memory_zeroed(sizeof(Mirror));
    Tuning finding_hits = terms_tuning(setup.tuning, false);
    mirror->level = level;
    mirror->slot = slot;
    mirror->round = round;
    setup.level = level;
    mirror->prediction = world_new(setup, problems);
    setup.tuning = &finding_hits;
    if (mirror->prediction) mirror->view = world_new(setup, problems);
    if (!mirror->prediction || !mirror->view) {
        mirror_free(mirror);
        return NULL;
    }
    mirror->schema = schema_new(mirror->prediction);
    mirror->simulated = bitset_new(&mirror->arena, mirror->view->capacity);
    mirror->easings = ARENA_NEW(&mirror->arena, Vec2, mirror->view->capacity);
    volley_watch(mirror);
    return mirror;
}

void mirror_free(Mirror *mirror) {
    if (!mirror) return;
    for (int i = 0; i < KEPT_TABLEAUX; i++) tableau_clear(&mirror->tableaux[i]);
    tableau_clear(&mirror->incoming);
    arena_free(&mirror->schema.arena);
    arena_free(&mirror->arena);
    world_free(mirror->prediction);
    world_free(mirror->view);
    level_free(mirror->level);
    free(mirror);
}

static bool read_snapshot(Mirror *mirror, Reader *reader, Bulletin *bulletin) {
    const World *world = mirror->prediction;
    bulletin_read_heading(reader, bulletin, world);
    const Tableau *base = bulletin->base_tick
                              ? &mirror->tableaux[tableau_place(world, bulletin->base_tick)]
                              : &(Tableau){0};
    if (bulletin->round != mirror->round || bulletin->tick <= mirror->heard_tick ||
        base->tick != bulletin->base_tick)
        return false;
    Tableau *tableau = &mirror->incoming;
    tableau_assign(tableau, base, world);
    tableau->tick = bulletin->tick;
    tableau_read_own(reader, &mirror->schema, tableau, mirror->slot);
    bulletin_read_lists(reader, bulletin, world);
    tableau_read_others(reader, &mirror->schema, tableau, mirror->slot);
    mirror->was_refused =
        !reader_is_done(reader) || !tableau_entity(tableau, world, mirror->slot)->alive;
    return !mirror->was_refused;
}

static void forget_claims(Mirror *mirror, int until) {
    int count = (int)clamp(until - mirror->first_claim, 0, mirror->claims.count);
    if (count == 0) return;
    mirror->first_claim += count;
    mirror->claims.count -= count;
    memmove(mirror->claims.items, mirror->claims.items + count,
            (size_t)mirror->claims.count * sizeof(Claim));
}

const Bulletin *mirror_hear_snapshot(Mirror *mirror, Reader *reader) {
    Bulletin bulletin;
    if (!read_snapshot(mirror, reader, &bulletin)) return NULL;
    int location = tableau_place(mirror->view, bulletin.tick),
        tick = mirror->prediction->state.tick;
    tableau_assign(&mirror->tableaux[location], &mirror->incoming, mirror->view);
    mirror->bulletins[location] = bulletin;
    mirror->heard_tick = bulletin.tick;
    forget_claims(mirror, bulletin.claims_until);
    for (int i = 0; i < bulletin.name_count; i++)
        if (bulletin.first_name + i == mirror->name_count)
            memcpy(mirror->event_names[mirror->name_count++], bulletin.names[i], EVENT_NAME_BYTES);
    if (mirror->has_begun) {
        mirror->ages[mirror->age_count++ % KEPT_AGES] = tick - bulletin.tick;
        prediction_rebuild(mirror, greater_int(tick, bulletin.tick));
    }
    return &mirror->bulletins[location];
}

void mirror_hear_news(Mirror *mirror, Reader *reader) {
    if (take_count(reader, ROUND_COUNT - 1) != mirror->round) return;
    while (reader_has_more(reader)) {
        const unsigned char *start = reader->next;
        News news = news_read(reader, mirror->view);
        if (reader->is_bad) return;
        if (mirror->due_news.count < MOST_DUE) *LIST_PUSH(&mirror->arena, &mirror->due_news) = news;
        if (news.kind != NEWS_LAUNCH) continue;
        mirror->tallies->launches++;
        mirror->tallies->launch_bytes += (int)(reader->next - start);
    }
}

void mirror_tick(Mirror *mirror, Input input) {
    Step *step = &mirror->steps[mirror->prediction->state.tick % TICK_RING];
    view_advance_seen_tick(mirror);
    step->input = input;
    step->seen_tick = mirror->seen_tick;
    prediction_tick(mirror);
    view_update(mirror);
}
