/* Chooses the XML or the JSON parser for a file, and checks its root element. */
#include "content/json.h"
#include "content/tiled/tree.h"
#include "core/text.h"

Node *tree_parse(Arena *arena, Bytes bytes, const char *path, const char *root,
                 Problems *problems) {
    TreeBuilder builder = {.arena = arena, .path = path, .problems = problems};
    if (bytes.size == 0) fail(problems, location_in(path, 0), "the file is empty");
    else if (json_looks_like(bytes)) tree_from_json(&builder, bytes);
    else tree_from_xml(&builder, bytes);

    if (builder.failed || !builder.root) return NULL;
    static const char *const ROOTS[] = {"map", "tileset", "template", NULL};
    if (root ? text_is(builder.root->name, root) : text_index(builder.root->name, ROOTS) >= 0)
        return builder.root;
    fail(problems, builder.root->location, "expected a Tiled %s, but found '%s'",
         root ? root : "file", builder.root->name);
    return NULL;
}
