/* The settings menu: a row for each field of the options. Every change is saved at once. */
#include "shell/screens/controls.h"

/* Choosing a number raises it, and wraps round from the top. */
static void step_value(const FieldLeaf *leaf, Options *options, int step) {
    const Field *field = leaf->field;
    void *value = (char *)options + leaf->offset;
    double least = field->choices ? 0 : field->min, most = field->choices ? -1 : field->max;
    for (int i = 0; field->choices && field->choices[i]; i++) most = i;
    double next =
        field_number(leaf, options) + (step ? step : 1) * (leaf->precision ? leaf->precision : 1);
    next = !step && next > most ? least : clamp(next, least, most);
    if (field->type == FIELD_BOOL) *(bool *)value = !*(bool *)value;
    if (field->type == FIELD_INT) *(int *)value = (int)next;
    if (field->type == FIELD_REAL) *(double *)value = next;
}

static void change(Shell *shell, int index, int step) {
    Tuning before = play_tuning(shell);
    for (FieldWalk walk = field_walk(shell->settings.fields); field_next(&walk);)
        if (walk.leaf.index == index) step_value(&walk.leaf, &shell->settings.options, step);
    shell_apply_settings(shell);
    settings_save(&shell->settings, &shell->app->problems);
    Tuning after = play_tuning(shell);
    if (screens_hold_a_level(shell) && !tuning_is_same(&shell->app->game->tuning, &before, &after))
        play_retune(shell);
}

static ShortText describe(const FieldLeaf *leaf, const Options *options) {
    const Field *field = leaf->field;
    double number = field_number(leaf, options);
    if (field->type == FIELD_BOOL) return text_format("%s", number != 0 ? N_("On") : N_("Off"));
    if (field->choices || field->type == FIELD_TEXT) return field_text(leaf, options);
    return text_format("%g%s", number, field->unit ? field->unit : "");
}

static MenuItem item_of(Menu *menu, const FieldLeaf *leaf, const Options *options) {
    const Field *field = leaf->field;
    bool is_percentage = field->unit && text_is(field->unit, "%") && field->max > 0;
    return (MenuItem){field->meaning ? field->meaning : field->name,
                      menu_text(menu, describe(leaf, options)),
                      .act = change,
                      .number = leaf->index,
                      .has_steps = true,
                      .has_meter = is_percentage,
                      .meter = is_percentage ? field_number(leaf, options) / field->max : 0};
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->title = N_("Settings");
    menu->footer = "";
    menu->width = 220;
    menu_add(menu, (MenuItem){N_("Controls"), .opens = &CONTROLS_SCREEN});
    for (FieldWalk walk = field_walk(shell->settings.fields); field_next(&walk);) {
        const Field *field = walk.leaf.field;
        if (walk.leaf.offset == offsetof(Options, language)) {
            if (shell->languages.count > 1)
                menu_add(menu, language_menu_item(shell, field->meaning));
            continue;
        }
        if (menu_selected(shell) == menu->items.count &&
            text_starts_with(walk.leaf.name, "assist."))
            menu->footer = N_("With an assist, times are not kept");
        menu_add(menu, item_of(menu, &walk.leaf, &shell->settings.options));
    }
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

const Screen SETTINGS_SCREEN = {"settings", .is_overlay = true, .fill_menu = fill_menu,
                                .back = screen_pop};
