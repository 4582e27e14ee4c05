#include "dungeon/play/mode.h"

#include <inttypes.h>
#include <time.h>

#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"
#include "dungeon/level/load.h"
#include "sim/journey/remember.h"

void dungeon_mode_free(DungeonMode *mode) {
    wing_free(&mode->wing);
    run_free(&mode->run);
    for (int side = 0; side < SIDE_COUNT; side++) arena_free(&mode->unsaved_arenas[side]);
}

/* ---- Times ---- */

double dungeon_mode_seconds(const DungeonMode *mode, const Shell *shell) {
    bool is_running = dungeon_mode_is_in_wing(mode) && mode->ended_tick == NEVER;
    return is_running ? play_seconds(shell) : run_totals(&mode->run).seconds;
}

/* Runs are kept among the levels' records, under names that no level's file can have. A time counts
 * only with the plans and the upgrades that it was set with. */
static LevelId record_of(const Shell *shell, const Plans *plans, const uint64_t *seed) {
    return (LevelId){seed ? text_format("dungeon:%" PRIu64, *seed) : text_format("dungeon:any"),
                     hash_bits(plans_hash(plans), shell->app->default_tuning.upgrades_hash)};
}

double dungeon_best_time(const Shell *shell, const Plans *plans, const uint64_t *seed) {
    LevelId id = record_of(shell, plans, seed);
    return records_get(shell, &id).seconds;
}

static void win_run(DungeonMode *mode, Shell *shell) {
    LevelRecord run = {true, mode->run.is_untimed ? 0 : run_totals(&mode->run).seconds};
    LevelId own = record_of(shell, &mode->plans, &mode->run.seed),
            any = record_of(shell, &mode->plans, NULL);
    mode->has_won_run = true;
    mode->is_best_of_seed = records_save_as(shell, &own, run);
    mode->is_best_run = records_save_as(shell, &any, run);
}

/* ---- Saves ---- */

static SaveFile save_of(const DungeonMode *mode, const Shell *shell) {
    return run_save_file(shell->user_folder.text, mode->run.seed, mode->side);
}

/* Updates every visited room, since a shot may clear a room after its player has left. */
static void note_progress(DungeonMode *mode, const World *world) {
    Wing *wing = &mode->wing;
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) wing_note_room(wing, world, i);
    wing_note_hallways(wing, world);
    remember_belongings(&mode->run.carried, world);
}

/* Another running copy of the game may have written the save. If it holds the same wing, merges its
 * progress into this one, but for its pick-ups, which these players do not have. If it holds a
 * later wing, save_file_begin will keep it as a backup. */
static void merge_changed_save(DungeonMode *mode, const World *world) {
    if (!save_file_has_changed(&mode->file)) return;
    Problems ignored = {0};
    Wing saved;
    if (save_read(&saved, mode->file.path.text, &ignored) && wing_merge(&mode->wing, &saved))
        save_file_accept(&mode->file);
    if (mode->ended_tick == NEVER) note_progress(mode, world);
    wing_free(&saved);
    problems_clear(&ignored);
}

static void write_save(DungeonMode *mode, Shell *shell, Wing *wing) {
    DungeonRun *run = &mode->run;
    run->saved_at = (int64_t)greater((double)run->saved_at + 1, 1000 * (double)time(NULL));
    run->is_untimed |= !play_time_counts(shell);
    wing->run.saved_at = run->saved_at;
    wing->run.is_untimed = run->is_untimed;
    wing->run.milliseconds =
        (int)lesser(round(1000 * (play_seconds(shell) - mode->other_seconds)), INT32_MAX);
    lasting_replace(&wing->run.carried, lasting_copy(&run->carried));
    run->wings[mode->side] = wing_summary(wing);

    SaveFile *stored = &mode->file;
    int lock = save_file_lock(stored);
    merge_changed_save(mode, play_world(shell));
    Arena *arena = &mode->unsaved_arenas[mode->side];
    arena_free(arena);
    *arena = (Arena){0};
    Bytes bytes = save_encode(wing, arena);
    AtomicFile atomic;
    bool is_open = save_file_begin(stored, &atomic, &shell->app->problems);
    if (is_open) fwrite(bytes.data, 1, bytes.size, atomic.file);
    bool is_written = is_open && save_file_finish(stored, &atomic, &shell->app->problems);
    mode->unsaved[mode->side] = is_written ? (Bytes){0} : bytes;
    os_unlock(lock);
}

void dungeon_mode_save(DungeonMode *mode, Shell *shell) {
    if (!dungeon_mode_is_in_wing(mode) || mode->ended_tick != NEVER) return;
    note_progress(mode, play_world(shell));
    write_save(mode, shell, &mode->wing);
}

/* Ends the wing after a win or a death. The next wing is grown and saved at once, so that quitting
 * does not undo a death. */
static void end_wing(DungeonMode *mode, Shell *shell, bool is_won) {
    const Wing *old = &mode->wing;
    const World *world = play_world(shell);
    Wing next = {.side = mode->side,
                 .seed = seeder_next_seed(old->seed),
                 .wins = old->wins + is_won,
                 .run.deaths = old->run.deaths + !is_won};
    mode->ended_tick = world->state.tick;
    shell->play.rewind_barriers++; /* what has been saved cannot be rewound */
    note_progress(mode, world);
    if (!is_won) remember_lose(&mode->run.carried, world->game, mode->plans.lost_on_death);
    if (dungeon_grow_after(shell->app, world->level, &next, &shell->app->problems))
        write_save(mode, shell, &next);
    if (is_won && old->wins == 0 && run_totals(&mode->run).wins == SIDE_COUNT) win_run(mode, shell);
    wing_free(&next);
}

