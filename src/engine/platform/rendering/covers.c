#include "platform/rendering/covers.h"

#include "content/placing.h"
#include "platform/graphics/canvas.h"

static const double FADE_SECONDS = 0.25;
static const double TOUCHING = 0.01; /* px; pieces this close count as touching */

enum { NO_PATCH = -1 };

static const Layer *cover_of(const Layer *layer) {
    const Layer *cover = NULL;
    for (; layer; layer = layer->group)
        if (text_is(layer->class, COVER_CLASS)) cover = layer;
    return cover;
}

bool layer_is_cover(const Layer *layer) { return cover_of(layer); }

/* ---- Finding the pieces ---- */

typedef struct LayerScan {
    Covers *covers;
    const Level *level;
    const Layer *layer, *cover;
    bool has_row; /* the last piece is a row of this layer's tiles, which would go on at x, y */
    int x, y;
} LayerScan;

static void add_piece(const LayerScan *scan, Box box, const Object *object) {
    *LIST_PUSH(&scan->covers->arena, &scan->covers->pieces) =
        (CoverPiece){box, scan->layer, object, scan->cover ? scan->cover : scan->layer, NO_PATCH};
}

static void add_cell(void *context, int x, int y, uint32_t gid) {
    LayerScan *scan = context;
    Box box = cell_box(scan->level, scan->layer, x, y);
    if (scan->has_row && x == scan->x && y == scan->y)
        scan->covers->pieces.items[scan->covers->pieces.count - 1].box.max = box.max;
    else add_piece(scan, box, NULL);
    scan->has_row = true;
    scan->x = x + 1;
    scan->y = y;
}

/* Many maps do not record an image's size. One that cannot be read is reported when it is drawn. */
static Vec2 image_size(const Image *image) {
    Problems ignored = {0};
    SDL_Surface *surface = surface_load(image, &ignored);
    Vec2 size = surface ? vec(surface->w, surface->h) : vec(0, 0);
    SDL_FreeSurface(surface);
    problems_clear(&ignored);
    return size;
}

static void add_image(const LayerScan *scan) {
    const Layer *layer = scan->layer;
    Box box = {layer->offset, vec_add(layer->offset, vec_scale(image_size(&layer->image),
                                                               1 / scan->level->scale))};
    Box wide = box_union(box, level_bounds(scan->level));
    Box across = layer->repeats_x ? wide : box, down = layer->repeats_y ? wide : box;
    add_piece(scan, (Box){{across.min.x, down.min.y}, {across.max.x, down.max.y}}, NULL);
}

static void add_layer(Covers *covers, const Level *level, const Layer *layer) {
    LayerScan scan = {covers, level, layer, cover_of(layer)};
    if (scan.cover && layer->kind == LAYER_TILES) cells_each(&layer->cells, add_cell, &scan);
    if (scan.cover && layer->kind == LAYER_IMAGE && layer->image.path) add_image(&scan);
    for (int i = 0; i < layer->drawn.count; i++) {
        const Object *object = layer->drawn.items[i];
        if (!object->hidden && (scan.cover || text_is(object->class, COVER_CLASS)))
            add_piece(&scan, object_bounds(level, object), object);
    }
}

/* ---- Joining them into patches ---- */

/* For boxes that touch: whether that is at more than a corner. */
static bool share_an_edge(Box a, Box b) {
    return lesser(a.max.x, b.max.x) - greater(a.min.x, b.min.x) > TOUCHING ||
           lesser(a.max.y, b.max.y) - greater(a.min.y, b.min.y) > TOUCHING;
}

/* Makes a patch by a flood fill from one piece. `stack` has room for every piece. */
static void fill_patch(Covers *covers, int first, int *stack) {
    CoverPiece *pieces = covers->pieces.items;
    int count = 0;
    pieces[first].patch = covers->patches.count;
    *LIST_PUSH(&covers->arena, &covers->patches) = (CoverPatch){0};
    stack[count++] = first;
    while (count > 0) {
        const CoverPiece *piece = &pieces[stack[--count]];
        int near = grid_find(&covers->grid, box_grow(piece->box, TOUCHING), covers->found);
        for (int i = 0; i < near; i++) {
            CoverPiece *other = &pieces[covers->found[i]];
            if (other->patch != NO_PATCH || other->cover != piece->cover ||
                !share_an_edge(piece->box, other->box))
                continue;
            other->patch = piece->patch;
            stack[count++] = covers->found[i];
        }
    }
}

