/* A death loop is a place where a player comes back after a death, only to die again before long
 * unless they act at once. */
#include "solver/audit/faults/faults.h"
#include "solver/audit/findings.h"
#include "solver/audit/roadmap/search.h"

/* In seconds: a life that is shorter than this is too short, and the longest wait to respawn. */
static const double SHORT_LIFE = 2.5, LONGEST_DEATH = 10;

enum { DEATHS_IN_A_LOOP = 3, DEATH_BUDGET = 30000 };

/* Stands still. Returns how many ticks the player lived, or -1 if it was long enough. A player who
 * is still falling has not got away yet. */
static int live_idly(Runner *runner) {
    int deaths = runner->deaths;
    for (int tick = 1; tick < runner_ticks_in(runner, LONGEST_DEATH); tick++) {
        runner_tick(runner, 0);
        if (runner->deaths > deaths) return tick;
        if (runner->is_at_goal || (tick > runner_ticks_in(runner, SHORT_LIFE) &&
                                   footing_of(runner->world) == FOOTING_FIRM))
            break;
    }
    return -1;
}

static int wait_to_respawn(Runner *runner) {
    int ticks = 0;
    for (; player_is_dead(runner_player(runner)) && ticks < runner_ticks_in(runner, LONGEST_DEATH);
         ticks++)
        runner_tick(runner, 0);
    return ticks;
}

static bool is_dead(const void *context, const World *world) {
    return player_is_dead(&world->entities[0]);
}

static void play_sample(Runner *runner, const Roadmap *map, const RespawnSample *sample) {
    runner_go_to(runner, &map->nodes.items[sample->from].state);
    for (int i = 0; i < sample->plan.count; i++)
        for (int tick = 0; tick < sample->plan.items[i].ticks; tick++)
            runner_tick(runner, sample->plan.items[i].buttons);
}

/* Takes the finding's route on to a real death, if one is found, and round the loop. */
static void show_loop(Roadmap *map, const RespawnSample *sample, AuditFinding *finding, int ticks) {
    Runner *runner = roadmap_runner(map);
    Arena *arena = &map->audit->arena;
    plan_append_to(arena, &finding->route, &sample->plan);
    play_sample(runner, map, sample);
    Box spot = box_around(finding->place.point, vec(1, 1));
    SearchResult death =
        search_from(runner, runner->world, (SearchTask){DEATH_BUDGET, {is_dead}, {&spot, 1}});
    for (int i = 0; i < death.route.count; i++)
        *LIST_PUSH(arena, &finding->route) = death.route.items[i];
    if (death.is_found) plan_append_to(arena, &finding->route, &(Plan){&(Hold){0, ticks}, 1});
    arena_free(&death.arena);
}

static void try_sample(Roadmap *map, const RespawnSample *sample) {
    Runner *runner = roadmap_runner(map);
    play_sample(runner, map, sample);
    if (runner->is_at_goal) return;
    /* Where a death starts the room again, only a real one shows where that is. */
    bool keeps = world_tuning_of(&runner->world->tuning)->on_death == RETRY_KEEP;
    if (keeps && sample->plan.count) runner_peek_respawn(runner);
    else if (sample->plan.count && !runner->deaths) return;
    int ticks = wait_to_respawn(runner), life = 0;
    AuditPlace place =
        roadmap_place(map, runner->reader.room, runner_player(runner)->body.position);
    for (int i = 0; i < DEATHS_IN_A_LOOP; i++) {
        if ((life = live_idly(runner)) < 0) return;
        ticks += life + wait_to_respawn(runner);
    }
    if (findings_has_near(map, FAULT_DEATH_LOOP, place)) return;
    ShortText sentence =
        text_format("A player who comes back here after a death, and does nothing, "
                    "dies again within %.1f s, over and over.",
                    ceil(10 * life * clock_dt(map->setup.uses.clock)) / 10);
    show_loop(map, sample, findings_add(map, FAULT_DEATH_LOOP, place, sample->from, sentence),
              ticks);
}

void find_death_loops(Explorer *explorer) {
    try_sample(explorer->map, &(RespawnSample){0});
    for (int i = 0; i < explorer->respawns.count; i++)
        try_sample(explorer->map, &explorer->respawns.items[i]);
}
