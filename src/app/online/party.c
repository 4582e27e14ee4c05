/* The shell's mode in an online game. The host is a client of its own server, so it plays by the
 * same code as its guests. The game goes on behind every menu. */
#include <ctype.h>

#include "app/online/online.h"
#include "platform/feedback.h"

static const double BANNER_SECONDS = 6;
static const double WARNING_Y = 80; /* below the banner */

typedef struct Party {
    Hosting hosting;
    Joining joining;
    int shown_levels;
    double shown_at;
} Party;

static const Screen PARTY_SCREEN, PARTY_PAUSE_SCREEN;

static Party *party_of(const Shell *shell) { return shell->mode_state; }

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
    shell->billing = billing_of(shell->app, client->mirror->level, &shell->app->problems);
    shell->stage.ghost = NULL;
    shell->stage.own_player = client->mirror->slot + 1;
    stage_show(&shell->stage, client_view(client));
    if (!shell->wipe.screen) shell->wipe.part = 0;
}

static void tick(Shell *shell, Client *client) {
    Devices *devices = &shell->window.devices;
    Input input = devices_take_input(devices, 0);
    client_tick(client, shell->screen == &PARTY_SCREEN ? input : (Input){0});
    if (!shown_world(shell)) show_level(shell, client);
    stage_follow(&shell->stage, client_view(client));
    feedback_give(&shell->stage, client_view(client), &shell->audio,
                  devices); /* no one waits for a hit-stop */
}

static void leave(Shell *shell, Status status, bool is_won) {
    bool has_ending = is_won && campaign_find(&shell->campaign, shell->billing.path.text) >= 0;
    shell->status = status;
    shell->wipe = (Wipe){0};
    shell_go(shell, &TITLE_SCREEN);
    if (has_ending) shell_go(shell, &ENDING_SCREEN);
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
    audio_play_tune(&shell->audio,
                    world && !world->state.complete ? shell->billing.music.text : "");

    if (client->state <= CLIENT_PLAYING && !party->hosting.is_finished) return;
    joining_report(&party->joining);
    if (client->state == CLIENT_DISMISSED)
        fail(&shell->app->problems, NO_PLACE, "the host has ended the game");
    bool is_won = client->state == CLIENT_FINISHED || party->hosting.is_finished;
    leave(shell, client->state == CLIENT_FAILED ? STATUS_CHECK_FAILED : STATUS_OK, is_won);
}

static void draw_level(Shell *shell) {
    const World *world = shown_world(shell);
    if (world) stage_draw(&shell->stage, world, client_blend(party_of(shell)->joining.client));
    else canvas_clear(&shell->window.canvas, PALETTE_DARK(255));
}

/* The host's own client goes first, since no server would be running to answer its goodbye. */
static void end(Shell *shell) {
    Party *party = party_of(shell);
    if (party->hosting.server && party->joining.link) link_drop(party->joining.link, 0);
    joining_close(&party->joining);
    if (!hosting_close(&party->hosting)) shell->status = STATUS_BAD_INPUT;
    shell->stage.own_player = 0;
    devices_seat(&shell->window.devices, shell->players);
}

static const Mode PARTY_MODE = {
    .play = &PARTY_SCREEN, .update = update, .draw_level = draw_level, .end = end};

/* ---- Its screens ---- */

static Words invitation(const Hosting *hosting) {
    return words("Port %d, code %s", link_port(hosting->link), hosting->code.text);
}

static void draw_warning(const Shell *shell, const Client *client) {
    Words text = words("%s.\nYour moves and hits may not count.", client_complaint(client).text);
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    stage_caption(&shell->stage, text.text, vec(SCREEN_CENTRE.x, WARNING_Y));
}

static void draw(Shell *shell) {
    const Party *party = party_of(shell);
    const World *world = shown_world(shell);
    draw_level(shell);
    Words caption = !world ? words(party->shown_levels ? "On to the next level..." : "Joining...")
                           : shell->billing.title;
    if (party->hosting.server)
        caption = words("%s\n%s", caption.text, invitation(&party->hosting).text);
    bool is_alone = party->hosting.server && world && __builtin_popcount(world_players(world)) == 1;
    if (!world || is_alone || party->joining.client->now - party->shown_at < BANNER_SECONDS)
        stage_caption(&shell->stage, caption.text,
                      vec(SCREEN_CENTRE.x, world ? 44 : SCREEN_CENTRE.y));
    if (party->joining.client->quality.is_poor) draw_warning(shell, party->joining.client);
}

static void open_menu(Shell *shell) { shell_go(shell, &PARTY_PAUSE_SCREEN); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const Hosting *hosting = &party_of(shell)->hosting;
    pause_fill_menu(shell, menu, (MenuItem){0});
    menu->title = "The game goes on";
    menu->width = hosting->server ? 240 : 180; /* room for the code */
    menu->footer = hosting->server ? menu_text(menu, invitation(hosting)) : NULL;
}

static const Screen PARTY_SCREEN = {"party", .draw = draw, .back = open_menu};
static const Screen PARTY_PAUSE_SCREEN = {"party pause", .draw = play_draw_dimmed,
                                          .fill_menu = fill_menu, .back = pause_resume};

/* ---- Beginning ---- */

static Party *begin(Shell *shell) {
    shell_begin_mode(shell, &PARTY_MODE, &(Party){0}, sizeof(Party));
    devices_seat(&shell->window.devices, 1);
    shell->status = STATUS_OK;
    return party_of(shell);
}

static bool go_on(Shell *shell, bool has_begun) {
    if (has_begun) shell_go(shell, &PARTY_SCREEN);
    else shell_begin_mode(shell, &CAMPAIGN_MODE, NULL, 0);
    return has_begun;
}

bool party_host(Shell *shell, const HostOptions *options) {
    Party *party = begin(shell);
    if (!hosting_open(&party->hosting, shell->app, options)) return go_on(shell, false);
    const char *address =
        options->address && !text_is(options->address, "0.0.0.0") ? options->address : "127.0.0.1";
    Words where = words("%s:%d", address, link_port(party->hosting.link));
    return go_on(shell, joining_open(&party->joining, shell->app, where.text,
                                     party->hosting.code.text, &party->hosting));
}

bool party_join(Shell *shell, const char *where, const char *code) {
    return go_on(shell, joining_open(&begin(shell)->joining, shell->app, where, code, NULL));
}

Status party_run(Shell *shell, bool has_begun) {
    if (has_begun) shell_run(shell);
    shell_begin_mode(shell, &CAMPAIGN_MODE, NULL, 0);
    Status status = has_begun ? shell->status : STATUS_BAD_INPUT;
    shell_free(shell);
    return status;
}
