/* What `check` says first of a level that cannot be played: what it lacks, and the settings that
 * would supply it. They are guesses, and each is tried before the next is made. */
#include <string.h>

#include "cli/check/check.h"
#include "content/aliases.h"
#include "content/placing.h"
#include "sim/foreign/foreign_levels.h"
#include "sim/inspect.h"
#include "sim/test_course.h"

/* How many times the hero's height a tile may be. The lower limit is for a level that has something
 * else amiss, since a maker may well want large tiles. */
static const double LARGE_TILE = 1.75, HUGE_TILE = 3.5;

typedef struct Advice {
    const App *app;
    Tuning tuning;      /* with the guesses so far */
    ShortText lacks;    /* a list */
    ShortText settings; /* options, each after a space */
    ShortText aliases;  /* a list, which starts with those that are set */
    Vec2 hero;
} Advice;

static WorldTuning *settings_of(Advice *advice) { return (WorldTuning *)(void *)&advice->tuning; }

static void add_setting(Advice *advice, const char *key, const char *value) {
    advice->settings = text_format("%s --set world.%s=%s", advice->settings.text, key, value);
}

static void add_alias(Advice *advice, const char *theirs, const char *ours) {
    const char *before = advice->aliases.text;
    advice->aliases =
        text_format("%s%s%s=%s", before, *before ? "," : "", name_for_typing(theirs).text, ours);
    snprintf(settings_of(advice)->aliases, sizeof settings_of(advice)->aliases, "%.*s",
             (int)sizeof settings_of(advice)->aliases - 1, advice->aliases.text);
}

/* Whether a name has any of the words of a list in it. */
static bool has_word(const char *name, const char *words) {
    while (*words) {
        ShortText word = text_next_item(&words);
        for (const char *at = name; *at; at++)
            if (text_starts_with(at, word.text)) return true;
    }
    return false;
}

/* ---- Guesses ---- */

/* The class or the name, of an object that the game has no use for, that has one of the words. */
static const char *guess_object(const Game *game, const Level *level, const char *words) {
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        if (game_knows_class(game, object->class)) continue;
        if (has_word(object->class, words)) return object->class;
        if (has_word(object->name, words)) return object->name;
    }
    return NULL;
}

static void count_cells(void *total, int x, int y, uint32_t gid, int count) {
    *(double *)total += count;
}

/* The name of the layer with the most tiles, of those that are least like a picture; or NULL. */
static const char *guess_ground(const Level *level) {
    const char *best = NULL;
    double best_score = 0;
    for (int i = 0; i < level->layers.count; i++) {
        const Layer *layer = level->layers.items[i], *named = layer;
        while (!*named->name && named->group) named = named->group;
        double score = 0;
        cells_each_batch(&layer->cells, count_cells, &score);
        Vec2 size = box_size(level_bounds(level)), grid = layer_grid(level, layer);
        if (score * grid.x * grid.y > 0.9 * size.x * size.y) score /= 1e4;
        if (has_word(named->name, "back, fore, bg, sky, deco, cloud, shadow")) score /= 1e4;
        if (layer->is_int_grid) score *= 1e4;
        if (score <= best_score || !names_are_alike(named->name, named->name)) continue;
        best = named->name;
        best_score = score;
    }
    return best;
}

/* The leftmost place on top of a solid that wide where the hero has room. Returns false if there is
 * none. */
static bool find_footing(World *world, Vec2 hero, double least_width, Vec2 *feet) {
    CollisionWorld *scene = &world->physics.scene;
    Box map = level_bounds(world->level);
    *feet = vec(INFINITY, 0);
    for (int i = 0; i < scene->geometry.solids.count - EDGE_WALL_COUNT; i++) {
        const Solid *solid = &scene->geometry.solids.items[i];
        Box floor = solid->bounds;
        if (solid->kind == SOLID_HAZARD || box_size(floor).x < least_width ||
            floor.min.y < map.min.y + hero.y || floor.min.y >= map.max.y)
            continue;
        for (int step = 0; step < 64; step++) {
            Vec2 spot = vec(greater(floor.min.x, map.min.x) + (step + 0.75) * hero.x, floor.min.y);
            if (spot.x >= lesser(feet->x, lesser(floor.max.x, map.max.x))) break;
            Box room = box_on_feet(vec(spot.x, spot.y - 1), hero);
            collision_query(scene, room);
            if (!collision_overlap(scene, room)) *feet = spot;
        }
    }
    return isfinite(feet->x);
}

static void guess_start(Advice *advice, const char *address) {
    Problems ignored = {0};
    const App *app = advice->app;
    Level *level =
        app_load_address(app, (LevelRequest){address, .tuning = &advice->tuning}, &ignored);
    World *world = level ? world_new((WorldSetup){app->game, level, &advice->tuning,
                                                  .projectile_capacity = 1, .keeps_flawed = true},
                                     &ignored)
                         : NULL;
    Vec2 feet;
    if (world && (find_footing(world, advice->hero, 3 * advice->hero.x, &feet) ||
                  find_footing(world, advice->hero, 0, &feet)))
        add_setting(
            advice, "start",
            text_format("%.0f,%.0f", feet.x * level->scale, floor(feet.y * level->scale)).text);
    world_free(world);
    level_free(level);
    problems_clear(&ignored);
}

/* ---- What is lacking ---- */

