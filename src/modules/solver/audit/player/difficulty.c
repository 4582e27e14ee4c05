/* Each move of the way is played many times by itself, from the foothold at which it begins. A
 * stretch's chance of being passed is worked out from those. That needs far fewer ticks than
 * playing a hard stretch from its start until it is passed, and gives a steadier figure. */
#include "solver/audit/player/difficulty.h"

#include "solver/audit/player/way.h"

enum { FIRST_TRIALS = 24, MOST_TRIALS = 12000, MOST_HEALTH = 64, MOST_DEATHS = 99 };

static const double WIDEST_SLACK = 0.25; /* seconds each way, beyond which a press is not tight */
static const double NEAR_ITS_CHECKPOINT = 24; /* units */

/* Allowing for practice that there were no ticks for. Of an unpractised move's chance of harm, this
 * part is taken to be left after it, and at most this much. With these, a small budget gives
 * roughly the figure that a large one does. */
static const double LEFT_BY_PRACTICE = 0.35, MOST_UNPRACTISED_CHANCE = 0.1;

typedef struct HopRecord {
    Hop hop;
    int trials, more_trials, setbacks, deaths, wounds;
    int64_t ticks;
    Arena arena;
    AuditPlaces death_places;
    LikelyWay steps;
    Stretch tightest; /* only its slack is filled in */
} HopRecord;

/* ---- One move ---- */

static bool works_shifted(Runner *runner, const Hop *hop, int before, int ticks) {
    Plan plan = plan_copy(&runner->scratch, &hop->plan);
    plan.items[before].ticks += ticks;
    return trial_exact(runner, hop, &plan) == TRIAL_SUCCESS;
}

/* For how many ticks, one way, the press after the hold `before` can be moved, with all that
 * follows it. One that can be moved to the start of that hold is taken to have no limit. */
static int slack_of(Runner *runner, const Hop *hop, int before, int way) {
    int widest = runner_ticks_in(runner, WIDEST_SLACK);
    for (int ticks = 1; ticks <= widest && -way * ticks < hop->plan.items[before].ticks; ticks++)
        if (!works_shifted(runner, hop, before, way * ticks))
            return runner->deaths || runner->wounds ? ticks - 1 : widest;
    return widest;
}

static void follow_exactly(HopRecord *record, Runner *runner) {
    const Hop *hop = &record->hop;
    int *step_of = ARENA_NEW(&runner->scratch, int, hop->plan.count);
    runner_go_to(runner, &hop->map->nodes.items[hop->edge->from].state);
    for (int i = 0; i < hop->plan.count; i++) {
        step_of[i] = record->steps.count;
        for (int tick = 0; tick < hop->plan.items[i].ticks; tick++) {
            *LIST_PUSH(&record->arena, &record->steps) = (WayStep){
                hop->edge->from, runner->reader.room, runner_player(runner)->body.position};
            runner_tick(runner, hop->plan.items[i].buttons);
        }
    }
    record->tightest.slack = INFINITY;
    for (int i = 1; i < hop->plan.count && (record->deaths || record->wounds); i++) {
        unsigned pressed = hop->plan.items[i].buttons & ~hop->plan.items[i - 1].buttons;
        if (!pressed) continue;
        double slack = (1 + slack_of(runner, hop, i - 1, -1) + slack_of(runner, hop, i - 1, 1)) *
                       clock_dt(runner->setup->uses.clock);
        const WayStep *step = &record->steps.items[step_of[i]];
        if (slack < lesser(record->tightest.slack, 2 * WIDEST_SLACK))
            record->tightest =
                (Stretch){.slack = slack, pressed, roadmap_place(hop->map, step->room, step->feet)};
    }
}

static void play_trials(void *records, int index, Runner *runner) {
    HopRecord *record = &((HopRecord *)records)[index];
    int64_t began = runner->ticks;
    for (; record->more_trials > 0 && !record->hop.edge->has_death; record->more_trials--) {
        Random random = random_stream(3, (uint64_t)record->trials++);
        TrialResult result = trial_with_errors(runner, &record->hop, &random);
        record->setbacks += result == TRIAL_SETBACK && !runner->wounds;
        record->wounds += result != TRIAL_DEATH && runner->wounds;
        record->deaths += result == TRIAL_DEATH;
        if (result == TRIAL_DEATH)
            *LIST_PUSH(&record->arena, &record->death_places) = roadmap_place(
                record->hop.map, runner->reader.room,
                box_nearest(runner->reader.bounds, body_centre(&runner_player(runner)->body)));
    }
    record->ticks += runner->ticks - began;
}

static void finish_record(void *records, int index, Runner *runner) {
    follow_exactly(&((HopRecord *)records)[index], runner);
}

/* The ticks that are left go mostly to the moves that have done harm. */
static void plan_more_trials(HopRecord *records, int count, int64_t ticks) {
    double weighted = 1;
    for (int i = 0; i < count; i++) {
        records[i].more_trials = records[i].deaths || records[i].wounds ? 4 : 1;
        weighted +=
            records[i].more_trials * (double)records[i].ticks / greater_int(1, records[i].trials);
    }
    for (int i = 0; i < count; i++)
        records[i].more_trials = (int)clamp(records[i].more_trials * (double)ticks / weighted, 0,
                                            MOST_TRIALS - records[i].trials);
}

/* ---- Stretches ---- */

/* A setback is tried again, so it is left out. A move that never worked is taken to work rarely. */
static double measured_chance(const HopRecord *record, int count) {
    return count / greater(record->trials - record->setbacks, count + 0.5);
}

