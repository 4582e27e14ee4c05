/* Runs a client for the `join` command and the menu, and finds the levels that its server names. */
#include <string.h>

#include "content/worlds/map_loader.h"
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

/* Looks for one of the server's files among those that the user has named or installed. The
 * server's `name` is only compared with theirs, so a server cannot make the client open any
 * other file. Returns "" after an error. */
static Path find_file(const Joining *joining, const char *name, Problems *problems) {
    LevelSearch search = {name};
    const Level *hosted = joining->host ? joining->host->server->level : NULL;
    if (hosted) consider(&search, hosted->path);
    if (hosted && hosted->world) consider(&search, hosted->world);
    const char *own;
    for (int i = 0; (own = app_nth_option(joining->app, "level", i)); i++) {
        if (os_is_folder(own)) os_each_file(own, consider, &search, problems);
        else consider(&search, address_file(own).text);
        if (!*search.found.text && text_ends_with(own, WORLD_ENDING))
            os_each_file(path_beside(own, ".").text, consider, &search, problems);
    }
    if (!*search.found.text)
        os_each_file(path_join(joining->app->assets.text, "levels").text, consider, &search,
                     problems);
    if (!*search.found.text)
        fail(problems, NO_LOCATION,
             "the server is on the level '%s', which is not among yours; name a copy with --level",
             name);
    return search.found;
}

static Level *find_level(void *context, const char *name, Problems *problems) {
    const Joining *joining = context;
    Path path = find_file(joining, name, problems);
    return *path.text ? app_load_level(joining->app, path.text, problems) : NULL;
}

/* Two worlds may each have a room of one name, so the world's own list is looked through first. */
static Level *find_room(void *context, const char *world, const char *name, Problems *problems) {
    const Joining *joining = context;
    Path path = find_file(joining, world, problems);
    OpenWorld own = {0}, *open = joining->app->open_world ? joining->app->open_world : &own;
    if (!*path.text || !open_world_read(open, path.text, NO_LOCATION, problems)) return NULL;
    LevelSearch search = {name};
    for (int i = 0; i < open->maps.count; i++)
        consider(&search, world_map_path(path.text, &open->maps.items[i]).text);
    open_world_close(&own);
    if (!*search.found.text) search.found = find_file(joining, name, problems);
    LevelRequest request = {search.found.text, .world = path.text};
    return *search.found.text ? app_load_address(joining->app, request, problems) : NULL;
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
                                     joining, window_seconds, host != NULL, find_room},
                       window_seconds());
    return joining->link != NULL;
}

void joining_report(Joining *joining) {
    problems_take_errors(&joining->app->problems, &joining->client->problems);
}

void joining_close(Joining *joining) {
    /* If the server has gone silent, do not wait for it to acknowledge the disconnection. */
    if (joining->client && joining->client->now - joining->client->received_at > 1)
        link_drop(joining->link, 0);
    client_free(joining->client);
    link_close(joining->link);
    *joining = (Joining){0};
}
