/* Inflates cels and tilesets. */
#include <zlib.h>

#include "content/aseprite/ase_picture.h"

/* Returns what is wrong with the image's data, or NULL. */
static const char *unpack(AseImage *image, Arena *arena) {
    uLongf size = (uLongf)image->size + 1; /* a byte to spare shows data that inflates too far */
    unsigned char *bytes = arena_alloc(arena, size, 1);
    int status = uncompress(bytes, &size, image->compressed, (uLong)image->compressed_size);
    image->bytes = bytes;
    if (size > image->size) return "inflates beyond its size";
    return status == Z_OK && size == image->size ? NULL : "is damaged or cut short";
}

bool ase_picture_unpack(AsePicture *picture, Problems *problems) {
    for (int i = 0; i < picture->to_unpack.count; i++) {
        AseUse use = picture->to_unpack.items[i];
        const char *trouble = unpack(use.image, &picture->arena);
        if (!trouble) continue;
        bool is_tileset = use.layer->tileset && use.layer->tileset->tiles == use.image;
        return fail(problems, location_in(picture->path, 0), "the %s of layer '%s' in frame %d %s",
                    is_tileset ? "tileset" : "cel", use.layer->name, use.frame + 1, trouble);
    }
    return true;
}
