/* The game's languages: English, and one for each file CODE.po in assets/languages/. */
#pragma once

#include "app/app.h"
#include "content/languages/catalog.h"

/* The language of the strings in the engine's source. It needs no .po file. */
#define SOURCE_LANGUAGE "en"

typedef struct LanguageCode {
    char text[LANGUAGE_CODE_BYTES];
} LanguageCode;

typedef struct Languages {
    int count;
    LanguageCode codes[MAX_LANGUAGES]; /* SOURCE_LANGUAGE, and then the others in order */
} Languages;

/* Lists the languages in the assets, and reports a file that is past a limit. */
Languages languages_list(const App *app, Problems *problems);

/* The index of the language that best suits a code such as "fr", "pt_BR" or "pt-BR", or -1. If no
 * language has the whole code, one for no country, or else for another country, will do. */
int languages_find(const Languages *languages, const char *code);

/* The index of the first of the system's preferred languages that the game has, or else 0. */
int languages_find_preferred(const Languages *languages);

/* The path of a language's .po file. */
Path language_path(const App *app, const char *code);

/* Reads a language's translations. After an error the catalog has those that could be read. */
Catalog language_load(const App *app, const char *code, Problems *problems);

/* Sets app->language from the value of --language. Returns false after reporting an unknown one. */
bool language_read_option(App *app, const char *code);
