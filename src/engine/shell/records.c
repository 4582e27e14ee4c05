/* The player's best times, and the recordings of them that are raced as ghosts. */
#include <string.h>

#include "replay/checks/level_digest.h"
#include "shell/shell.h"
#include "sim/journey/room_list.h"

/* ---- What a record belongs to ---- */

/* `world` is NULL for a room that cannot be played, which is reported when it is started. */
static uint64_t hash_digest(const World *world) {
    Digest digest = world ? level_digest(world) : (Digest){0};
    uint64_t sum = 0;
    for (int i = 0; i < digest.count; i++)
        sum += hash_text(digest.parts[i].hash, digest.parts[i].name);
    return sum;
}

static uint64_t hash_room(const App *app, const Level *room) {
    Problems ignored = {0};
    World *world = world_new(
        (WorldSetup){app->game, room, &app->default_tuning, .projectile_capacity = 1}, &ignored);
    uint64_t hash = hash_digest(world);
    world_free(world);
    problems_clear(&ignored);
    return hash;
}

typedef struct RoomHasher {
    const App *app;
    uint64_t sum;
} RoomHasher;

/* A room's name and its place in the world count, since they decide what leads to it. */
static void add_room(void *context, const Level *room) {
    RoomHasher *hasher = context;
    uint64_t hash = hash_text(hash_room(hasher->app, room), path_name(room->path));
    hasher->sum += hash_real(hash_real(hash, room->origin.x), room->origin.y);
}

static uint64_t hash_all_rooms(const App *app, const char *address) {
    Problems ignored = {0};
    RoomHasher hasher = {app};
    RoomWalk walk = {app->game, app_room_source(app), .visit = add_room, .context = &hasher};
    room_walk_from(&walk, address, &ignored);
    room_walk_free(&walk);
    problems_clear(&ignored);
    return hasher.sum;
}

/* A hash serves only to tell times apart. So the rooms are left unread until the level has a time
 * or has just been finished, and a large world starts quickly. */
static LevelId id_of_rooms(const Shell *shell, const char *address) {
    const World *world = play_world(shell);
    LevelId id = {text_format("%.500s", app_address_name(shell->app, address).text)};
    if (progress_first(&shell->progress, id.name.text).seconds > 0 ||
        (world && world->state.complete && text_is(address, play_level_address(shell))))
        id.hash = hash_all_rooms(shell->app, address);
    return id;
}

static ShortText name_of(const Shell *shell, const Level *level) {
    return text_format("%.500s", app_level_name(shell->app, level).text);
}

LevelId records_level_id(const Shell *shell, const Level *level) {
    return game_level_leads_on(shell->app->game, level)
               ? id_of_rooms(shell, level->address)
               : (LevelId){name_of(shell, level), hash_room(shell->app, level)};
}

LevelId play_level_id(const Shell *shell) {
    const World *world = play_world(shell);
    return play_has_rooms(shell) ? id_of_rooms(shell, play_level_address(shell))
                                 : (LevelId){name_of(shell, world->level), hash_digest(world)};
}

/* Hashes only the values that differ from their defaults in the field table. So players keep their
 * records when a release adds a key, or a maker reorders the file. */
static uint64_t hash_tuning(const TuningRules *rules, const Tuning *tuning) {
    Tuning initial = {0};
    fields_reset(rules->fields, &initial);
    uint64_t sum = fields_hash_changes(rules->fields, tuning, &initial, FIELD_COSMETIC);
    for (int i = 0; i < tuning->kind_count; i++) {
        const Field *fields = rules->kinds->fields;
        TuningKind plain = {0};
        fields_reset(fields, plain.bytes);
        sum += hash_text(
            fields_hash_changes(fields, tuning->kinds[i].bytes, plain.bytes, FIELD_COSMETIC),
            tuning->kinds[i].name);
    }
    return sum;
}

/* Times count only under the tuning in the assets. */
static RulesHash rules_of(const Shell *shell, const LevelId *level) {
    const App *app = shell->app;
    return hash_bits(level->hash, hash_tuning(&app->game->tuning, &app->default_tuning));
}

/* A name such as "../x.tmx" would put its best run outside the player's folder. */
static bool is_in_assets(const LevelId *level) { return !text_starts_with(level->name.text, ".."); }

LevelRecord records_get(const Shell *shell, const LevelId *level) {
    return progress_of(&shell->progress, level->name.text, rules_of(shell, level));
}

bool play_time_counts(const Shell *shell) {
    const Session *session = &shell->play.session;
    const App *app = shell->app;
    return !session->is_disqualified && shell->play.players == 1 &&
           tuning_is_same(&app->game->tuning, &session->world->base_tuning, &app->default_tuning);
}

ShortText play_describe_race(const Shell *shell) {
    if (shell->play.race.chapter < 0) return (ShortText){""};
    double lead = race_lead(&shell->play.race, play_seconds(shell));
    if (isinf(lead)) return ui_format(shell, "The ghost never finished");
    if (lead == 0) return ui_format(shell, "A dead heat");
    ShortText seconds = text_format("%.2f", fabs(lead));
    return lead > 0 ? ui_format(shell, "{1} seconds ahead of the ghost", seconds)
                    : ui_format(shell, "{1} seconds behind the ghost", seconds);
}

