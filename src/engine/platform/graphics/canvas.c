#include "platform/graphics/canvas.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "core/limits.h"
#include "core/os.h"

bool canvas_open_in_memory(Canvas *canvas, int width, int height, Problems *problems) {
    *canvas = (Canvas){.view = {{0, 0}, {width, height}}};
    canvas->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (canvas->surface) canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    return canvas->renderer || fail(problems, NO_LOCATION, "cannot draw: %s", SDL_GetError());
}

bool canvas_open_on_map(Canvas *canvas, Box view, const char *path, Problems *problems) {
    Vec2 size = vec(greater(1, box_size(view).x), greater(1, box_size(view).y));
    *canvas = (Canvas){0};
    if (size.x * size.y > MAX_RENDER_PIXELS)
        return fail(problems, location_in(path, 0),
                    "at %.0f x %.0f, the picture would be over the limit of %d pixels", size.x,
                    size.y, MAX_RENDER_PIXELS);
    if (!canvas_open_in_memory(canvas, (int)size.x, (int)size.y, problems)) return false;
    canvas->view = box_shift(canvas->view, view.min);
    return true;
}

void canvas_close_in_memory(Canvas *canvas) {
    if (canvas->renderer) SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
}

/* Blending onto a transparent canvas leaves each colour multiplied by its alpha. A PNG's are not.
 */
static void divide_by_alpha(SDL_Surface *surface) {
    uint32_t *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        uint32_t alpha = pixels[i] >> 24, result = alpha << 24;
        if (alpha == 0 || alpha == 255) continue;
        for (int shift = 0; shift < 24; shift += 8)
            result |= SDL_min(255, (pixels[i] >> shift & 255) * 255 / alpha) << shift;
        pixels[i] = result;
    }
}

bool canvas_write_png(const Canvas *canvas, FILE *file) {
    SDL_RenderFlush(canvas->renderer);
    divide_by_alpha(canvas->surface);
    return IMG_SavePNG_RW(canvas->surface, SDL_RWFromFP(file, SDL_FALSE), 1) == 0;
}

static void use_colour(const Canvas *canvas, Colour colour) {
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, colour.red, colour.green, colour.blue, colour.alpha);
}

void canvas_clear(const Canvas *canvas, Colour colour) {
    use_colour(canvas,
               colour_multiply(colour, (Colour){colour.alpha, colour.alpha, colour.alpha, 255}));
    SDL_RenderClear(canvas->renderer);
}

void canvas_multiply(const Canvas *canvas, Colour colour) {
    if ((colour.red & colour.green & colour.blue) == 255) return;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_MOD);
    SDL_SetRenderDrawColor(canvas->renderer, colour.red, colour.green, colour.blue, 255);
    SDL_RenderFillRect(canvas->renderer, NULL);
}

/* Everything is rounded the same way, so tiles that meet on the map meet on the screen. */
static SDL_Point to_pixel(const Canvas *canvas, Vec2 point) {
    const double far = 1 << 24;
    Vec2 inside = vec_scale(vec_sub(point, canvas->view.min), canvas_scale(canvas));
    return (SDL_Point){(int)floor(clamp(inside.x, -far, far) + 0.5),
                       (int)floor(clamp(inside.y, -far, far) + 0.5)};
}

