/* XML to a tree, through libxml2's streaming parser. It is given no way to open anything. */
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "content/tiled/tree.h"
#include "core/maths.h"
#include "core/text.h"

enum { PIECE_BYTES = 64 * 1024, MAX_DEPTH = MAX_GROUP_DEPTH + 64 };

/* libxml2 gives each attribute as five pointers. */
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_START = 3, ATTRIBUTE_END = 4, ATTRIBUTE_STRIDE = 5 };

typedef struct XmlReader {
    TreeBuilder *builder;
    xmlParserCtxt *parser;
    Node *open;
    int depth;
    int depth_of_cell; /* while inside a <tile> of a layer, which gets no node; else 0 */

    /* libxml2 copies what it is fed, so texts are kept in the part of the file that it has had. */
    char *text_end, *fed_end;
} XmlReader;

static void refuse(XmlReader *reader, int line, const char *why) {
    TreeBuilder *builder = reader->builder;
    if (!builder->failed) fail(builder->problems, location_in(builder->path, line), "%s", why);
    builder->failed = true;
}

static int current_line(const XmlReader *reader) { return xmlSAX2GetLineNumber(reader->parser); }

static bool holds_cells(const Node *node) {
    return node && (strcmp(node->name, "data") == 0 || strcmp(node->name, "chunk") == 0);
}

/* Only the text before an element's first child is kept. */
static void add_text(XmlReader *reader, const char *text, size_t length) {
    Node *node = reader->open;
    if (node->first_child) return;
    if ((size_t)(reader->fed_end - reader->text_end) < length + 2) {
        refuse(reader, current_line(reader), "this is not UTF-8 text; save it as UTF-8");
        return;
    }
    if (!node->text) node->text = ++reader->text_end;
    memcpy(reader->text_end, text, length);
    reader->text_end += length;
    *reader->text_end = '\0';
}

static void add_cell(XmlReader *reader, int attribute_count, const xmlChar **attribute) {
    const char *gid = "0";
    size_t length = 1;
    for (int i = 0; i < attribute_count; i++, attribute += ATTRIBUTE_STRIDE) {
        if (strcmp((const char *)attribute[ATTRIBUTE_NAME], "gid") != 0) continue;
        gid = (const char *)attribute[ATTRIBUTE_START];
        length = (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);
    }
    add_text(reader, gid, length);
    add_text(reader, ",", 1);
    reader->depth_of_cell = reader->depth;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attribute) {
    XmlReader *reader = context;
    if (++reader->depth > MAX_DEPTH)
        refuse(
            reader, current_line(reader),
            text_format("nested too deep: the limit is %d levels of groups", MAX_GROUP_DEPTH).text);
    if (reader->builder->failed || reader->depth_of_cell) return;
    if (holds_cells(reader->open) && strcmp((const char *)name, "tile") == 0) {
        add_cell(reader, attribute_count, attribute);
        return;
    }
    reader->open =
        tree_add(reader->builder, reader->open, (const char *)name, current_line(reader));
    for (int i = 0; i < attribute_count; i++, attribute += ATTRIBUTE_STRIDE)
        tree_set(reader->builder, reader->open, (const char *)attribute[ATTRIBUTE_NAME],
                 (const char *)attribute[ATTRIBUTE_START],
                 (size_t)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]));
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    XmlReader *reader = context;
    if (reader->builder->failed) return;
    if (!reader->depth_of_cell) reader->open = reader->open->parent;
    if (reader->depth_of_cell == reader->depth) reader->depth_of_cell = 0;
    reader->depth--;
}

static void on_text(void *context, const xmlChar *text, int length) {
    XmlReader *reader = context;
    Node *node = reader->open;
    if (node && (holds_cells(node) || strcmp(node->name, "property") == 0))
        add_text(reader, (const char *)text, (size_t)length);
}

/* XML entities are refused: they can nest into gigabytes, or name other files, and Tiled never
 * writes one. */
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id,
                      xmlChar *content) { // NOLINT(readability-non-const-parameter): libxml2's type
    XmlReader *reader = context;
    refuse(reader, current_line(reader), "XML entity declarations are not allowed");
    xmlStopParser(reader->parser);
}

static void on_error(void *context, const xmlError *error) {
    if (error->level != XML_ERR_FATAL) return;
    ShortText message = text_format("not valid XML: %s", error->message);
    refuse(context, error->line, text_trim(message.text));
}

void tree_from_xml(TreeBuilder *builder, Bytes bytes) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .cdataBlock = on_text,
                             .entityDecl = on_entity,
                             /* The error became const in libxml2 2.12. */
                             .serror = (xmlStructuredErrorFunc)on_error};
    XmlReader reader = {.builder = builder, .text_end = bytes.data};
    reader.parser = xmlCreatePushParserCtxt(&handler, &reader, NULL, 0, NULL);
    xmlCtxtUseOptions(reader.parser, XML_PARSE_NOENT | XML_PARSE_NONET);
    /* Or libxml2 prints encoding errors itself. */
    xmlSetStructuredErrorFunc(&reader, handler.serror);

    int size = (int)bytes.size;
    for (int at = 0; at < size && !builder->failed; at += PIECE_BYTES) {
        int length = lesser_int(PIECE_BYTES, size - at);
        reader.fed_end = bytes.data + at + length;
        if (xmlParseChunk(reader.parser, bytes.data + at, length, at + length == size) != 0 &&
            !reader.parser->wellFormed)
            refuse(&reader, current_line(&reader), "not valid XML");
    }
    if (!builder->root || reader.open) refuse(&reader, current_line(&reader), "not valid XML");
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(reader.parser->myDoc); /* libxml2 makes a document for a DOCTYPE's declarations */
    xmlFreeParserCtxt(reader.parser);
}
