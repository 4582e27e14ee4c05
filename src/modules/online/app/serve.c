/* The `serve` and `host` commands. */
#include <signal.h>

#include "online/app/online.h"

static volatile sig_atomic_t is_interrupted;

static void interrupt(int number) { is_interrupted = 1; }

/* A server has nobody to ask which game to replace, so it replaces none. */
static void write_save(Hosting *hosting) {
    if (save_slots_write(hosting->slots)) printf("saved in slot %d\n", hosting->slots->current + 1);
    else
        warn(&hosting->app->problems, location_in(hosting->slots->folder.text, 0),
             "the game was not saved, since every slot is in use; remove one of the save-N.json "
             "files");
    fflush(stdout);
}

static bool serve_until(Hosting *hosting, int ticks) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    while (!is_interrupted && hosting->server->ticks < ticks) {
        link_wait(hosting->link, server_time_to_spare(hosting->server, window_seconds()));
        if (!hosting_update(hosting, ticks - hosting->server->ticks)) return false;
        if (hosting->slots->is_write_due) write_save(hosting);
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
    SaveSlots slots = save_slots_open(app, app_user_folder(app).text);
    bool has_served = hosting_open(&hosting, &slots, &options) && serve_until(&hosting, ticks);
    save_slots_close(&slots);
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
