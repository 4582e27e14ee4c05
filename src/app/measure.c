#include "game/measure.h"

#include "app/app.h"

static void print_table(const Measurements *results) {
    printf("%-24s %12s %12s\n", "", "asked", "measured");
    for (const Measurement *each = results->items; each < results->items + results->count; each++)
        printf("%-24s %12.4f %12.4f  %s\n", each->name, each->asked, each->measured, each->unit);
}

static void print_json(const Measurements *results) {
    puts("{");
    for (int i = 0; i < results->count; i++) {
        const Measurement *each = &results->items[i];
        printf("  \"%s\": {\"asked\": %s, \"measured\": %s}%s\n", each->name,
               text_from_number(each->asked).text, text_from_number(each->measured).text,
               i + 1 < results->count ? "," : "");
    }
    puts("}");
}

static Status run(App *app) {
    Measurements results;
    if (!tuning_check(&app->tuning, &app->problems) ||
        !measure_moves(&app->tuning.values, &results, &app->problems))
        return STATUS_BAD_INPUT;
    if (app_option(app, "json")) print_json(&results);
    else print_table(&results);
    return STATUS_OK;
}

const Subcommand MEASURE_COMMAND = {
    .name = "measure",
    .operands = "",
    .help = "Play each move, and print what was asked beside what was measured.",
    .options = {{"json", NULL, "print one JSON object", 0}},
    .run = run,
};
