/* Picks the command, parses its arguments, and runs it. */
#include <getopt.h>
#include <string.h>

#include "app/languages.h"
#include "app/module.h"
#include "cli/commands.h"
#include "content/worlds/map_loader.h"
#include "core/os.h"
#include "devtools/hooks.h"
#include "physics/physics.h"
#include "physics/rigid/probe.h"
#include "platform/terminal.h"
#include "rollick.h"
#include "saves/settings.h"

typedef LIST(CliCommand) Commands;

static void add_command(Commands *commands, Arena *arena, const App *app, const CliCommand *added) {
    CliCommand *command = LIST_PUSH(arena, commands);
    *command = *added;
    int count = 0;
    while (command->options[count].name) count++;
    for (EACH_MODULE(app, module))
        for (const ModuleOption *each = (*module)->options; each && each->command; each++)
            if (text_is(each->command, command->name) && count + 1 < MAX_COMMAND_OPTIONS)
                command->options[count++] = each->option;
}

/* Lists the commands in the order that --help shows them. The first is the default. */
static Commands list_commands(const App *app, Arena *arena) {
    Commands commands = {0};
    add_command(&commands, arena, app, &PLAY_COMMAND);
    add_command(&commands, arena, app, &REPLAY_COMMAND);
    for (EACH_MODULE(app, module))
        for (const CliCommand *const *each = (*module)->commands; each && *each; each++)
            add_command(&commands, arena, app, *each);
    if (app->game_app->measure_moves) add_command(&commands, arena, app, &MEASURE_COMMAND);
    add_command(&commands, arena, app, &CHECK_COMMAND);
    add_command(&commands, arena, app, &RENDER_COMMAND);
    add_command(&commands, arena, app, &STRINGS_COMMAND);
    add_command(&commands, arena, app, &TILED_PROJECT_COMMAND);
    add_command(&commands, arena, app, &LDTK_PROJECT_COMMAND);
    return commands;
}

enum { ASSETS, TUNING, SET, USER_DIR, LANGUAGE, HELP, VERSION, COMMON_COUNT };

static const CliOption COMMON[] = {
    [ASSETS] = {"assets", "DIR", "the assets folder", 0},
    [TUNING] = {"tuning", "FILE", "a tuning file to read over the one in the assets", 0},
    [SET] = {"set", "SECTION.KEY=VALUE",
             "one tuning value; may be repeated, and wins over every file", 0},
    [USER_DIR] = {"user-dir", "DIR", "the folder for saves and settings", 0},
    [LANGUAGE] = {"language", "CODE", "the language of the game's texts, such as en or fr", 0},
    [HELP] = {"help", NULL, "show this help", 'h'},
    [VERSION] = {"version", NULL, "show the version", 0},
};

/* getopt_long returns FIRST_CODE plus the option's index, counting the common options first and
 * then the command's. */
enum { FIRST_CODE = 256, MAX_OPTIONS = COMMON_COUNT + MAX_COMMAND_OPTIONS };

static const CliOption *option_at(const CliCommand *command, int index) {
    if (index < COMMON_COUNT) return &COMMON[index];
    return index < MAX_OPTIONS && command->options[index - COMMON_COUNT].name
               ? &command->options[index - COMMON_COUNT]
               : NULL;
}

/* `commands` is NULL for the help of one command. */
static void print_help(const CliCommand *command, const Commands *commands) {
    printf("usage: " GAME_NAME " %s %s[OPTIONS]\n%s\n\n", commands ? "[play]" : command->name,
           command->operands, command->help);
    for (int i = 0; option_at(command, i); i++) {
        const CliOption *option = option_at(command, i);
        ShortText letter =
            option->letter ? text_format("-%c,", option->letter) : text_format("%s", "");
        printf("  %3s --%-22s %s\n", letter.text,
               text_format("%s %s", option->name, option->argument ? option->argument : "").text,
               option->help);
    }
    if (!commands) return;
    printf("\nCommands, each with its own --help:\n");
    for (int i = 0; i < commands->count; i++)
        printf("  %-14s %s\n", commands->items[i].name, commands->items[i].help);
}

static const CliCommand *command_named(const Commands *commands, const char *name) {
    for (int i = 0; i < commands->count; i++)
        if (strcmp(commands->items[i].name, name) == 0) return &commands->items[i];
    return NULL;
}

/* Takes the command's name out of the arguments. Common options, each with a value, may come first.
 */
static const CliCommand *take_command(const Commands *commands, int *count, char **values) {
    int at = 1;
    while (at < *count && text_starts_with(values[at], "--")) at += strchr(values[at], '=') ? 1 : 2;
    const CliCommand *command = at < *count ? command_named(commands, values[at]) : NULL;
    if (command) memmove(&values[at], &values[at + 1], (size_t)((*count)-- - at) * sizeof *values);
    return command;
}

static int index_of_code(const CliCommand *command, int code) {
    for (int i = 0; option_at(command, i); i++)
        if (code == FIRST_CODE + i || code == option_at(command, i)->letter) return i;
    return -1;
}

static bool parse_options(App *app, const char *common[COMMON_COUNT], int count, char **values) {
    struct option table[MAX_OPTIONS + 1] = {0};
    ShortText letters = {""};
    for (int i = 0; option_at(app->command, i); i++) {
        const CliOption *option = option_at(app->command, i);
        table[i] = (struct option){option->name, option->argument ? required_argument : no_argument,
                                   NULL, FIRST_CODE + i};
        if (option->letter)
            letters =
                text_format("%s%c%s", letters.text, option->letter, option->argument ? ":" : "");
    }
    bool are_known = true;
    for (int code; (code = getopt_long(count, values, letters.text, table, NULL)) != -1;) {
        int index = index_of_code(app->command, code);
        const char *value = optarg ? optarg : "";
        if (index < 0) are_known = false;
        else if (index == SET) app->assignments[app->assignment_count++] = optarg;
        else if (index < COMMON_COUNT) common[index] = value;
        else
            app->given[app->given_count++] =
                (GivenOption){option_at(app->command, index)->name, value};
    }
    app->operands = values + optind;
    app->operand_count = count - optind;
    return are_known;
}

