/* Online play: what the module adds to the program. docs/network.md is its manual.
 *
 *   transport/   encrypted UDP connections, for those who have the join code
 *   protocol/    the messages that a server and its clients exchange
 *   server/      runs the game, and has the last word on what happened
 *   client/      predicts the local player, and interpolates the other characters
 *   app/         the `host`, `serve` and `join` commands, the menu and the screen
 *
 * Only app/ prints, reads a clock or keeps globals. The rest is given the time by its caller, so
 * that tests can run it on a fake clock. */
#include "app/module.h"
#include "online/app/online.h"

static void add_menu_items(const Shell *shell, Menu *menu) {
    menu_add(menu, (MenuItem){N_("Online"), .opens = &ONLINE_SCREEN});
}

const Module ONLINE_MODULE = {
    .commands = (const CliCommand *const[]){&HOST_COMMAND, &SERVE_COMMAND, &JOIN_COMMAND, NULL},
    .add_menu_items = add_menu_items,
};
