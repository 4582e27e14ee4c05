#include "dungeon/play/minimap.h"

#include "dungeon/level/build.h"

static const Colour HALLWAY_COLOUR = {121, 124, 158, 255}, ROOM_EDGE = {180, 180, 204, 255},
                    CLEARED_FILL = {78, 59, 115, 255}, HOSTILE_FILL = {134, 58, 92, 255},
                    START_FILL = {58, 110, 112, 255}, COLLECTABLE_COLOUR = {255, 201, 79, 255},
                    BOSS_EDGE = {232, 76, 96, 255};
static const Box SMALL_PANEL = {{SCREEN_WIDTH - 80, 6}, {SCREEN_WIDTH - 6, 54}};
static const double SMALL_SCALE = 4, SMALLEST_SCALE = 3, LARGEST_SCALE = 9, MARGIN_BLOCKS = 3,
                    TIMER_HEIGHT = 16, TITLE_SECONDS = 2;

typedef struct MinimapView {
    Canvas screen;
    Box panel;
    Vec2 origin; /* where block 0, 0 is on the screen */
    double scale;
} MinimapView;

static Vec2 view_point(const MinimapView *view, Vec2 blocks) {
    return vec_along(view->origin, blocks, view->scale);
}

static Box view_box(const MinimapView *view, BlockRect rect) {
    return (Box){view_point(view, vec(rect.at.x, rect.at.y)),
                 view_point(view, vec(rect.at.x + rect.size.x, rect.at.y + rect.size.y))};
}

static void view_fill(const MinimapView *view, Box box, Colour colour) {
    box = (Box){box_nearest(view->panel, box.min), box_nearest(view->panel, box.max)};
    if (box.min.x < box.max.x && box.min.y < box.max.y) canvas_fill(&view->screen, box, colour);
}

static void view_dot(const MinimapView *view, Vec2 centre, Colour colour) {
    view_fill(view, box_around(vec(round(centre.x), round(centre.y)), vec(1, 1)), colour);
}

static Vec2 in_blocks(const World *world, const Entity *player) {
    Vec2 centre = body_centre(&player->body),
         block = box_size(build_box(world->level, (BlockRect){.size = {1, 1}}));
    return vec(centre.x / block.x, centre.y / block.y);
}

static void draw_room(const MinimapView *view, const Wing *wing, const World *world, int index) {
    const WingRoom *room = &wing->rooms.items[index];
    Box box = view_box(view, wing_room_rect(room));
    view_fill(view, box, index == wing->rooms.count - 1 ? BOSS_EDGE : ROOM_EDGE);
    view_fill(view, box_grow(box, -1),
              index == 0         ? START_FILL
              : room->is_cleared ? CLEARED_FILL
                                 : HOSTILE_FILL);
    if (wing_count_left(world, index)) view_dot(view, box_centre(box), COLLECTABLE_COLOUR);
}

static void draw_hallway(const MinimapView *view, const Wing *wing, Hallway hallway) {
    Box box = view_box(view, wing_hallway_rect(wing, hallway));
    double inset = floor(view->scale / 3);
    Vec2 growth = side_is_vertical(door_side(hallway.door)) ? vec(0, -inset) : vec(-inset, 0);
    view_fill(view, (Box){vec_sub(box.min, growth), vec_add(box.max, growth)}, HALLWAY_COLOUR);
}

/* Draws the map in `panel`, centred on the block `centre`, with `scale` pixels to a block. */
static void draw_map(const DungeonMode *mode, Shell *shell, Box panel, Vec2 centre, double scale) {
    const Wing *wing = &mode->wing;
    const World *world = shell->play.session.world;
    Vec2 origin = vec_along(box_centre(panel), centre, -scale);
    MinimapView view = {renderer_screen_canvas(&shell->renderer), panel,
                        vec(round(origin.x), round(origin.y)), scale};
    ui_panel(shell, panel);
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) draw_room(&view, wing, world, i);
    for (int i = 0; i < wing->hallways.count; i++)
        if (wing->rooms.items[wing->hallways.items[i].from].is_visited)
            draw_hallway(&view, wing, wing->hallways.items[i]);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            view_dot(&view, view_point(&view, in_blocks(world, world_player(world, slot))),
                     COLOUR_WHITE);
}

void minimap_draw_all(const DungeonMode *mode, Shell *shell, Box panel) {
    const Wing *wing = &mode->wing;
    const World *world = shell->play.session.world;
    Vec2 player = in_blocks(world, &world->entities[0]);
    Box known = {player, player};
    for (const WingRoom *room = wing->rooms.items; room < wing->rooms.items + wing->rooms.count;
         room++)
        if (room->is_visited)
            known = box_union(known, view_box(&(MinimapView){.scale = 1}, wing_room_rect(room)));
    Vec2 size = box_size(box_grow(known, MARGIN_BLOCKS)), room = box_size(panel);
    double scale = floor(lesser(LARGEST_SCALE, lesser(room.x / size.x, room.y / size.y)));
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
