#include "platform/rendering/renderer.h"

#include <stdlib.h>

static const Colour GHOST_COLOUR = {200, 235, 255, 130};
static const double SPRITE_FLICKER = 0.5;

bool renderer_open(Renderer *renderer, Canvas *canvas, const Game *game, const Theme *theme,
                   const char *assets, Problems *problems) {
    int errors = problems->errors;
    *renderer =
        (Renderer){.canvas = canvas,
                   .game = game,
                   .theme = theme,
                   .problems = problems,
                   .sprites = {.folder = path_join(assets, "sprites"), .problems = problems},
                   .list = memory_resize(NULL, sizeof(DrawList))};
    renderer->list->measure_text = renderer_measure_text;
    renderer->list->renderer = renderer;
    font_load(&renderer->font, canvas, theme, assets, problems);
    Path cues = path_join(assets, CUES_FILE);
    if (os_is_file(cues.text)) cues_read(&renderer->cues, cues.text, problems);
    for (const EntityType *const *type = game->types; *type; type++)
        if ((*type)->sheet) sprites_get(&renderer->sprites, canvas, (*type)->sheet);
    if (game->shot_sheet) sprites_get(&renderer->sprites, canvas, game->shot_sheet);
    for (int bit = 0; game_button(game, bit); bit++)
        renderer->prompts[bit] =
            prompt_for(DEVICE_KEYBOARD,
                       game_button(game, bit)->keys[0] ? game_button(game, bit)->keys[0] : "");
    return problems->errors == errors;
}

void renderer_close(Renderer *renderer) {
    map_renderer_free(&renderer->map);
    covers_free(&renderer->covers);
    lights_free(&renderer->lights);
    sprites_free(&renderer->sprites);
    font_free(&renderer->font);
    catalog_free(&renderer->catalog);
    arena_free(&renderer->shots.arena);
    free(renderer->list);
}

/* Entities are drawn at the depth of the layer that holds the player's start, or in a room that has
 * none, of the first that holds an entity. */
static int count_layers_behind(const World *world) {
    const Level *level = world->level;
    int count = 0;
    for (int i = 0; i < level->layers.count; i++) {
        const Objects *objects = &level->layers.items[i]->objects;
        for (int k = 0; k < objects->count; k++) {
            int type = game_type_named(world->game, objects->items[k].class);
            if (type == 0) return i + 1;
            if (type > 0 && !count) count = i + 1;
        }
    }
    return count ? count : level->layers.count;
}

static void begin_map(Renderer *renderer, const World *world) {
    renderer->sprites.aliases = text_format("%s", world_tuning_of(&world->tuning)->aliases);
    renderer->layers_behind = count_layers_behind(world);
    renderer->detail = camera_detail(&renderer->theme->camera, world->level);
    renderer->map.usual_zoom = camera_usual_zoom(&renderer->theme->camera, world->level);
    covers_begin(&renderer->covers, world);
    lights_begin(&renderer->lights, world->level, renderer->game);
    renderer_reset_camera(renderer, world);
}

void renderer_begin_level(Renderer *renderer, const World *world) {
    map_renderer_free(&renderer->map);
    renderer->map = map_renderer_new(world->level, renderer->problems);
    renderer->map.game = renderer->game;
    renderer->map.covers = &renderer->covers;
    begin_map(renderer, world);
}

void renderer_begin_room(Renderer *renderer, const World *world) {
    map_renderer_change_level(&renderer->map, world->level);
    begin_map(renderer, world);
}

void renderer_reset_camera(Renderer *renderer, const World *world) {
    renderer->camera = camera_new(&renderer->theme->camera, world, vec(SCREEN_WIDTH, SCREEN_HEIGHT),
                                  renderer->own_player);
    covers_settle(&renderer->covers, world);
    renderer->effects = (Effects){0};
    renderer->ribbons = ribbons_new(world);
}

void renderer_after_tick(Renderer *renderer, const World *world) {
    camera_follow(&renderer->camera, world);
    covers_follow(&renderer->covers, world);
    ribbons_follow(&renderer->ribbons, world);
    effects_add_events(&renderer->effects, world);
}

Canvas renderer_screen_canvas(const Renderer *renderer) {
    Canvas screen = *renderer->canvas;
    screen.view = (Box){{0, 0}, {SCREEN_WIDTH, SCREEN_HEIGHT}};
    screen.zoom = 1;
    return screen;
}

/* A player has one if their sprite is dyed, and its frame has a place to tie it. */
static void draw_ribbon(Renderer *renderer, const Canvas *canvas, const DrawItem *item,
                        RibbonPart part) {
    if (!item->dye.alpha || !item->owner.generation || item->owner.index >= MAX_PLAYERS) return;
    PlacedFrame placed = sprites_place(&renderer->sprites, canvas, item);
    if (!placed.frame || box_size(placed.frame->ribbon).x == 0) return;
    Box knot = placed.frame->ribbon;
    knot = box_around(transform_point(placed.from_feet, box_centre(knot)),
                      vec_scale(box_size(knot), 0.5));
    ribbon_draw(&renderer->ribbons.of[item->owner.index], part, canvas, knot,
                item->colour.alpha ? colour_multiply(item->dye, item->colour) : item->dye,
                renderer->list->blend);
}

