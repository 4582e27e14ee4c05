/* What the `audit` command prints: text for people, or JSON. */
#include <inttypes.h>
#include <jansson.h>

#include "solver/audit/cli/auditing.h"

int audit_count_faults(const Audit *audit) {
    int count = 0;
    for (int i = 0; i < audit->findings.count; i++) count += !audit->findings.items[i].is_intended;
    return count;
}

static const char *file_of(const Audit *audit, AuditPlace place) {
    return path_name(audit->rooms.items[place.room].level->path);
}

static ShortText name_buttons(const Game *game, unsigned buttons) {
    ShortText names = {""};
    for (int bit = 0; game_button(game, bit); bit++)
        if (buttons >> bit & 1) text_add_item(&names, game_button(game, bit)->name);
    return names;
}

/* ---- Text ---- */

static ShortText describe_place(const Audit *audit, AuditPlace place) {
    bool has_rooms = audit->rooms.count > 1;
    return text_format("%.0f, %.0f%s%.200s", place.point.x, place.point.y, has_rooms ? " in " : "",
                       has_rooms ? file_of(audit, place) : "");
}

static void print_findings(const Audit *audit, const Path *replays) {
    for (int i = 0; i < audit->findings.count; i++) {
        const AuditFinding *finding = &audit->findings.items[i];
        printf("%d. %s at %s%s: %s\n", i + 1, fault_name(finding->kind),
               describe_place(audit, finding->place).text,
               finding->is_intended ? " (intended)" : "", finding->sentence);
        if (replays) printf("   replay: %s\n", replays[i].text);
    }
}

static void print_difficulty(const Audit *audit, const Game *game) {
    printf("difficulty: %.2f deaths to finish\n", audit->difficulty);
    for (int i = 0; i < audit->stretches.count; i++) {
        const Stretch *stretch = &audit->stretches.items[i];
        printf("  %5.2f deaths in %4.1f s from %s", stretch->deaths, stretch->seconds,
               describe_place(audit, stretch->from).text);
        if (!isinf(stretch->slack))
            printf("; least slack: %.0f ms, for %s at %.0f, %.0f", 1000 * stretch->slack,
                   name_buttons(game, stretch->slack_buttons).text, stretch->slack_place.point.x,
                   stretch->slack_place.point.y);
        putchar('\n');
    }
    int tries = INT32_MAX;
    for (int i = 0; i < audit->stretches.count; i++)
        tries = lesser_int(tries, audit->stretches.items[i].tries);
    printf("  Each move was played at least %d times.\n", tries);
    if (audit->unpractised)
        printf("  The budget ended before %d risky move%s had been fully practised, so the figures "
               "allow for more practice than there was.\n",
               audit->unpractised, audit->unpractised == 1 ? "" : "s");
    const PlayerModel *model = &PLAYER_MODEL;
    printf(
        "  The player is a model that is not calibrated against people. Each press is off by %.0f "
        "ms "
        "(standard deviation), and %.0f%% by %g times that. It reacts in %.0f ms, or %.0f ms to a "
        "surprise, and tries to save %.0f%% of the moves that go wrong.\n",
        1000 * model->timing_error, 100 * model->lapse_chance, model->lapse_factor,
        1000 * model->reaction, 1000 * model->surprise_reaction, 100 * model->rescue_chance);
}

static void print_names(const char *heading, const Names *names) {
    printf("%s: %s", heading, names->count ? "" : "nothing");
    for (int i = 0; i < names->count; i++) printf("%s%s", i ? ", " : "", names->items[i]);
}

static void print_needs(const Audit *audit) {
    if (audit->needs.count || !audit->untried_needs.count) {
        print_names("needs", &audit->needs);
        printf(" (each search without a thing had %" PRId64 " ticks)\n", audit->needs_budget);
    }
    if (!audit->untried_needs.count) return;
    print_names("may need, but --budget ran out", &audit->untried_needs);
    putchar('\n');
}

static void print_search(const Audit *audit) {
    printf("searched: %d moves from %d footholds, told apart at %g by %g px, in %" PRId64
           " ticks of a budget of %" PRId64 ". This is a search, and no proof.\n",
           audit->moves, audit->footholds.count, audit->resolution.x, audit->resolution.y,
           audit->ticks, audit->budget);
    if (audit->unexplored || audit->unchecked || audit->unsought)
        printf(
            "left undone for lack of %s: %d footholds not moved from, %d not checked for a trap, "
            "and %d collectables not looked for\n",
            audit->is_out_of_memory ? "--memory" : "--budget", audit->unexplored, audit->unchecked,
            audit->unsought);
}

