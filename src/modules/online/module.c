/* What online play adds to the program. */
#include "app/module.h"
#include "online/app/online.h"

static void add_menu_items(const Shell *shell, Menu *menu) {
    menu_add(menu, (MenuItem){"Online", .opens = &ONLINE_SCREEN});
}

const Module ONLINE_MODULE = {
    .commands = (const CliCommand *const[]){&HOST_COMMAND, &SERVE_COMMAND, &JOIN_COMMAND, NULL},
    .add_menu_items = add_menu_items,
};