/* With no command, a word that is no file is more likely a mistyped command than a level. */
static bool check_operands(App *app, const Commands *commands, bool is_named) {
    const CliCommand *command = app->command;
    const char *first = app->operand_count ? app->operands[0] : ".";
    if (!is_named && !strchr(first, '.') && !os_is_file(first)) {
        NameSuggestion nearest = suggestion_for(first);
        for (int i = 0; i < commands->count; i++)
            suggestion_consider(&nearest, commands->items[i].name);
        return fail(&app->problems, NO_LOCATION, "unknown command '%s'%s", first,
                    suggestion_hint(&nearest).text);
    }
    return (app->operand_count >= command->least_operands &&
            app->operand_count <= command->most_operands) ||
           fail(&app->problems, NO_LOCATION, "usage: " GAME_NAME " %s %s[OPTIONS]", command->name,
                command->operands);
}

/* The path that this option writes to, or NULL if it is not an output. An output is an option whose
 * argument in the help begins with OUT, such as OUT.png. */
static const char *output_of(const App *app, const GivenOption *given) {
    for (const CliOption *option = app->command->options; option->name; option++)
        if (option->name == given->name && option->argument &&
            text_starts_with(option->argument, "OUT"))
            return given->value;
    return NULL;
}

/* Whether two paths name the same file. Neither file need exist yet. */
static bool is_same_output(const char *one, const char *other) {
    return os_is_same_name(path_name(one), path_name(other)) &&
           strcmp(os_real_path(path_beside(one, ".").text).text,
                  os_real_path(path_beside(other, ".").text).text) == 0;
}

static bool check_outputs(App *app) {
    for (const GivenOption *one = app->given; one < app->given + app->given_count; one++) {
        for (const GivenOption *other = app->given; other < one; other++) {
            const char *path = output_of(app, one), *other_path = output_of(app, other);
            if (one->name != other->name && path && other_path && is_same_output(path, other_path))
                return fail(&app->problems, location_in(path, 0),
                            "both --%s and --%s would write this file", other->name, one->name);
        }
    }
    return true;
}

/* The build tested Chipmunk's rounding, but the system may since have loaded another copy of the
 * library. */
static bool check_chipmunk(App *app) {
    os_run_silenced(physics_warm_up);
    const char *fault = probe_chipmunk();
    return !fault || fail(&app->problems, NO_LOCATION,
                          "the Chipmunk library in use %s; run './dev build' to build the game "
                          "with its own copy, and check that LD_PRELOAD names no other",
                          fault);
}

static Status run(App *app, const Commands *commands, int count, char **values) {
    const char *common[COMMON_COUNT] = {0};
    const CliCommand *named = take_command(commands, &count, values);
    app->command = named ? named : commands->items;
    bool is_parsed = parse_options(app, common, count, values);
    if (app->command->begin && !common[HELP] && !common[VERSION] && !app->command->begin(app))
        return STATUS_BAD_INPUT;
    if (!is_parsed) {
        fail(&app->problems, NO_LOCATION, "'" GAME_NAME " %s --help' lists the options",
             app->command->name);
        return STATUS_BAD_INPUT;
    }
    if (common[HELP]) print_help(app->command, named ? NULL : commands);
    else if (common[VERSION]) puts(GAME_NAME " " GAME_VERSION);
    if (common[HELP] || common[VERSION]) return STATUS_OK;

    if (!check_operands(app, commands, named) || !check_outputs(app) ||
        !app_find_assets(app, common[ASSETS]) ||
        (common[LANGUAGE] && !language_read_option(app, common[LANGUAGE])))
        return STATUS_BAD_INPUT;
    if (!game_check_limits(app->game, &app->problems) ||
        !settings_check_fields(app->game_app->settings, &app->problems))
        return STATUS_BAD_INPUT;
    app->user_folder = common[USER_DIR];
    app->tuning_file = common[TUNING];
    if (!app_read_tuning(app) && !app->command->tolerates_bad_tuning) return STATUS_BAD_INPUT;
    return check_chipmunk(app) ? app->command->run(app) : STATUS_BAD_INPUT;
}

int rollick_main(const GameApp *game_app, int argc, char **argv) {
    bool has_reader = terminal_open();
    Arena arena = {0};
    App app = {game_app,
               game_app->game,
               DEV_TOOLS,
               .given = ARENA_NEW(&arena, GivenOption, argc),
               .assignments = ARENA_NEW(&arena, char *, argc),
               .open_world = ARENA_NEW(&arena, OpenWorld, 1),
               .follows_system_language = true};
    app.arguments = memcpy(ARENA_NEW(&arena, char *, argc + 1), argv, (size_t)argc * sizeof *argv);
    Commands commands = list_commands(&app, &arena);
    Status status = run(&app, &commands, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail(&app.problems, NO_LOCATION, "cannot write to standard output");
        status = STATUS_BAD_INPUT;
    }
    if (!has_reader && app.problems.errors)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, GAME_TITLE, app_first_error(&app).text,
                                 NULL);
    app_report(&app);
    open_world_close(app.open_world);
    arena_free(&arena);
    return (int)status;
}
