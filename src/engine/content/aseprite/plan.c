/* Works out which cels each frame draws, in what order, and what that will cost. The work grows
 * with the number of cels, never with frames times layers. */
#include <stdlib.h>

#include "content/aseprite/ase_picture.h"
#include "core/hash.h"
#include "core/hash_map.h"

typedef struct Planner {
    AsePicture *picture;
    const AseFile *file;
    int frame;
    int groups;              /* in all frames so far */
    double group_bytes;      /* the most that the pixels of groups take at one time */
    HashMap drawing_by_hash; /* an index of the picture's drawings, plus 1 */
} Planner;

/* When groups are composed, Aseprite treats all that lies above the background as one more. */
static const AseLayer ABOVE_BACKGROUND = {.is_group = true, .opacity = 255};

static double pixels_in(PixelRect area) { return (double)area.width * area.height; }

static PixelRect whole_canvas(const AseFile *file) {
    return (PixelRect){0, 0, file->width, file->height};
}

static PixelRect enclosing(PixelRect a, PixelRect b) {
    if (a.width == 0) return b;
    int left = lesser_int(a.x, b.x), top = lesser_int(a.y, b.y);
    return (PixelRect){left, top, greater_int(a.x + a.width, b.x + b.width) - left,
                       greater_int(a.y + a.height, b.y + b.height) - top};
}

/* ---- The steps of one frame ---- */

static void add_step(Planner *planner, AseStep *group, AseStep step) {
    if (step.area.width == 0) return;
    *LIST_PUSH(&planner->picture->arena, &group->steps) = step;
    group->area = enclosing(group->area, step.area);
    planner->picture->drawn_pixels += pixels_in(step.area);
}

static void need_image(Planner *planner, AseImage *image, const AseLayer *layer) {
    AsePicture *picture = planner->picture;
    if (image->is_listed || image->bytes || image->size == 0) return;
    image->is_listed = true;
    *LIST_PUSH(&picture->arena, &picture->to_unpack) = (AseUse){image, layer, planner->frame};
    picture->unpacked_bytes += (double)image->size;
}

static void add_cel(Planner *planner, AseStep *group, const AseCel *cel) {
    AseImage *tiles = cel->layer->tileset ? cel->layer->tileset->tiles : NULL;
    PixelRect area = ase_clip(whole_canvas(planner->file), cel->x, cel->y,
                              (int64_t)cel->image->width * (tiles ? tiles->width : 1),
                              (int64_t)cel->image->height * (tiles ? tiles->height : 1));
    if (area.width == 0) return;
    need_image(planner, cel->image, cel->layer);
    if (tiles) need_image(planner, tiles, cel->layer);
    add_step(planner, group, (AseStep){area, cel->layer, cel});
}

/* A z-index moves a cel past that many layers. Where two then tie, the greater is in front. */
static int compare_steps(const void *one, const void *other) {
    const AseStep *a = one, *b = other;
    int a_z = a->cel ? a->cel->z_index : 0, b_z = b->cel ? b->cel->z_index : 0;
    int difference = (a->layer->order + a_z) - (b->layer->order + b_z);
    return difference ? difference : a_z - b_z;
}

/* Adds the cels from `cel` to `end` to a group, in order. They are all inside the layer `parent`,
 * or in any layer if that is NULL. */
static void add_cels(Planner *planner, AseStep *group, const AseLayer *parent, const AseCel *cel,
                     const AseCel *end) {
    int first = group->steps.count;
    while (cel < end && planner->groups <= MAX_ASEPRITE_PARTS) {
        const AseLayer *child = cel->layer;
        while (planner->file->composes_groups && child->parent != parent) child = child->parent;
        if (!child->is_group) {
            add_cel(planner, group, cel++);
            continue;
        }
        const AseCel *start = cel;
        while (cel < end && cel->layer->index <= child->last) cel++;
        AseStep inner = {.layer = child};
        planner->groups++;
        add_cels(planner, &inner, child, start, cel);
        add_step(planner, group, inner);
    }
    int added = group->steps.count - first;
    if (added > 1) qsort(group->steps.items + first, (size_t)added, sizeof(AseStep), compare_steps);
}

/* The background comes first, whatever the z-indexes say. */
static AseStep plan_steps(Planner *planner, const AseFrame *frame) {
    AseStep whole = {0};
    if (frame->cels.count == 0) return whole;
    const AseCel *cel = frame->cels.items, *end = cel + frame->cels.count;
    if (cel->layer == planner->file->background) add_cel(planner, &whole, cel++);
    if (planner->file->background && planner->file->composes_groups) {
        AseStep above = {.layer = &ABOVE_BACKGROUND};
        add_cels(planner, &above, NULL, cel, end);
        add_step(planner, &whole, above);
    } else {
        add_cels(planner, &whole, NULL, cel, end);
    }
    return whole;
}

