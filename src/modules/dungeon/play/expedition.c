#include "dungeon/play/expedition.h"

#include <inttypes.h>
#include <stdlib.h>

#include "dungeon/build.h"
#include "dungeon/seeder.h"

enum { TITLE_SEED = 1 }; /* of the dungeon that the title's menu opens */

/* ---- Saves ---- */

static SaveFile save_of(const Shell *shell, Side side) {
    return save_file_in(shell->user_folder.text,
                        text_format("dungeon/%" PRIu64 "-%s" SAVE_ENDING,
                                    expedition_of(shell)->seed, SIDE_NAMES[side])
                            .text);
}

/* Another copy of the game may be in the same wing. If it has gone on to a later one, its save is
 * left for save_file_begin to keep aside. */
static void take_in_other_copy(Expedition *expedition) {
    if (!save_file_has_changed(&expedition->file)) return;
    Problems ignored = {0};
    Wing saved;
    if (save_read(&saved, expedition->file.path.text, &ignored) &&
        wing_merge(&expedition->wing, &saved))
        save_file_accept(&expedition->file);
    wing_free(&saved);
    problems_clear(&ignored);
}

static void write_save(Shell *shell, const Wing *wing) {
    SaveFile *stored = &expedition_of(shell)->file;
    int lock = save_file_lock(stored);
    take_in_other_copy(expedition_of(shell));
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

/* A shot may have cleared a room that its player has left. */
static void note_visited_rooms(Shell *shell) {
    Wing *wing = &expedition_of(shell)->wing;
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) wing_note_room(wing, shell->play.session.world, i);
}

static void save_progress(Shell *shell) {
    Expedition *expedition = expedition_of(shell);
    if (!expedition_is_in_wing(expedition) || expedition->ended_tick != NEVER) return;
    note_visited_rooms(shell);
    write_save(shell, &expedition->wing);
}

/* The next wing is saved at once, so that quitting does not undo a death. */
static void end_wing(Shell *shell, bool is_won) {
    Expedition *expedition = expedition_of(shell);
    const Wing *old = &expedition->wing;
    Wing next = {
        .side = expedition->side, .seed = seeder_next_seed(old->seed), .wins = old->wins + is_won};
    expedition->ended_tick = shell->play.session.world->state.tick;
    shell->play.rewind_barriers++; /* what has been saved cannot be rewound */
    note_visited_rooms(shell);
    if (dungeon_grow(shell->app, &next, &shell->app->problems)) write_save(shell, &next);
    wing_free(&next);
}

Standing expedition_standing(const Wing *wing) {
    Standing standing = {.rooms = wing->rooms.count, .wins = wing->wins};
    for (int i = 0; i < wing->rooms.count; i++) standing.visited += wing->rooms.items[i].is_visited;
    return standing;
}

/* What is wrong with a save is said if its wing is entered. */
static Standing read_standing(const Shell *shell, Side side) {
    SaveFile stored = save_of(shell, side);
    if (!save_file_exists(&stored)) return (Standing){0};
    Problems ignored = {0};
    Wing wing;
    Standing standing = save_read(&wing, stored.path.text, &ignored)
                            ? expedition_standing(&wing)
                            : (Standing){.is_unreadable = true};
    wing_free(&wing);
    problems_clear(&ignored);
    return standing;
}

/* ---- Going in and out ---- */

/* If it fails, nothing changes. */
static bool load_wing(Shell *shell) {
    Expedition *expedition = expedition_of(shell);
    Problems *problems = &shell->app->problems;
    save_progress(shell);
    SaveFile file = save_of(shell, expedition->side);
    Wing wing = {.side = expedition->side, .seed = expedition->seed};
    bool is_read = !save_file_exists(&file) || save_read(&wing, file.path.text, problems);
    Level *level =
        is_read ? dungeon_make(shell->app, &wing, 0, location_in(file.path.text, 0), problems)
                : NULL;
    if (level)
        level_add_property(level, &level->properties, "title",
                           expedition->plans.of[expedition->side].title);
    if (!play_start(shell, level)) {
        wing_free(&wing);
        return false;
    }
    wing_free(&expedition->wing);
    expedition->wing = wing;
    expedition->file = file;
    expedition->room = 0;
    expedition->found_tick = expedition->ended_tick = NEVER;
    return true;
}

void expedition_enter_wing(Shell *shell) {
    bool is_loaded = load_wing(shell);
    screen_go(shell, &DUNGEON_SCREEN);
    if (is_loaded) return;
    expedition_of(shell)->trouble = app_first_error(shell->app);
    app_report(shell->app);
    screen_push(shell, &WING_TROUBLE_SCREEN);
}

void expedition_start_wing_over(Shell *shell) {
    os_move_to_backup(save_of(shell, expedition_of(shell)->side).path.text);
    expedition_enter_wing(shell);
}

void expedition_enter_hub(Shell *shell) {
    Expedition *expedition = expedition_of(shell);
    save_progress(shell);
    if (!play_start(shell, shell_load_level(shell, dungeon_path(shell->app, HUB_FILE).text))) {
        screen_pop_to_first(shell);
        return;
    }
    wing_free(&expedition->wing);
    for (int side = 0; side < SIDE_COUNT; side++)
        expedition->standings[side] = read_standing(shell, (Side)side);
    screen_go(shell, &DUNGEON_SCREEN);
}