static double chance_of(const HopRecord *record, int count) {
    double mastery = record->hop.mastery;
    return lesser(measured_chance(record, count) *
                      (LEFT_BY_PRACTICE + (1 - LEFT_BY_PRACTICE) * mastery),
                  MOST_UNPRACTISED_CHANCE + (1 - MOST_UNPRACTISED_CHANCE) * mastery * mastery);
}

static void add_death_spots(Audit *audit, const HopRecord *record, double deaths) {
    for (int i = 0; i < record->death_places.count; i++)
        *LIST_PUSH(&audit->arena, &audit->deaths) =
            (DeathSpot){record->death_places.items[i], deaths / record->death_places.count};
}

/* Takes the chances of having each health, from 1 up, through one move. Returns that of a death. */
static double pass_through(double chances[MOST_HEALTH + 2], const HopRecord *record) {
    double death = chance_of(record, record->deaths),
           wound = lesser(chance_of(record, record->wounds), 1 - death);
    double lost = chances[1] * wound;
    for (int health = 1; health <= MOST_HEALTH; health++) {
        lost += chances[health] * death;
        chances[health] = chances[health] * (1 - death - wound) + chances[health + 1] * wound;
    }
    return lost;
}

static void add_stretch(Roadmap *map, const HopRecord *records, int count, Arena *arena) {
    Audit *audit = map->audit;
    const World *start = map->setup.request.world;
    const Foothold *from = &map->nodes.items[records[0].hop.edge->from].at,
                   *to = &records[count - 1].hop.edge->to;
    Stretch stretch = {roadmap_place(map, from->room, from->feet),
                       roadmap_place(map, to->room, to->feet), .tries = MOST_TRIALS,
                       .slack = INFINITY};
    double chances[MOST_HEALTH + 2] = {0}, passes = 1, *lost = ARENA_NEW(arena, double, count);
    int health =
        start->game->full_health ? start->game->full_health(start) : start->entities[0].health;
    chances[(int)clamp(health, 1, MOST_HEALTH)] = 1;
    for (int i = 0; i < count; i++) {
        const HopRecord *record = &records[i];
        passes -= lost[i] = pass_through(chances, record);
        stretch.deaths += record->hop.edge->has_death;
        audit->unpractised += record->hop.mastery < 1 && (record->deaths || record->wounds);
        stretch.seconds += record->steps.count * clock_dt(map->setup.uses.clock);
        if (record->trials) stretch.tries = lesser_int(stretch.tries, record->trials);
        if (record->tightest.slack >= stretch.slack) continue;
        stretch.slack = record->tightest.slack;
        stretch.slack_buttons = record->tightest.slack_buttons;
        stretch.slack_place = record->tightest.slack_place;
    }
    double attempts = 1 / clamp(passes, 1.0 / (MOST_DEATHS + 1), 1);
    for (int i = 0; i < count; i++) add_death_spots(audit, &records[i], attempts * lost[i]);
    stretch.deaths += attempts - 1;
    audit->difficulty += stretch.deaths;
    *LIST_PUSH(&audit->arena, &audit->stretches) = stretch;
}

/* Whether a death from this node on would lead to another place than one from `first` on. */
static bool begins_stretch(const Roadmap *map, const RoadNode *first, const RoadNode *node,
                           HashMap *passed) {
    RetryRule rule = world_tuning_of(&map->setup.request.world->tuning)->on_death;
    if (node->at.room != first->at.room) return true;
    double unit = map->setup.unit;
    uint64_t place = hash_real(hash_real(node->at.room, round(node->respawn.x / unit)),
                               round(node->respawn.y / unit));
    return rule == RETRY_KEEP && vec_length(vec_sub(node->respawn, first->respawn)) > 2 * unit &&
           vec_length(vec_sub(node->respawn, first->at.feet)) > NEAR_ITS_CHECKPOINT / 2 * unit &&
           vec_length(vec_sub(node->respawn, node->at.feet)) < NEAR_ITS_CHECKPOINT * unit &&
           !(*hash_map_at(passed, place))++;
}

static void add_stretches(Roadmap *map, const HopRecord *records, int count, Arena *arena) {
    const RoadNode *nodes = map->nodes.items;
    HashMap passed = {0};
    for (int first = 0, i = 1; i <= count; i++) {
        if (i < count && !begins_stretch(map, &nodes[records[first].hop.edge->from],
                                         &nodes[records[i].hop.edge->from], &passed))
            continue;
        add_stretch(map, records + first, i - first, arena);
        first = i;
    }
    hash_map_free(&passed);
}

LikelyWay measure_difficulty(Explorer *explorer, Arena *arena) {
    Roadmap *map = explorer->map;
    Hops hops = choose_way(explorer, roadmap_ticks_left(map) * 8 / 10, arena);
    HopRecord *records = ARENA_NEW(arena, HopRecord, hops.count);
    for (int i = 0; i < hops.count; i++)
        records[i] = (HopRecord){hops.items[i], .more_trials = FIRST_TRIALS};
    for (int round = 3; round > 0; round--) {
        pool_run(&map->pool, hops.count, INT32_MAX, play_trials, records);
        plan_more_trials(records, hops.count, roadmap_ticks_left(map) / round);
    }
    pool_run(&map->pool, hops.count, INT32_MAX, finish_record, records);
    add_stretches(map, records, hops.count, arena);
    LikelyWay way = {0};
    for (int i = 0; i < hops.count; i++) {
        for (int k = 0; k < records[i].steps.count; k++) {
            const WayStep *step = &records[i].steps.items[k];
            *LIST_PUSH(arena, &way) = *step;
            *LIST_PUSH(&map->audit->arena, &map->audit->way) =
                roadmap_place(map, step->room, step->feet);
        }
        arena_free(&records[i].arena);
    }
    return way;
}
