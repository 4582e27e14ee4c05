/* Runs a server for the `host` and `serve` commands: loads its levels and writes its recording. */
#include <inttypes.h>
#include <string.h>

#include "online/app/online.h"
#include "online/transport/join_code.h"
#include "sim/snapshot.h"

bool hosting_check_code(App *app, const char *code) {
    bool is_plain = *join_code_normalised(code).text && strlen(code) <= MAX_CODE_BYTES;
    for (const char *letter = code; *letter; letter++)
        is_plain &= (unsigned char)*letter >= ' ' && *letter != 0x7f;
    return is_plain || fail(&app->problems, NO_LOCATION,
                            "the join code must be from 1 to %d letters", MAX_CODE_BYTES);
}

bool hosting_read_options(App *app, HostOptions *options) {
    *options = (HostOptions){
        app->operand_count ? app_find_level(app, app->operands[0], NULL) : app_first_level(app),
        app_option(app, "bind"), app_option(app, "code"), app_option(app, "record"), DEFAULT_PORT};
    if (app->operand_count && app_option(app, "slot"))
        return fail(&app->problems, NO_LOCATION, "--slot takes no level");
    return app_read_count(app, "slot", 1, SAVE_SLOTS, &options->slot) &&
           app_read_count(app, "port", 0, UINT16_MAX, &options->port) &&
           (!options->code || hosting_check_code(app, options->code));
}

static void log_line(void *context, const char *text) {
    puts(text);
    fflush(stdout);
}

static void take_save(void *context, const World *world) {
    Hosting *hosting = context;
    save_slots_take(hosting->slots, world);
}

/* What the recording calls a level. */
static Path name_of(const Hosting *hosting, const Level *level) {
    const char *recording = hosting->options.recording;
    return level && recording ? app_level_name_from(hosting->app, level, recording) : (Path){""};
}

static bool choose_code(Hosting *hosting) {
    hosting->code =
        hosting->options.code ? text_format("%s", hosting->options.code) : join_code_random();
    return *hosting->code.text || fail(&hosting->app->problems, NO_LOCATION,
                                       "the system gave no random code; choose one with --code");
}

/* Checks the level, opens the port, and opens the recording. The recording comes last, so that
 * an existing file is not overwritten by a server that then fails to start. */
static bool prepare(Hosting *hosting, const Level *level, const LastingState *lasting) {
    App *app = hosting->app;
    const HostOptions *options = &hosting->options;
    World *trial = world_new(
        (WorldSetup){app->game, level, &app->tuning.values, .players = 1, .lasting = lasting},
        &app->problems);
    bool is_playable = trial != NULL;
    world_free(trial);
    if (!is_playable || !choose_code(hosting)) return false;
    hosting->link =
        link_listen(options->address, options->port, hosting->code.text, &app->problems);
    return hosting->link &&
           (!options->recording ||
            recording_open(&hosting->recording, app, options->recording, level->path));
}

/* `game` is zeroed for a new game. It takes ownership of `level`. */
static bool start_server(Hosting *hosting, Level *level, const SavedGame *game) {
    App *app = hosting->app;
    if (!level || !tuning_check(&app->tuning, &app->problems) ||
        !prepare(hosting, level, &game->state)) {
        level_free(level);
        return false;
    }
    hosting->server = server_new((ServerSetup){app->game, &app->tuning.values, hosting->link,
                                               hosting->recording.file, &app->default_tuning,
                                               log_line, take_save, hosting, app_room_source(app)});
    return server_start_from(hosting->server, level, &game->state, name_of(hosting, level).text,
                             window_seconds(), &app->problems);
}

static bool start_game(Hosting *hosting) {
    App *app = hosting->app;
    SaveSlots *slots = hosting->slots;
    int slot = hosting->options.slot ? hosting->options.slot - 1 : NO_SLOT;
    bool is_saved = slot != NO_SLOT && slots->items[slot].is_used;
    SavedGame game = {0};
    Level *level = is_saved ? save_slots_load(slots, slot, &game, &hosting->misfits)
                            : app_load_level(app, hosting->options.level.text, &app->problems);
    bool has_started = start_server(hosting, level, &game);
    if (has_started && is_saved) save_slots_continue(slots, slot, &game, hosting->server->world);
    else if (has_started) save_slots_begin_game(slots, slot);
    saved_game_free(&game);
    return has_started;
}

bool hosting_open(Hosting *hosting, SaveSlots *slots, const HostOptions *options) {
    *hosting = (Hosting){slots->app, *options, .slots = slots};
    if (!start_game(hosting)) return false;
    if (hosting->recording.file && !recording_confirm(&hosting->recording)) {
        hosting->server->recorder.file = NULL;
        return false;
    }
    log_line(NULL, text_format("serving on port %d with the code %s", link_port(hosting->link),
                               hosting->code.text)
                       .text);
    return true;
}

bool hosting_update(Hosting *hosting, int most_ticks) {
    App *app = hosting->app;
    Server *server = hosting->server;
    server_update(server, window_seconds(), most_ticks);
    if (problems_take_errors(&app->problems, &server->problems)) return false;
    if (!server_is_level_over(server)) return true;
    hosting->is_finished = !*server->next_level && !hosting->options.starts_over;
    if (hosting->is_finished) return true;
    Path next = *server->next_level ? app_find_level(app, server->next_level, server->level->path)
                                    : hosting->options.level;
    if (*server->next_level)
        save_slots_next_level(hosting->slots,
                              (double)server->finished_tick / world_clock(server->world).rate);
    else save_slots_begin_game(hosting->slots, NO_SLOT);
    Level *level = app_load_level(app, next.text, &app->problems);
    if (!server_start_level(server, level, name_of(hosting, level).text, window_seconds(),
                            &app->problems))
        return false;
    log_line(NULL,
             text_format("%.200s began at tick %d", path_name(next.text), server->ticks).text);
    return true;
}

bool hosting_close(Hosting *hosting) {
    Server *server = hosting->server;
    ShortText last = server && server->world ? text_format("served %d ticks, state %016" PRIx64,
                                                           server->ticks, world_hash(server->world))
                                             : (ShortText){""};
    server_free(server, hosting->is_finished ? DISCONNECT_FINISHED : DISCONNECT_CLOSED);
    link_close(hosting->link);
    if (*last.text) log_line(NULL, last.text);
    bool is_written = recording_close(&hosting->recording);
    *hosting = (Hosting){0};
    return is_written;
}
