/* The language of the window, and the translating that screens do themselves. */
#include <string.h>

#include "content/languages/placeholders.h"
#include "shell/shell.h"

/* TRANSLATORS: Not the word for English, but the name of your language, such as "Deutsch". */
static const char OWN_NAME[] = NC_("the name of this language", "English");

const char *language_code(const Shell *shell) {
    return shell->languages.codes[shell->language].text;
}

static void load(Shell *shell) {
    App *app = shell->app;
    renderer_set_catalog(&shell->renderer,
                         language_load(app, language_code(shell), &app->problems));
}

static int find_usual(Shell *shell) {
    const char *setting = shell->settings.options.language;
    int found = languages_find(&shell->languages, setting);
    if (found >= 0) return found;
    if (!text_is(setting, SYSTEM_LANGUAGE))
        warn(&shell->app->problems, location_in(shell->settings.file.path.text, 0),
             "the game has no language '%s', so it follows the system's", setting);
    return shell->app->follows_system_language ? languages_find_preferred(&shell->languages) : 0;
}

void language_open(Shell *shell) {
    App *app = shell->app;
    shell->languages = languages_list(app, &app->problems);
    if (*app->language) { /* app_open_renderer has loaded it */
        shell->language = greater_int(0, languages_find(&shell->languages, app->language));
        return;
    }
    shell->language = find_usual(shell);
    load(shell);
}

static void change(Shell *shell, int number, int step) {
    int count = shell->languages.count;
    shell->language = (shell->language + (step < 0 ? count - 1 : 1)) % count;
    load(shell);
    memcpy(shell->settings.options.language, language_code(shell), LANGUAGE_CODE_BYTES);
    settings_save(&shell->settings, &shell->app->problems);
}

MenuItem language_menu_item(const Shell *shell, const char *label) {
    bool has_name = shell->language == 0 || !text_is(ui_translate(shell, OWN_NAME), "English");
    return (MenuItem){label, has_name ? OWN_NAME : language_code(shell), .act = change,
                      .has_steps = true};
}

/* ---- For screens ---- */

const char *ui_translate(const Shell *shell, const char *text) {
    return renderer_translate(&shell->renderer, text);
}

const char *ui_plural(const Shell *shell, const char *singular, const char *plural, int count) {
    return catalog_translate_plural(&shell->renderer.catalog, singular, plural, count);
}

static bool numbered_value(const void *values, const char *name, ShortText *value) {
    int index = name[0] - '1';
    if (name[1] || index < 0 || index >= MAX_MESSAGE_VALUES) return false;
    *value = text_format("%s", ((const char *const *)values)[index]);
    return true;
}

ShortText ui_format_values(const Shell *shell, const char *text, const char *const *values) {
    Arena arena = {0};
    ShortText filled = text_format(
        "%s", placeholders_fill(&arena, ui_translate(shell, text), numbered_value, values));
    arena_free(&arena);
    return filled;
}
