/* The screen of an online game. The host is a client of its own server, so it plays by the same
 * code as everyone else. The game cannot be paused, and goes on behind every menu. */
#include "online/app/online.h"
#include "platform/feedback.h"

static const double BANNER_SECONDS = 6;
static const double WARNING_Y = 80; /* below the banner */

typedef struct OnlineSession {
    Hosting hosting;
    Joining joining;
    int shown_levels;
    double shown_at;
    Path level_path;
    ShortText addresses; /* at which the others can reach a host; "" if it is on no network */
} OnlineSession;

static const Screen SESSION_SCREEN, SESSION_PAUSE_SCREEN;

static OnlineSession *session_of(const Shell *shell) {
    return screen_state(shell, &SESSION_SCREEN);
}

/* The world to draw, or NULL until the renderer has been set up for the client's current level. */
static const World *shown_world(const Shell *shell) {
    const OnlineSession *session = session_of(shell);
    return session->shown_levels == session->joining.client->levels
               ? client_view(session->joining.client)
               : NULL;
}

/* ---- Each frame ---- */

static void show_level(Shell *shell, const Client *client) {
    OnlineSession *session = session_of(shell);
    session->shown_levels = client->levels;
    const Level *level = client->world->level;
    if (!client->is_in_next_room) {
        session->shown_at = client->now;
        session->level_path = path_join("", level->world ? level->world : level->path);
        play_read_properties(shell, level);
        if (!wipe_is_closing(shell)) shell->screens.wipe.progress = 0;
    } else if (level_text(level, "music", NULL)) {
        play_set_music(shell, level_text(level, "music", ""));
    }
    shell->renderer.ghost = NULL;
    shell->renderer.own_player = client->world->slot + 1;
    renderer_begin_level(&shell->renderer, client_view(client));
}

static void tick(Shell *shell, Client *client) {
    Devices *devices = &shell->window.devices;
    Input input = devices_take_input(devices, 0);
    client_tick(client, screen_top(shell) == &SESSION_SCREEN ? input : (Input){0});
    if (!shown_world(shell)) show_level(shell, client);
    renderer_after_tick(&shell->renderer, client_view(client));
    feedback_play(&shell->feedback, &shell->renderer, client_view(client), &shell->audio,
                  devices); /* its hit-stop is ignored, since the server does not pause */
    feedback_choose_music(&shell->renderer.cues, client_view(client), &shell->play.music);
}

static void leave(Shell *shell, Status status, bool is_won) {
    Path level = session_of(shell)->level_path;
    shell->exit_status = status;
    shell->screens.wipe = (Wipe){0};
    screen_pop_to_first(shell);
    if (is_won && shell->app->game_app->game_won) shell->app->game_app->game_won(shell, level.text);
}

static void update(Shell *shell) {
    OnlineSession *session = session_of(shell);
    Client *client = session->joining.client;
    if (session->hosting.server && !hosting_update(&session->hosting, MAX_TICKS)) {
        leave(shell, STATUS_BAD_INPUT, false);
        return;
    }
    client_receive(client, window_seconds());
    while (client_is_due(client)) tick(shell, client);
    client_send(client);
    const World *world = shown_world(shell);
    bool has_music = world ? !world->state.complete : client->is_in_next_room;
    audio_play_music(&shell->audio, has_music ? shell->play.music.text : "");

    if (client->state <= CLIENT_PLAYING && !session->hosting.is_finished) return;
    joining_report(&session->joining);
    if (client->state == CLIENT_SERVER_CLOSED)
        fail(&shell->app->problems, NO_LOCATION, "the host has ended the game");
    bool is_won = client->state == CLIENT_FINISHED || session->hosting.is_finished;
    leave(shell, client->state == CLIENT_FAILED ? STATUS_CHECK_FAILED : STATUS_OK, is_won);
}

static void draw_level(Shell *shell) {
    const World *world = shown_world(shell);
    if (world)
        renderer_draw(&shell->renderer, world, client_blend(session_of(shell)->joining.client));
    else canvas_clear(&shell->window.canvas, shell_theme(shell)->panel);
}

/* Closes the client and the server. The host's own client disconnects without waiting, since its
 * server runs in this thread and could not answer. */
static void end(Shell *shell) {
    OnlineSession *session = session_of(shell);
    if (session->hosting.server && session->joining.link) link_drop(session->joining.link, 0);
    joining_close(&session->joining);
    if (!hosting_close(&session->hosting)) shell->exit_status = STATUS_BAD_INPUT;
    shell->renderer.own_player = 0;
    devices_assign_players(&shell->window.devices, shell->play.players);
}

/* ---- The screens ---- */

