#include "dungeon/play/minimap.h"

#include "dungeon/level/build.h"
#include "shell/map_view.h"

static const Colour HALLWAY_COLOUR = {121, 124, 158, 255}, HOSTILE_FILL = {134, 58, 92, 255},
                    COLLECTABLE_COLOUR = {255, 201, 79, 255}, BOSS_EDGE = {232, 76, 96, 255};
static const Colour UNSEEN_EDGE = {121, 124, 158, 255}, UNSEEN_FILL = {34, 28, 52, 255};
static const char *const ROLE_SHEET = "room_roles"; /* has a tag for each role that is shown */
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

/* Whether the room has been visited, or a hallway from a visited room leads to it. */
static bool is_known(const Wing *wing, int index) {
    return index == 0 || wing->rooms.items[index].is_visited ||
           wing->rooms.items[wing->hallways.items[index - 1].from].is_visited;
}

static void draw_role(const MapView *view, Box area, RoomRole role) {
    const double icon_radius = 4;
    Vec2 centre = box_centre(map_view_box(view, area));
    if (role != ROLE_ORDINARY && role != ROLE_START && ui_has_sheet(view->shell, ROLE_SHEET) &&
        box_holds(box_grow(view->panel, -icon_radius), centre))
        ui_sprite(view->shell, ROLE_SHEET, ROLE_NAMES[role], centre);
}

static void draw_room(const MapView *view, const DungeonMode *mode, const World *world, int index) {
    const WingRoom *room = &mode->wing.rooms.items[index];
    Box box = box_of(wing_room_rect(room));
    RoomRole role = mode->roles[index];
    map_view_room(view, box,
                  role == ROLE_BOSS  ? BOSS_EDGE
                  : room->is_visited ? MAP_ROOM_EDGE
                                     : UNSEEN_EDGE,
                  index == 0          ? MAP_MARKED_FILL
                  : !room->is_visited ? UNSEEN_FILL
                  : room->is_cleared  ? MAP_ROOM_FILL
                                      : HOSTILE_FILL);
    draw_role(view, box, role);
    if (room->is_visited && wing_count_left(world, index))
        map_view_dot(view, vec(box.max.x - 0.5, box.min.y + 0.5), COLLECTABLE_COLOUR);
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
        if (is_known(wing, i)) draw_room(&view, mode, world, i);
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
    for (int i = 0; i < wing->rooms.count; i++)
        if (is_known(wing, i))
            known = box_union(known, box_of(wing_room_rect(&wing->rooms.items[i])));
    double scale =
        floor(lesser(LARGEST_SCALE, map_view_scale_to_fit(panel, box_grow(known, MARGIN_BLOCKS))));
    if (scale >= SMALLEST_SCALE) draw_map(mode, shell, panel, box_centre(known), scale);
    else draw_map(mode, shell, panel, player, SMALLEST_SCALE);
}

void minimap_draw_legend(Shell *shell, Vec2 bottom_left) {
    enum { COLUMNS = 3, COLUMN_WIDTH = 92, ROW_HEIGHT = 11 };
    const struct {
        RoomRole role;
        const char *label;
    } entries[] = {{ROLE_FIGHT, N_("Fight")},   {ROLE_TRIAL, N_("Trial")},
                   {ROLE_PUZZLE, N_("Puzzle")}, {ROLE_TREASURE, N_("Treasure")},
                   {ROLE_SHOP, N_("Shop")},     {ROLE_REST, N_("Rest")}};
    for (int i = 0; i < COUNT_OF(entries) && ui_has_sheet(shell, ROLE_SHEET); i++) {
        int column = i % COLUMNS, row = i / COLUMNS - 1;
        Vec2 pen = vec_add(bottom_left, vec(column * COLUMN_WIDTH, row * ROW_HEIGHT));
        ui_sprite(shell, ROLE_SHEET, ROLE_NAMES[entries[i].role], vec_add(pen, vec(4, -6)));
        ui_text(shell, entries[i].label, vec_add(pen, vec(12, 0)), ALIGN_LEFT,
                shell_theme(shell)->dim);
    }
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
