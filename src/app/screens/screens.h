/* What the screens share. */
#pragma once

#include "app/shell.h"

#define SCREEN_CENTRE vec(SCREEN_WIDTH / 2.0, SCREEN_HEIGHT / 2.0)

/* Backdrops: the title's picture, and the level as it stands. */
void title_draw_scene(Shell *shell);
void play_draw_level(Shell *shell);
void play_draw_dimmed(Shell *shell);

/* Actions that several menus have. */
void menu_go_back(Shell *shell, int number, int way);
void menu_quit(Shell *shell, int number, int way);
void levels_start(Shell *shell, int level, int way);
void levels_open(Shell *shell, int number, int way);
void settings_open(Shell *shell, int number, int way);
void play_restart(Shell *shell, int number, int way);

/* For a mode's own pause screen. `own` is its second item, unless that is zeroed. */
void pause_fill_menu(const Shell *shell, Menu *menu, MenuItem own);
void pause_resume(Shell *shell);

/* The first level of the campaign that has not been finished, or its length. */
int levels_first_unfinished(const Shell *shell);

/* For the controls screen too. */
void settings_draw_backdrop(Shell *shell);
void settings_keep(Shell *shell);