static void draw_items(Renderer *renderer, bool in_front) {
    const DrawList *list = renderer->list;
    Canvas screen = renderer_screen_canvas(renderer);
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (in_front != (item->fixed || item->kind == DRAW_TEXT)) continue;
        const Canvas *canvas = item->fixed ? &screen : renderer->canvas;
        switch (item->kind) {
        case DRAW_SPRITE:
            draw_ribbon(renderer, canvas, item, RIBBON_OUTLINE);
            effects_draw_sprite(&renderer->active, &renderer->sprites, canvas, *item,
                                !renderer->is_calm);
            draw_ribbon(renderer, canvas, item, RIBBON_CLOTH);
            break;
        case DRAW_LINE: canvas_line(canvas, item->position, item->end, item->colour); break;
        case DRAW_BOX: canvas_fill(canvas, (Box){item->position, item->end}, item->colour); break;
        case DRAW_TRIANGLE:
            canvas_triangle(canvas, item->position, item->end, item->third, item->colour);
            break;
        case DRAW_LABEL:
        case DRAW_PARAGRAPH:
        case DRAW_TEXT: renderer_draw_text(renderer, canvas, item);
        }
    }
}

/* Its own `draw` knows whether it is a ball or on a ladder. That borrows the end of the list. */
static DrawItem ghost_sprite(const Entity *player, const World *ghost, DrawList *list) {
    DrawItem sprite = draw_sprite_of(player, ghost, list);
    int first = list->count;
    if (entity_type(ghost, player)->draw) entity_type(ghost, player)->draw(player, ghost, list);
    for (int i = first; i < list->count; i++)
        if (list->items[i].kind == DRAW_SPRITE && list->items[i].owner.generation)
            sprite = list->items[i];
    list->count = first;
    return sprite;
}

static void draw_ghost(Renderer *renderer) {
    for (int slot = 0; renderer->ghost && slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(renderer->ghost, slot);
        if (!player || !entity_type(renderer->ghost, player)->sheet) continue;
        DrawItem sprite = ghost_sprite(player, renderer->ghost, renderer->list);
        sprite.colour = GHOST_COLOUR;
        sprites_draw_flat(&renderer->sprites, renderer->canvas, &sprite);
    }
}

static void draw_world(Renderer *renderer, const World *world, double blend) {
    Canvas *canvas = renderer->canvas;
    Colour background = world->level->background;
    double seconds = draw_seconds_since(world, blend, 0);
    renderer->list->is_calm = renderer->is_calm;
    draw_list_fill(renderer->list, world, canvas->view, blend);

    background.alpha = 255;
    canvas_clear(canvas, background);
    map_renderer_draw(&renderer->map, canvas, 0, renderer->layers_behind, seconds);
    draw_ghost(renderer);
    effects_draw_trails(&renderer->active, &renderer->effects, &renderer->sprites, canvas, world);
    draw_items(renderer, false);
    if (renderer->game->shot_sheet)
        shots_draw(&renderer->shots, canvas,
                   sprites_get(&renderer->sprites, canvas, renderer->game->shot_sheet), world,
                   renderer->list);
    effects_draw(&renderer->active, &renderer->sprites, canvas, renderer->game->event_sheet);
    map_renderer_draw(&renderer->map, canvas, renderer->layers_behind, world->level->layers.count,
                      seconds);
}

/* The level's lights, and those of the entities' sprites whose frames have a `light` slice. */
static void draw_lights(Renderer *renderer, const World *world, double blend) {
    const Canvas *canvas = renderer->canvas;
    const DrawList *list = renderer->list;
    double seconds = renderer->is_calm ? 0 : draw_seconds_since(world, blend, 0);
    lights_draw(&renderer->lights, canvas, seconds);
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        if (item->kind != DRAW_SPRITE || item->fixed || !item->owner.generation) continue;
        const Sheet *sheet = sprites_get(&renderer->sprites, canvas, item->sheet).sheet;
        if (!sheet || !sheet->light.alpha) continue;
        PlacedFrame placed = sprites_place(&renderer->sprites, canvas, item);
        Light light = {sheet->light, box_size(placed.frame->light).x / 2, SPRITE_FLICKER,
                       transform_point(placed.from_feet, box_centre(placed.frame->light))};
        light.colour.alpha = (uint8_t)(light.colour.alpha * lights_darkness(&renderer->lights));
        if (light.radius > 0)
            lights_draw_one(&renderer->lights, canvas, light, seconds, item->owner.index);
    }
}

void renderer_draw(Renderer *renderer, const World *world, double blend) {
    Box view = camera_view(&renderer->camera, blend);
    double zoom = camera_zoom(&renderer->camera, blend);
    const char *name = renderer->game->event_sheet;
    const Sheet *sheet =
        name ? sprites_get(&renderer->sprites, renderer->canvas, name).sheet : NULL;
    effects_list_active(&renderer->active, &renderer->effects, &renderer->cues, sheet, world,
                        blend);
    if (!renderer->is_steady)
        view = camera_shift(
            &renderer->camera, world, view,
            vec_scale(effects_shake(&renderer->active, view, world->state.tick), 1 / zoom));
    canvas_set_detail(renderer->canvas, renderer->detail);
    renderer->canvas->view = view;
    renderer->canvas->zoom = zoom;
    renderer->map.has_parallax = true;
    draw_world(renderer, world, blend);
    draw_lights(renderer, world, blend);
    draw_items(renderer, true);
}

void renderer_draw_map(Renderer *renderer, const World *world) {
    renderer->map.has_parallax = false;
    renderer->active.count = 0;
    draw_world(renderer, world, 1);
}

void renderer_draw_caption(const Renderer *renderer, const char *text, Vec2 bottom_centre) {
    Canvas screen = renderer_screen_canvas(renderer);
    renderer_draw_text(renderer, &screen,
                       &(DrawItem){DRAW_TEXT, .position = bottom_centre, .text = text,
                                   .colour = renderer->theme->caption});
}