/* A group is drawn on pixels of its own, which are kept while the groups inside it are drawn. */
static double bytes_of_groups_in(const AseStep *group) {
    double most = 0;
    for (int i = 0; i < group->steps.count; i++) {
        const AseStep *step = &group->steps.items[i];
        if (!step->cel)
            most = greater(most, pixels_in(step->area) * sizeof(Colour) + bytes_of_groups_in(step));
    }
    return most;
}

static AseDrawing *add_drawing(Planner *planner, const AseFrame *frame, bool is_trimmed) {
    AsePicture *picture = planner->picture;
    const AseFile *file = planner->file;
    AseDrawing *drawing = ARENA_NEW(&picture->arena, AseDrawing, 1);
    *drawing = (AseDrawing){frame, plan_steps(planner, frame)};
    /* On a background layer, the transparent index is a colour like any other. */
    if (file->background && frame->palette)
        drawing->fill = frame->palette->colours[file->transparent_index];
    if (!is_trimmed || drawing->fill.alpha) drawing->whole.area = whole_canvas(file);
    if (drawing->whole.area.width == 0) drawing->whole.area = (PixelRect){0, 0, 1, 1};
    planner->group_bytes = greater(planner->group_bytes, bytes_of_groups_in(&drawing->whole));
    return *LIST_PUSH(&picture->arena, &picture->drawings) = drawing;
}

/* ---- Frames that are alike, because all their cels are linked ---- */

static uint64_t hash_frame(const AseFrame *frame) {
    uint64_t hash = hash_bits(0, (uintptr_t)frame->palette);
    for (int i = 0; i < frame->cels.count; i++) {
        const AseCel *cel = &frame->cels.items[i];
        hash = hash_int(hash_int(hash_bits(hash, (uintptr_t)cel->image), cel->x), cel->y);
        hash = hash_int(hash_int(hash, cel->z_index), cel->opacity);
    }
    return hash;
}

static AseDrawing *drawing_of(Planner *planner, const AseFrame *frame, bool is_trimmed) {
    int *number = hash_map_at(&planner->drawing_by_hash, hash_frame(frame));
    if (*number) return planner->picture->drawings.items[*number - 1];
    *number = planner->picture->drawings.count + 1;
    return add_drawing(planner, frame, is_trimmed);
}

/* ---- The whole picture ---- */

static bool check_cost(const Planner *planner, Problems *problems) {
    const AsePicture *picture = planner->picture;
    FileLocation location = location_in(picture->path, 0);
    if (planner->groups > MAX_ASEPRITE_PARTS)
        return fail(problems, location, "over the limit of %d groups to draw, over all frames",
                    MAX_ASEPRITE_PARTS);
    if (picture->unpacked_bytes > MAX_ASEPRITE_UNPACKED_BYTES)
        return fail(problems, location,
                    "its visible layers unpack to %.0f MB, which is over the limit of %d MB",
                    ceil(picture->unpacked_bytes / (1 << 20)), MAX_ASEPRITE_UNPACKED_BYTES >> 20);
    if (picture->drawn_pixels > MAX_ASEPRITE_DRAWN_PIXELS)
        return fail(problems, location,
                    "its visible layers cover %.0f pixels over all frames, which is over the limit "
                    "of %d; merge some layers",
                    picture->drawn_pixels, MAX_ASEPRITE_DRAWN_PIXELS);
    return true;
}

bool ase_picture_plan(AsePicture *picture, Bytes bytes, const char *path, bool has_all_frames,
                      Problems *problems) {
    *picture = (AsePicture){.path = path};
    AseFile *file = &picture->file;
    if (!ase_parse(file, bytes, path, &picture->arena, problems)) return false;

    Planner planner = {picture, file};
    for (; planner.frame < (has_all_frames ? file->frames.count : 1); planner.frame++) {
        AseDrawing *drawing =
            drawing_of(&planner, &file->frames.items[planner.frame], has_all_frames);
        *LIST_PUSH(&picture->arena, &picture->by_frame) = drawing;
    }
    hash_map_free(&planner.drawing_by_hash);
    picture->unpacked_bytes += planner.group_bytes;
    return check_cost(&planner, problems) && ase_picture_arrange(picture, problems);
}
