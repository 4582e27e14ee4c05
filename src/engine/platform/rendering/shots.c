#include "platform/rendering/shots.h"

/* In this order SDL's software renderer sees a rectangle, and copies it eight times as fast. */
static const int CORNER_ORDER[] = {0, 1, 2, 0, 2, 3};

/* `centre` is in real pixels, and the length of `heading` scales the frame. */
static void add_quad(ShotBatch *batch, Texture picture, const Frame *frame, Vec2 centre,
                     Vec2 heading) {
    PixelRect source = frame->source;
    Vec2 size = vec(source.width, source.height), offsets[4], pixels[4];
    Vec2 corner = vec(frame->corner.x, frame->corner.y + frame->canvas.y / 2);
    box_corners((Box){corner, vec_add(corner, size)}, offsets);
    box_corners(box_shift((Box){{0, 0}, size}, vec(source.x, source.y)), pixels);
    for (int i = 0; i < COUNT_OF(CORNER_ORDER); i++) {
        Vec2 position = vec_add(centre, vec_rotate(offsets[CORNER_ORDER[i]], heading));
        Vec2 pixel = pixels[CORNER_ORDER[i]];
        *LIST_PUSH(&batch->arena, &batch->vertices) =
            (SDL_Vertex){{(float)position.x, (float)position.y},
                         {255, 255, 255, 255},
                         {(float)(pixel.x / picture.width), (float)(pixel.y / picture.height)}};
    }
}

static const Clip *clip_of(const Sheet *sheet, const Tuning *tuning, int kind) {
    const char *sprite = shot_kind_at(tuning, kind)->sprite;
    const Clip *clip = sheet_clip(sheet, *sprite ? sprite : tuning->kinds[kind].name);
    return clip ? clip : &sheet->clips.items[0];
}

void shots_draw(ShotBatch *batch, const Canvas *canvas, SpriteSheet sheet, const World *world,
                const DrawList *list) {
    if (!sheet.picture.texture) return;
    const Clip *clips[MAX_SHOT_KINDS] = {0};
    double scale = canvas_scale(canvas);
    batch->vertices.count = 0;
    for (int i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world->projectiles.items[i];
        ShotPose pose;
        if (!draw_pose_shot(shot, world, list, &pose)) continue;
        if (!clips[shot->kind])
            clips[shot->kind] = clip_of(sheet.sheet, &world->tuning, shot->kind);
        Vec2 centre = vec_scale(vec_sub(pose.centre, canvas->view.min), scale);
        add_quad(batch, sheet.picture, sheet_frame(sheet.sheet, clips[shot->kind], pose.seconds),
                 vec(floor(centre.x + 0.5), floor(centre.y + 0.5)), vec_scale(pose.heading, scale));
    }
    if (batch->vertices.count)
        SDL_RenderGeometry(canvas->renderer, sheet.picture.texture, batch->vertices.items,
                           batch->vertices.count, NULL, 0);
}
