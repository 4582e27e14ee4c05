#include "devtools/rebuild.h"

#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "config.h"
#include "core/os.h"

extern char **environ; /* not every unistd.h declares it */

/* Editors' swap and backup files do not count. */
static void add_stamp(void *sum, const char *path) {
    if (text_ends_with(path, ".c") || text_ends_with(path, ".h") || text_ends_with(path, ".build"))
        *(uint64_t *)sum += os_stamp(path);
}

static uint64_t stamp_of(const Rebuild *rebuild) {
    uint64_t sum = 0;
    Problems ignored = {0};
    os_each_file(rebuild->sources.text, add_stamp, &sum, &ignored);
    problems_clear(&ignored);
    return sum;
}

Rebuild rebuild_new(const char *sources, const char *build_folder) {
    if (!build_folder) return (Rebuild){0};
    Rebuild rebuild = {path_join("", sources), path_join("", build_folder),
                       path_join(build_folder, GAME_NAME)};
    rebuild.stamp = stamp_of(&rebuild);
    return rebuild;
}

static void begin_step(Rebuild *rebuild, RebuildPhase phase, char *const arguments[]) {
    posix_spawn_file_actions_t actions;
    pid_t process = 0;
    int error = -1;
    rebuild->log = tmpfile();
    if (rebuild->log && posix_spawn_file_actions_init(&actions) == 0) {
        posix_spawn_file_actions_adddup2(&actions, fileno(rebuild->log), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, fileno(rebuild->log), STDERR_FILENO);
        error = posix_spawnp(&process, arguments[0], &actions, NULL, arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    rebuild->process = error ? 0 : process;
    rebuild->phase = error ? REBUILD_WATCHING : phase;
    if (!error) return;
    rebuild->error = text_format("cannot run %.300s to build the new code", arguments[0]);
    rebuild_close(rebuild);
}

/* GCC puts names between curly quotes, which the font lacks. */
static void straighten_quotes(char *text) {
    const char *const CURLY[] = {"\xE2\x80\x98", "\xE2\x80\x99"};
    for (int i = 0; i < COUNT_OF(CURLY); i++) {
        for (char *at; (at = strstr(text, CURLY[i]));) {
            const char *rest = at + strlen(CURLY[i]);
            *at = '\'';
            memmove(at + 1, rest, strlen(rest) + 1);
        }
    }
}

/* Prints the whole log, and returns the line that best says what is wrong. */
static ShortText report_failure(FILE *log) {
    ShortText first = {""}, last = {"the build failed"};
    rewind(log);
    for (char line[sizeof first.text]; fgets(line, sizeof line, log);) {
        fputs(line, stderr);
        straighten_quotes(line);
        const char *text = text_trim(line);
        if (text_starts_with(text, "../")) text += strlen("../");
        if (*text) last = text_format("%s", text);
        if (!*first.text && (strstr(text, "error: ") || strstr(text, "ERROR: ") ||
                             strstr(text, "undefined reference")))
            first = last;
    }
    return *first.text ? first : last;
}

static void end_step(Rebuild *rebuild, const App *app, bool has_succeeded) {
    bool was_compiling = rebuild->phase == REBUILD_COMPILING;
    rebuild->error = has_succeeded ? (ShortText){""} : report_failure(rebuild->log);
    rebuild->phase = has_succeeded ? REBUILD_READY : REBUILD_WATCHING;
    rebuild->process = 0;
    rebuild_close(rebuild);
    /* To test the new program, run `tiled-project`: like every command it reads the tuning first,
     * and it is quick and changes nothing. */
    Path assets = app->assets;
    char command[] = "tiled-project", option[] = "--assets";
    if (has_succeeded && was_compiling)
        begin_step(rebuild, REBUILD_TRYING,
                   (char *[]){rebuild->program.text, command, option, assets.text, NULL});
}

void rebuild_update(Rebuild *rebuild, const App *app) {
    if (!*rebuild->build_folder.text) return;
    int status = 0;
    pid_t ended = rebuild->process ? waitpid(rebuild->process, &status, WNOHANG) : 0;
    if (ended) end_step(rebuild, app, ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0);
    if (rebuild->process) return;

    uint64_t stamp = stamp_of(rebuild);
    if (stamp == rebuild->stamp) return;
    rebuild->stamp = stamp;
    char ninja[] = "ninja", option[] = "-C", target[] = GAME_NAME;
    begin_step(rebuild, REBUILD_COMPILING,
               (char *[]){ninja, option, rebuild->build_folder.text, target, NULL});
}

void rebuild_close(Rebuild *rebuild) {
    if (rebuild->process && kill(rebuild->process, SIGTERM) == 0)
        waitpid(rebuild->process, NULL, 0);
    if (rebuild->log) fclose(rebuild->log);
    rebuild->process = 0;
    rebuild->log = NULL;
}
