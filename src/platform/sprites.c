#include "platform/sprites.h"

#include <string.h>

SpriteSheet sprites_get(Sprites *sprites, const Canvas *canvas, const char *name) {
    for (int i = 0; i < sprites->sheets.count; i++)
        if (strcmp(sprites->sheets.items[i].name, name) == 0) return sprites->sheets.items[i];
    Path path = path_join(sprites->folder.text, words("%s.json", name).text);
    SpriteSheet loaded = {.name = arena_text(&sprites->arena, name),
                          .sheet = sheet_load(path.text, place_in(NULL, 0), sprites->problems)};
    if (loaded.sheet)
        loaded.picture = picture_load(canvas, &loaded.sheet->image, sprites->problems);
    return *LIST_PUSH(&sprites->arena, &sprites->sheets) = loaded;
}

void sprites_free(Sprites *sprites) {
    for (int i = 0; i < sprites->sheets.count; i++) {
        picture_free(sprites->sheets.items[i].picture);
        sheet_free(sprites->sheets.items[i].sheet);
    }
    arena_free(&sprites->arena);
}

static ClipChoice choose_clip(const DrawItem *item, const Sheet *sheet) {
    if (item->table) return animator_choose_clip(&item->animator, item->table, sheet);
    const Clip *clip = sheet_clip(sheet, item->clip);
    return (ClipChoice){clip ? clip : &sheet->clips.items[0], item->mirrored};
}

void sprites_draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    SpriteSheet loaded = sprites_get(sprites, canvas, item->sheet);
    if (!loaded.sheet) return;
    ClipChoice choice = choose_clip(item, loaded.sheet);
    const Frame *frame = sheet_frame(loaded.sheet, choice.clip, item->seconds);

    Vec2 scale = item->scale.x > 0 ? item->scale : vec(1, 1), corner = frame->corner;
    if (item->stretch.x > 0 && frame->canvas.x > 0 && frame->canvas.y > 0)
        scale = vec(item->stretch.x / frame->canvas.x, item->stretch.y / frame->canvas.y);
    if (choice.mirrored) scale.x = -scale.x;
    if (item->centred) corner.y += frame->canvas.y / 2;
    /* A crate at rest is never quite straight, and pixels show the least turn. */
    double quarters = item->angle / (PI / 2);
    double angle =
        fabs(quarters - round(quarters)) < 0.02 ? round(quarters) * (PI / 2) : item->angle;
    Transform own = {{corner.x * scale.x, corner.y * scale.y}, {scale.x, 0}, {0, scale.y}};
    canvas_draw(canvas, loaded.picture, frame->source,
                transform_within(transform_turned(item->position, angle), own),
                item->colour.alpha ? item->colour : COLOUR_WHITE);
}
