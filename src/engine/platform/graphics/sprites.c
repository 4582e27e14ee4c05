#include "platform/graphics/sprites.h"

#include <string.h>

#include "platform/graphics/verify.h"

static Path path_of(const Sprites *sprites, const char *name) {
    return sheet_find(sprites->folder.text, name);
}

static uint64_t with_picture_stamp(uint64_t file_stamp, const Sheet *sheet) {
    return hash_bits(file_stamp, sheet ? os_stamp(sheet->image.path) : 0);
}

static uint64_t stamp_of(const Sprites *sprites, const SpriteSheet *loaded) {
    return with_picture_stamp(os_stamp(path_of(sprites, loaded->name).text), loaded->sheet);
}

static void whiten(SDL_Surface *surface) {
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) pixels[i] |= 0xffffff;
}

static double lightness(Colour colour) { return 3 * colour.red + 6 * colour.green + colour.blue; }

/* The first dyed colour becomes white, and the others as much darker as they were. */
static Texture make_dye_mask(const Canvas *canvas, SDL_Surface *picture, Colours dyed) {
    SDL_Surface *mask =
        SDL_CreateRGBSurfaceWithFormat(0, picture->w, picture->h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!mask) return (Texture){0};
    const uint32_t *from = picture->pixels;
    uint32_t *to = mask->pixels;
    for (const Colour *each = dyed.items; each < dyed.items + dyed.count; each++) {
        uint32_t key = SDL_MapRGB(picture->format, each->red, each->green, each->blue);
        double part = lesser(1, (lightness(*each) + 1) / (lightness(dyed.items[0]) + 1));
        for (int i = 0; i < picture->w * picture->h; i++)
            if (from[i] == key) to[i] = 0xff000000 | 0x010101 * (uint32_t)(255 * part);
    }
    Texture texture = texture_from_surface(canvas, mask);
    SDL_FreeSurface(mask);
    return texture;
}

static SpriteSheet load(const Sprites *sprites, const Canvas *canvas, const char *name) {
    Path path = path_of(sprites, name);
    sheet_warn_of_unused_files(path.text, sprites->problems);
    uint64_t file_stamp = os_stamp(path.text); /* taken first, so a save during the read is seen */
    SpriteSheet loaded = {name, .sheet = sheet_load(path.text, NO_LOCATION, sprites->problems)};
    loaded.stamp = with_picture_stamp(file_stamp, loaded.sheet);
    SDL_Surface *surface =
        loaded.sheet ? surface_load(&loaded.sheet->image, sprites->problems) : NULL;
    if (!surface) return loaded;
    loaded.picture = texture_from_surface(canvas, surface);
    if (loaded.sheet->dyed.count)
        loaded.dye_mask = make_dye_mask(canvas, surface, loaded.sheet->dyed);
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
    texture_free(loaded.dye_mask);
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

static ClipChoice choose_clip(const DrawItem *item, const Sheet *sheet, const char *aliases) {
    const Clip *preferred = item->preferred_clip ? sheet_clip(sheet, item->preferred_clip) : NULL;
    if (!preferred && item->second_choice) preferred = sheet_clip(sheet, item->second_choice);
    if (preferred) return (ClipChoice){preferred, item->mirrored};
    if (item->table) return animator_choose_clip(&item->animator, item->table, sheet, aliases);
    const Clip *clip = sheet_clip(sheet, item->clip);
    return (ClipChoice){clip ? clip : &sheet->clips.items[0], item->mirrored};
}

PlacedFrame sprites_place(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    SpriteSheet loaded = sprites_get(sprites, canvas, item->sheet);
    if (!loaded.sheet) return (PlacedFrame){loaded};
    ClipChoice choice = choose_clip(item, loaded.sheet, sprites->aliases.text);
    const double almost_all = 0.999; /* at 1, a clip that loops would show its first frame again */
    double seconds = item->duration > 0 ? lesser(item->seconds / item->duration, almost_all) *
                                              sheet_clip_seconds(loaded.sheet, choice.clip)
                                        : item->seconds;
    const Frame *frame = sheet_frame(loaded.sheet, choice.clip, seconds);

    Vec2 scale = item->scale.x > 0 ? item->scale : vec(1, 1);
    if (item->stretch.x > 0 && frame->canvas.x > 0 && frame->canvas.y > 0)
        scale = vec(item->stretch.x / frame->canvas.x, item->stretch.y / frame->canvas.y);
    if (choice.mirrored) scale.x = -scale.x;
    /* A crate at rest is never quite straight, and pixels show the least turn. */
    double quarters = item->angle / (PI / 2);
    double angle =
        fabs(quarters - round(quarters)) < 0.02 ? round(quarters) * (PI / 2) : item->angle;
    double drop = item->centred ? frame->canvas.y / 2 : 0;
    Transform own = {{0, drop * scale.y}, {scale.x, 0}, {0, scale.y}};
    return (PlacedFrame){loaded, frame,
                         transform_within(transform_turned(item->position, angle), own)};
}

static void draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item, bool is_flat) {
    PlacedFrame placed = sprites_place(sprites, canvas, item);
    if (!placed.frame) return;
    Transform transform = placed.from_feet;
    transform.origin = transform_point(transform, placed.frame->corner);
    Colour colour = item->colour.alpha ? item->colour : COLOUR_WHITE;
    canvas_draw(canvas, is_flat ? placed.loaded.silhouette : placed.loaded.picture,
                placed.frame->source, transform, colour);
    if (!is_flat && item->dye.alpha)
        canvas_draw(canvas, placed.loaded.dye_mask, placed.frame->source, transform,
                    colour_multiply(colour, item->dye));
}

void sprites_draw(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    draw(sprites, canvas, item, false);
}

void sprites_draw_flat(Sprites *sprites, const Canvas *canvas, const DrawItem *item) {
    draw(sprites, canvas, item, true);
}
