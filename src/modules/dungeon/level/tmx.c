#include "dungeon/level/tmx.h"

#include <libxml/xmlwriter.h>

#include "core/os.h"
#include "core/text.h"

typedef struct TmxWriter {
    xmlTextWriter *xml;
    const Level *level;
    Path path; /* absolute */
    int layers;
} TmxWriter;

static void begin(const TmxWriter *writer, const char *name) {
    xmlTextWriterStartElement(writer->xml, (const xmlChar *)name);
}
static void end(const TmxWriter *writer) { xmlTextWriterEndElement(writer->xml); }

/* Writes an attribute, unless its value is empty. */
static void text(const TmxWriter *writer, const char *name, const char *value) {
    if (*value)
        xmlTextWriterWriteAttribute(writer->xml, (const xmlChar *)name, (const xmlChar *)value);
}

static void number(const TmxWriter *writer, const char *name, double value) {
    text(writer, name, text_from_number(value).text);
}

static void number_unless(const TmxWriter *writer, const char *name, double value, double usual) {
    if (value != usual) number(writer, name, value);
}

static void source(const TmxWriter *writer, const char *path) {
    text(writer, "source", path_between(writer->path.text, os_real_path(path).text).text);
}

static ShortText colour_text(Colour colour) {
    return text_format("#%02x%02x%02x%02x", colour.alpha, colour.red, colour.green, colour.blue);
}

static void write_properties(const TmxWriter *writer, const Properties *properties) {
    static const char *const KEPT_TYPES[] = {"int", "float", "bool", "color", "object", NULL};
    if (properties->count == 0) return;
    begin(writer, "properties");
    for (const Property *each = properties->items; each < properties->items + properties->count;
         each++) {
        begin(writer, "property");
        text(writer, "name", each->name);
        if (text_index(each->type, KEPT_TYPES) >= 0) text(writer, "type", each->type);
        text(writer, "value", each->value);
        end(writer);
    }
    end(writer);
}

static void write_image(const TmxWriter *writer, const Image *image) {
    if (!image->path) return;
    begin(writer, "image");
    source(writer, image->path);
    if (image->key.alpha) text(writer, "trans", colour_text(image->key).text + sizeof "#aa" - 1);
    number_unless(writer, "width", image->width, 0);
    number_unless(writer, "height", image->height, 0);
    end(writer);
}

/* ---- Objects ---- */

static double gid_of(const Level *level, TileUse use) {
    for (int i = 0; i < level->ranges.count; i++)
        if (level->ranges.items[i].tileset == use.tileset)
            return (level->ranges.items[i].first_gid + (uint32_t)use.id) | use.flips
                                                                               << GID_FLIP_SHIFT;
    return 0;
}

static void write_shape(const TmxWriter *writer, const Object *object) {
    if (object->shape == SHAPE_RECTANGLE || object->shape == SHAPE_TILE) return;
    begin(writer, SHAPE_NAMES[object->shape]);
    if (object->points.count) xmlTextWriterStartAttribute(writer->xml, (const xmlChar *)"points");
    for (int i = 0; i < object->points.count; i++)
        xmlTextWriterWriteFormatString(writer->xml, "%s%s,%s", i ? " " : "",
                                       text_from_number(object->points.items[i].x).text,
                                       text_from_number(object->points.items[i].y).text);
    if (object->points.count) xmlTextWriterEndAttribute(writer->xml);
    end(writer);
}

static void write_objects(const TmxWriter *writer, const Objects *objects) {
    for (const Object *object = objects->items; object && object < objects->items + objects->count;
         object++) {
        begin(writer, "object");
        number(writer, "id", object->id);
        text(writer, "name", object->name);
        text(writer, "type", object->class);
        number_unless(writer, "gid", gid_of(writer->level, object->tile), 0);
        number(writer, "x", object->position.x);
        number(writer, "y", object->position.y);
        number_unless(writer, "width", object->size.x, 0);
        number_unless(writer, "height", object->size.y, 0);
        number_unless(writer, "rotation", object->degrees, 0);
        number_unless(writer, "opacity", object->opacity, 1);
        number_unless(writer, "visible", !object->hidden, 1);
        write_properties(writer, &object->properties);
        write_shape(writer, object);
        end(writer);
    }
}

