/* The `solve` command's options. */
#include <string.h>

#include "content/worlds/address.h"
#include "core/os.h"
#include "sim/journey/room_list.h"
#include "solver/cli/solving.h"

enum { USUAL_MEGABYTES = 1024, LEAST_MEGABYTES = 64, MOST_MEGABYTES = 1 << 16 };

static bool read_count(App *app, const char *option, double least, double most, double *count) {
    const char *text = app_option(app, option);
    return !text || (text_to_number(text, count) && *count == floor(clamp(*count, least, most))) ||
           fail(&app->problems, NO_LOCATION,
                "--%s must be a whole number from %.0f to %.0f, not '%s'", option, least, most,
                text);
}

bool solve_read_limits(App *app, int64_t *budget, int *megabytes) {
    double ticks = (double)*budget, memory = USUAL_MEGABYTES;
    if (!read_count(app, "budget", 1, 1e15, &ticks) ||
        !read_count(app, "memory", LEAST_MEGABYTES, MOST_MEGABYTES, &memory))
        return false;
    *budget = (int64_t)ticks;
    *megabytes = (int)memory;
    return true;
}

/* An object is named as NAME or @ID, with ROOM: in front if several rooms have one. */
typedef struct ObjectSearch {
    ShortText room;
    const char *name;
    NameSuggestion nearest;
    int count;
    ShortText rooms; /* that have it */
    Path address, path;
    int order;
} ObjectSearch;

static void look_in_room(void *context, const Level *level) {
    ObjectSearch *search = context;
    const char *room = search->room.text;
    if (*room && !text_is(room, path_name(level->path)) &&
        !text_is(room, level_own_name(level).text))
        return;
    level_suggest_names(level, &search->nearest);
    const Object *object = level_object_named(level, search->name);
    if (!object) return;
    text_add_item(&search->rooms, level_own_name(level).text);
    search->count++;
    search->address = path_join("", level->address);
    search->path = address_real(level->path);
    search->order = object->order;
}

static bool find_object(App *app, const char *address, const char *option, ObjectSearch *search) {
    const char *typed = app_option(app, option), *colon = strchr(typed, ':');
    *search = (ObjectSearch){text_format("%.*s", colon ? (int)(colon - typed) : 0, typed),
                             colon ? colon + 1 : typed};
    search->nearest = suggestion_for(search->name);
    RoomWalk walk = {app->game, app_room_source(app), .visit = look_in_room, .context = search};
    room_walk_from(&walk, address, &app->problems);
    room_walk_free(&walk);
    if (app->problems.errors) return false;
    if (search->count > 1)
        return fail(&app->problems, NO_LOCATION,
                    "--%s: there is a '%s' in each of %.300s; say which, as in ROOM:%s", option,
                    typed, search->rooms.text, search->name);
    return search->count || fail(&app->problems, NO_LOCATION, "--%s: no object is named '%s'%s",
                                 option, typed, suggestion_hint(&search->nearest).text);
}

bool solve_read_ends(App *app, SolveEnds *ends) {
    *ends = (SolveEnds){app_find_level(app, app->operands[0], NULL)};
    ObjectSearch found;
    if (app_option(app, "to")) {
        if (!find_object(app, ends->address.text, "to", &found)) return false;
        ends->goal = (SearchGoal){arena_text(&ends->start.arena, found.path.text), found.order};
    }
    if (app_option(app, "from")) {
        if (!find_object(app, ends->address.text, "from", &found)) return false;
        ends->address = found.address;
        lasting_set(&ends->start, START_AT, found.name);
    }
    return true;
}

bool solve_read_without(App *app) {
    FileLocation location = location_in("--without", 0);
    ShortText list = text_format("%s", world_tuning_of(&app->tuning.values)->without);
    const char *name;
    for (int nth = 0; (name = app_nth_option(app, "without", nth)); nth++)
        text_add_item(&list, name);
    return !app_option(app, "without") ||
           (game_check_without(app->game, list.text, location, &app->problems) &&
            tuning_pin(&app->tuning, text_format("world.without=%s", list.text).text, location,
                       &app->problems));
}