void dungeon_mode_back_up_save(const DungeonMode *mode, const Shell *shell) {
    os_move_to_backup(save_of(mode, shell).path.text);
}

/* ---- Going in and out ---- */

/* Saves the wing that is being left, and takes in what another running copy of the game has saved.
 * If nothing could be written since, the run goes on as it is in memory. */
static void refresh_run(DungeonMode *mode, Shell *shell) {
    dungeon_mode_save(mode, shell);
    DungeonRun saved = run_read(shell->user_folder.text, mode->run.seed);
    for (int side = 0; side < SIDE_COUNT; side++)
        if (mode->unsaved[side].data) saved.wings[side] = mode->run.wings[side];
    DungeonRun *older = saved.saved_at < mode->run.saved_at ? &saved : &mode->run;
    run_free(older);
    if (older != &saved) mode->run = saved;
}

static bool start_level(DungeonMode *mode, Shell *shell, Level *level) {
    if (!play_start_from(shell, level, &mode->run.carried)) return false;
    save_slots_begin_game(&shell->slots, NO_SLOT);
    wing_free(&mode->wing);
    mode->has_won_run = false;
    return true;
}

static void begin_wing(DungeonMode *mode, Shell *shell) {
    const World *world = play_world(shell);
    Wing *wing = &mode->wing;
    mode->roles = ARENA_NEW(&wing->arena, RoomRole, wing->rooms.count);
    for (int i = 0; i < wing->rooms.count; i++)
        mode->roles[i] = room_role_of(build_map_of(world->level, i));
    mode->other_seconds = run_totals(&mode->run).seconds - mode->run.wings[mode->side].seconds;
    /* So that the timer on the screen shows the whole run's time. */
    shell->slots.before_save = mode->other_seconds + wing->run.milliseconds / 1000.0;
    mode->room = 0;
    mode->found_tick = mode->ended_tick = NEVER;
}

bool dungeon_mode_load_wing(DungeonMode *mode, Shell *shell) {
    Problems *problems = &shell->app->problems;
    refresh_run(mode, shell);
    SaveFile file = save_of(mode, shell);
    Wing wing = {.side = mode->side, .seed = mode->run.seed};
    Bytes unsaved = mode->unsaved[mode->side];
    bool is_read = unsaved.data
                       ? save_decode(&wing, unsaved, NO_LOCATION, problems)
                       : !save_file_exists(&file) || save_read(&wing, file.path.text, problems);
    wing.wings_won = lesser_int(run_totals(&mode->run).wins, SIDE_COUNT - 1);
    Level *level = is_read ? dungeon_build_level(shell->app, &wing, 0,
                                                 location_in(file.path.text, 0), problems)
                           : NULL;
    if (level)
        level_add_property(level, &level->properties, "title", mode->plans.of[mode->side].title);
    if (!start_level(mode, shell, level)) {
        wing_free(&wing);
        return false;
    }
    mode->wing = wing;
    mode->file = file;
    begin_wing(mode, shell);
    return true;
}

bool dungeon_mode_load_hub(DungeonMode *mode, Shell *shell) {
    refresh_run(mode, shell);
    return start_level(mode, shell,
                       shell_load_level(shell, dungeon_path(shell->app, HUB_FILE).text));
}

/* ---- After each tick ---- */

bool dungeon_mode_track_hub(DungeonMode *mode, const World *world) {
    const Event *finish = world_event(world, EVENT_LEVEL_COMPLETE);
    const Object *exit = finish ? world->objects[finish->source.index] : NULL;
    int side = exit ? text_index(exit->name, SIDE_NAMES) : -1;
    if (side >= 0) mode->side = (Side)side;
    return side >= 0;
}

/* Records the room that a player is in. Changes the music and saves if the room is newly found, or
 * if the player nearest to the camera's centre has changed rooms. */
static void track_room(DungeonMode *mode, Shell *shell, const World *world, const Entity *player) {
    int room = wing_room_at(&mode->wing, world, body_centre(&player->body));
    if (room < 0) return;
    bool is_new = !mode->wing.rooms.items[room].is_visited;
    wing_note_room(&mode->wing, world, room);
    if (!is_new &&
        player !=
            player_nearest(world, box_centre(camera_view(&shell->renderer.camera, 1)), INFINITY))
        return;
    if (!is_new && room == mode->room) return;
    mode->room = room;
    mode->found_tick = is_new ? world->state.tick : NEVER;
    play_set_music(shell, level_text(build_map_of(world->level, room), "music",
                                     level_text(world->level, "music", "")));
    dungeon_mode_save(mode, shell);
}

/* Saves a change of health at once, so that killing the program heals no one. */
static void track_health(DungeonMode *mode, Shell *shell, const World *world,
                         const Entity *player) {
    int *saved = &mode->saved_health[player->handle.index];
    if (player->health == *saved) return;
    *saved = player->health;
    dungeon_mode_save(mode, shell);
}

bool dungeon_mode_track_wing(DungeonMode *mode, Shell *shell, const World *world) {
    if (mode->ended_tick != NEVER) {
        /* The end screen must appear one tick before the players would respawn. */
        bool is_respawn_due =
            clock_passed(world_clock(world), mode->ended_tick - 1,
                         world->game->respawn_time ? world->game->respawn_time(world) : 0);
        return is_respawn_due && !world->state.complete;
    }
    bool is_anyone_alive = false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        is_anyone_alive = true;
        track_room(mode, shell, world, player);
        track_health(mode, shell, world, player);
    }
    if (world->state.complete || !is_anyone_alive) end_wing(mode, shell, world->state.complete);
    return false;
}
