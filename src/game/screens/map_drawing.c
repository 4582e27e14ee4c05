/* Draws the world map. Its small pictures are tags of the sheet "map_icons". */
#include "game/screens/level_select.h"
#include "game/screens/widgets.h"

const Box MAP_CARD = {{8, 8}, {240, 82}}, MAP_PLAY_BUTTON = {{300, 250}, {390, 270}},
          MAP_BACK_BUTTON = {{390, 250}, {480, 270}};

static const double DOT_SPACING = 7;

static const LevelInfo *info_of(const Shell *shell, int level) {
    return &campaign_of(shell)->levels.items[level];
}

static const WorldMap *map_of(const Shell *shell) {
    return screen_state(shell, &LEVEL_SELECT_SCREEN);
}

static const MapStop *stop_of(const Shell *shell, int level) {
    return &map_of(shell)->stops.items[level];
}

static Vec2 whole(Vec2 point) { return vec(round(point.x), round(point.y)); }

static void draw_icon(Shell *shell, const char *clip, Vec2 centre) {
    ui_sprite(shell, "map_icons", clip, whole(centre));
}

/* ---- The trail and its stops ---- */

/* The dots are bright as far as the player may go. */
static void draw_trail(Shell *shell, const WorldMap *map) {
    double open = 0, end = 0;
    for (int i = 0; i < map->stops.count; i++) {
        const MapStop *stop = &map->stops.items[i];
        end = greater(end, stop->along);
        if (stop->is_open) open = greater(open, stop->along);
        if (stop->parent < 0) continue;
        Vec2 from = map->stops.items[stop->parent].place, way = vec_sub(stop->place, from);
        int dots = (int)(vec_length(way) / DOT_SPACING);
        for (int dot = 1; dot < dots; dot++)
            draw_icon(shell, stop->is_open ? "gem_dot" : "dark_dot",
                      vec_along(from, way, (double)dot / dots));
    }
    if (map->is_travelling) open = map->along;
    for (int dot = 0; dot * DOT_SPACING < end; dot++)
        draw_icon(shell, dot * DOT_SPACING <= open ? "dot" : "dark_dot",
                  map_trail_point(dot * DOT_SPACING));
}

/* A small panel under a stop. */
static void draw_tag(Shell *shell, Vec2 place, double width) {
    double left = round(place.x - width / 2);
    ui_panel(shell, (Box){{left - 1, place.y + 8}, {left + width + 1, place.y + 17}});
}

/* Under a stop, what has been won there. */
static void draw_marks(Shell *shell, int level, Vec2 place) {
    const LevelInfo *info = info_of(shell, level);
    LevelRecord record = stop_of(shell, level)->record;
    const char *marks[3];
    int count = 0;
    if (info->par > 0)
        marks[count++] = level_is_under_par(info, record.seconds) ? "medal" : "medal_empty";
    if (info->gems) marks[count++] = record.counts[GEMS] ? "gem" : "gem_empty";
    if (info->coins) marks[count++] = level_has_all_coins(info, record) ? "coin" : "coin_empty";
    if (count) draw_tag(shell, place, 9 * count);
    for (int i = 0; i < count; i++)
        ui_sprite(shell, "hud", marks[i], vec(place.x + 9 * i - 4.5 * (count - 1), place.y + 12.5));
}

static void draw_price(Shell *shell, int gems, Vec2 place) {
    ShortText price = text_format("%d", gems);
    double half = ceil((ui_text_width(shell, price.text) + 12) / 2);
    draw_tag(shell, place, 2 * half + 1);
    draw_labelled_icon(shell, "gem", price.text, vec(place.x - half, place.y + 12), THEME.text);
}

static void draw_stop(Shell *shell, const WorldMap *map, int level) {
    Vec2 place = whole(map->stops.items[level].place);
    bool is_open = stop_of(shell, level)->is_open,
         is_finished = stop_of(shell, level)->record.is_finished;
    const char *clip = !is_open                              ? "shut"
                       : is_finished                         ? "finished"
                       : map->stops.items[level].parent >= 0 ? "side"
                                                             : "open";
    draw_icon(shell, clip, place);
    if (is_finished) draw_marks(shell, level, place);
    else if (!is_open && info_of(shell, level)->gems_to_open)
        draw_price(shell, info_of(shell, level)->gems_to_open, place);
}

