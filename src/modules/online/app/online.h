/* Online play in the program.
 *
 *   hosting.c, joining.c   a server with its levels, and a client with its own
 *   serve.c, join.c        the commands
 *   party.c                playing in the window, as a guest or as the host
 *   online_menu.c          getting there from the title */
#pragma once

#include "online/client.h"
#include "online/server.h"
#include "shell/shell.h"

extern const CliCommand HOST_COMMAND, SERVE_COMMAND, JOIN_COMMAND;

/* ---- hosting.c ---- */

typedef struct HostOptions {
    Path level;
    const char *address, *code, *recording; /* each may be NULL */
    int port;
    bool starts_over; /* after the last level; otherwise the game ends */
} HostOptions;

/* Zeroed, it is closed. */
typedef struct Hosting {
    App *app;
    HostOptions options;
    ShortText code;
    Link *link;
    Recording recording;
    Server *server;
    bool is_finished;
} Hosting;

// clang-format off
#define HOST_OPTIONS \
    {"bind", "ADDRESS", "listen only on this address", 0}, \
    {"port", "N", "the UDP port; by default 7450, and 0 for any that is free", 0}, \
    {"code", "CODE", "the join code; by default a random one", 0}, \
    {"record", "FILE", "write a replay of the match", 0}
// clang-format on

bool hosting_read_options(App *app, HostOptions *options);
bool hosting_check_code(App *app, const char *code);

/* Close it even if this fails. Closing gives false if the recording could not be finished. */
bool hosting_open(Hosting *hosting, App *app, const HostOptions *options);
bool hosting_close(Hosting *hosting);

/* False if the next level cannot be started. */
bool hosting_update(Hosting *hosting, int most_ticks);

/* ---- joining.c ---- */

/* Zeroed, it is closed. The client points to it, so it is not to be moved. */
typedef struct Joining {
    App *app;
    const Hosting *host; /* if this program is the server too; else NULL */
    Link *link;
    Client *client;
} Joining;

/* `where` is ADDRESS or ADDRESS:PORT. Close it even if this fails. */
bool joining_open(Joining *joining, App *app, const char *where, const char *code,
                  const Hosting *host);
void joining_close(Joining *joining);

/* Moves what the client has to say to the app's problems. */
void joining_report(Joining *joining);

/* ---- party.c ---- */

/* Each pushes the screen of the online game, or else fails and changes nothing. */
bool party_host(Shell *shell, const HostOptions *options);
bool party_join(Shell *shell, const char *where, const char *code);

/* The rest of the `host` or `join` command. `has_begun` is what one of those gave. */
Status party_run(Shell *shell, bool has_begun);

/* ---- online_menu.c ---- */

/* What has been chosen and typed in the menu. */
typedef struct OnlineMenu {
    int level;
    ShortText address, code;
} OnlineMenu;

extern const Screen ONLINE_SCREEN;