/* ---- Tilesets ---- */

static void write_tile(const TmxWriter *writer, const Tile *tile) {
    begin(writer, "tile");
    number(writer, "id", tile->id);
    text(writer, "type", tile->class);
    number_unless(writer, "x", tile->part.x, 0);
    number_unless(writer, "y", tile->part.y, 0);
    number_unless(writer, "width", tile->part.width, tile->image.width);
    number_unless(writer, "height", tile->part.height, tile->image.height);
    write_properties(writer, &tile->properties);
    write_image(writer, &tile->image);
    if (tile->shapes.count) {
        begin(writer, "objectgroup");
        write_objects(writer, &tile->shapes);
        end(writer);
    }
    if (tile->frames.count) begin(writer, "animation");
    for (int i = 0; i < tile->frames.count; i++) {
        begin(writer, "frame");
        number(writer, "tileid", tile->frames.items[i].id);
        number(writer, "duration", tile->frames.items[i].milliseconds);
        end(writer);
    }
    if (tile->frames.count) end(writer);
    end(writer);
}

static void write_embedded(const TmxWriter *writer, const Tileset *tileset) {
    text(writer, "name", tileset->name);
    number(writer, "tilewidth", tileset->tile_width);
    number(writer, "tileheight", tileset->tile_height);
    number_unless(writer, "spacing", tileset->spacing, 0);
    number_unless(writer, "margin", tileset->margin, 0);
    text(writer, "objectalignment",
         ANCHOR_NAMES[(int)(6 * tileset->anchor.y + 2 * tileset->anchor.x)]);
    text(writer, "tilerendersize", tileset->fits_grid ? "grid" : "");
    text(writer, "fillmode", tileset->keeps_aspect ? "preserve-aspect-fit" : "");
    begin(writer, "tileoffset");
    number(writer, "x", tileset->offset.x);
    number(writer, "y", tileset->offset.y);
    end(writer);
    write_image(writer, &tileset->image);
    for (int i = 0; i < tileset->tiles.count; i++) write_tile(writer, &tileset->tiles.items[i]);
}

static void write_tileset(const TmxWriter *writer, TilesetRange range) {
    begin(writer, "tileset");
    number(writer, "firstgid", range.first_gid);
    if (range.tileset->source) source(writer, range.tileset->source);
    else write_embedded(writer, range.tileset);
    end(writer);
}

/* ---- Layers ---- */

static void write_chunk(const TmxWriter *writer, const Chunk *chunk) {
    char csv[sizeof "4294967295,\n" * CHUNK_SIDE * CHUNK_SIDE], *next = csv;
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++)
        next +=
            snprintf(next, (size_t)(csv + sizeof csv - next), "%s%u,", i % CHUNK_SIDE ? "" : "\n",
                     (unsigned)chunk->gids[i / CHUNK_SIDE][i % CHUNK_SIDE]);
    next[-1] = '\n';
    begin(writer, "chunk");
    number(writer, "x", chunk->x);
    number(writer, "y", chunk->y);
    number(writer, "width", CHUNK_SIDE);
    number(writer, "height", CHUNK_SIDE);
    xmlTextWriterWriteRaw(writer->xml, (const xmlChar *)csv);
    end(writer);
}

static void write_size(const TmxWriter *writer) {
    CellRange extent = writer->level->extent;
    number(writer, "width", lesser_int(extent.right - extent.left, MAX_TILE_COORDINATE));
    number(writer, "height", lesser_int(extent.bottom - extent.top, MAX_TILE_COORDINATE));
}

static void begin_layer(TmxWriter *writer, const Layer *layer) {
    begin(writer, LAYER_KIND_NAMES[layer->kind]);
    number(writer, "id", ++writer->layers);
    text(writer, "name", layer->name);
    text(writer, "class", layer->class);
}

