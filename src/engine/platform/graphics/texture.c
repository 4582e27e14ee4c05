/* Loading pictures, through SDL2_image or the .aseprite reader. */
#include <SDL_image.h>
#include <string.h>

#include "content/aseprite/ase_picture.h"
#include "core/os.h"
#include "platform/graphics/canvas.h"

/* A PNG is a signature and then chunks, each a length, a name, its data and a checksum. The first
 * chunk is the header, so its values are at fixed offsets. */
enum { PNG_FIRST_CHUNK = 8, PNG_WIDTH = 16, PNG_HEIGHT = 20, PNG_DEPTH = 24, PNG_COLOUR_TYPE = 25 };
enum { CHUNK_NAME = 4, CHUNK_DATA = 8, CHUNK_OVERHEAD = 12 };
enum { PNG_GREY = 0, PNG_RGB = 2 };

static bool is_png(Bytes bytes) {
    return bytes.size > PNG_COLOUR_TYPE && memcmp(bytes.data, "\x89PNG", 4) == 0;
}

static uint32_t big_endian(const char *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++) number = number << 8 | (uint8_t)bytes[i];
    return number;
}

/* As the decoder turns a sample of 1, 2, 4, 8 or 16 bits into 8. */
static uint8_t sample_to_byte(const char *sample, int depth) {
    if (depth == 16) return (uint8_t)sample[0];
    uint32_t white = (1U << depth) - 1;
    return (uint8_t)((big_endian(sample, 2) & white) * 255 / white);
}

/* A grey or RGB PNG may name one colour as transparent, in a tRNS chunk. SDL2_image garbles a grey
 * picture that does, and misreads a 16-bit colour. So this cuts the chunk out of the bytes, and
 * returns its colour to be removed after decoding; or a colour with an alpha of 0. */
static Colour take_transparent_colour(Bytes *png) {
    int type = (uint8_t)png->data[PNG_COLOUR_TYPE], depth = (uint8_t)png->data[PNG_DEPTH];
    if ((type != PNG_GREY && type != PNG_RGB) || depth < 1 || depth > 16) return (Colour){0};
    size_t step = type == PNG_RGB ? 2 : 0; /* from one of the colour's samples to the next */
    for (size_t at = PNG_FIRST_CHUNK; at + CHUNK_OVERHEAD <= png->size;) {
        char *chunk = png->data + at;
        size_t length = big_endian(chunk, 4);
        if (length > png->size - at - CHUNK_OVERHEAD) break;
        at += length + CHUNK_OVERHEAD;
        if (memcmp(chunk + CHUNK_NAME, "tRNS", 4) != 0 || length != 2 + 2 * step) continue;
        const char *red = chunk + CHUNK_DATA;
        Colour colour = {sample_to_byte(red, depth), sample_to_byte(red + step, depth),
                         sample_to_byte(red + 2 * step, depth), 255};
        memmove(chunk, png->data + at, png->size - at);
        png->size -= length + CHUNK_OVERHEAD;
        return colour;
    }
    return (Colour){0};
}

/* Whether an image of this size may be loaded. If not, SDL_GetError says why. */
static bool is_within_limits(double width, double height) {
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE)
        SDL_SetError(
            "at %.0f x %.0f it is over the limit of %d px to a side, which is the most that a "
            "graphics card takes; arrange it in more rows or columns",
            width, height, MAX_IMAGE_SIDE);
    else if (width * height > MAX_IMAGE_PIXELS)
        SDL_SetError("it is over the limit of %d pixels", MAX_IMAGE_PIXELS);
    else return true;
    return false;
}

static void remove_colour(SDL_Surface *surface, Colour key) {
    uint32_t *pixels = surface->pixels,
             unwanted = SDL_MapRGB(surface->format, key.red, key.green, key.blue);
    for (int i = 0; i < surface->w * surface->h; i++)
        if (pixels[i] == unwanted) pixels[i] = 0;
}

