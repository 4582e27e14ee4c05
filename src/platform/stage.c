#include "platform/stage.h"

#include <stdlib.h>
#include <string.h>

#include "sim/inspect.h"

static const Colour GHOST_COLOUR = {200, 235, 255, 130};

bool stage_open(Stage *stage, Canvas *canvas, const Game *game, const char *assets,
                Problems *problems) {
    int errors = problems->errors;
    *stage = (Stage){.canvas = canvas,
                     .game = game,
                     .problems = problems,
                     .sprites = {.folder = path_join(assets, "sprites"), .problems = problems},
                     .list = memory_resize(NULL, sizeof(DrawList))};
    font_load(&stage->font, canvas, path_join(assets, "font.png").text, problems);
    Path cues = path_join(assets, CUES_FILE);
    if (os_is_file(cues.text)) cues_read(&stage->cues, cues.text, problems);
    for (const EntityType *const *type = game->types; *type; type++) {
        const char *name = (*type)->sheet;
        const Sheet *sheet = name ? sprites_get(&stage->sprites, canvas, name).sheet : NULL;
        if (sheet && type == game->types) inspect_sheet_tags(game, name, sheet, problems);
    }
    if (game->shot_sheet) sprites_get(&stage->sprites, canvas, game->shot_sheet);
    for (int bit = 0; game->buttons[bit].name; bit++)
        stage->prompts[bit] =
            words("%s", game->buttons[bit].keys[0] ? game->buttons[bit].keys[0] : "?");
    return problems->errors == errors;
}

void stage_close(Stage *stage) {
    scenery_free(&stage->scenery);
    sprites_free(&stage->sprites);
    picture_free(stage->font.picture);
    arena_free(&stage->shots.arena);
    free(stage->list);
}

/* Entities are drawn at the depth of the layer that holds the player's start. */
static int count_layers_behind(const World *world) {
    const Level *level = world->level;
    for (int i = 0; i < level->layers.count; i++) {
        const Objects *objects = &level->layers.items[i]->objects;
        for (int k = 0; k < objects->count; k++)
            if (&objects->items[k] == world->objects[0]) return i + 1;
    }
    return level->layers.count;
}

void stage_show(Stage *stage, const World *world) {
    scenery_free(&stage->scenery);
    stage->scenery = scenery_new(world->level, stage->problems);
    stage->scenery.game = stage->game;
    stage->layers_behind = count_layers_behind(world);
    stage_cut(stage, world);
}

void stage_cut(Stage *stage, const World *world) {
    stage->camera = camera_new_for(world, vec(SCREEN_WIDTH, SCREEN_HEIGHT), stage->own_player);
    stage->effects = (Effects){0};
}

void stage_follow(Stage *stage, const World *world) {
    camera_follow(&stage->camera, world);
    effects_notice(&stage->effects, world);
}

Words stage_with_prompts(const Stage *stage, const char *text) {
    Words result = {""};
    for (const char *open = strchr(text, '{'); open; open = strchr(text, '{')) {
        int length = (int)strcspn(open + 1, "}");
        int bit = open[1 + length]
                      ? game_button_named(stage->game, words("%.*s", length, open + 1).text)
                      : -1;
        if (bit < 0) result = words("%s%.*s{", result.text, (int)(open - text), text);
        else
            result = words("%s%.*s[%s]", result.text, (int)(open - text), text,
                           stage->prompts[bit].text);
        text = open + (bit < 0 ? 1 : length + 2);
    }
    return words("%s%s", result.text, text);
}

Canvas stage_screen(const Stage *stage) {
    Canvas screen = *stage->canvas;
    screen.view = (Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}};
    return screen;
}

static void draw_items(Stage *stage, bool in_front) {
    const DrawList *list = stage->list;
    Canvas screen = stage_screen(stage);
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (in_front != (item->fixed || item->kind == DRAW_TEXT)) continue;
        const Canvas *canvas = item->fixed ? &screen : stage->canvas;
        switch (item->kind) {
        case DRAW_SPRITE:
            effects_draw_sprite(&stage->showing, &stage->sprites, canvas, *item, !stage->is_calm);
            break;
        case DRAW_LINE: canvas_line(canvas, item->position, item->end, item->colour); break;
        case DRAW_BOX: canvas_fill(canvas, (Box){item->position, item->end}, item->colour); break;
        case DRAW_LABEL:
            font_draw(&stage->font, canvas, item->text, item->position, item->colour);
            break;
        case DRAW_TEXT:
            font_draw_panel(&stage->font, canvas, stage_with_prompts(stage, item->text).text,
                            item->position, item->colour);
        }
    }
}

static void draw_ghost(Stage *stage) {
    for (int slot = 0; stage->ghost && slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(stage->ghost, slot);
        if (!player || !entity_type(stage->ghost, player)->sheet) continue;
        DrawItem sprite = draw_sprite_of(player, stage->ghost, stage->list);
        sprite.colour = GHOST_COLOUR;
        sprites_draw_flat(&stage->sprites, stage->canvas, &sprite);
    }
}

static void draw_world(Stage *stage, const World *world, double blend) {
    Canvas *canvas = stage->canvas;
    Colour background = world->level->background;
    double seconds = draw_seconds_since(world, blend, 0);
    stage->list->is_calm = stage->is_calm;
    draw_list_fill(stage->list, world, canvas->view, blend);

    background.alpha = 255;
    canvas_clear(canvas, background);
    scenery_draw(&stage->scenery, canvas, 0, stage->layers_behind, seconds);
    draw_ghost(stage);
    effects_draw_trails(&stage->showing, &stage->effects, &stage->sprites, canvas, world);
    draw_items(stage, false);
    if (stage->game->shot_sheet)
        shots_draw(&stage->shots, canvas,
                   sprites_get(&stage->sprites, canvas, stage->game->shot_sheet), world,
                   stage->list);
    effects_draw(&stage->showing, &stage->sprites, canvas, stage->game->event_sheet);
    scenery_draw(&stage->scenery, canvas, stage->layers_behind, world->level->layers.count,
                 seconds);
}

void stage_draw(Stage *stage, const World *world, double blend) {
    Box view = camera_view(&stage->camera, blend);
    const char *name = stage->game->event_sheet;
    const Sheet *sheet = name ? sprites_get(&stage->sprites, stage->canvas, name).sheet : NULL;
    effects_find(&stage->showing, &stage->effects, &stage->cues, sheet, world, blend);
    if (!stage->is_steady)
        view = camera_shift(&stage->camera, world, view,
                            effects_shake(&stage->showing, view, world->state.tick));
    stage->canvas->view = view;
    stage->scenery.has_parallax = true;
    draw_world(stage, world, blend);
    draw_items(stage, true);
}

void stage_draw_map(Stage *stage, const World *world) {
    stage->scenery.has_parallax = false;
    stage->showing.count = 0;
    draw_world(stage, world, 1);
}

void stage_caption(const Stage *stage, const char *text, Vec2 bottom_centre) {
    Canvas screen = stage_screen(stage);
    font_draw_panel(&stage->font, &screen, stage_with_prompts(stage, text).text, bottom_centre,
                    PALETTE_CAPTION);
}
