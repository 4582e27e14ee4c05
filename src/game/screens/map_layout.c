/* Places the levels on the map. Those that the picture has a landmark for go there, and any others
 * are spread evenly between them, so a level that was added in Tiled has a stop too. */
#include "game/screens/level_select.h"

/* assets/source/map_scene.py reads these points, and paints the road under them. */
static const Vec2 TRAIL[] = {{44, 204},  {62, 210},  {78, 222},  {98, 229},  {116, 227}, {134, 220},
                             {154, 221}, {172, 219}, {188, 210}, {200, 198}, {218, 194}, {230, 185},
                             {224, 174}, {214, 166}, {222, 155}, {240, 150}, {258, 153}, {276, 153},
                             {294, 150}, {308, 160}, {304, 176}, {310, 194}, {326, 218}, {356, 222},
                             {378, 219}, {394, 208}, {402, 196}, {392, 186}, {394, 176}, {406, 169},
                             {417, 152}, {395, 136}, {416, 120}, {391, 104}, {392, 72}};

typedef struct Landmark {
    const char *file;
    Vec2 place; /* for a level on the main way, a point of TRAIL */
} Landmark;

static const Landmark LANDMARKS[] = {{"meadow.tmx", {44, 204}},  {"grove.tmx", {134, 220}},
                                     {"grotto.tmx", {200, 198}}, {"chasm.tmx", {240, 150}},
                                     {"works.tmx", {356, 222}},  {"tower.tmx", {406, 169}},
                                     {"roost.tmx", {392, 72}},   {"bramble.tmx", {118, 164}},
                                     {"geode.tmx", {214, 114}},  {"belfry.tmx", {452, 138}}};

static const double LEAST_SPACING = 18; /* pixels of the trail between two stops */
static const Vec2 BRANCH = {14, -30};   /* from its parent, to a side level with no landmark */

static double length_of_leg(int leg) { return vec_length(vec_sub(TRAIL[leg + 1], TRAIL[leg])); }

Vec2 map_trail_point(double along) {
    for (int leg = 0; leg < COUNT_OF(TRAIL) - 1; along -= length_of_leg(leg++))
        if (along <= length_of_leg(leg))
            return vec_along(TRAIL[leg], vec_unit(vec_sub(TRAIL[leg + 1], TRAIL[leg])), along);
    return TRAIL[COUNT_OF(TRAIL) - 1];
}

Vec2 map_hero_place(const WorldMap *map) {
    Vec2 on_trail = map_trail_point(map->along);
    return vec_along(on_trail, vec_sub(map->stops.items[map->branch].place, on_trail), map->out);
}

/* How far along the trail one of its points is; -1 for any other point. */
static double along_to(Vec2 point) {
    double along = 0;
    for (int i = 0; i < COUNT_OF(TRAIL); i++) {
        along += i ? length_of_leg(i - 1) : 0;
        if (vec_is_same(TRAIL[i], point)) return along;
    }
    return -1;
}

static const Landmark *landmark_of(const LevelInfo *level) {
    for (int i = 0; i < COUNT_OF(LANDMARKS); i++)
        if (text_is(level->id.name.text, LANDMARKS[i].file)) return &LANDMARKS[i];
    return NULL;
}

/* Gives each stop whose `along` is -1 an even share of the trail between its neighbours that have
 * one. The first and the last must have one. Returns whether there was room. */
static bool spread(MapStop **stops, int count) {
    bool has_room = true;
    for (int from = 0, to = 1; to < count; to++) {
        if (stops[to]->along < 0) continue;
        double spacing = (stops[to]->along - stops[from]->along) / (to - from);
        has_room &= spacing >= LEAST_SPACING;
        for (int i = from + 1; i < to; i++) stops[i]->along = stops[i - 1]->along + spacing;
        from = to;
    }
    return has_room;
}

/* The way always runs the trail's whole length. If it is crowded, the landmarks are ignored. */
static void place_main_way(MapStop **stops, int count) {
    stops[count - 1]->along = along_to(TRAIL[COUNT_OF(TRAIL) - 1]);
    stops[0]->along = 0;
    if (count > 2 && stops[count - 2]->along == stops[count - 1]->along)
        stops[count - 2]->along = -1;
    if (!spread(stops, count)) {
        for (int i = 1; i < count - 1; i++) stops[i]->along = -1;
        spread(stops, count);
    }
    for (int i = 0; i < count; i++) stops[i]->place = map_trail_point(stops[i]->along);
}

static void place_side_level(MapStop *stop, const MapStop *parent, const Landmark *landmark) {
    const Box room = {{16, MAP_CARD.max.y + 14}, {SCREEN_WIDTH - 16, SCREEN_HEIGHT - 32}};
    Vec2 beside = vec_add(parent->place, BRANCH);
    if (!box_holds(room, beside)) beside = vec(parent->place.x + 34, parent->place.y + 10);
    stop->along = parent->along;
    stop->place =
        landmark && along_to(landmark->place) < 0 ? landmark->place : box_nearest(room, beside);
}

void map_lay_out(WorldMap *map, const Campaign *campaign) {
    int count = campaign->levels.count, main_count = 0;
    for (int i = 0; i < count; i++) {
        const Landmark *landmark = landmark_of(&campaign->levels.items[i]);
        *LIST_PUSH(&map->arena, &map->stops) =
            (MapStop){.parent = campaign_parent(campaign, i),
                      .along = landmark ? along_to(landmark->place) : -1};
    }
    MapStop *stops = map->stops.items,
            **main_way = ARENA_NEW(&map->arena, MapStop *, (size_t)count);
    for (int i = 0; i < count; i++)
        if (stops[i].parent < 0) main_way[main_count++] = &stops[i];
    if (main_count) place_main_way(main_way, main_count);
    for (int i = 0; i < count; i++)
        if (stops[i].parent >= 0)
            place_side_level(&stops[i], &stops[stops[i].parent],
                             landmark_of(&campaign->levels.items[i]));
}
