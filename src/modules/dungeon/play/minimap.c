/* A wing's map, and the title of a room that is new on it. */
#include "dungeon/build.h"
#include "dungeon/play/expedition.h"

static const Colour HALLWAY_COLOUR = {121, 124, 158, 255}, ROOM_EDGE = {180, 180, 204, 255},
                    CLEARED_FILL = {78, 59, 115, 255}, HOSTILE_FILL = {134, 58, 92, 255},
                    START_FILL = {58, 110, 112, 255}, LOOT_COLOUR = {255, 201, 79, 255},
                    BOSS_EDGE = {232, 76, 96, 255};
static const Box SMALL_PANEL = {{SCREEN_WIDTH - 80, 6}, {SCREEN_WIDTH - 6, 54}};
static const double SMALL_SCALE = 4, SMALLEST_SCALE = 3, LARGEST_SCALE = 9, MARGIN_BLOCKS = 3,
                    TIMER_HEIGHT = 16, TITLE_SECONDS = 2;

typedef struct Drawing {
    Canvas screen;
    Box panel;
    Vec2 origin; /* where block 0, 0 is on the screen */
    double scale;
} Drawing;

static Vec2 drawing_point(const Drawing *drawing, Vec2 blocks) {
    return vec_along(drawing->origin, blocks, drawing->scale);
}

static Box drawing_box(const Drawing *drawing, Plot plot) {
    return (Box){drawing_point(drawing, vec(plot.at.x, plot.at.y)),
                 drawing_point(drawing, vec(plot.at.x + plot.size.x, plot.at.y + plot.size.y))};
}

static void drawing_fill(const Drawing *drawing, Box box, Colour colour) {
    box = (Box){box_nearest(drawing->panel, box.min), box_nearest(drawing->panel, box.max)};
    if (box.min.x < box.max.x && box.min.y < box.max.y) canvas_fill(&drawing->screen, box, colour);
}

static void drawing_dot(const Drawing *drawing, Vec2 centre, Colour colour) {
    drawing_fill(drawing, box_around(vec(round(centre.x), round(centre.y)), vec(1, 1)), colour);
}

static Vec2 in_blocks(const World *world, const Entity *player) {
    Vec2 centre = body_centre(&player->body),
         block = box_size(build_box(world->level, (Plot){.size = {1, 1}}));
    return vec(centre.x / block.x, centre.y / block.y);
}

static void draw_room(const Drawing *drawing, const Wing *wing, const World *world, int index) {
    const WingRoom *room = &wing->rooms.items[index];
    Box box = drawing_box(drawing, wing_room_plot(room));
    drawing_fill(drawing, box, index == wing->rooms.count - 1 ? BOSS_EDGE : ROOM_EDGE);
    drawing_fill(drawing, box_grow(box, -1),
                 index == 0         ? START_FILL
                 : room->is_cleared ? CLEARED_FILL
                                    : HOSTILE_FILL);
    if (wing_count_left(world, index)) drawing_dot(drawing, box_centre(box), LOOT_COLOUR);
}

static void draw_hallway(const Drawing *drawing, const Wing *wing, Hallway hallway) {
    Box box = drawing_box(drawing, wing_hallway_plot(wing, hallway));
    double inset = floor(drawing->scale / 3);
    Vec2 growth = side_is_upright(door_side(hallway.door)) ? vec(0, -inset) : vec(-inset, 0);
    drawing_fill(drawing, (Box){vec_sub(box.min, growth), vec_add(box.max, growth)},
                 HALLWAY_COLOUR);
}

/* `centre` is in blocks, and `scale` in pixels to a block. */
static void draw_map(Shell *shell, Box panel, Vec2 centre, double scale) {
    const Wing *wing = &expedition_of(shell)->wing;
    const World *world = shell->play.session.world;
    Vec2 origin = vec_along(box_centre(panel), centre, -scale);
    Drawing drawing = {renderer_screen_canvas(&shell->renderer), panel,
                       vec(round(origin.x), round(origin.y)), scale};
    ui_panel(shell, panel);
    for (int i = 0; i < wing->rooms.count; i++)
        if (wing->rooms.items[i].is_visited) draw_room(&drawing, wing, world, i);
    for (int i = 0; i < wing->hallways.count; i++)
        if (wing->rooms.items[wing->hallways.items[i].from].is_visited)
            draw_hallway(&drawing, wing, wing->hallways.items[i]);
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot))
            drawing_dot(&drawing,
                        drawing_point(&drawing, in_blocks(world, world_player(world, slot))),
                        COLOUR_WHITE);
}

void minimap_draw_all(Shell *shell, Box panel) {
    const Wing *wing = &expedition_of(shell)->wing;
    const World *world = shell->play.session.world;
    Vec2 player = in_blocks(world, &world->entities[0]);
    Box known = {player, player};
    for (const WingRoom *room = wing->rooms.items; room < wing->rooms.items + wing->rooms.count;
         room++)
        if (room->is_visited)
            known = box_union(known, drawing_box(&(Drawing){.scale = 1}, wing_room_plot(room)));
    Vec2 size = box_size(box_grow(known, MARGIN_BLOCKS)), room = box_size(panel);
    double scale = floor(lesser(LARGEST_SCALE, lesser(room.x / size.x, room.y / size.y)));
    if (scale >= SMALLEST_SCALE) draw_map(shell, panel, box_centre(known), scale);
    else draw_map(shell, panel, player, SMALLEST_SCALE);
}

void minimap_draw_over_level(Shell *shell) {
    const Expedition *expedition = expedition_of(shell);
    const World *world = shell->play.session.world;
    if (!expedition_is_in_wing(expedition)) {
        hub_draw_captions(shell);
        return;
    }
    draw_map(shell, box_shift(SMALL_PANEL, vec(0, shell->settings.options.timer * TIMER_HEIGHT)),
             in_blocks(world, &world->entities[0]), SMALL_SCALE);
    if (expedition->room > 0 &&
        clock_within(world_clock(world), expedition->found_tick, TITLE_SECONDS))
        ui_caption(shell, level_text(build_map_of(world->level, expedition->room), "title", ""),
                   vec(SCREEN_CENTRE.x, 24));
}
