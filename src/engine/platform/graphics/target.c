/* The texture that a window's canvas draws on, which is larger for a level that is zoomed. */
#include "platform/graphics/canvas.h"

bool canvas_make_target(Canvas *canvas, int width, int height, int density) {
    SDL_Texture *target =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                          width * density, height * density);
    if (!target) return false;
    if (SDL_SetRenderTarget(canvas->renderer, target) != 0) {
        SDL_DestroyTexture(target);
        return false;
    }
    if (canvas->target) SDL_DestroyTexture(canvas->target);
    canvas->target = target;
    canvas->density = density;
    return true;
}

/* The highest density that the renderer's largest texture allows. */
static int most_density(const Canvas *canvas, int width, int height) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(canvas->renderer, &info) != 0) return 1;
    if (!info.max_texture_width || !info.max_texture_height) return INT32_MAX; /* no limit */
    return greater_int(
        1, lesser_int(info.max_texture_width / width, info.max_texture_height / height));
}

/* At a multiple of `detail`, every pixel of the art gets the same number of real pixels. The window
 * then shrinks the whole picture smoothly, which leaves no seams, and no shimmer as it scrolls. */
void canvas_set_detail(Canvas *canvas, int detail) {
    int scale = greater_int(1, canvas->display_scale), old = canvas_density(canvas), width, height;
    int density = detail > 0 ? (scale + detail - 1) / detail * detail : 1;
    if (!canvas->target || density == old ||
        SDL_QueryTexture(canvas->target, NULL, NULL, &width, &height) != 0)
        return;
    density = lesser_int(density, most_density(canvas, width / old, height / old));
    if (density != old) canvas_make_target(canvas, width / old, height / old, density);
}
