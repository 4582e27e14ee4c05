/* Plays a level: turns time into ticks, gives each the players' input, and draws the result. */
#include <string.h>

#include "platform/feedback.h"
#include "shell/shell.h"

/* The level goes on this long after its exit is reached, so that a last button press does not
 * choose something on the next screen. */
static const double CELEBRATION_SECONDS = 1;
static const double TITLE_SECONDS = 2.5;

World *play_world(const Shell *shell) { return shell->play.session.world; }

/* The time since the level was started or continued. */
static double seconds_since_start(const Shell *shell) {
    const World *world = play_world(shell);
    int tick = world->state.complete ? shell->play.session.finished_tick : world->state.tick;
    return (double)tick / world_clock(world).rate;
}

double play_seconds(const Shell *shell) {
    return shell->slots.before_save + seconds_since_start(shell);
}

Tuning play_tuning(const Shell *shell) {
    Tuning tuning = shell->app->tuning.values;
    if (shell->app->game_app->adapt_tuning)
        shell->app->game_app->adapt_tuning(&tuning, shell_game_settings(shell),
                                           shell->play.players);
    return tuning;
}

bool play_retune(Shell *shell) {
    Tuning tuning = play_tuning(shell);
    shell->play.rewind_barriers++;
    return !play_world(shell) || session_retune(&shell->play.session, &tuning);
}

/* ---- Starting ---- */

void play_read_properties(Shell *shell, const Level *level) {
    shell->play.title = level_title(level);
    play_set_music(shell, level_text(level, "music", ""));
}

void play_set_music(Shell *shell, const char *name) { shell->play.music = text_format("%s", name); }

void play_begin(Shell *shell) {
    Play *play = &shell->play;
    play_read_properties(shell, play->session.level);
    if (!play->is_race_given) race_close(&play->race);
    if (!race_start_level(&play->race, play->session.level) && play->is_race_dropped)
        play->is_race_given = play->is_race_dropped = false;
    play->clock = (FrameClock){0};
    play->hit_stop_seconds = 0;
    play->title_until = TITLE_SECONDS;
    play->rewind_barriers++;
    if (shell_has_window(shell)) {
        renderer_begin_level(&shell->renderer, play->session.world);
        devices_assign_players(&shell->window.devices, play->players);
    }
    if (shell->app->tools) shell->app->tools->level_started(shell);
}

bool play_start_from(Shell *shell, Level *level, const LastingState *lasting) {
    Tuning tuning = play_tuning(shell);
    if (!session_start(&shell->play.session, level, &tuning, (1U << shell->play.players) - 1,
                       lasting))
        return false;
    play_begin(shell);
    return true;
}

bool play_start(Shell *shell, Level *level) {
    if (!play_start_from(shell, level, NULL)) return false;
    save_slots_begin_game(&shell->slots, NO_SLOT);
    return true;
}

/* A room that names no music keeps the last room's, and one that has no title shows none. */
static void begin_room(Shell *shell) {
    Play *play = &shell->play;
    const Level *level = play->session.level;
    ShortText title = level_title(level);
    if (level_text(level, "title", NULL) && !text_is(title.text, play->title.text))
        play->title_until = seconds_since_start(shell) + TITLE_SECONDS;
    else play->title_until = 0;
    play->title = title;
    if (level_text(level, "music", NULL)) play_set_music(shell, level_text(level, "music", ""));
    play->rewind_barriers++;
    if (shell_has_window(shell)) renderer_begin_room(&shell->renderer, play->session.world);
    if (shell->app->tools) shell->app->tools->room_entered(shell);
}

void play_show_level_screen(Shell *shell) {
    screen_pop_to_first(shell);
    screen_push(shell, shell->app->game_app->level_screen);
}

/* The level that an exit names goes on from the one before. Any other begins a new game. */
static void start_next(Shell *shell) {
    Play *play = &shell->play;
    const World *world = play_world(shell);
    Level *level = shell_load_level(shell, play->next_path.text);
    bool goes_on = world && world->state.complete && screens_hold_a_level(shell) &&
                   strcmp(play->next_path.text, play->session.next_level.text) == 0;
    LastingState carried = goes_on ? journey_carry_over(world) : (LastingState){0};
    double seconds = goes_on ? seconds_since_start(shell) : 0;
    if (goes_on ? play_start_from(shell, level, &carried) : play_start(shell, level)) {
        save_slots_next_level(&shell->slots, seconds);
        play_show_level_screen(shell);
    }
    lasting_free(&carried);
}

void play_go_to_level(Shell *shell, const char *path) {
    if (wipe_is_closing(shell)) return;
    shell->play.next_path = path_join("", path);
    screen_wipe(shell, start_next);
}

/* The slot is let go, or the first save point would write over a game that had got further. */
static bool start_level_again(Shell *shell) {
    const LastingState *began = &play_world(shell)->journey.began;
    if (!play_start_from(shell, shell_load_level(shell, began->address), began)) return false;
    save_slots_begin_game(&shell->slots, NO_SLOT);
    return true;
}

/* Until the first change of room or save, going back is the same as starting again. That reads the
 * level afresh, and gives a new attempt at its best time. */
