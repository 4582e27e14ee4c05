/* Packs the frames onto one picture, in rows, with the tallest first. */
#include <stdlib.h>

#include "content/aseprite/ase_picture.h"

/* A sheet and its picture are planned separately and must agree, so no two drawings may tie. */
static int compare_heights(const void *one, const void *other) {
    const AseDrawing *a = *(AseDrawing *const *)one, *b = *(AseDrawing *const *)other;
    int difference = b->whole.area.height - a->whole.area.height;
    return difference ? difference : (int)(a->frame - b->frame);
}

/* Makes the picture about square, and wastes nothing across if the frames are of one size. */
static int choose_row_width(const AsePicture *picture) {
    double pixels = 0, widest = 1;
    for (int i = 0; i < picture->drawings.count; i++) {
        PixelRect area = picture->drawings.items[i]->whole.area;
        pixels += (double)area.width * area.height;
        widest = greater(widest, area.width);
    }
    return (int)lesser(ceil(sqrt(pixels) / widest) * widest, MAX_IMAGE_SIDE);
}

bool ase_picture_arrange(AsePicture *picture, Problems *problems) {
    qsort(picture->drawings.items, (size_t)picture->drawings.count, sizeof(AseDrawing *),
          compare_heights);
    int row_width = choose_row_width(picture);
    for (int i = 0, x = 0, y = 0; i < picture->drawings.count; i++) {
        AseDrawing *drawing = picture->drawings.items[i];
        if (x + drawing->whole.area.width > row_width) {
            x = 0;
            y = picture->height;
        }
        drawing->x = x;
        drawing->y = y;
        x += drawing->whole.area.width;
        picture->width = greater_int(picture->width, x);
        picture->height = greater_int(picture->height, y + drawing->whole.area.height);
    }
    if (picture->height <= MAX_IMAGE_SIDE && picture->width * picture->height <= MAX_IMAGE_PIXELS)
        return true;
    return fail(problems, location_in(picture->path, 0),
                "its frames need a picture of %d x %d, which is over the limit of %d pixels, or of "
                "%d to a side",
                picture->width, picture->height, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE);
}