static SDL_Rect to_pixels(const Canvas *canvas, Box box) {
    SDL_Point min = to_pixel(canvas, box.min), max = to_pixel(canvas, box.max);
    return (SDL_Rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

/* SDL takes a rectangle, a flip, and a turn about a point. Tiles, objects and sprites are only ever
 * scaled, flipped and turned, so those can be read back out of the transform. */
static void draw_turned(const Canvas *canvas, SDL_Texture *texture, SDL_Rect from,
                        Transform transform, Box bounds) {
    Vec2 size = vec(from.w * vec_length(transform.x_axis), from.h * vec_length(transform.y_axis));
    size = vec_scale(size, canvas_scale(canvas));
    if (!(size.x * size.y <= MAX_IMAGE_PIXELS)) return;
    bool is_flipped = vec_cross(transform.x_axis, transform.y_axis) < 0;
    double degrees = maths_atan2(-transform.y_axis.x, transform.y_axis.y) / PI * 180;
    bool is_square = transform.y_axis.x == 0 || transform.y_axis.y == 0;

    /* The turn is about the corner that SDL draws at the top left. */
    SDL_Point corner =
        to_pixel(canvas, transform_point(transform, vec(is_flipped ? from.w : 0, 0)));
    SDL_Rect to = {corner.x, corner.y, (int)lround(size.x), (int)lround(size.y)};
    if (is_square) { /* it must fill just the pixels that it would unturned */
        SDL_Rect filled = to_pixels(canvas, bounds);
        to.w = transform.y_axis.x == 0 ? filled.w : filled.h;
        to.h = transform.y_axis.x == 0 ? filled.h : filled.w;
        degrees = round(degrees);
    }
    SDL_RenderCopyEx(canvas->renderer, texture, &from, &to, degrees, &(SDL_Point){0, 0},
                     is_flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

/* Cuts an upright picture down to the pixels of it that are in view, so that a large backdrop is
 * not scaled whole. */
static void crop_to_view(const Canvas *canvas, Transform transform, SDL_Rect *from, Box *bounds) {
    Box view = box_shift(canvas->view, vec_scale(transform.origin, -1));
    Vec2 first = vec(clamp(floor(view.min.x / transform.x_axis.x), 0, from->w),
                     clamp(floor(view.min.y / transform.y_axis.y), 0, from->h));
    Vec2 end = vec(clamp(ceil(view.max.x / transform.x_axis.x), 0, from->w),
                   clamp(ceil(view.max.y / transform.y_axis.y), 0, from->h));
    *from = (SDL_Rect){from->x + (int)first.x, from->y + (int)first.y, (int)(end.x - first.x),
                       (int)(end.y - first.y)};
    *bounds = (Box){transform_point(transform, first), transform_point(transform, end)};
}

void canvas_draw(const Canvas *canvas, Texture picture, PixelRect source, Transform transform,
                 Colour tint) {
    Vec2 corners[4];
    box_corners((Box){{0, 0}, {source.width, source.height}}, corners);
    for (int i = 0; i < 4; i++) corners[i] = transform_point(transform, corners[i]);
    Box bounds = box_of_points(corners, 4);
    Vec2 size = box_size(bounds);
    /* In software, SDL scales the whole of it before it cuts it to the view. */
    if (!picture.texture || !box_meets(bounds, canvas->view) ||
        !(size.x * size.y <= MAX_IMAGE_PIXELS))
        return;

    SDL_SetTextureColorMod(picture.texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(picture.texture, tint.alpha);
    SDL_Rect from = {source.x, source.y, source.width, source.height};
    if (!(transform.x_axis.x > 0 && transform.y_axis.y > 0 && transform.x_axis.y == 0)) {
        draw_turned(canvas, picture.texture, from, transform, bounds);
        return;
    }
    if (canvas_scale(canvas) != 1) crop_to_view(canvas, transform, &from, &bounds);
    SDL_Rect to = to_pixels(canvas, bounds);
    if (to.w > 0 && to.h > 0) SDL_RenderCopy(canvas->renderer, picture.texture, &from, &to);
}

void canvas_fill(const Canvas *canvas, Box box, Colour colour) {
    SDL_Rect rect = to_pixels(canvas, box);
    use_colour(canvas, colour);
    SDL_RenderFillRect(canvas->renderer, &rect);
}

/* In real pixels. */
static int line_width(const Canvas *canvas) {
    return greater_int(canvas_density(canvas), (int)lround(canvas_scale(canvas)));
}

void canvas_frame(const Canvas *canvas, Box box, Colour colour) {
    SDL_Rect rect = to_pixels(canvas, box);
    use_colour(canvas, colour);
    for (int i = 0; i < line_width(canvas) && (i == 0 || (rect.w > 0 && rect.h > 0)); i++) {
        SDL_RenderDrawRect(canvas->renderer, &rect);
        rect = (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2};
    }
}

void canvas_triangle(const Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Colour colour) {
    const Vec2 corners[] = {a, b, c};
    SDL_Vertex vertices[COUNT_OF(corners)];
    if (!box_meets(box_of_points(corners, COUNT_OF(corners)), canvas->view)) return;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        SDL_Point pixel = to_pixel(canvas, corners[i]);
        vertices[i] = (SDL_Vertex){{(float)pixel.x + 0.5F, (float)pixel.y + 0.5F},
                                   {colour.red, colour.green, colour.blue, colour.alpha}};
    }
    use_colour(canvas, colour);
    SDL_RenderGeometry(canvas->renderer, NULL, vertices, COUNT_OF(vertices), NULL, 0);
}

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, Colour colour) {
    SDL_Point a = to_pixel(canvas, from), b = to_pixel(canvas, to);
    SDL_Rect all = to_pixels(canvas, canvas->view);
    use_colour(canvas, colour);
    if (!SDL_IntersectRectAndLine(&all, &a.x, &a.y, &b.x, &b.y)) return;
    /* SDL's lines are one real pixel wide, so a wider one is several side by side. */
    int across = abs(b.y - a.y) > abs(b.x - a.x), down = !across;
    for (int i = 0; i < line_width(canvas); i++)
        SDL_RenderDrawLine(canvas->renderer, a.x + i * across, a.y + i * down, b.x + i * across,
                           b.y + i * down);
}
