#include "dungeon/play/mode.h"

#include <inttypes.h>

#include "dungeon/layout/save.h"
#include "dungeon/layout/seeder.h"
#include "dungeon/level/build.h"
#include "dungeon/level/load.h"

/* ---- Saves ---- */

static SaveFile save_of(const DungeonMode *mode, const Shell *shell, Side side) {
    return save_file_in(
        shell->user_folder.text,
        text_format("dungeon/%" PRIu64 "-%s" SAVE_ENDING, mode->seed, SIDE_NAMES[side]).text);
}

/* Another running copy of the game may have written the save. If it holds the same wing, merges its
 * progress into this one. If it holds a later wing, save_file_begin will keep it as a backup. */
static void merge_changed_save(DungeonMode *mode) {
    if (!save_file_has_changed(&mode->file)) return;
    Problems ignored = {0};
    Wing saved;
    if (save_read(&saved, mode->file.path.text, &ignored) && wing_merge(&mode->wing, &saved))
        save_file_accept(&mode->file);
    wing_free(&saved);
    problems_clear(&ignored);
}

static void write_save(DungeonMode *mode, Shell *shell, const Wing *wing) {
    SaveFile *stored = &mode->file;
    int lock = save_file_lock(stored);
    merge_changed_save(mode);
    AtomicFile atomic;
    if (save_file_begin(stored, &atomic, &shell->app->problems)) {
        Arena arena = {0};
        Bytes bytes = save_encode(wing, &arena);
        fwrite(bytes.data, 1, bytes.size, atomic.file);
        save_file_finish(stored, &atomic, &shell->app->problems);
        arena_free(&arena);
    }
    os_unlock(lock);
}

/* Updates every visited room, since a shot may clear a room after its player has left. */
static void note_visited_rooms(DungeonMode *mode, Shell *shell) {
    Wing *wing = &mode->wing;
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) wing_note_room(wing, shell->play.session.world, i);
}

void dungeon_mode_save(DungeonMode *mode, Shell *shell) {
    if (!dungeon_mode_is_in_wing(mode) || mode->ended_tick != NEVER) return;
    note_visited_rooms(mode, shell);
    write_save(mode, shell, &mode->wing);
}

/* Ends the wing after a win or a death. The next wing is grown and saved at once, so that quitting
 * does not undo a death. */
static void end_wing(DungeonMode *mode, Shell *shell, bool is_won) {
    const Wing *old = &mode->wing;
    Wing next = {
        .side = mode->side, .seed = seeder_next_seed(old->seed), .wins = old->wins + is_won};
    mode->ended_tick = shell->play.session.world->state.tick;
    shell->play.rewind_barriers++; /* what has been saved cannot be rewound */
    note_visited_rooms(mode, shell);
    if (dungeon_grow(shell->app, &next, &shell->app->problems)) write_save(mode, shell, &next);
    wing_free(&next);
}

WingSummary wing_summary(const Wing *wing) {
    WingSummary summary = {.rooms = wing->rooms.count, .wins = wing->wins};
    for (int i = 0; i < wing->rooms.count; i++) summary.visited += wing->rooms.items[i].is_visited;
    return summary;
}

/* Summarises a wing's save for the hub. An error in it is reported only if the wing is entered. */
static WingSummary read_summary(const DungeonMode *mode, const Shell *shell, Side side) {
    SaveFile stored = save_of(mode, shell, side);
    if (!save_file_exists(&stored)) return (WingSummary){0};
    Problems ignored = {0};
    Wing wing;
    WingSummary summary = save_read(&wing, stored.path.text, &ignored)
                              ? wing_summary(&wing)
                              : (WingSummary){.is_unreadable = true};
    wing_free(&wing);
    problems_clear(&ignored);
    return summary;
}

void dungeon_mode_back_up_save(const DungeonMode *mode, const Shell *shell) {
    os_move_to_backup(save_of(mode, shell, mode->side).path.text);
}

/* ---- Going in and out ---- */

bool dungeon_mode_load_wing(DungeonMode *mode, Shell *shell) {
    Problems *problems = &shell->app->problems;
    dungeon_mode_save(mode, shell);
    SaveFile file = save_of(mode, shell, mode->side);
    Wing wing = {.side = mode->side, .seed = mode->seed};
    bool is_read = !save_file_exists(&file) || save_read(&wing, file.path.text, problems);
    Level *level = is_read ? dungeon_build_level(shell->app, &wing, 0,
                                                 location_in(file.path.text, 0), problems)
                           : NULL;
    if (level)
        level_add_property(level, &level->properties, "title", mode->plans.of[mode->side].title);
    if (!play_start(shell, level)) {
        wing_free(&wing);
        return false;
    }
    wing_free(&mode->wing);
    mode->wing = wing;
    mode->file = file;
    mode->room = 0;
    mode->found_tick = mode->ended_tick = NEVER;
    return true;
}

bool dungeon_mode_load_hub(DungeonMode *mode, Shell *shell) {
    dungeon_mode_save(mode, shell);
    if (!play_start(shell, shell_load_level(shell, dungeon_path(shell->app, HUB_FILE).text)))
        return false;
    wing_free(&mode->wing);
    for (int side = 0; side < SIDE_COUNT; side++)
        mode->summaries[side] = read_summary(mode, shell, (Side)side);
    return true;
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
    int room = wing_room_at(world, body_centre(&player->body));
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
    int *saved = &mode->wing.damage[player->handle.index];
    if (!world->game->full_health) return;
    int damage = greater_int(0, world->game->full_health(world) - player->health);
    if (damage == *saved) return;
    *saved = damage;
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
