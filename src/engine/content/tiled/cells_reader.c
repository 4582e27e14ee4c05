/* A tile layer's data: a list of numbers, or base64 that may be compressed. */
#include <ctype.h>
#include <string.h>

#include "content/tiled/reader.h"
#include "content/tiled/unpack.h"
#include "core/text.h"

enum { PENDING_CELLS = 256 };

/* A rectangle of cells that is being filled, row by row. */
typedef struct Block {
    TiledReader *reader;
    Layer *layer;
    FileLocation location;
    CellRange range;
    int x, y; /* of the first pending cell */
    uint32_t pending[PENDING_CELLS];
    int pending_count;
    int64_t count, expected;
} Block;

static bool complain(Block *block, const char *text) {
    return fail(block->reader->problems, block->location, "layer '%s': %s", block->layer->name,
                text);
}

static bool overflow(Block *block) {
    block->reader->gave_up = true;
    return complain(block, text_format("its data holds more than the %lld tiles of its size",
                                       (long long)block->expected)
                               .text);
}

static void store_pending(Block *block) {
    cells_set_row(&block->layer->cells, block->reader->arena, block->x, block->y, block->pending,
                  block->pending_count);
    block->x += block->pending_count;
    block->pending_count = 0;
    if (block->x < block->range.right) return;
    block->x = block->range.left;
    block->y++;
}

static inline bool put(Block *block, uint32_t gid) {
    if (block->count++ == block->expected) return overflow(block);
    block->pending[block->pending_count++] = gid;
    if (block->pending_count == PENDING_CELLS ||
        block->x + block->pending_count == block->range.right)
        store_pending(block);
    return true;
}

static bool read_list(Block *block, const char *text) {
    for (;;) {
        for (; *text == ',' || isspace((unsigned char)*text); text++)
            if (*text == '\n' && block->location.line) block->location.line++;
        if (!*text) return true;

        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX)
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        if (gid > UINT32_MAX || (*text && *text != ',' && !isspace((unsigned char)*text)))
            return complain(block, text_format("expected a tile number, not '%.*s'",
                                               (int)strcspn(start, ", \t\r\n"), start)
                                       .text);
        if (!put(block, (uint32_t)gid)) return false;
    }
}

static bool take_bytes(void *context, const unsigned char *bytes, size_t size) {
    for (; size >= 4; size -= 4, bytes += 4)
        if (!put(context, bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                              (uint32_t)bytes[3] << 24))
            return false;
    return size == 0 || complain(context, "its data ends in the middle of a tile");
}

static bool count_bytes(void *context, const unsigned char *bytes, size_t size) {
    Block *block = context;
    block->count += (int64_t)size / 4;
    return block->count <= block->expected || overflow(block);
}

static bool read_encoded(Block *block, const Node *data, const char *text) {
    const char *encoding = node_attribute(data, "encoding");
    if (!encoding || text_is(encoding, "csv")) return read_list(block, text);
    if (!text_is(encoding, "base64"))
        return complain(block,
                        text_format("the encoding '%s' is not csv or base64", encoding).text);
    const char *compression = node_attribute(data, "compression");
    int errors = block->reader->problems->errors;
    /* A dry run finds data that inflates too far before any memory has gone into it. */
    if (compression && *compression) unpack_base64(text, compression, count_bytes, block);
    if (block->reader->gave_up) return false;
    block->count = 0;
    ShortText trouble = unpack_base64(text, compression ? compression : "", take_bytes, block);
    if (block->reader->problems->errors > errors) return false;
    return !trouble.text[0] || complain(block, trouble.text);
}

/* `sized` is the layer, or one of an infinite layer's chunks. */
static bool begin_block(Block *block, const Node *sized, bool is_chunk) {
    TiledReader *reader = block->reader;
    const int far = MAX_TILE_COORDINATE;
    int errors = reader->problems->errors;
    CellRange map = reader->level->extent;
    block->x = is_chunk ? read_int(reader, sized, "x", 0, -far, far) : 0;
    block->y = is_chunk ? read_int(reader, sized, "y", 0, -far, far) : 0;
    int width = read_int(reader, sized, "width", map.right, 0, far);
    int height = read_int(reader, sized, "height", map.bottom, 0, far);
    block->range = (CellRange){block->x, block->y, block->x + width, block->y + height};
    block->expected = (int64_t)width * height;
    return reader->problems->errors == errors;
}

static bool fill_block(Block *block, const Node *data, const Node *holder) {
    if (!read_encoded(block, data, node_text(holder))) return false;
    block->location = holder->location;
    return block->count == block->expected ||
           complain(block,
                    text_format("its data holds %lld tiles, but its size of %d x %d needs %lld",
                                (long long)block->count, block->range.right - block->range.left,
                                block->range.bottom - block->range.top, (long long)block->expected)
                        .text);
}

static void read_chunks(TiledReader *reader, const Node *data, Layer *layer) {
    for (const Node *chunk = node_child(data, "chunk"); chunk; chunk = node_next_alike(chunk)) {
        Block block = {.reader = reader, .layer = layer, .location = chunk->location};
        if (!begin_block(&block, chunk, true)) return;
        if (!fill_block(&block, data, chunk)) return;
    }
}

/* An infinite map's empty layer has a size, but no chunks and no data. */
static bool is_in_chunks(const Node *data) {
    const Node *map = data;
    while (map->parent) map = map->parent;
    const char *text = node_text(data);
    return node_child(data, "chunk") ||
           (!text[strspn(text, " \t\r\n")] && read_flag(map, "infinite", false));
}

void read_cells(TiledReader *reader, const Node *node, Layer *layer) {
    const Node *data = node_child(node, "data");
    if (!data) return;
    Block block = {.reader = reader, .layer = layer, .location = data->location};
    if (is_in_chunks(data)) read_chunks(reader, data, layer);
    else if (begin_block(&block, node, false)) fill_block(&block, data, data);
}

static bool add_declared(TiledReader *reader, const Node *sized, bool is_chunk, int64_t *in_layer) {
    Block block = {.reader = reader};
    if (!begin_block(&block, sized, is_chunk)) return false;
    /* Cells are stored in whole chunks, so a thin strip costs as much as a thicker one. */
    reader->tile_count += (int64_t)greater_int(block.range.right - block.range.left, CHUNK_SIDE) *
                          greater_int(block.range.bottom - block.range.top, CHUNK_SIDE);
    *in_layer += block.expected;
    if (*in_layer > MAX_LAYER_TILES)
        return fail(reader->problems, sized->location, "over the limit of %d tiles in a layer",
                    MAX_LAYER_TILES);
    return reader->tile_count <= MAX_LEVEL_TILES ||
           fail(reader->problems, sized->location, "over the limit of %d tiles in all layers",
                MAX_LEVEL_TILES);
}

bool check_declared_tiles(TiledReader *reader, const Node *parent) {
    for (const Node *node = parent->first_child; node; node = node->next) {
        if (text_is(node->name, "group") && !check_declared_tiles(reader, node)) return false;
        const Node *data = text_is(node->name, "layer") ? node_child(node, "data") : NULL;
        int64_t in_layer = 0;
        if (data && !is_in_chunks(data) && !add_declared(reader, node, false, &in_layer))
            return false;
        for (const Node *chunk = node_child(data, "chunk"); chunk; chunk = node_next_alike(chunk))
            if (!add_declared(reader, chunk, true, &in_layer)) return false;
    }
    return true;
}
