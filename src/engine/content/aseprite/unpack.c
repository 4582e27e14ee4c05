/* Inflates cels and tilesets. */
#include <zlib.h>

#include "content/aseprite/ase_picture.h"
#include "content/tiled/unpack.h"

static bool count_down(void *bytes_left, const unsigned char *bytes, size_t size) {
    return (*(int64_t *)bytes_left -= (int64_t)size) >= 0;
}

/* Inflates an image without keeping it, to see that it has the size that it claims. */
static bool check_image(const AsePicture *picture, AseUse use, Problems *problems) {
    int64_t left = (int64_t)use.image->size;
    ShortText trouble =
        unpack_zlib(use.image->compressed, use.image->compressed_size, count_down, &left);
    if (!*trouble.text && left == 0) return true;
    bool is_tileset = use.layer->tileset && use.layer->tileset->tiles == use.image;
    return fail(problems, location_in(picture->path, 0), "the %s of layer '%s' in frame %d %s",
                is_tileset ? "tileset" : "cel", use.layer->name, use.frame + 1,
                left < 0 ? "inflates beyond its size" : "is damaged or cut short");
}

bool ase_picture_unpack(AsePicture *picture, Problems *problems) {
    /* All are checked first, so that no memory goes into a file whose last cel is bad. */
    for (int i = 0; i < picture->to_unpack.count; i++)
        if (!check_image(picture, picture->to_unpack.items[i], problems)) return false;
    for (int i = 0; i < picture->to_unpack.count; i++) {
        AseImage *image = picture->to_unpack.items[i].image;
        uLongf size = (uLongf)image->size;
        unsigned char *bytes = arena_alloc(&picture->arena, size, 1);
        if (uncompress(bytes, &size, image->compressed, (uLong)image->compressed_size) != Z_OK)
            return fail(problems, location_in(picture->path, 0),
                        "its pixels are not in zlib format");
        image->bytes = bytes;
    }
    return true;
}
