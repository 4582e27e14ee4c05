/* Loading pictures, through SDL2_image. */
#include <SDL_image.h>

#include "core/os.h"
#include "core/text.h"
#include "platform/canvas.h"

/* A small PNG can claim to be enormous, so its header is judged before it is unpacked. */
static double declared_pixels(SDL_RWops *stream) {
    const int size_at = 16;
    if (!IMG_isPNG(stream)) return 0;
    SDL_RWseek(stream, size_at, RW_SEEK_SET);
    double width = SDL_ReadBE32(stream), height = SDL_ReadBE32(stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return width * height;
}

static SDL_Surface *decode(Bytes bytes) {
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (!stream) return NULL;
    bool is_too_large = declared_pixels(stream) > MAX_IMAGE_PIXELS;
    SDL_Surface *loaded = is_too_large ? NULL : IMG_Load_RW(stream, 0), *converted = NULL;
    SDL_RWclose(stream);
    if (is_too_large || (loaded && (double)loaded->w * loaded->h > MAX_IMAGE_PIXELS))
        SDL_SetError("it is over the limit of %d pixels", MAX_IMAGE_PIXELS);
    else if (loaded) converted = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return converted;
}

static void remove_colour(SDL_Surface *surface, Colour key) {
    uint32_t *pixels = surface->pixels,
             unwanted = SDL_MapRGB(surface->format, key.red, key.green, key.blue);
    for (int i = 0; i < surface->w * surface->h; i++)
        if (pixels[i] == unwanted) pixels[i] = 0;
}

SDL_Surface *surface_load(const Image *image, Problems *problems) {
    if (text_ends_with(image->path, ".aseprite") || text_ends_with(image->path, ".ase")) {
        fail(problems, image->named_at, "'%s': .aseprite files are not supported; export a PNG",
             image->path);
        return NULL;
    }
    Arena file = {0};
    Bytes bytes = os_read(&file, image->path, image->named_at, problems);
    SDL_Surface *surface = bytes.data ? decode(bytes) : NULL;
    if (bytes.data && !surface)
        fail(problems, image->named_at, "cannot read the picture '%s': %s", image->path,
             bytes.size ? SDL_GetError() : "the file is empty");
    arena_free(&file);
    if (surface && image->key.alpha) remove_colour(surface, image->key);
    return surface;
}

Picture picture_from_surface(const Canvas *canvas, SDL_Surface *surface) {
    Picture picture = {SDL_CreateTextureFromSurface(canvas->renderer, surface), surface->w,
                       surface->h};
    if (picture.texture) SDL_SetTextureBlendMode(picture.texture, SDL_BLENDMODE_BLEND);
    return picture;
}

Picture picture_load(const Canvas *canvas, const Image *image, Problems *problems) {
    SDL_Surface *surface = surface_load(image, problems);
    if (!surface) return (Picture){0};
    Picture picture = picture_from_surface(canvas, surface);
    if (!picture.texture)
        fail(problems, image->named_at, "cannot use '%s': %s", image->path, SDL_GetError());
    SDL_FreeSurface(surface);
    return picture;
}

void picture_free(Picture picture) {
    if (picture.texture) SDL_DestroyTexture(picture.texture);
}