static void draw_hero(Shell *shell, const WorldMap *map) {
    const double seconds_per_pixel = 0.008, hop_seconds = 0.25;
    double still = screen_seconds(shell) - map->stopped_at;
    bool is_rolling = still < 0.03;
    double hop = 5 * maths_sin(PI * lesser(1, still / hop_seconds));
    Vec2 feet = whole(vec_add(map_hero_place(map), vec(0, 1 - hop)));
    ui_draw_sprite(shell,
                   (DrawItem){.position = feet,
                              .sheet = "hero",
                              .clip = is_rolling ? "ball" : "idle_east",
                              .seconds = is_rolling ? map->rolled * seconds_per_pixel : still,
                              .mirrored = is_rolling && map->faces_left});
}

/* ---- The card ---- */

static void draw_record(Shell *shell, int level, Vec2 corner) {
    const LevelInfo *info = info_of(shell, level);
    LevelRecord record = stop_of(shell, level)->record;
    const double column = 108, row = 13;
    bool beat_par = level_is_under_par(info, record.seconds), has_gem = record.counts[GEMS] > 0;
    ShortText best = record.seconds > 0 ? ui_format_time(record.seconds) : text_format("-:--.--");
    ShortText coins =
        text_format("%d / %d", lesser_int(record.counts[COINS], info->coins), info->coins);
    draw_labelled_icon(shell, "clock", best.text, corner, THEME.text);
    draw_labelled_icon(shell, "coin", coins.text, vec(corner.x + column, corner.y),
                       level_has_all_coins(info, record) ? THEME.accent : THEME.text);
    if (info->par > 0)
        draw_labelled_icon(shell, beat_par ? "medal" : "medal_empty",
                           ui_format(shell, "Par {1}", ui_format_time(info->par)).text,
                           vec(corner.x, corner.y + row), beat_par ? THEME.accent : THEME.dim);
    if (info->gems || has_gem)
        draw_labelled_icon(
            shell, has_gem ? "gem" : "gem_empty", has_gem ? N_("Found!") : N_("Still out there"),
            vec(corner.x + column, corner.y + row), has_gem ? THEME.accent : THEME.dim);
}

static void draw_lock(Shell *shell, int level, Vec2 corner) {
    int gems = info_of(shell, level)->gems_to_open, held = map_of(shell)->gems;
    ShortText wanted =
        ui_format(shell, ui_plural(shell, "Opens with {1} gem", "Opens with {1} gems", gems), gems);
    draw_labelled_icon(shell, "lock", held < gems ? wanted.text : N_("Finish the level before it"),
                       corner, THEME.text);
    draw_labelled_icon(shell, "gem", ui_format(shell, "You have {1}", held).text,
                       vec(corner.x, corner.y + 13), THEME.dim);
}

static void draw_card(Shell *shell, const WorldMap *map) {
    double nod = round(4 * (1 - eased("back_out", screen_seconds(shell) - map->selected_at, 0.25)));
    Box card = box_shift(MAP_CARD, vec(0, -nod));
    Vec2 corner = vec_add(card.min, vec(16, 43));
    bool is_side = map->stops.items[map->selected].parent >= 0;
    ui_nine_slice(shell, "menus", is_side ? "plate" : "board", card);
    draw_heading(shell, info_of(shell, map->selected)->title.text,
                 vec(box_centre(card).x, card.min.y + 23), box_size(card).x - 24, THEME.text);
    if (stop_of(shell, map->selected)->is_open) draw_record(shell, map->selected, corner);
    else draw_lock(shell, map->selected, corner);
}

static void draw_button(Shell *shell, Box box, MenuKey key, const char *label) {
    ShortText text =
        text_format("%s %s", ui_menu_prompt(shell, key).text, ui_translate(shell, label));
    ui_text(shell, text.text, vec(box_centre(box).x, box.max.y - 4), ALIGN_CENTRE, THEME.text);
}

static void draw_footer(Shell *shell) {
    Vec2 pen = vec(12, SCREEN_HEIGHT - 11);
    pen.x = 12 + draw_labelled_icon(shell, "gem", text_format("%d", map_of(shell)->gems).text, pen,
                                    THEME.text);
    draw_labelled_icon(shell, "coin", text_format("%d", map_of(shell)->coins).text, pen,
                       THEME.text);
    draw_button(shell, MAP_PLAY_BUTTON, MENU_CHOOSE, N_("Play"));
    draw_button(shell, MAP_BACK_BUTTON, MENU_BACK, N_("Back"));
}

void map_draw(Shell *shell, const WorldMap *map) {
    ui_sprite(shell, "map", "idle", SCREEN_CENTRE);
    draw_trail(shell, map);
    for (int i = 0; i < map->stops.count; i++) draw_stop(shell, map, i);
    draw_hero(shell, map);
    if (!map->is_travelling)
        draw_icon(shell, "pointer", vec_add(map->stops.items[map->selected].place, vec(0, -31)));
    draw_card(shell, map);
    draw_footer(shell);
}