/* The suggested scale makes a tile the power of two that the hero just fits in. */
static void advise_on_scale(Advice *advice, const Level *level, bool is_suspect) {
    double tile = level->tile_height, usual = 1;
    if (tile < (is_suspect ? LARGE_TILE : HUGE_TILE) * advice->hero.y) return;
    while (usual < advice->hero.y) usual *= 2;
    double scale = lesser(round(tile * level->scale) / usual, MOST_WORLD_SCALE);
    if (scale < 1.5 * level->scale) return;
    text_add_item(
        &advice->lacks,
        text_format("its tiles of %.0f px are too large for a hero of %g px, so the tuning "
                    "needs scaling",
                    tile * level->scale, advice->hero.y * level->scale)
            .text);
    settings_of(advice)->scale = scale;
    add_setting(advice, "scale", text_from_number(scale).text);
}

static void advise_on_names(Advice *advice, const Level *level, bool has_start, bool has_ground) {
    const Game *game = advice->app->game;
    const char *start = guess_object(game, level, "player, hero, start, spawn, character"),
               *exit = guess_object(game, level, "exit, goal, finish, victory"),
               *ground = has_ground ? NULL : guess_ground(level);
    if (!has_start) text_add_item(&advice->lacks, "it has no start");
    if (!has_ground) text_add_item(&advice->lacks, "nothing in it is solid");
    if (!has_start && start) add_alias(advice, start, game->types[0]->name);
    if (ground) add_alias(advice, ground, SURFACE_CLASSES[SOLID_BLOCK]);
    if (*advice->lacks.text && exit && game_first_exit(game) && !inspect_has_exit(game, level))
        add_alias(advice, exit, game_first_exit(game)->name);
    advise_on_scale(advice, level, level->is_foreign || *advice->lacks.text);
    if (!has_start && !start) guess_start(advice, level->address);
}

/* The aliases that are set already, in a form that needs no quoting either. */
static void keep_aliases(Advice *advice, const char *list) {
    while (*list) {
        ShortText item = text_next_item(&list);
        char *equals = strchr(item.text, '=');
        if (!equals) continue;
        *equals = '\0';
        add_alias(advice, text_trim(item.text), name_for_typing(text_trim(equals + 1)).text);
    }
}

/* The classes, or else the names, of the first few objects that the game has no use for. */
static ShortText list_strangers(const Game *game, const Level *level) {
    ShortText list = {""};
    for (int i = 0; i < level->objects.count && strlen(list.text) < 80; i++) {
        const Object *object = level->objects.items[i];
        ShortText name = name_for_typing(*object->class ? object->class : object->name);
        if (*name.text && !game_knows_class(game, object->class) &&
            !text_lists(list.text, name.text))
            text_add_item(&list, name.text);
    }
    return list;
}

static void put_first(Problems *problems, int from) {
    for (int i = from; i < problems->list.count; i++) problems->list.items[i].comes_first = true;
}

void check_advise(App *app, const Level *level) {
    const Tuning *tuning = &app->tuning.values;
    Advice advice = {app, *tuning};
    TestCourse course = course_open(app->game, tuning, &COURSE_FLOOR, 1);
    advice.hero = course.body->size;
    course_close(&course);
    keep_aliases(&advice, world_tuning_of(tuning)->aliases);
    size_t kept = strlen(advice.aliases.text);
    advise_on_names(&advice, level, inspect_has_start(app->game, level),
                    inspect_has_ground(app->game, level, tuning));
    if (!*advice.lacks.text) return;
    if (strlen(advice.aliases.text) > kept) add_setting(&advice, "aliases", advice.aliases.text);
    FileLocation location = location_in(level->address, 0);
    int first = app->problems.list.count;
    warn(&app->problems, location, "it cannot be played as it is: %s", advice.lacks.text);
    if (*advice.settings.text)
        warn(&app->problems, location, "without editing it, try%s", advice.settings.text);
    ShortText strangers = list_strangers(app->game, level);
    if (*strangers.text && !inspect_has_start(app->game, level))
        warn(&app->problems, location, "--set world.aliases=NAME=%s makes a start of any of %s",
             app->game->types[0]->name, strangers.text);
    put_first(&app->problems, first);
}

static bool is_at(FileLocation error, FileLocation object) {
    return object.has_point ? error.has_point && error.x == object.x && error.y == object.y
                            : object.object && error.object == object.object;
}

void check_advise_on_errors(App *app, const Level *level) {
    Problems *problems = &app->problems;
    Advice advice = {app, app->tuning.values};
    keep_aliases(&advice, world_tuning_of(&app->tuning.values)->aliases);
    for (int i = 0; i < problems->list.count && level->is_foreign; i++) {
        for (int k = 0; k < level->objects.count && problems->list.items[i].is_error; k++) {
            const Object *object = level->objects.items[k];
            ShortText class = name_for_typing(object->class);
            if (!is_at(problems->list.items[i].location, object->location) ||
                game_type_named(app->game, object->class) <= 0 ||
                text_lists(advice.lacks.text, class.text))
                continue;
            text_add_item(&advice.lacks, class.text);
            add_alias(&advice, class.text, "");
        }
    }
    if (!*advice.lacks.text) return;
    int first = problems->list.count;
    warn(problems, location_in(level->path, 0),
         "if its %s is not meant as this game's, leave it out with --set world.aliases=%s",
         advice.lacks.text, advice.aliases.text);
    put_first(problems, first);
}
