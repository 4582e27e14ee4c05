/* The screen of an online game. The host is a client of its own server, so it plays by the
 * same code as its guests. The game goes on behind every menu. */
#include <ctype.h>

#include "online/app/online.h"
#include "platform/feedback.h"

static const double BANNER_SECONDS = 6;
static const double WARNING_Y = 80; /* below the banner */

typedef struct Party {
    Hosting hosting;
    Joining joining;
    int shown_levels;
    double shown_at;
    Path level_path;
} Party;

static const Screen PARTY_SCREEN, PARTY_PAUSE_SCREEN;

static Party *party_of(const Shell *shell) { return screen_state(shell, &PARTY_SCREEN); }

/* NULL until the stage has the client's present level. */
static const World *shown_world(const Shell *shell) {
    const Party *party = party_of(shell);
    return party->shown_levels == party->joining.client->levels ? client_view(party->joining.client)
                                                                : NULL;
}

/* ---- Each frame ---- */

static void show_level(Shell *shell, const Client *client) {
    Party *party = party_of(shell);
    party->shown_levels = client->levels;
    party->shown_at = client->now;
    party->level_path = path_join("", client->mirror->level->path);
    play_read_properties(shell, client->mirror->level);
    shell->renderer.ghost = NULL;
    shell->renderer.own_player = client->mirror->slot + 1;
    renderer_begin_level(&shell->renderer, client_view(client));
    if (!wipe_is_closing(shell)) shell->screens.wipe.progress = 0;
}

static void tick(Shell *shell, Client *client) {
    Devices *devices = &shell->window.devices;
    Input input = devices_take_input(devices, 0);
    client_tick(client, screen_top(shell) == &PARTY_SCREEN ? input : (Input){0});
    if (!shown_world(shell)) show_level(shell, client);
    renderer_after_tick(&shell->renderer, client_view(client));
    feedback_play(&shell->renderer, client_view(client), &shell->audio,
                  devices); /* no one waits for a hit-stop */
}

static void leave(Shell *shell, Status status, bool is_won) {
    Path level = party_of(shell)->level_path;
    shell->exit_status = status;
    shell->screens.wipe = (Wipe){0};
    screen_pop_to_first(shell);
    if (is_won && shell->app->game_app->game_won) shell->app->game_app->game_won(shell, level.text);
}

static void update(Shell *shell) {
    Party *party = party_of(shell);
    Client *client = party->joining.client;
    if (party->hosting.server && !hosting_update(&party->hosting, MAX_TICKS)) {
        leave(shell, STATUS_BAD_INPUT, false);
        return;
    }
    client_listen(client, window_seconds());
    while (client_is_due(client)) tick(shell, client);
    client_speak(client);
    const World *world = shown_world(shell);
    audio_play_music(&shell->audio, world && !world->state.complete ? shell->play.music.text : "");

    if (client->state <= CLIENT_PLAYING && !party->hosting.is_finished) return;
    joining_report(&party->joining);
    if (client->state == CLIENT_DISMISSED)
        fail(&shell->app->problems, NO_LOCATION, "the host has ended the game");
    bool is_won = client->state == CLIENT_FINISHED || party->hosting.is_finished;
    leave(shell, client->state == CLIENT_FAILED ? STATUS_CHECK_FAILED : STATUS_OK, is_won);
}

static void draw_level(Shell *shell) {
    const World *world = shown_world(shell);
    if (world)
        renderer_draw(&shell->renderer, world, client_blend(party_of(shell)->joining.client));
    else canvas_clear(&shell->window.canvas, shell_theme(shell)->panel);
}

/* The host's own client goes first, since no server would be running to answer its goodbye. */
static void end(Shell *shell) {
    Party *party = party_of(shell);
    if (party->hosting.server && party->joining.link) link_drop(party->joining.link, 0);
    joining_close(&party->joining);
    if (!hosting_close(&party->hosting)) shell->exit_status = STATUS_BAD_INPUT;
    shell->renderer.own_player = 0;
    devices_assign_players(&shell->window.devices, shell->play.players);
}

/* ---- Its screens ---- */

static ShortText invitation(const Hosting *hosting) {
    return text_format("Port %d, code %s", link_port(hosting->link), hosting->code.text);
}

static void draw_warning(Shell *shell, const Client *client) {
    ShortText text =
        text_format("%s.\nYour moves and hits may not count.", client_complaint(client).text);
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    ui_caption(shell, text.text, vec(SCREEN_CENTRE.x, WARNING_Y));
}

static void draw(Shell *shell) {
    const Party *party = party_of(shell);
    const World *world = shown_world(shell);
    draw_level(shell);
    ShortText caption =
        !world ? text_format(party->shown_levels ? "On to the next level..." : "Joining...")
               : shell->play.title;
    if (party->hosting.server)
        caption = text_format("%s\n%s", caption.text, invitation(&party->hosting).text);
    bool is_alone = party->hosting.server && world && __builtin_popcount(world_players(world)) == 1;
    if (!world || is_alone || party->joining.client->now - party->shown_at < BANNER_SECONDS)
        ui_caption(shell, caption.text, vec(SCREEN_CENTRE.x, world ? 44 : SCREEN_CENTRE.y));
    if (party->joining.client->quality.is_poor) draw_warning(shell, party->joining.client);
}

static void open_menu(Shell *shell) { screen_push(shell, &PARTY_PAUSE_SCREEN); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const Hosting *hosting = &party_of(shell)->hosting;
    menu_fill_pause(shell, menu, (MenuItem){0});
    menu->title = "The game goes on";
    menu->width = hosting->server ? 240 : 180; /* room for the code */
    menu->footer = hosting->server ? menu_text(menu, invitation(hosting)) : NULL;
}

static void draw_backdrop(Shell *shell) {
    draw_level(shell);
    ui_dim(shell);
}

static const Screen PARTY_SCREEN = {
    .name = "party",
    .state_size = sizeof(Party),
    .leave = end,
    .draw = draw,
    .back = open_menu,
    .draw_backdrop = draw_backdrop,
    .update_always = update,
};

static const Screen PARTY_PAUSE_SCREEN = {"party pause", .is_overlay = true, .fill_menu = fill_menu,
                                          .back = screen_pop};

/* ---- Beginning ---- */

static Party *begin(Shell *shell) {
    screen_push(shell, &PARTY_SCREEN);
    devices_assign_players(&shell->window.devices, 1);
    shell->exit_status = STATUS_OK;
    return party_of(shell);
}

static bool go_on(Shell *shell, bool has_begun) {
    if (!has_begun) screen_pop(shell);
    return has_begun;
}

bool party_host(Shell *shell, const HostOptions *options) {
    Party *party = begin(shell);
    if (!hosting_open(&party->hosting, shell->app, options)) return go_on(shell, false);
    const char *address =
        options->address && !text_is(options->address, "0.0.0.0") ? options->address : "127.0.0.1";
    ShortText where = text_format("%s:%d", address, link_port(party->hosting.link));
    return go_on(shell, joining_open(&party->joining, shell->app, where.text,
                                     party->hosting.code.text, &party->hosting));
}

bool party_join(Shell *shell, const char *where, const char *code) {
    return go_on(shell, joining_open(&begin(shell)->joining, shell->app, where, code, NULL));
}

Status party_run(Shell *shell, bool has_begun) {
    if (has_begun) shell_run(shell);
    screen_pop_to_first(shell);
    Status status = has_begun ? shell->exit_status : STATUS_BAD_INPUT;
    shell_free(shell);
    return status;
}
