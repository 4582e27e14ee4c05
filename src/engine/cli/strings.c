/* The `strings` command. `./dev strings` adds the strings of the C files to what it prints. */
#include <string.h>

#include "app/shown_texts.h"
#include "cli/commands.h"
#include "content/languages/po.h"
#include "core/hash.h"
#include "core/hash_map.h"

typedef struct Template {
    const App *app;
    HashMap printed; /* by a text's hash */
} Template;

static void print_entry(void *context, const char *text, const char *what, FileLocation location) {
    Template *template = context;
    if ((*hash_map_at(&template->printed, hash_text(0, text)))++) return;
    printf("\n#. %s\n", what);
    if (location.file) {
        Path assets = os_real_path(template->app->assets.text);
        printf(
            "#: assets/%s:%d\n",
            path_between(path_join(assets.text, "any").text, os_real_path(location.file).text).text,
            location.line);
    }
    fputs("msgid ", stdout);
    po_write_string(stdout, text);
    puts("\nmsgstr \"\"");
}

static Status run(App *app) {
    Template template = {app};
    puts("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"");
    shown_texts_of_game(app, (TextVisitor){print_entry, &template});
    hash_map_free(&template.printed);
    return app->problems.errors ? STATUS_BAD_INPUT : STATUS_OK;
}

const CliCommand STRINGS_COMMAND = {
    .name = "strings",
    .operands = "",
    .help = "Print the texts of the levels, buttons and settings, as a .pot file for translators.",
    .run = run,
};