/* ---- Best runs ---- */

/* The file of the best run under `rules`. Its name includes the hash, except for the rules of the
 * level's first time. */
static SaveFile best_run(const Shell *shell, const LevelId *id, RulesHash rules) {
    const char *level = id->name.text;
    LevelRecord first = progress_first(&shell->progress, level);
    ShortText name = first.seconds == 0 || first.rules == rules
                         ? text_format("best/%.460s.replay", level)
                         : text_format("best/%.460s.%s.replay", level, rules_text(rules).text);
    /* A room's address has a colon, which Windows does not allow in a name. */
    for (char *colon = name.text; (colon = strchr(colon, ':'));) *colon = '@';
    return save_file_in(is_in_assets(id) ? shell->user_folder.text : "", name.text);
}

/* A best run that has drifted is not raced, and is not reported, since the player did nothing
 * wrong. */
void records_race_best_run(Shell *shell) {
    Play *play = &shell->play;
    if (play->is_race_given || play->session.world->journey.has_gone_on) return;
    LevelId level = play_level_id(shell);
    SaveFile best = best_run(shell, &level, records_get(shell, &level).rules);
    Problems read_errors = {0};
    race_close(&play->race);
    if (!shell->settings.options.ghost || play->players > 1 || !save_file_exists(&best)) return;
    if (!race_open(&play->race, shell->app, best.path.text, &read_errors))
        save_file_move_aside(&best, &read_errors, &shell->app->problems);
    else if (play->race.timeline.failed_tick >= 0) race_close(&play->race);
    race_start_level(&play->race, play->session.level);
    problems_clear(&read_errors);
}

typedef struct OldRun {
    bool has_other_rules; /* the replay says that it was made with another level or tuning */
    int finish;           /* the tick at which it finishes today; 0 if it does not, or is missing */
} OldRun;

static OldRun examine(Shell *shell, SaveFile *stored) {
    if (!save_file_exists(stored)) return (OldRun){0};
    Problems read_errors = {0};
    Timeline timeline;
    bool is_whole = app_load_timeline(shell->app, &timeline, stored->path.text, &read_errors);
    OldRun old = {is_whole && timeline.has_changed_origin,
                  is_whole && timeline.failed_tick < 0 ? timeline.chapters.items[0].finish : 0};
    timeline_free(&timeline);
    if (!is_whole && read_errors.errors)
        save_file_move_aside(stored, &read_errors, &shell->app->problems);
    problems_clear(&read_errors);
    return old;
}

/* Returns whether the new run may be saved as `best`. progress.json may have been lost, so this
 * plays the old run to see which is faster. An old run under other rules is renamed. */
static bool may_replace_old_run(Shell *shell, SaveFile *best) {
    OldRun old = examine(shell, best);
    if (old.has_other_rules) return *os_move_to_backup(best->path.text).text;
    return old.finish == 0 || shell->play.session.finished_tick < old.finish;
}

static void save_best_run(Shell *shell, const LevelId *level, RulesHash rules) {
    Session *session = &shell->play.session;
    SaveFile best = best_run(shell, level, rules);
    AtomicFile atomic;
    if (!session_flush_attempt(session) || !may_replace_old_run(shell, &best) ||
        !save_file_begin(&best, &atomic, &shell->app->problems))
        return;
    session_copy_attempt(session, atomic.file);
    save_file_finish(&best, &atomic, &shell->app->problems);
}

/* ---- Finishing ---- */

/* A time of unknown rules is assumed to be under the current rules, unless its replay says
 * otherwise. */
static void identify_old_time(Shell *shell, const LevelId *level, RulesHash rules) {
    LevelRecord first = progress_first(&shell->progress, level->name.text);
    if (first.seconds == 0 || first.rules != UNKNOWN_RULES) return;
    SaveFile best = best_run(shell, level, UNKNOWN_RULES);
    if (!examine(shell, &best).has_other_rules)
        progress_identify(&shell->progress, level->name.text, rules);
}

/* Call it with the progress file locked. */
static bool add_run(Shell *shell, const LevelId *level, LevelRecord run) {
    LevelRecord old = records_get(shell, level);
    progress_add(&shell->progress, level->name.text, run);
    progress_save(&shell->progress, &shell->app->problems);
    return run.seconds > 0 &&
           (old.rules != run.rules || old.seconds == 0 || run.seconds < old.seconds);
}

bool records_save_as(Shell *shell, const LevelId *level, LevelRecord run) {
    run.rules = rules_of(shell, level);
    int lock = save_file_lock(&shell->progress.file);
    progress_refresh(&shell->progress, &shell->app->problems);
    bool is_best = add_run(shell, level, run);
    os_unlock(lock);
    return is_best;
}

bool records_save(Shell *shell, LevelRecord run) {
    const LevelId id = play_level_id(shell), *level = &id;
    if (!is_in_assets(level)) return false;
    run.rules = rules_of(shell, level);
    int lock = save_file_lock(&shell->progress.file);
    progress_refresh(&shell->progress, &shell->app->problems);
    if (run.seconds > 0) identify_old_time(shell, level, run.rules);
    bool is_best = add_run(shell, level, run);
    if (is_best && !shell->play.session.is_disqualified) save_best_run(shell, level, run.rules);
    os_unlock(lock);
    return is_best;
}
