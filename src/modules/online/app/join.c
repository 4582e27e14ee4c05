/* The `join` command. With --headless, a replay file gives the input. */
#include <inttypes.h>

#include "online/app/online.h"
#include "replay/checks/expect.h"

/* How long a headless client stays after its input ends, so that the server can receive all of
 * the input and answer. */
static const double SETTLING_SECONDS = 1.5;
static const double POLL_SECONDS = 0.004;

/* One line of the input file: some ticks of input, or an `expect`. */
typedef struct ScriptedStep {
    ScriptLine line;
    FileLocation location;
} ScriptedStep;

/* Plays an input file in place of a person. */
typedef struct ScriptedClient {
    App *app;
    Arena arena;
    LIST(ScriptedStep) steps;
    bool has_script;
    int next, ticks_done; /* the current step, and how many of its ticks have been played */
    int ticks, idle_ticks, failures;
} ScriptedClient;

static void keep_line(ScriptedClient *scripted, const ScriptLine *line, FileLocation location) {
    if (line->kind != LINE_TICKS && line->kind != LINE_EXPECT) {
        if (line->kind != LINE_LEVEL && !script_is_generated(line))
            warn_once(&scripted->app->problems, location,
                      "only ticks and expectations count online; other lines are skipped");
        return;
    }
    ScriptedStep *step = LIST_PUSH(&scripted->arena, &scripted->steps);
    *step = (ScriptedStep){*line, location};
    if (line->kind != LINE_EXPECT) return;
    step->line.name = arena_text(&scripted->arena, line->name);
    step->line.value = arena_text(&scripted->arena, line->value);
}

static bool read_script(ScriptedClient *scripted, const char *path) {
    Problems *problems = &scripted->app->problems;
    FILE *file = os_open(path, NO_LOCATION, problems);
    if (!file) return false;
    int errors = problems->errors;
    Lines lines = lines_from(file, path, problems);
    char *text = lines_next(&lines), nothing[] = "";
    scripted->has_script =
        !lines.failed && script_check_header(text ? text : nothing, lines.location, problems);
    for (ScriptLine line; scripted->has_script && (text = lines_next(&lines));)
        if (script_parse(scripted->app->game, text, &line, lines.location, problems))
            keep_line(scripted, &line, lines.location);
    fclose(file);
    return problems->errors == errors;
}

/* Checks an `expect` line against the predicted world. `player.` means this client's own player,
 * whichever slot it has. */
static void expect(ScriptedClient *scripted, const ClientWorld *client_world, ScriptedStep step) {
    ShortText own = text_format(
        "player%d.%s", client_world->slot + 1,
        text_starts_with(step.line.name, "player.") ? step.line.name + sizeof "player" : "");
    if (text_starts_with(step.line.name, "player.")) step.line.name = own.text;
    scripted->failures += expect_check(&step.line, client_world->prediction, scripted->ticks,
                                       step.location, &scripted->app->problems) != EXPECT_HELD;
}

static Input next_input(ScriptedClient *scripted, const ClientWorld *client_world) {
    for (; scripted->next < scripted->steps.count; scripted->next++, scripted->ticks_done = 0) {
        const ScriptedStep *step = &scripted->steps.items[scripted->next];
        if (step->line.kind == LINE_EXPECT) expect(scripted, client_world, *step);
        else if (scripted->ticks_done++ < step->line.count) return step->line.inputs[0];
    }
    scripted->idle_ticks++;
    return (Input){0};
}

/* Whether the script is over and the client may leave. On a poor connection the client stays
 * until the connection recovers or is given up, so that the exit status can say which. */
static bool has_settled(const ScriptedClient *scripted, const Client *client) {
    return scripted->has_script && client->world && !client->quality.is_poor &&
           scripted->idle_ticks > clock_ticks(world_clock(client->world->view), SETTLING_SECONDS);
}

static void print_summary(const ScriptedClient *scripted, const Joining *joining) {
    const Client *client = joining->client;
    const ClientWorld *client_world = client->world;
    if (!client_view(client)) return;
    Vec2 feet = client_world->prediction->entities[client_world->slot].body.position;
    printf("played %d ticks as player %d, at %.3f, %.3f: %d corrections, %d hits claimed, %.0f "
           "bytes received; "
           "at the level's tick %d it saw %016" PRIx64 "\n",
           scripted->ticks, client_world->slot + 1, feet.x, feet.y, client->stats.corrections,
           client->stats.claims, link_bytes_received(joining->link), client_world->snapshot_tick,
           net_snapshot_hash(client_world_latest(client_world), &client_world->schema));
}

static void warn_of_connection(App *app, const Client *client) {
    warn(&app->problems, NO_LOCATION, "just now, %s", client_describe_problem(client).text);
    app_report(app);
}

static Status play_headless(ScriptedClient *scripted, Joining *joining) {
    Client *client = joining->client;
    while (client->state <= CLIENT_PLAYING && !has_settled(scripted, client)) {
        bool was_poor = client->quality.is_poor;
        client_receive(client, window_seconds());
        if (client->quality.is_poor && !was_poor) warn_of_connection(scripted->app, client);
        for (; client_is_due(client); scripted->ticks++)
            client_tick(client, next_input(scripted, client->world));
        client_send(client);
        link_wait(joining->link, POLL_SECONDS);
    }
    print_summary(scripted, joining);
    joining_report(joining);
    /* The server may end the game before the client has given up. */
    bool was_cut_short = client->quality.is_poor && client->state != CLIENT_FAILED;
    if (was_cut_short)
        fail(&scripted->app->problems, NO_LOCATION, "%s", client_describe_problem(client).text);
    return client->state == CLIENT_FAILED || was_cut_short || scripted->failures
               ? STATUS_CHECK_FAILED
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
        return online_session_run(shell, shell_open(shell) &&
                                             online_session_join(shell, app->operands[0], code));
    }
    ScriptedClient scripted = {app};
    Joining joining = {0};
    bool is_ready = (!input || read_script(&scripted, input)) &&
                    joining_open(&joining, app, app->operands[0], code, NULL);
    Status status = is_ready ? play_headless(&scripted, &joining) : STATUS_BAD_INPUT;
    app_report(app);
    joining_close(&joining);
    arena_free(&scripted.arena);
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
