#include "platform/graphics/sprites.h"

#include <string.h>

#include "platform/graphics/verify.h"

static Path path_of(const Sprites *sprites, const char *name) {
    return path_join(sprites->folder.text, text_format("%s.json", name).text);
}

static uint64_t stamp_of(const Sprites *sprites, const SpriteSheet *loaded) {
    return hash_bits(os_stamp(path_of(sprites, loaded->name).text),
                     loaded->sheet ? os_stamp(loaded->sheet->image.path) : 0);
}

static void whiten(SDL_Surface *surface) {
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) pixels[i] |= 0xffffff;
}

static SpriteSheet load(const Sprites *sprites, const Canvas *canvas, const char *name) {
    SpriteSheet loaded = {
        name, .sheet = sheet_load(path_of(sprites, name).text, NO_LOCATION, sprites->problems)};
    loaded.stamp = stamp_of(sprites, &loaded);
    SDL_Surface *surface =
        loaded.sheet ? surface_load(&loaded.sheet->image, sprites->problems) : NULL;
    if (!surface) return loaded;
    loaded.picture = texture_from_surface(canvas, surface);
    whiten(surface);
    loaded.silhouette = texture_from_surface(canvas, surface);
    SDL_FreeSurface(surface);
    if (!loaded.picture.texture)
        fail(sprites->problems, loaded.sheet->image.named_at, "cannot use '%s': %s",
             loaded.sheet->image.path, SDL_GetError());
    return loaded;
}

static void unload(SpriteSheet loaded) {
    texture_free(loaded.picture);
    texture_free(loaded.silhouette);
    sheet_free(loaded.sheet);
}

SpriteSheet sprites_get(Sprites *sprites, const Canvas *canvas, const char *name) {
    for (int i = 0; i < sprites->sheets.count; i++)
        if (strcmp(sprites->sheets.items[i].name, name) == 0) return sprites->sheets.items[i];
    SpriteSheet loaded = load(sprites, canvas, arena_text(&sprites->arena, name));
    return *LIST_PUSH(&sprites->arena, &sprites->sheets) = loaded;
}

uint64_t sprites_stamp(const Sprites *sprites) {
    uint64_t stamp = 0;
    for (int i = 0; i < sprites->sheets.count; i++)
        stamp += stamp_of(sprites, &sprites->sheets.items[i]);
    return stamp;
}

void sprites_reload(Sprites *sprites, const Canvas *canvas) {
    for (int i = 0; i < sprites->sheets.count; i++) {
        SpriteSheet *old = &sprites->sheets.items[i];
        if (old->stamp == stamp_of(sprites, old)) continue;
        int errors = sprites->problems->errors;
        SpriteSheet fresh = load(sprites, canvas, old->name);
        if (fresh.picture.texture) verify_sheet_picture(fresh.sheet, sprites->problems);
        bool is_good = fresh.picture.texture && sprites->problems->errors == errors;
        unload(is_good ? *old : fresh);
        if (is_good) *old = fresh;
    }
}

void sprites_free(Sprites *sprites) {
    for (int i = 0; i < sprites->sheets.count; i++) unload(sprites->sheets.items[i]);
    arena_free(&sprites->arena);
}

static ClipChoice choose_clip(const DrawItem *item, const Sheet *sheet) {
    const Clip *preferred = item->preferred_clip ? sheet_clip(sheet, item->preferred_clip) : NULL;
    if (preferred) return (ClipChoice){preferred, item->mirrored};
    if (item->table) return animator_choose_clip(&item->animator, item->table, sheet);
    const Clip *clip = sheet_clip(sheet, item->clip);
    return (ClipChoice){clip ? clip : &sheet->clips.items[0], item->mirrored};
}

static void draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item, bool is_flat) {
    SpriteSheet loaded = sprites_get(sprites, canvas, item->sheet);
    if (!loaded.sheet) return;
    ClipChoice choice = choose_clip(item, loaded.sheet);
    const double almost_all = 0.999; /* at 1, a clip that loops would show its first frame again */
    double seconds = item->duration > 0 ? lesser(item->seconds / item->duration, almost_all) *
                                              sheet_clip_seconds(loaded.sheet, choice.clip)
                                        : item->seconds;
    const Frame *frame = sheet_frame(loaded.sheet, choice.clip, seconds);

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
    canvas_draw(canvas, is_flat ? loaded.silhouette : loaded.picture, frame->source,
                transform_within(transform_turned(item->position, angle), own),
                item->colour.alpha ? item->colour : COLOUR_WHITE);
}

void sprites_draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    draw(sprites, canvas, item, false);
}

void sprites_draw_flat(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    draw(sprites, canvas, item, true);
}
