#include "game/screens/level_select.h"

/* The hero rolls at SPEED px/s, and faster by CATCH_UP px/s for each pixel that he has to go. */
static const double SPEED = 90, CATCH_UP = 2.2;
static const double TRAVEL_PAUSE = 0.45; /* seconds at each end of a journey between two levels */
static const double CLICK_REACH = 20;    /* pixels from a stop */

static WorldMap *map_of(const Shell *shell) { return screen_state(shell, &LEVEL_SELECT_SCREEN); }

void level_select_start(Shell *shell, int level, int step) {
    if (campaign_lacks_gems(shell, level)) level_select_open(shell, 0, 0);
    else play_go_to_level(shell, campaign_of(shell)->levels.items[level].path.text);
}

static void enter(Shell *shell) {
    const Campaign *campaign = campaign_of(shell);
    WorldMap *map = map_of(shell);
    int next = campaign_first_unfinished(shell);
    map_lay_out(map, campaign);
    for (int i = 0; i < map->stops.count; i++) {
        map->stops.items[i].record = campaign_record(shell, i);
        map->stops.items[i].is_open = campaign_is_unlocked(shell, i);
    }
    map->gems = campaign_total(shell, GEMS);
    map->coins = campaign_total(shell, COINS);
    map->selected = campaign->last_played >= 0      ? campaign->last_played
                    : next < campaign->levels.count ? next
                                                    : 0;
    map->branch = map->selected;
    map->along = map->stops.items[map->selected].along;
    map->out = map->stops.items[map->selected].parent >= 0;
    map->stopped_at = -1;
}

static void leave(Shell *shell) { arena_free(&map_of(shell)->arena); }

/* ---- Coming to the map ---- */

static void show(Shell *shell) { screen_go(shell, &LEVEL_SELECT_SCREEN); }

void level_select_open(Shell *shell, int number, int step) { screen_wipe(shell, show); }

/* The map is pushed over the finished level, so that what the players carry goes on with them.
 * If the next level wants more gems, the hero stops at it, and its card says how many. */
static void show_journey(Shell *shell) {
    WorldMap *map = screen_push(shell, &LEVEL_SELECT_SCREEN);
    map->selected = campaign_find(campaign_of(shell), play_next_level(shell));
    map->is_travelling = !campaign_lacks_gems(shell, map->selected);
}

void level_select_travel(Shell *shell, const char *path) {
    int level = campaign_find(campaign_of(shell), path);
    if (level < 0 || campaign_record(shell, level).is_finished) play_go_to_level(shell, path);
    else screen_wipe(shell, show_journey);
}

/* ---- Choosing ---- */

/* A side level can be looked at, to see how many gems it wants, once its parent can be played.
 * So can the next level on the main way. */
static bool can_visit(const Shell *shell, int level) {
    const MapStop *stops = map_of(shell)->stops.items, *stop = &stops[level];
    return stop->is_open || (stop->parent >= 0 && stops[stop->parent].is_open) ||
           level == campaign_first_unfinished(shell);
}

/* The nearest stop on the main way that can be visited, before (-1) or after (1) this one; or -1.
 */
static int neighbour_on_trail(const Shell *shell, int level, int step) {
    const WorldMap *map = map_of(shell);
    for (int i = level + step; i >= 0 && i < map->stops.count; i += step)
        if (map->stops.items[i].parent < 0 && can_visit(shell, i)) return i;
    return -1;
}

/* Left and right go along the trail. Up and down go to whichever neighbour lies most nearly that
 * way, a side level first. Any way out of a side level leads back. Returns -1 if there is none. */
static int stop_towards(const Shell *shell, MenuKey key) {
    const WorldMap *map = map_of(shell);
    const MapStop *here = &map->stops.items[map->selected];
    int before = neighbour_on_trail(shell, map->selected, -1),
        after = neighbour_on_trail(shell, map->selected, 1), best = -1;
    if (here->parent >= 0) before = after = here->parent;
    if (key == MENU_LEFT || key == MENU_RIGHT) return key == MENU_LEFT ? before : after;
    double best_score = 0.25;
    for (int i = 0; i < map->stops.count; i++) {
        bool is_branch = map->stops.items[i].parent == map->selected && can_visit(shell, i);
        double down = vec_unit(vec_sub(map->stops.items[i].place, here->place)).y;
        double score = (key == MENU_DOWN ? down : -down) * (is_branch ? 10 : 1);
        if ((!is_branch && i != before && i != after) || score <= best_score) continue;
        best = i;
        best_score = score;
    }
    return best;
}

