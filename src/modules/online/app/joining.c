/* Runs a client for the `join` command and the menu, and finds the levels that its server names. */
#include <string.h>

#include "content/tiled/tiled.h"
#include "online/app/online.h"

typedef struct LevelSearch {
    const char *name;
    Path found;
} LevelSearch;

static void consider(void *context, const char *path) {
    LevelSearch *search = context;
    if (!*search->found.text && strcmp(path_name(path), search->name) == 0)
        search->found = path_join("", path);
}

/* Looks for the server's level among the files that the user has named or installed. The
 * server's `name` is only compared with theirs, so a server cannot make the client open any
 * other file. */
static Level *find_level(void *context, const char *name, Problems *problems) {
    const Joining *joining = context;
    LevelSearch search = {name};
    if (joining->host) consider(&search, joining->host->server->level->path);
    const char *own;
    for (int i = 0; (own = app_nth_option(joining->app, "level", i)); i++) {
        if (os_is_folder(own)) os_each_file(own, consider, &search, problems);
        else consider(&search, own);
    }
    if (!*search.found.text)
        os_each_file(path_join(joining->app->assets.text, "levels").text, consider, &search,
                     problems);
    if (*search.found.text) return tiled_load(search.found.text, NO_LOCATION, problems);
    fail(problems, NO_LOCATION,
         "the server is on the level '%s', which is not among yours; name a copy with --level",
         name);
    return NULL;
}

bool joining_open(Joining *joining, App *app, const char *where, const char *code,
                  const Hosting *host) {
    *joining = (Joining){app, host};
    const char *colon = strrchr(where, ':');
    int port = DEFAULT_PORT;
    if ((colon && !text_read_count(colon + 1, &port, 1, UINT16_MAX, "the port", NO_LOCATION,
                                   &app->problems)) ||
        !hosting_check_code(app, code) || !tuning_check(&app->tuning, &app->problems))
        return false;
    ShortText address =
        text_format("%.*s", colon ? (int)(colon - where) : (int)strlen(where), where);
    joining->link = link_connect(address.text, port, code, &app->problems);
    if (joining->link)
        joining->client =
            client_new((ClientSetup){app->game, &app->tuning.values, joining->link, find_level,
                                     joining, window_seconds, host != NULL},
                       window_seconds());
    return joining->link != NULL;
}

void joining_report(Joining *joining) {
    Problems *own = &joining->client->problems;
    for (int i = 0; i < own->list.count; i++) {
        const Problem *problem = &own->list.items[i];
        if (problem->is_error)
            fail(&joining->app->problems, problem->location, "%s", problem->text);
    }
    problems_clear(own);
}

void joining_close(Joining *joining) {
    /* If the server has gone silent, do not wait for it to acknowledge the disconnection. */
    if (joining->client && joining->client->now - joining->client->received_at > 1)
        link_drop(joining->link, 0);
    client_free(joining->client);
    link_close(joining->link);
    *joining = (Joining){0};
}
