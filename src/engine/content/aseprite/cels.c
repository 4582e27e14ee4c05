/* Reads the cels of the layers that are shown. */
#include <stdlib.h>

#include "content/aseprite/reader.h"
#include "core/text.h"

enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };

static int compare_layers(const void *a, const void *b) {
    return ((const AseCel *)a)->layer->index - ((const AseCel *)b)->layer->index;
}

static bool damaged_cel(const AseReader *reader, const AseCel *cel, const char *why) {
    return ase_damaged(reader, text_format("the cel of layer '%s' %s", cel->layer->name, why).text);
}

bool ase_sort_cels(AseReader *reader) {
    AseCel *cels = reader->frame->cels.items;
    int count = reader->frame->cels.count;
    if (count > 1) qsort(cels, (size_t)count, sizeof *cels, compare_layers);
    for (int i = 1; i < count; i++)
        if (cels[i].layer == cels[i - 1].layer) return damaged_cel(reader, &cels[i], "comes twice");
    return true;
}

/* A linked cel shows the image that its layer has in an earlier frame. */
static bool read_link(AseReader *reader, Reader *data, AseCel *cel) {
    int number = ase_word(data);
    const AseFrame *frame =
        number < reader->file->frames.count - 1 ? &reader->file->frames.items[number] : NULL;
    const AseCel *original = frame && frame->cels.count
                                 ? bsearch(cel, frame->cels.items, (size_t)frame->cels.count,
                                           sizeof *cel, compare_layers)
                                 : NULL;
    if (!original) return damaged_cel(reader, cel, "is linked to no earlier cel");
    cel->image = original->image;
    return true;
}

static bool read_tile_format(AseReader *reader, Reader *data, const AseCel *cel) {
    AseImage *image = cel->image;
    int bits = ase_word(data);
    image->item_bytes = bits / 8;
    image->id_bits = ase_dword(data);
    image->flip_x = ase_dword(data);
    image->flip_y = ase_dword(data);
    image->flip_diagonal = ase_dword(data);
    ase_take(data, 10);
    return (image->id_bits && (bits == 8 || bits == 16 || bits == 32)) ||
           damaged_cel(reader, cel, "has tiles in an unknown format");
}

static bool read_image(AseReader *reader, Reader *data, AseCel *cel, int type) {
    if (type > CEL_TILEMAP || (type == CEL_TILEMAP) != (cel->layer->tileset != NULL))
        return damaged_cel(reader, cel,
                           text_format("is of type %d, which that layer cannot hold", type).text);
    AseImage *image = cel->image = ARENA_NEW(reader->arena, AseImage, 1);
    image->width = ase_word(data);
    image->height = ase_word(data);
    image->item_bytes = reader->file->pixel_bytes;
    if (type == CEL_TILEMAP && !read_tile_format(reader, data, cel)) return false;
    image->size = (uint64_t)image->width * (uint64_t)(image->height * image->item_bytes);
    if (type == CEL_RAW) {
        image->bytes = ase_take(data, image->size).next;
    } else {
        image->compressed = data->next;
        image->compressed_size = (size_t)(data->end - data->next);
    }
    return true;
}

bool ase_read_cel(AseReader *reader, Reader *data) {
    int index = ase_word(data), x = ase_short(data), y = ase_short(data);
    int opacity = ase_byte(data), type = ase_word(data), z_index = ase_short(data);
    ase_take(data, 5);
    const AseFile *file = reader->file;
    if (index >= file->layers.count || file->layers.items[index]->is_group)
        return ase_damaged(reader, "a cel belongs to no layer");
    if (!file->layers.items[index]->is_shown) return true;
    if (!ase_count_part(reader)) return false;

    AseCel *cel = LIST_PUSH(reader->arena, &reader->frame->cels);
    *cel = (AseCel){file->layers.items[index], NULL, x, y, z_index, opacity};
    return type == CEL_LINKED ? read_link(reader, data, cel) : read_image(reader, data, cel, type);
}
