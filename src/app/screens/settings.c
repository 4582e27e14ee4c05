/* A row for each field of the options. Every change is saved at once. */
#include "app/screens/screens.h"

void settings_open(Shell *shell, int number, int way) {
    shell->settings_came_from = shell->screen;
    shell_go(shell, &SETTINGS_SCREEN);
}

static bool is_in_a_level(const Shell *shell) { return shell->settings_came_from != &TITLE_SCREEN; }

void settings_draw_backdrop(Shell *shell) {
    if (is_in_a_level(shell)) play_draw_dimmed(shell);
    else title_draw_scene(shell);
}

void settings_keep(Shell *shell) {
    shell_apply_settings(shell);
    settings_save(&shell->settings, &shell->app->problems);
}

/* Choosing a number steps it up, and round from the top. */
static void change(Shell *shell, int index, int way) {
    const Field *field = &OPTION_FIELDS[index];
    void *value = (char *)&shell->settings.options + field->offset;
    bool was_invulnerable = shell->settings.options.invulnerable;
    if (field->type == FIELD_BOOL) {
        *(bool *)value = !*(bool *)value;
    } else {
        double next = *(int *)value + (way ? way : 1) * field->precision;
        *(int *)value =
            (int)(!way && next > field->max ? field->min : clamp(next, field->min, field->max));
    }
    settings_keep(shell);
    if (is_in_a_level(shell) && shell->settings.options.invulnerable != was_invulnerable)
        workbench_retune(shell);
}

static void back(Shell *shell) { shell_go(shell, shell->settings_came_from); }
static void open_controls(Shell *shell, int number, int way) {
    shell->column = shell->window.devices.last_pad ? BIND_PAD : BIND_KEY;
    shell_go(shell, &CONTROLS_SCREEN);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->title = "Settings";
    menu->footer = "";
    menu->width = 220;
    menu_add(menu, (MenuItem){"Controls", .act = open_controls});
    for (FieldWalk walk = field_walk(OPTION_FIELDS); field_next(&walk);) {
        const Field *field = walk.leaf.field;
        double number = field_number(&walk.leaf, &shell->settings.options);
        Words value = field->type == FIELD_BOOL ? words(number != 0 ? "On" : "Off")
                                                : words("%g%s", number, field->unit);
        if (shell->choice == menu->items.count && text_starts_with(field->name, "assist."))
            menu->footer = "With an assist, times are not kept";
        menu_add(menu, (MenuItem){field->meaning, menu_text(menu, value), .act = change,
                                  .number = walk.leaf.index, .has_steps = true});
    }
    menu_add(menu, (MenuItem){"Back", .act = menu_go_back});
}

const Screen SETTINGS_SCREEN = {"settings", .draw = settings_draw_backdrop, .fill_menu = fill_menu,
                                .back = back};
