/* The map screen: the rooms that have been visited, and where the players are. */
#include "shell/map_view.h"
#include "shell/shell.h"
#include "sim/journey/visited.h"

static const Box PANEL = {{16, 28}, {SCREEN_WIDTH - 16, SCREEN_HEIGHT - 16}};
/* Pixels of the screen to a pixel of a room. A map that is too large for the least is moved with
 * the arrow keys. */
static const double LEAST_SCALE = 1.0 / 40, MOST_SCALE = 1.0 / 8;
static const double MARGIN = 8, SCROLL_STEP = 24; /* on the screen */

typedef struct MapScreen {
    LastingState visits;
    Box here, all; /* the current room, and the box around all that have been visited */
    double scale;
    Vec2 centre;
    MenuKeys keys;
} MapScreen;

static MapScreen *map_of(const Shell *shell) { return screen_state(shell, &MAP_SCREEN); }

static void enter(Shell *shell) {
    MapScreen *map = map_of(shell);
    map->visits = lasting_copy(&play_world(shell)->journey.entered);
    map->all = map->here = visited_add_current(&map->visits, play_world(shell));
    Box room;
    for (int i = 0; i < map->visits.entries.count; i++)
        if (visited_read(&map->visits.entries.items[i], &room))
            map->all = box_union(map->all, room);
    double scale = map_view_scale_to_fit(box_grow(PANEL, -MARGIN), map->all);
    map->scale = clamp(scale, LEAST_SCALE, MOST_SCALE);
    map->centre = box_centre(scale < LEAST_SCALE ? map->here : map->all);
}

static void leave(Shell *shell) { lasting_free(&map_of(shell)->visits); }

static bool handle_event(Shell *shell, const SDL_Event *event) {
    MapScreen *map = map_of(shell);
    MenuKey key = menu_key_of(&map->keys, event);
    Vec2 way = vec((key == MENU_RIGHT) - (key == MENU_LEFT), (key == MENU_DOWN) - (key == MENU_UP));
    map->centre = box_nearest(map->all, vec_along(map->centre, way, SCROLL_STEP / map->scale));
    bool closes = key == MENU_CHOOSE || key == MENU_BACK || event->type == SDL_MOUSEBUTTONDOWN;
    if (!closes) return false;
    devices_handle_event(&shell->window.devices, event); /* so that the level ignores this press */
    screen_pop(shell);
    return true;
}

static void draw(Shell *shell) {
    const MapScreen *map = map_of(shell);
    const World *world = play_world(shell);
    ui_text(shell, shell->play.title.text, vec(SCREEN_CENTRE.x, PANEL.min.y - 6), ALIGN_CENTRE,
            shell_theme(shell)->accent);
    MapView view = map_view_open(shell, PANEL, map->centre, map->scale);
    Box room;
    for (int i = 0; i < map->visits.entries.count; i++)
        if (visited_read(&map->visits.entries.items[i], &room))
            map_view_room(&view, room, MAP_ROOM_EDGE, MAP_ROOM_FILL);
    map_view_room(&view, map->here, shell_theme(shell)->accent, MAP_MARKED_FILL);
    Vec2 offset = vec_sub(map->here.min, level_bounds(world->level).min);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            map_view_dot(&view, vec_add(body_centre(&world->entities[slot].body), offset),
                         COLOUR_WHITE);
}

const Screen MAP_SCREEN = {
    .name = "map",
    .state_size = sizeof(MapScreen),
    .is_overlay = true,
    .enter = enter,
    .leave = leave,
    .handle_event = handle_event,
    .draw = draw,
    .back = screen_pop,
};