void audit_print_report(const Audit *audit, const AuditRequest *request, const Path *replays) {
    int faults = audit_count_faults(audit);
    printf("audited %s: ", request->world->level->address);
    if (faults) printf("%d fault%s found\n", faults, faults == 1 ? "" : "s");
    else puts("no fault found");
    print_findings(audit, replays);
    if (audit->stretches.count) print_difficulty(audit, request->world->game);
    if (audit->needs_budget) print_needs(audit);
    print_search(audit);
}

/* ---- JSON ---- */

/* JSON is UTF-8, and a file's name need not be. */
static json_t *json_name(const char *name) {
    json_t *text = json_string(name);
    return text ? text : json_null();
}

static json_t *json_place(const Audit *audit, AuditPlace place) {
    return json_pack("{so si si}", "level",
                     json_name(level_own_name(audit->rooms.items[place.room].level).text), "x",
                     (int)round(place.point.x), "y", (int)round(place.point.y));
}

static json_t *json_findings(const Audit *audit, const Path *replays, bool are_intended) {
    json_t *list = json_array();
    for (int i = 0; i < audit->findings.count; i++) {
        const AuditFinding *finding = &audit->findings.items[i];
        if (finding->is_intended != are_intended) continue;
        json_t *item = json_pack("{ss}", "kind", fault_name(finding->kind));
        json_object_update_new(item, json_place(audit, finding->place));
        json_object_set_new(item, "sentence", json_name(finding->sentence));
        json_object_set_new(item, "replay", replays ? json_name(replays[i].text) : json_null());
        json_array_append_new(list, item);
    }
    return list;
}

static json_t *json_stretches(const Audit *audit, const Game *game) {
    json_t *list = json_array();
    for (int i = 0; i < audit->stretches.count; i++) {
        const Stretch *stretch = &audit->stretches.items[i];
        json_t *press =
            isinf(stretch->slack) ? json_null() : json_place(audit, stretch->slack_place);
        json_object_set_new(press, "buttons",
                            json_name(name_buttons(game, stretch->slack_buttons).text));
        json_object_set_new(press, "slack_ms",
                            json_integer((int)round(1000 * lesser(stretch->slack, 1))));
        json_array_append_new(
            list, json_pack("{so so sf sf si so}", "from", json_place(audit, stretch->from), "to",
                            json_place(audit, stretch->to), "deaths", stretch->deaths, "seconds",
                            stretch->seconds, "tries", stretch->tries, "tightest_press", press));
    }
    return list;
}

static json_t *json_names(const Names *names) {
    json_t *list = json_array();
    for (int i = 0; i < names->count; i++) json_array_append_new(list, json_name(names->items[i]));
    return list;
}

void audit_print_json(const Audit *audit, const AuditRequest *request, const Path *replays) {
    const PlayerModel *model = &PLAYER_MODEL;
    json_t *player = json_pack(
        "{sb sf sf sf sf sf sf}", "calibrated", false, "reaction_ms", 1000 * model->reaction,
        "surprise_reaction_ms", 1000 * model->surprise_reaction, "timing_error_ms",
        1000 * model->timing_error, "lapse_chance", model->lapse_chance, "lapse_factor",
        model->lapse_factor, "rescue_chance", model->rescue_chance);
    json_t *searched = json_pack(
        "{si si s[ff] sI sI si si si si so}", "footholds", audit->footholds.count, "moves",
        audit->moves, "resolution", audit->resolution.x, audit->resolution.y, "ticks",
        (json_int_t)audit->ticks, "budget", (json_int_t)audit->budget, "unexplored",
        audit->unexplored, "unchecked", audit->unchecked, "unsought", audit->unsought,
        "unpractised", audit->unpractised, "untried_needs", json_names(&audit->untried_needs));
    json_t *root = json_pack(
        "{si so so so so so so so}", "version", 1, "findings", json_findings(audit, replays, false),
        "intended", json_findings(audit, replays, true), "difficulty",
        audit->stretches.count ? json_real(audit->difficulty) : json_null(), "stretches",
        json_stretches(audit, request->world->game), "player", player, "needs",
        audit->needs_budget ? json_names(&audit->needs) : json_null(), "searched", searched);
    json_dumpf(root, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
    putchar('\n');
    json_decref(root);
}
