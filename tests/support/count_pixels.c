/* count_pixels PICTURE 'RED, GREEN, BLUE': prints how many pixels have that colour. For the tests
 * that are written in shell. */
#include <stdio.h>

#include "core/text.h"
#include "platform/graphics/canvas.h"

int main(int count, char **arguments) {
    Problems problems = {0};
    SDL_Surface *surface =
        count == 3 ? surface_load(&(Image){.path = arguments[1]}, &problems) : NULL;
    if (!surface) return 2;
    const uint32_t *pixels = surface->pixels;
    int found = 0;
    for (int i = 0; i < surface->w * surface->h; i++)
        found += text_is(arguments[2], text_format("%u, %u, %u", pixels[i] >> 16 & 255,
                                                   pixels[i] >> 8 & 255, pixels[i] & 255)
                                           .text);
    printf("%d\n", found);
    SDL_FreeSurface(surface);
    return 0;
}