/* Decodes an image file. The bytes are overwritten. */
static SDL_Surface *decode(Bytes bytes) {
    Colour transparent = {0};
    if (is_png(bytes)) {
        /* A small PNG can claim to be enormous, so its header is judged before it is unpacked. */
        if (!is_within_limits(big_endian(bytes.data + PNG_WIDTH, 4),
                              big_endian(bytes.data + PNG_HEIGHT, 4)))
            return NULL;
        transparent = take_transparent_colour(&bytes);
    }
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    SDL_Surface *loaded = stream ? IMG_Load_RW(stream, 1) : NULL, *converted = NULL;
    if (loaded && is_within_limits(loaded->w, loaded->h))
        converted = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    if (converted && transparent.alpha) remove_colour(converted, transparent);
    return converted;
}

/* Returns NULL if there is no memory for it. */
static SDL_Surface *draw_aseprite(const AsePicture *picture) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, picture->width, picture->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return NULL;
    /* Drawn as Colours and converted in place, since a second copy could take 256 MB. */
    Colour *colours = surface->pixels;
    uint32_t *pixels = surface->pixels;
    ase_picture_draw(picture, colours);
    for (int i = 0; i < surface->w * surface->h; i++) {
        Colour colour = colours[i];
        pixels[i] = (uint32_t)colour.alpha << 24 |
                    (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
    }
    return surface;
}

static SDL_Surface *decode_aseprite(Bytes bytes, const Image *image, Problems *problems) {
    AsePicture picture;
    SDL_Surface *surface = NULL;
    if (ase_picture_plan(&picture, bytes, image->path, image->has_all_frames, problems) &&
        ase_picture_unpack(&picture, problems))
        surface = draw_aseprite(&picture);
    arena_free(&picture.arena);
    return surface;
}

SDL_Surface *surface_load(const Image *image, Problems *problems) {
    int errors = problems->errors;
    Arena file = {0};
    Bytes bytes = os_read(&file, image->path, image->named_at, problems);
    SDL_Surface *surface = NULL;
    if (bytes.data)
        surface =
            ase_is_named(image->path) ? decode_aseprite(bytes, image, problems) : decode(bytes);
    if (!surface && problems->errors == errors)
        fail(problems, image->named_at, "cannot read the picture '%s': %s", image->path,
             bytes.size ? SDL_GetError() : "the file is empty");
    arena_free(&file);
    if (surface && image->key.alpha) remove_colour(surface, image->key);
    return surface;
}

Texture texture_from_surface(const Canvas *canvas, SDL_Surface *surface) {
    Texture picture = {SDL_CreateTextureFromSurface(canvas->renderer, surface), surface->w,
                       surface->h};
    if (picture.texture) SDL_SetTextureBlendMode(picture.texture, SDL_BLENDMODE_BLEND);
    return picture;
}

static void multiply(SDL_Surface *surface, Colour tint) {
    if ((tint.red & tint.green & tint.blue) == 255) return;
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++)
        pixels[i] = (pixels[i] & 0xff000000) | (pixels[i] >> 16 & 255) * tint.red / 255 << 16 |
                    (pixels[i] >> 8 & 255) * tint.green / 255 << 8 |
                    (pixels[i] & 255) * tint.blue / 255;
}

Texture texture_load(const Canvas *canvas, const Image *image, Problems *problems) {
    return texture_load_tinted(canvas, image, COLOUR_WHITE, problems);
}

Texture texture_load_tinted(const Canvas *canvas, const Image *image, Colour tint,
                            Problems *problems) {
    SDL_Surface *surface = surface_load(image, problems);
    if (!surface) return (Texture){0};
    multiply(surface, tint);
    Texture picture = texture_from_surface(canvas, surface);
    if (!picture.texture)
        fail(problems, image->named_at, "cannot use '%s': %s", image->path, SDL_GetError());
    SDL_FreeSurface(surface);
    return picture;
}

void texture_free(Texture picture) {
    if (picture.texture) SDL_DestroyTexture(picture.texture);
}
