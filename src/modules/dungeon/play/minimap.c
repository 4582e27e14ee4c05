#include "dungeon/play/minimap.h"

#include "dungeon/level/build.h"
#include "shell/map_view.h"

static const Colour HALLWAY_COLOUR = {121, 124, 158, 255}, HOSTILE_FILL = {134, 58, 92, 255},
                    COLLECTABLE_COLOUR = {255, 201, 79, 255}, BOSS_EDGE = {232, 76, 96, 255};
static const Box SMALL_PANEL = {{SCREEN_WIDTH - 80, 6}, {SCREEN_WIDTH - 6, 54}};
static const double SMALL_SCALE = 4, SMALLEST_SCALE = 3, LARGEST_SCALE = 9, MARGIN_BLOCKS = 3,
                    TIMER_HEIGHT = 16, TITLE_SECONDS = 2;

static Box box_of(BlockRect rect) {
    return (Box){vec(rect.at.x, rect.at.y), vec(rect.at.x + rect.size.x, rect.at.y + rect.size.y)};
}

static Vec2 in_blocks(const World *world, const Entity *player) {
    Vec2 centre = body_centre(&player->body),
         block = box_size(build_box(world->level, (BlockRect){.size = {1, 1}}));
    return vec(centre.x / block.x, centre.y / block.y);
}

static void draw_room(const MapView *view, const Wing *wing, const World *world, int index) {
    const WingRoom *room = &wing->rooms.items[index];
    Box box = box_of(wing_room_rect(room));
    map_view_room(view, box, index == wing->rooms.count - 1 ? BOSS_EDGE : MAP_ROOM_EDGE,
                  index == 0         ? MAP_MARKED_FILL
                  : room->is_cleared ? MAP_ROOM_FILL
                                     : HOSTILE_FILL);
    if (wing_count_left(world, index)) map_view_dot(view, box_centre(box), COLLECTABLE_COLOUR);
}

static void draw_hallway(const MapView *view, const Wing *wing, Hallway hallway) {
    Box box = map_view_box(view, box_of(wing_hallway_rect(wing, hallway)));
    double inset = floor(view->scale / 3);
    Vec2 growth = side_is_vertical(door_side(hallway.door)) ? vec(0, -inset) : vec(-inset, 0);
    map_view_fill(view, (Box){vec_sub(box.min, growth), vec_add(box.max, growth)}, HALLWAY_COLOUR);
}

/* Draws the map in `panel`, centred on the block `centre`, with `scale` pixels to a block. */
static void draw_map(const DungeonMode *mode, Shell *shell, Box panel, Vec2 centre, double scale) {
    const Wing *wing = &mode->wing;
    const World *world = shell->play.session.world;
    MapView view = map_view_open(shell, panel, centre, scale);
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) draw_room(&view, wing, world, i);
    for (int i = 0; i < wing->hallways.count; i++)
        if (wing->rooms.items[wing->hallways.items[i].from].is_visited)
            draw_hallway(&view, wing, wing->hallways.items[i]);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            map_view_dot(&view, in_blocks(world, world_player(world, slot)), COLOUR_WHITE);
}

void minimap_draw_all(const DungeonMode *mode, Shell *shell, Box panel) {
    const Wing *wing = &mode->wing;
    const World *world = shell->play.session.world;
    Vec2 player = in_blocks(world, &world->entities[0]);
    Box known = {player, player};
    for (const WingRoom *room = wing->rooms.items; room < wing->rooms.items + wing->rooms.count;
         room++)
        if (room->is_visited) known = box_union(known, box_of(wing_room_rect(room)));
    double scale =
        floor(lesser(LARGEST_SCALE, map_view_scale_to_fit(panel, box_grow(known, MARGIN_BLOCKS))));
    if (scale >= SMALLEST_SCALE) draw_map(mode, shell, panel, box_centre(known), scale);
    else draw_map(mode, shell, panel, player, SMALLEST_SCALE);
}

void minimap_draw_over_level(const DungeonMode *mode, Shell *shell) {
    const World *world = shell->play.session.world;
    draw_map(mode, shell,
             box_shift(SMALL_PANEL, vec(0, shell->settings.options.timer * TIMER_HEIGHT)),
             in_blocks(world, &world->entities[0]), SMALL_SCALE);
    if (mode->room > 0 && clock_within(world_clock(world), mode->found_tick, TITLE_SECONDS))
        ui_caption(shell, level_text(build_map_of(world->level, mode->room), "title", ""),
                   vec(SCREEN_CENTRE.x, 24));
}
