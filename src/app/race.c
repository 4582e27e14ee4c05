#include "app/race.h"

#include <string.h>

#include "core/os.h"

bool race_open(Race *race, const App *app, const char *path, Problems *problems) {
    race_close(race);
    race->path = path_join("", path);
    bool is_loaded = app_load_tape(app, &race->tape, race->path.text, problems);
    if (!is_loaded) race_close(race);
    return is_loaded;
}

void race_close(Race *race) {
    tape_free(&race->tape);
    *race = (Race){.chapter = -1};
}

static int rate_of(const Chapter *chapter) { return world_tuning_of(&chapter->tuning)->tick_rate; }

static double finishing_time(const Chapter *chapter) {
    return chapter->finish ? (double)chapter->finish / rate_of(chapter) : INFINITY;
}

/* Of several tries at the level, the fastest is raced. */
bool race_start_level(Race *race, const Level *level) {
    const Chapter *chapters = race->tape.chapters.items;
    Path path = os_real_path(level->path);
    race->chapter = -1;
    for (int i = 0; i < race->tape.chapters.count; i++)
        if (strcmp(os_real_path(chapters[i].path).text, path.text) == 0 &&
            (race->chapter < 0 ||
             finishing_time(&chapters[i]) < finishing_time(&chapters[race->chapter])))
            race->chapter = i;
    return race->chapter >= 0;
}

const World *race_ghost(Race *race, const World *world, Problems *problems) {
    if (race->chapter < 0) return NULL;
    const Chapter *chapter = &race->tape.chapters.items[race->chapter];
    double tick =
        chapter->start + (double)world->state.tick * rate_of(chapter) / world_clock(world).rate;
    if (tick > tape_chapter_end(&race->tape, race->chapter)) return NULL;
    if (tape_seek(&race->tape, greater_int(chapter->first_tick, (int)tick), problems))
        return race->tape.world;
    race->chapter = -1;
    return NULL;
}

Words race_result(const Race *race, double seconds) {
    if (race->chapter < 0) return words("%s", "");
    double lead = finishing_time(&race->tape.chapters.items[race->chapter]) - seconds;
    if (isinf(lead)) return words("The ghost never finished");
    if (lead == 0) return words("A dead heat");
    return words("%.2f seconds %s the ghost", fabs(lead), lead > 0 ? "ahead of" : "behind");
}
