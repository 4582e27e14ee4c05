#include "app/race.h"

#include <string.h>

#include "content/worlds/address.h"

bool race_open(Race *race, const App *app, const char *path, Problems *problems) {
    race_close(race);
    race->path = path_join("", path);
    bool is_loaded = app_load_timeline(app, &race->timeline, race->path.text, problems);
    if (!is_loaded) race_close(race);
    return is_loaded;
}

void race_close(Race *race) {
    timeline_free(&race->timeline);
    *race = (Race){.chapter = -1};
}

Level *race_load_first_level(const Race *race, App *app) {
    const Chapter *first = race->timeline.chapters.items;
    return app_load_again(
        app, &(Level){.path = first->address, .address = first->address, .recipe = first->recipe});
}

static int rate_of(const Chapter *chapter) { return world_tuning_of(&chapter->tuning)->tick_rate; }

static double finishing_time(const Chapter *chapter) {
    return chapter->finish ? (double)chapter->finish / rate_of(chapter) : INFINITY;
}

/* If the replay has several attempts at the level, the fastest is raced. */
bool race_start_level(Race *race, const Level *level) {
    const Chapter *chapters = race->timeline.chapters.items;
    Path address = address_real(level->address);
    race->chapter = -1;
    for (int i = 0; i < race->timeline.chapters.count; i++)
        if (!chapters[i].is_room && strcmp(chapters[i].address, address.text) == 0 &&
            (race->chapter < 0 ||
             finishing_time(&chapters[i]) < finishing_time(&chapters[race->chapter])))
            race->chapter = i;
    return race->chapter >= 0;
}

static bool is_same_room(const Level *one, const Level *other) {
    return strcmp(path_name(one->path), path_name(other->path)) == 0;
}

const World *race_ghost(Race *race, const World *world, Problems *problems) {
    if (race->chapter < 0) return NULL;
    const Chapter *chapter = &race->timeline.chapters.items[race->chapter];
    double tick =
        chapter->start + (double)world->state.tick * rate_of(chapter) / world_clock(world).rate;
    Timeline *timeline = &race->timeline;
    int last = race->chapter;
    while (last + 1 < timeline->chapters.count && timeline->chapters.items[last + 1].is_room)
        last++;
    if (tick > timeline_chapter_end(timeline, last)) return NULL;
    if (timeline_seek(timeline, greater_int(chapter->first_tick, (int)tick), problems))
        return is_same_room(timeline->level, world->level) ? timeline->world : NULL;
    race->chapter = -1;
    return NULL;
}

double race_lead(const Race *race, double seconds) {
    return finishing_time(&race->timeline.chapters.items[race->chapter]) - seconds;
}
