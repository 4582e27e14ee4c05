/* Connects the server and the client to the program's command line and window.
 *
 *   hosting.c         runs a server, loads its levels and writes its recording
 *   joining.c         runs a client, and finds the levels that the server names
 *   serve.c, join.c   the `serve`, `host` and `join` commands
 *   session.c         the screen on which an online game is played
 *   menu.c            the menu for hosting or joining */
#pragma once

#include "online/client/client.h"
#include "online/server/server.h"
#include "online/transport/own_addresses.h"
#include "shell/shell.h"

enum { MOST_ADDRESSES_SHOWN = 3 }; /* of the host's own */

extern const CliCommand HOST_COMMAND, SERVE_COMMAND, JOIN_COMMAND;

/* ---- hosting.c ---- */

typedef struct HostOptions {
    Path level;
    const char *address, *code, *recording; /* each may be NULL */
    int port;
    int slot;         /* the saved game to go on with, from 1, in place of `level`; 0 for none */
    bool starts_over; /* whether the first level follows the last; otherwise the game ends */
} HostOptions;

/* A running server and what it needs. A zeroed Hosting is closed. */
typedef struct Hosting {
    App *app;
    HostOptions options;
    ShortText code;
    Link *link;
    Recording recording;
    Server *server;
    SaveSlots *slots;
    int misfits; /* how many warnings the saved game gave; see save_fit */
    bool is_finished;
} Hosting;

// clang-format off
#define HOST_OPTIONS \
    {"bind", "ADDRESS", "listen only on this address", 0}, \
    {"port", "N", "the UDP port; by default 7450, and 0 for any that is free", 0}, \
    {"code", "CODE", "the join code; by default a random one", 0}, \
    {"slot", "N", "go on with this saved game, from 1 to 3", 0}, \
    {"record", "FILE", "write a replay of the match", 0}
// clang-format on

/* Reads the level and HOST_OPTIONS from the command line. Returns false after an error. */
bool hosting_read_options(App *app, HostOptions *options);

/* Returns whether `code` can be a join code, and reports an error if it cannot. */
bool hosting_check_code(App *app, const char *code);

/* Starts a server on the options' level or saved game. Its save points save in `slots`. Call
 * hosting_close even if this returns false. */
bool hosting_open(Hosting *hosting, SaveSlots *slots, const HostOptions *options);

/* Disconnects everyone and frees the server. Returns false if the recording could not be
 * finished. */
bool hosting_close(Hosting *hosting);

/* Runs the ticks that are due, up to `most_ticks`, and starts the next level when one is over.
 * Returns false if that level cannot be started. */
bool hosting_update(Hosting *hosting, int most_ticks);

/* ---- joining.c ---- */

/* A running client and what it needs. A zeroed Joining is closed. The client keeps a pointer to
 * this struct, so do not move it while it is open. */
typedef struct Joining {
    App *app;
    const Hosting *host; /* the server, if this program runs it too; else NULL */
    Link *link;
    Client *client;
} Joining;

/* Starts connecting to `where`, which is ADDRESS or ADDRESS:PORT. Call joining_close even if
 * this returns false. */
bool joining_open(Joining *joining, App *app, const char *where, const char *code,
                  const Hosting *host);

/* Disconnects and frees the client. */
void joining_close(Joining *joining);

/* Moves the client's errors to the app's list of problems, where the user sees them. */
void joining_report(Joining *joining);

/* ---- session.c ---- */

/* Starts a server, joins it, and pushes the session's screen. After an error it returns false,
 * and leaves the screens as they were. */
bool online_session_host(Shell *shell, const HostOptions *options);

/* Like online_session_host, but joins someone else's server at ADDRESS or ADDRESS:PORT. */
bool online_session_join(Shell *shell, const char *where, const char *code);

/* Runs the window for the `host` or `join` command, frees the shell, and returns the exit
 * status. `has_begun` is the result of online_session_host or online_session_join. */
Status online_session_run(Shell *shell, bool has_begun);

/* ---- menu.c ---- */

/* What has been chosen and typed in the menu. */
typedef struct OnlineMenu {
    int choice; /* of a saved game or a level to host */
    ShortText address, code;
    ShortText own_addresses; /* of this machine */
} OnlineMenu;

extern const Screen ONLINE_SCREEN;