/* What the others must type to join. They need the port only if it is not the usual one.
 * The addresses come last, where a line that is too long is cut short. */
static ShortText invitation(const Shell *shell, const Hosting *hosting) {
    ShortText addresses = session_of(shell)->addresses;
    int port = link_port(hosting->link);
    if (!*addresses.text) return ui_format(shell, "Port {1}, code {2}", port, hosting->code);
    if (port != DEFAULT_PORT)
        return ui_format(shell, "Code {1}, port {2}, address {3}", hosting->code, port, addresses);
    return ui_format(shell, "Code {1}, address {2}", hosting->code, addresses);
}

static void draw_warning(Shell *shell, const Client *client) {
    const char *problem = client->world && client->world->was_refused
                              ? N_("The server is sending states that break the rules of the game.")
                              : N_("The connection is too slow to play on.");
    ShortText text = text_format("%s\n%s", ui_translate(shell, problem),
                                 ui_translate(shell, N_("Your moves and hits may not count.")));
    ui_caption(shell, text.text, vec(SCREEN_CENTRE.x, WARNING_Y));
}

static void draw(Shell *shell) {
    const OnlineSession *session = session_of(shell);
    const World *world = shown_world(shell);
    draw_level(shell);
    if (!world && session->joining.client->is_in_next_room) return;
    const char *waiting = session->shown_levels ? N_("On to the next level...") : N_("Joining...");
    ShortText caption = ui_format(shell, world ? shell->play.title.text : waiting);
    if (session->hosting.server)
        caption = text_format("%s\n%s", caption.text, invitation(shell, &session->hosting).text);
    bool is_alone =
        session->hosting.server && world && __builtin_popcount(world_players(world)) == 1;
    if (!world || is_alone || session->joining.client->now - session->shown_at < BANNER_SECONDS)
        ui_caption(shell, caption.text, vec(SCREEN_CENTRE.x, world ? 44 : SCREEN_CENTRE.y));
    if (session->joining.client->quality.is_poor) draw_warning(shell, session->joining.client);
}

static void open_menu(Shell *shell) { screen_push(shell, &SESSION_PAUSE_SCREEN); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const Hosting *hosting = &session_of(shell)->hosting;
    menu_fill_pause(shell, menu, (MenuItem){0});
    menu->title = N_("The game goes on");
    menu->width = hosting->server ? 240 : 180; /* room for the code */
    menu->footer = hosting->server ? menu_text(menu, invitation(shell, hosting)) : NULL;
}

static void draw_backdrop(Shell *shell) {
    draw_level(shell);
    ui_dim(shell);
}

static const Screen SESSION_SCREEN = {
    .name = "online session",
    .state_size = sizeof(OnlineSession),
    .leave = end,
    .draw = draw,
    .back = open_menu,
    .draw_backdrop = draw_backdrop,
    .update_always = update,
};

static const Screen SESSION_PAUSE_SCREEN = {"online pause", .is_overlay = true,
                                            .fill_menu = fill_menu, .back = screen_pop};

/* ---- Starting a session ---- */

static OnlineSession *begin(Shell *shell) {
    screen_push(shell, &SESSION_SCREEN);
    devices_assign_players(&shell->window.devices, 1);
    shell->exit_status = STATUS_OK;
    return session_of(shell);
}

static bool pop_unless(Shell *shell, bool has_begun) {
    if (!has_begun) screen_pop(shell);
    return has_begun;
}

bool online_session_host(Shell *shell, const HostOptions *options) {
    OnlineSession *session = begin(shell);
    if (!hosting_open(&session->hosting, &shell->slots, options)) return pop_unless(shell, false);
    slots_notify_of_misfits(shell, session->hosting.misfits);
    bool is_bound = options->address && !text_is(options->address, "0.0.0.0");
    const char *address = is_bound ? options->address : "127.0.0.1";
    session->addresses =
        is_bound ? text_format("%s", address) : own_addresses(MOST_ADDRESSES_SHOWN);
    ShortText where = text_format("%s:%d", address, link_port(session->hosting.link));
    return pop_unless(shell, joining_open(&session->joining, shell->app, where.text,
                                          session->hosting.code.text, &session->hosting));
}

bool online_session_join(Shell *shell, const char *where, const char *code) {
    return pop_unless(shell, joining_open(&begin(shell)->joining, shell->app, where, code, NULL));
}

Status online_session_run(Shell *shell, bool has_begun) {
    if (has_begun) shell_run(shell);
    screen_pop_to_first(shell);
    Status status = has_begun ? shell->exit_status : STATUS_BAD_INPUT;
    shell_free(shell);
    return status;
}