/* ---- After each tick ---- */

static void follow_in_hub(Shell *shell, const World *world) {
    const Event *finish = world_event(world, EVENT_LEVEL_COMPLETE);
    const Object *exit = finish ? world->objects[finish->source.index] : NULL;
    int side = exit ? text_index(exit->name, SIDE_NAMES) : -1;
    if (side < 0) return;
    expedition_of(shell)->side = (Side)side;
    screen_wipe(shell, expedition_enter_wing);
}

static void follow_player(Shell *shell, const World *world, const Entity *player) {
    Expedition *expedition = expedition_of(shell);
    int room = wing_room_at(world, body_centre(&player->body));
    if (room < 0) return;
    bool is_new = !expedition->wing.rooms.items[room].is_visited;
    wing_note_room(&expedition->wing, world, room);
    if (!is_new &&
        player !=
            player_nearest(world, box_centre(camera_view(&shell->renderer.camera, 1)), INFINITY))
        return;
    if (!is_new && room == expedition->room) return;
    expedition->room = room;
    expedition->found_tick = is_new ? world->state.tick : NEVER;
    play_set_music(shell, level_text(build_map_of(world->level, room), "music",
                                     level_text(world->level, "music", "")));
    save_progress(shell);
}

/* Saved at once, so that not even a kill of the program heals anyone. */
static void follow_health(Shell *shell, const World *world, const Entity *player) {
    int *saved = &expedition_of(shell)->wing.damage[player->handle.index];
    if (!world->game->full_health) return;
    int damage = greater_int(0, world->game->full_health(world) - player->health);
    if (damage == *saved) return;
    *saved = damage;
    save_progress(shell);
}

static void follow_in_wing(Shell *shell, const World *world) {
    Expedition *expedition = expedition_of(shell);
    if (expedition->ended_tick != NEVER) {
        /* Just before the players would come back. */
        bool has_fallen =
            clock_passed(world_clock(world), expedition->ended_tick - 1,
                         world->game->respawn_time ? world->game->respawn_time(world) : 0);
        if (has_fallen && !world->state.complete) screen_push(shell, &WING_END_SCREEN);
        return;
    }
    bool is_anyone_alive = false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        is_anyone_alive = true;
        follow_player(shell, world, player);
        follow_health(shell, world, player);
    }
    if (world->state.complete || !is_anyone_alive) end_wing(shell, world->state.complete);
}

static void after_tick(Shell *shell) {
    if (expedition_is_in_wing(expedition_of(shell)))
        follow_in_wing(shell, shell->play.session.world);
    else follow_in_hub(shell, shell->play.session.world);
}

/* ---- The screen ---- */

static void update(Shell *shell, double seconds) {
    if (!play_update(shell, seconds, after_tick)) return;
    if (expedition_is_in_wing(expedition_of(shell))) screen_push(shell, &WING_END_SCREEN);
    else screen_wipe(shell, expedition_enter_hub);
}

static void end(Shell *shell) {
    save_progress(shell);
    wing_free(&expedition_of(shell)->wing);
}

static void draw(Shell *shell) {
    play_draw(shell);
    minimap_draw_over_level(shell);
}

static void pause_game(Shell *shell) {
    if (!play_world(shell)->state.complete) screen_push(shell, &DUNGEON_PAUSE_SCREEN);
}

const Screen DUNGEON_SCREEN = {
    .name = "dungeon",
    .state_size = sizeof(Expedition),
    .plays_level = true,
    .leave = end,
    .update = update,
    .draw = draw,
    .back = pause_game,
    .draw_backdrop = play_draw_dimmed,
};

static bool begin(Shell *shell, uint64_t seed, Side side) {
    Expedition expedition = {seed, .side = side};
    if (!plans_read(&expedition.plans, dungeon_path(shell->app, PLANS_FILE).text,
                    &shell->app->problems))
        return false;
    *(Expedition *)screen_push(shell, &DUNGEON_SCREEN) = expedition;
    return true;
}

static void enter_from_title(Shell *shell) {
    if (begin(shell, TITLE_SEED, USUAL_WING)) expedition_enter_hub(shell);
}

void dungeon_open(Shell *shell, int number, int way) { screen_wipe(shell, enter_from_title); }

bool dungeon_load_wing(Shell *shell, WingRequest request) {
    return begin(shell, request.seed, request.side) && load_wing(shell);
}

ShortText dungeon_describe_position(const Shell *shell) {
    const Expedition *expedition = expedition_of(shell);
    if (!expedition) return (ShortText){""};
    return text_format("%" PRIu64 " %s", expedition->seed,
                       expedition_is_in_wing(expedition) ? SIDE_NAMES[expedition->side] : "hub");
}

bool dungeon_resume(Shell *shell, const char *position) {
    char *rest;
    uint64_t seed = strtoull(position, &rest, 10);
    int side = text_index(rest + (*rest == ' '), SIDE_NAMES);
    if (side >= 0) return dungeon_load_wing(shell, (WingRequest){.seed = seed, .side = (Side)side});
    if (begin(shell, seed, USUAL_WING)) expedition_enter_hub(shell);
    return expedition_of(shell) != NULL;
}