static void select_stop(Shell *shell, int level) {
    if (level < 0) return;
    map_of(shell)->selected = level;
    map_of(shell)->selected_at = screen_seconds(shell);
    shell_play_sound(shell, "menu_move");
}

static void start_selected(Shell *shell) {
    WorldMap *map = map_of(shell);
    bool is_open = map->is_travelling || map->stops.items[map->selected].is_open;
    if (map->is_travelling) play_go_to_level(shell, play_next_level(shell));
    else if (is_open) level_select_start(shell, map->selected, 0);
    map->is_travelling = false;
    shell_play_sound(shell, is_open ? "menu_choose" : "menu_refuse");
}

static void go_back(Shell *shell) {
    shell_play_sound(shell, "menu_back");
    menu_go_to_first_screen(shell, 0, 0);
}

static void press(Shell *shell, MenuKey key) {
    if (key == MENU_CHOOSE) start_selected(shell);
    else if (key == MENU_BACK) go_back(shell);
    else if (!map_of(shell)->is_travelling) select_stop(shell, stop_towards(shell, key));
}

/* The stop nearest to a point, if one is in reach; or -1. */
static int stop_at(const WorldMap *map, Vec2 point) {
    int nearest = -1;
    double least = CLICK_REACH;
    for (int i = 0; i < map->stops.count; i++) {
        double distance = vec_length(vec_sub(map->stops.items[i].place, point));
        if (distance > least) continue;
        nearest = i;
        least = distance;
    }
    return nearest;
}

/* One click selects a stop. A second, or one on the card, starts its level. */
static void click(Shell *shell, Vec2 point) {
    WorldMap *map = map_of(shell);
    int level = stop_at(map, point);
    if (box_holds(MAP_BACK_BUTTON, point)) go_back(shell);
    else if (map->is_travelling || level == map->selected || box_holds(MAP_CARD, point) ||
             box_holds(MAP_PLAY_BUTTON, point))
        start_selected(shell);
    else if (level >= 0 && can_visit(shell, level)) select_stop(shell, level);
    else if (level >= 0) shell_play_sound(shell, "menu_refuse");
}

/* ---- Rolling ---- */

static double towards(double value, double target, double most) {
    return value + clamp(target - value, -most, most);
}

/* The hero comes back from any other branch, goes along the trail, and then out along his own. */
static void roll(WorldMap *map, double seconds) {
    const MapStop *goal = &map->stops.items[map->selected];
    const double branches_per_second = 3;
    if (map->out > 0 && map->branch != map->selected) {
        map->out = towards(map->out, 0, branches_per_second * seconds);
    } else if (fabs(map->along - goal->along) > 1e-6) {
        double speed = SPEED + CATCH_UP * fabs(map->along - goal->along);
        map->along =
            towards(map->along, goal->along, (map->is_travelling ? SPEED : speed) * seconds);
    } else if (goal->parent >= 0) {
        map->branch = map->selected;
        map->out = towards(map->out, 1, branches_per_second * seconds);
    }
}

static void update(Shell *shell, double seconds) {
    WorldMap *map = map_of(shell);
    double now = screen_seconds(shell);
    if (map->is_travelling && now < TRAVEL_PAUSE) return;
    Vec2 before = map_hero_place(map);
    roll(map, seconds);
    Vec2 move = vec_sub(map_hero_place(map), before);
    map->rolled += vec_length(move);
    if (!vec_is_zero(move)) map->stopped_at = now;
    if (move.x != 0) map->faces_left = move.x < 0;
    if (map->is_travelling && now > map->stopped_at + TRAVEL_PAUSE) start_selected(shell);
}

static void draw(Shell *shell) { map_draw(shell, map_of(shell)); }

const Screen LEVEL_SELECT_SCREEN = {
    .name = "levels",
    .music = "title",
    .state_size = sizeof(WorldMap),
    .enter = enter,
    .leave = leave,
    .press = press,
    .click = click,
    .update = update,
    .draw = draw,
    .back = go_back,
    .is_animated = screen_always_animated,
};