void covers_begin(Covers *covers, const World *world) {
    const Level *level = world->level;
    covers_free(covers);
    for (int i = 0; i < level->layers.count; i++)
        if (!level->layers.items[i]->hidden) add_layer(covers, level, level->layers.items[i]);
    int count = covers->pieces.count;
    if (count == 0) return;
    covers->grid = grid_new(&covers->arena, count, 8);
    covers->found = ARENA_NEW(&covers->arena, int, count);
    grid_build(&covers->grid, &covers->pieces.items->box, sizeof(CoverPiece), count);
    int *stack = ARENA_NEW(&covers->arena, int, count);
    for (int i = 0; i < count; i++)
        if (covers->pieces.items[i].patch == NO_PATCH) fill_patch(covers, i, stack);
    covers_settle(covers, world);
}

void covers_free(Covers *covers) {
    arena_free(&covers->arena);
    *covers = (Covers){0};
}

/* ---- Fading ---- */

/* Only the middle of the body counts, so that standing on a cover or against it gives nothing
 * away. */
static void hold_patches(Covers *covers, const Body *body) {
    Box middle = box_around(body_centre(body), vec_scale(body->size, 0.25));
    for (int i = grid_find(&covers->grid, middle, covers->found) - 1; i >= 0; i--) {
        int index = covers->pieces.items[covers->found[i]].patch;
        CoverPatch *patch = &covers->patches.items[index];
        if (!patch->is_held && patch->faded == 0)
            *LIST_PUSH(&covers->arena, &covers->fading) = index;
        patch->is_held = true;
    }
}

static void fade(Covers *covers, const World *world, double step) {
    if (covers->pieces.count == 0) return;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (world_player(world, slot)) hold_patches(covers, &world_player(world, slot)->body);
    for (int i = covers->fading.count - 1; i >= 0; i--) {
        CoverPatch *patch = &covers->patches.items[covers->fading.items[i]];
        *patch = (CoverPatch){clamp(patch->faded + (patch->is_held ? step : -step), 0, 1)};
        if (patch->faded == 0)
            covers->fading.items[i] = covers->fading.items[--covers->fading.count];
    }
}

void covers_follow(Covers *covers, const World *world) {
    fade(covers, world, clock_dt(world_clock(world)) / FADE_SECONDS);
}

void covers_settle(Covers *covers, const World *world) { fade(covers, world, 1); }

/* ---- Drawing ---- */

static double opacity_at(const Covers *covers, const Layer *layer, const Object *object, Box area) {
    for (int i = grid_find(&covers->grid, area, covers->found) - 1; i >= 0; i--) {
        const CoverPiece *piece = &covers->pieces.items[covers->found[i]];
        if (piece->layer == layer && piece->object == object)
            return 1 - covers->patches.items[piece->patch].faded;
    }
    return 1;
}

static bool is_any_fading(const Covers *covers) { return covers && covers->fading.count > 0; }

double covers_cell_opacity(const Covers *covers, const Level *level, const Layer *layer, int x,
                           int y) {
    if (!is_any_fading(covers)) return 1;
    Vec2 centre = box_centre(cell_box(level, layer, x, y));
    return opacity_at(covers, layer, NULL, (Box){centre, centre});
}

double covers_object_opacity(const Covers *covers, const Level *level, const Layer *layer,
                             const Object *object) {
    if (!is_any_fading(covers)) return 1;
    Vec2 centre = box_centre(object_bounds(level, object));
    return opacity_at(covers, layer, object, (Box){centre, centre});
}

double covers_image_opacity(const Covers *covers, const Layer *layer) {
    if (!is_any_fading(covers)) return 1;
    return opacity_at(covers, layer, NULL, (Box){layer->offset, layer->offset});
}
