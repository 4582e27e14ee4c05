/* The `join` command. With --headless, a replay file gives the input. */
#include <inttypes.h>

#include "online/app/online.h"
#include "replay/checks/expect.h"

/* After its input has ended, so that the server has had all of it and has answered. */
static const double SETTLING_SECONDS = 1.5;
static const double POLL_SECONDS = 0.004;

typedef struct Order {
    ScriptLine line;
    FileLocation location;
} Order;

typedef struct Puppet {
    App *app;
    Arena arena;
    LIST(Order) orders;
    bool has_script;
    int next, ticks_done; /* of that order */
    int ticks, idle_ticks, failures;
} Puppet;

static void keep_line(Puppet *puppet, const ScriptLine *line, FileLocation location) {
    if (line->kind != LINE_TICKS && line->kind != LINE_EXPECT) {
        if (line->kind != LINE_LEVEL && !script_is_generated(line))
            warn_once(&puppet->app->problems, location,
                      "only ticks and expectations count online; other lines are skipped");
        return;
    }
    Order *order = LIST_PUSH(&puppet->arena, &puppet->orders);
    *order = (Order){*line, location};
    if (line->kind != LINE_EXPECT) return;
    order->line.name = arena_text(&puppet->arena, line->name);
    order->line.value = arena_text(&puppet->arena, line->value);
}

static bool read_script(Puppet *puppet, const char *path) {
    Problems *problems = &puppet->app->problems;
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    int errors = problems->errors;
    Lines lines = lines_from(file, path, problems);
    char *text = lines_next(&lines), nothing[] = "";
    puppet->has_script =
        !lines.failed && script_check_header(text ? text : nothing, lines.location, problems);
    for (ScriptLine line; puppet->has_script && (text = lines_next(&lines));)
        if (script_parse(puppet->app->game, text, &line, lines.location, problems))
            keep_line(puppet, &line, lines.location);
    fclose(file);
    return problems->errors == errors;
}

/* It is held against the prediction, and `player.` is the client's own. */
static void expect(Puppet *puppet, const Mirror *mirror, Order order) {
    ShortText own = text_format(
        "player%d.%s", mirror->slot + 1,
        text_starts_with(order.line.name, "player.") ? order.line.name + sizeof "player" : "");
    if (text_starts_with(order.line.name, "player.")) order.line.name = own.text;
    puppet->failures += expect_check(&order.line, mirror->prediction, puppet->ticks, order.location,
                                     &puppet->app->problems) != EXPECT_HELD;
}

static Input next_input(Puppet *puppet, const Mirror *mirror) {
    for (; puppet->next < puppet->orders.count; puppet->next++, puppet->ticks_done = 0) {
        const Order *order = &puppet->orders.items[puppet->next];
        if (order->line.kind == LINE_EXPECT) expect(puppet, mirror, *order);
        else if (puppet->ticks_done++ < order->line.count) return order->line.inputs[0];
    }
    puppet->idle_ticks++;
    return (Input){0};
}

/* On a poor connection it stays, until that either recovers or is given up. */
static bool has_settled(const Puppet *puppet, const Client *client) {
    return puppet->has_script && client->mirror && !client->quality.is_poor &&
           puppet->idle_ticks > clock_ticks(world_clock(client->mirror->view), SETTLING_SECONDS);
}

static void print_summary(const Puppet *puppet, const Joining *joining) {
    const Client *client = joining->client;
    const Mirror *mirror = client->mirror;
    if (!client_view(client)) return;
    Vec2 feet = mirror->prediction->entities[mirror->slot].body.position;
    printf("played %d ticks as player %d, at %.3f, %.3f: %d corrections, %d hits claimed, %.0f "
           "bytes received; "
           "at the level's tick %d it saw %016" PRIx64 "\n",
           puppet->ticks, mirror->slot + 1, feet.x, feet.y, client->tallies.corrections,
           client->tallies.claims, link_bytes_received(joining->link), mirror->heard_tick,
           tableau_hash(mirror_latest(mirror), &mirror->schema));
}

static void warn_of_connection(App *app, const Client *client) {
    warn(&app->problems, NO_LOCATION, "just now, %s", client_complaint(client).text);
    app_report(app);
}

static Status play_headless(Puppet *puppet, Joining *joining) {
    Client *client = joining->client;
    while (client->state <= CLIENT_PLAYING && !has_settled(puppet, client)) {
        bool was_poor = client->quality.is_poor;
        client_listen(client, window_seconds());
        if (client->quality.is_poor && !was_poor) warn_of_connection(puppet->app, client);
        for (; client_is_due(client); puppet->ticks++)
            client_tick(client, next_input(puppet, client->mirror));
        client_speak(client);
        link_wait(joining->link, POLL_SECONDS);
    }
    print_summary(puppet, joining);
    joining_report(joining);
    /* The server may end the game before the client has given up. */
    bool was_cut_short = client->quality.is_poor && client->state != CLIENT_FAILED;
    if (was_cut_short)
        fail(&puppet->app->problems, NO_LOCATION, "%s", client_complaint(client).text);
    return client->state == CLIENT_FAILED || was_cut_short || puppet->failures ? STATUS_CHECK_FAILED
                                                                               : STATUS_OK;
}

static Status run(App *app) {
    const char *code = app_option(app, "code"), *input = app_option(app, "input");
    bool is_headless = app_option(app, "headless");
    if (!code || (input && !is_headless)) {
        fail(&app->problems, NO_LOCATION, "%s",
             code ? "--input needs --headless" : "join needs --code CODE");
        return STATUS_BAD_INPUT;
    }
    if (!is_headless) {
        Shell *shell = shell_new(app);
        return party_run(shell, shell_open(shell) && party_join(shell, app->operands[0], code));
    }
    Puppet puppet = {app};
    Joining joining = {0};
    bool is_ready = (!input || read_script(&puppet, input)) &&
                    joining_open(&joining, app, app->operands[0], code, NULL);
    Status status = is_ready ? play_headless(&puppet, &joining) : STATUS_BAD_INPUT;
    app_report(app);
    joining_close(&joining);
    arena_free(&puppet.arena);
    return status;
}

const CliCommand JOIN_COMMAND = {
    .name = "join",
    .operands = "ADDRESS:PORT --code CODE ",
    .help = "Join someone's game.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"code", "CODE", "the code that the host shows", 0},
                {"level", "PATH",
                 "a level, or a folder of them, that is not in the assets; may be repeated", 0},
                {"headless", NULL, "with no window", 0},
                {"input", "FILE.replay", "then, play this file's input and leave", 0}},
    .run = run,
};