static bool start_room_again(Shell *shell) {
    Session *session = &shell->play.session;
    const World *world = session->world;
    bool has_gone_on = world->journey.has_gone_on || lasting_get(&world->journey.entered, START_X);
    if (world->state.complete && has_gone_on) return start_level_again(shell);
    if (!world->state.complete &&
        (has_gone_on || world_tuning_of(&world->tuning)->on_restart == RETRY_KEEP)) {
        if (!session_restart_room(session)) return false;
        begin_room(shell);
        return true;
    }
    return play_start_from(shell, app_load_again(shell->app, session->level),
                           &world->journey.entered);
}

static void start_again(Shell *shell) {
    if (start_room_again(shell)) play_show_level_screen(shell);
}

void play_restart(Shell *shell) { screen_wipe(shell, start_again); }

/* ---- Running ---- */

void play_pause(Shell *shell) {
    if (screen_top(shell)->back) screen_top(shell)->back(shell);
}

/* Returns false, and runs no tick, while the game is waiting for a first button press. */
static bool run_tick(Shell *shell) {
    Play *play = &shell->play;
    Devices *devices = &shell->window.devices;
    World *world = play->session.world;
    Input inputs[MAX_PLAYERS] = {{0}};
    for (int player = 0; player < play->players; player++)
        if (world_player(world, player)) inputs[player] = devices_take_input(devices, player);
    play->is_waiting = play->is_waiting && !input_held(inputs[0]);
    if (play->is_waiting) return false;

    if (shell->app->tools) shell->app->tools->before_tick(shell);
    Requests requests = session_tick(&play->session, inputs);
    if (requests.save_point) {
        save_slots_take(&shell->slots, play->session.world);
        play->rewind_barriers++; /* the file cannot be unwritten */
    }
    if (requests.departure != STAYS) begin_room(shell);
    world = play->session.world;
    renderer_after_tick(&shell->renderer, world);
    play->hit_stop_seconds =
        feedback_play(&shell->feedback, &shell->renderer, world, &shell->audio, devices);
    feedback_choose_music(&shell->renderer.cues, world, &play->music);
    return true;
}

static bool is_over(const Session *session) {
    return session->world->state.complete &&
           clock_passed(world_clock(session->world), session->finished_tick, CELEBRATION_SECONDS);
}

/* Hit-stop and the game speed setting only change when ticks are run, so they do not affect a
 * recording. */
static int count_ticks_due(Shell *shell, double seconds) {
    Play *play = &shell->play;
    double stopped = lesser(seconds, play->hit_stop_seconds),
           speed = shell->settings.options.speed / 100.0;
    play->hit_stop_seconds -= stopped;
    if (speed < 1) session_disqualify(&play->session);
    int due = frame_clock_advance(&play->clock, seconds - stopped,
                                  speed * world_clock(play->session.world).rate);
    return shell->app->tools ? shell->app->tools->filter_ticks(shell, due) : due;
}

bool play_update(Shell *shell, double seconds, void (*after_tick)(Shell *shell)) {
    Play *play = &shell->play;
    const Screen *screen = screen_top(shell);
    for (int due = count_ticks_due(shell, seconds); due > 0 && !is_over(&play->session); due--) {
        if (run_tick(shell) && after_tick) after_tick(shell);
        if (play->hit_stop_seconds > 0 || shell->slots.is_write_due || screen_top(shell) != screen)
            break;
    }
    /* The music stops at the exit, where it would clash with the fanfare. */
    audio_play_music(&shell->audio, play->session.world->state.complete ? "" : play->music.text);
    if (is_over(&play->session)) return true;
    if (shell->window.is_minimised && screen_top(shell) == screen) play_pause(shell);
    return false;
}

const char *play_level_address(const Shell *shell) {
    return play_world(shell)->journey.began.address;
}

bool play_has_rooms(const Shell *shell) {
    const World *world = play_world(shell);
    return game_level_leads_on(world->game, world->level) ||
           strcmp(world->level->address, play_level_address(shell)) != 0;
}

const char *play_next_level(const Shell *shell) { return shell->play.session.next_level.text; }

/* ---- Drawing ---- */

static void draw_level(Shell *shell) {
    Play *play = &shell->play;
    const World *world = play->session.world;
    bool is_still = play->is_waiting || play->is_frozen;
    shell->renderer.ghost = race_ghost(&play->race, world, &shell->app->problems);
    renderer_draw(&shell->renderer, world, is_still ? 1 : frame_clock_blend(&play->clock));
}

void play_draw_dimmed(Shell *shell) {
    draw_level(shell);
    ui_dim(shell);
}

void play_draw(Shell *shell) {
    draw_level(shell);
    if (shell->settings.options.timer)
        ui_text(shell, ui_format_time(play_seconds(shell)).text, vec(SCREEN_WIDTH - 42, 17),
                ALIGN_LEFT, shell_theme(shell)->text);
    if (shell->play.is_waiting)
        ui_caption(shell, N_("Your turn. Press a button to go on."), vec(SCREEN_CENTRE.x, 70));
    else if (seconds_since_start(shell) < shell->play.title_until)
        ui_caption(shell, shell->play.title.text, vec(SCREEN_CENTRE.x, 44));
}
