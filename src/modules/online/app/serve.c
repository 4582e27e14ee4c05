/* The `serve` and `host` commands. */
#include <signal.h>

#include "online/app/online.h"

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) { is_interrupted = 1; }

static bool serve_until(Hosting *hosting, int ticks) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    while (!is_interrupted && hosting->server->ticks < ticks) {
        link_wait(hosting->link, server_time_to_spare(hosting->server, window_seconds()));
        if (!hosting_update(hosting, ticks - hosting->server->ticks)) return false;
        app_report(hosting->app);
    }
    return true;
}

static Status serve(App *app) {
    HostOptions options;
    int ticks = MAX_TICKS - 1;
    if (!hosting_read_options(app, &options) || !app_read_count(app, "ticks", 0, ticks, &ticks))
        return STATUS_BAD_INPUT;
    options.starts_over = true;
    Hosting hosting;
    bool has_served = hosting_open(&hosting, app, &options) && serve_until(&hosting, ticks);
    return hosting_close(&hosting) && has_served ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand SERVE_COMMAND = {
    .name = "serve",
    .operands = "[LEVEL] ",
    .help = "Run a game for others to join, with no window.",
    .most_operands = 1,
    .options = {HOST_OPTIONS, {"ticks", "N", "stop after this many", 0}},
    .run = serve,
};

static Status host(App *app) {
    HostOptions options;
    if (!hosting_read_options(app, &options)) return STATUS_BAD_INPUT;
    Shell *shell = shell_new(app);
    return online_session_run(shell, shell_open(shell) && online_session_host(shell, &options));
}

const CliCommand HOST_COMMAND = {
    .name = "host",
    .operands = "[LEVEL] ",
    .help = "Play in a window, and let others join.",
    .most_operands = 1,
    .options = {HOST_OPTIONS},
    .run = host,
};