/* Opens a group and the groups around it. Their opacity, tint and offset are already applied to
 * their layers, but their names and properties may decide whether those layers collide. */
static void begin_groups(TmxWriter *writer, const Layer *group) {
    if (!group) return;
    begin_groups(writer, group->group);
    begin_layer(writer, group);
    write_properties(writer, &group->properties);
}

static void write_look(const TmxWriter *writer, const Layer *layer) {
    Vec2 offset =
        /* Objects' positions already include the offset. */
        layer->kind == LAYER_OBJECTS ? vec(0, 0) : layer->offset;
    number_unless(writer, "visible", !layer->hidden, 1);
    number_unless(writer, "opacity", layer->opacity, 1);
    if (!text_is(colour_text(layer->tint).text, colour_text(COLOUR_WHITE).text))
        text(writer, "tintcolor", colour_text(layer->tint).text);
    number_unless(writer, "offsetx", offset.x, 0);
    number_unless(writer, "offsety", offset.y, 0);
    number_unless(writer, "parallaxx", layer->parallax.x, 1);
    number_unless(writer, "parallaxy", layer->parallax.y, 1);
    number_unless(writer, "repeatx", layer->repeats_x, 0);
    number_unless(writer, "repeaty", layer->repeats_y, 0);
}

static void write_layer(TmxWriter *writer, const Layer *layer) {
    begin_groups(writer, layer->group);
    begin_layer(writer, layer);
    if (layer->kind == LAYER_TILES) write_size(writer);
    if (layer->kind == LAYER_OBJECTS) text(writer, "draworder", "index");
    write_look(writer, layer);
    write_properties(writer, &layer->properties);
    write_image(writer, &layer->image);
    write_objects(writer, &layer->objects);
    if (layer->kind == LAYER_TILES) {
        begin(writer, "data");
        text(writer, "encoding", "csv");
        for (int i = 0; i < layer->cells.chunks.count; i++)
            write_chunk(writer, layer->cells.chunks.items[i]);
        end(writer);
    }
    for (; layer; layer = layer->group) end(writer);
}

static void write_heading(const TmxWriter *writer) {
    const Level *level = writer->level;
    int layers = 0, objects = level->objects.count;
    for (int i = 0; i < level->layers.count; i++)
        for (const Layer *layer = level->layers.items[i]; layer; layer = layer->group) layers++;
    text(writer, "version", "1.8");
    text(writer, "orientation", "orthogonal");
    text(writer, "renderorder", "right-down");
    write_size(writer);
    number(writer, "tilewidth", level->tile_width);
    number(writer, "tileheight", level->tile_height);
    number(writer, "infinite", 1);
    number(writer, "parallaxoriginx", level->parallax_origin.x);
    number(writer, "parallaxoriginy", level->parallax_origin.y);
    if (level->background.alpha)
        text(writer, "backgroundcolor", colour_text(level->background).text);
    number(writer, "nextlayerid", layers + 1);
    number(writer, "nextobjectid", objects ? level->objects.items[objects - 1]->id + 1 : 1);
}

void tmx_write(const Level *level, FILE *file, const char *path) {
    TmxWriter writer = {xmlNewTextWriter(xmlOutputBufferCreateFile(file, NULL)), level,
                        path_join(os_real_path(path_beside(path, ".").text).text, path_name(path))};
    xmlTextWriterSetIndent(writer.xml, 1);
    xmlTextWriterStartDocument(writer.xml, NULL, "UTF-8", NULL);
    begin(&writer, "map");
    write_heading(&writer);
    write_properties(&writer, &level->properties);
    for (int i = 0; i < level->ranges.count; i++) write_tileset(&writer, level->ranges.items[i]);
    for (int i = 0; i < level->layers.count; i++) write_layer(&writer, level->layers.items[i]);
    xmlTextWriterEndDocument(writer.xml);
    xmlFreeTextWriter(writer.xml);
}
