#include "app/languages.h"

#include <SDL.h>
#include <string.h>

static void add_language(Languages *languages, const char *path, Problems *problems) {
    Path code = path_stem(path);
    if (text_is(code.text, SOURCE_LANGUAGE)) return;
    if (strlen(code.text) >= LANGUAGE_CODE_BYTES)
        fail(problems, location_in(path, 0), "a language's code may have at most %d letters",
             LANGUAGE_CODE_BYTES - 1);
    else if (languages->count == MAX_LANGUAGES)
        fail(problems, location_in(path, 0), "a game may have at most %d languages", MAX_LANGUAGES);
    else memcpy(languages->codes[languages->count++].text, code.text, strlen(code.text));
}

Languages languages_list(const App *app, Problems *problems) {
    Languages languages = {1, {{SOURCE_LANGUAGE}}};
    Arena arena = {0};
    Path folder = path_join(app->assets.text, LANGUAGES_FOLDER);
    FileNames names = os_list_folder(&arena, folder.text);
    for (int i = 0; i < names.count; i++) {
        const char *ending = strrchr(names.items[i], '.');
        if (ending && strcmp(ending, PO_ENDING) == 0)
            add_language(&languages, path_join(folder.text, names.items[i]).text, problems);
    }
    arena_free(&arena);
    return languages;
}

static ShortText with_underscores(const char *code) {
    ShortText text = text_format("%s", code);
    for (char *dash = text.text; (dash = strchr(dash, '-'));) *dash = '_';
    return text;
}

static ShortText without_country(const char *code) {
    return text_format("%.*s", (int)strcspn(code, "_-"), code);
}

int languages_find(const Languages *languages, const char *code) {
    int best = -1;
    for (int i = 0; i < languages->count; i++) {
        const char *own = languages->codes[i].text;
        if (text_is(with_underscores(own).text, with_underscores(code).text)) return i;
        if (text_is(own, without_country(code).text) ||
            (best < 0 && text_is(without_country(own).text, without_country(code).text)))
            best = i;
    }
    return best;
}

int languages_find_preferred(const Languages *languages) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int found = -1;
    for (const SDL_Locale *each = locales; each && each->language && found < 0; each++)
        found = languages_find(
            languages,
            text_format("%s_%s", each->language, each->country ? each->country : "").text);
    SDL_free(locales);
    return greater_int(found, 0);
}

Path language_path(const App *app, const char *code) {
    return path_join(app->assets.text, text_format(LANGUAGES_FOLDER "/%s" PO_ENDING, code).text);
}

Catalog language_load(const App *app, const char *code, Problems *problems) {
    Catalog catalog = {0};
    Path path = language_path(app, code);
    if (!text_is(code, SOURCE_LANGUAGE) || os_is_file(path.text))
        catalog_load(&catalog, path.text, problems);
    return catalog;
}

bool language_read_option(App *app, const char *code) {
    Languages languages = languages_list(app, &app->problems);
    int found = languages_find(&languages, code);
    if (found >= 0) {
        memcpy(app->language, languages.codes[found].text, sizeof app->language);
        return true;
    }
    ShortText known = {""};
    for (int i = 0; i < languages.count; i++) text_add_item(&known, languages.codes[i].text);
    return fail(&app->problems, location_in("--language", 0),
                "the assets have no " LANGUAGES_FOLDER "/%s" PO_ENDING "; the languages are %s",
                code, known.text);
}
