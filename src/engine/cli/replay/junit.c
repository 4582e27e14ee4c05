#include "cli/replay/junit.h"

#include <libxml/chvalid.h>

/* Replaces with '?' each byte that XML may not hold. libxml2 escapes markup, but passes such bytes
 * on, and a file's name can contain them. */
static const xmlChar *as_xml(Arena *arena, const char *text) {
    xmlChar *copy = (xmlChar *)arena_text(arena, text);
    for (xmlChar *at = copy; *at;) {
        int length = 4, letter = xmlGetUTF8Char(at, &length);
        int shortest = letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
        if (xmlIsCharQ(letter) && length == shortest && (*at & 0xc0) != 0x80) at += length;
        else *at++ = '?';
    }
    return copy;
}

static void set(xmlNode *node, const char *name, const char *value) {
    Arena arena = {0};
    xmlSetProp(node, (const xmlChar *)name, as_xml(&arena, value));
    arena_free(&arena);
}

static xmlNode *add(xmlNode *parent, const char *name) {
    return xmlNewChild(parent, NULL, (const xmlChar *)name, NULL);
}

Junit junit_new(void) {
    xmlDoc *document = xmlNewDoc((const xmlChar *)"1.0");
    xmlNode *root = xmlNewNode(NULL, (const xmlChar *)"testsuites");
    xmlDocSetRootElement(document, root);
    Junit junit = {document, add(root, "testsuite")};
    set(junit.suite, "name", "replays");
    return junit;
}

static void add_problems(xmlNode *node, const Problems *problems) {
    Arena arena = {0};
    char line[MAX_PATH_BYTES + 3 * MAX_LINE_BYTES];
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        problem_describe(problem, line, sizeof line);
        if (problem->is_error && !xmlHasProp(node, (const xmlChar *)"message"))
            set(node, "message", line);
        xmlNodeAddContent(node, as_xml(&arena, line));
        xmlNodeAddContent(node, (const xmlChar *)"\n");
    }
    arena_free(&arena);
}

void junit_add(Junit *junit, const char *name, Status status, double seconds,
               const Problems *problems) {
    static const char *const ELEMENTS[] = {[STATUS_OK] = "system-err",
                                           [STATUS_CHECK_FAILED] = "failure",
                                           [STATUS_BAD_INPUT] = "error"};
    xmlNode *test = add(junit->suite, "testcase");
    set(test, "classname", "replays");
    set(test, "name", name);
    set(test, "file", name);
    set(test, "time", text_format("%.3f", seconds).text);
    if (problems->list.count) add_problems(add(test, ELEMENTS[status]), problems);
    junit->counts[status]++;
}

void junit_write(Junit *junit, FILE *file) {
    int failures = junit->counts[STATUS_CHECK_FAILED], errors = junit->counts[STATUS_BAD_INPUT];
    for (xmlNode *node = junit->suite; node->type == XML_ELEMENT_NODE; node = node->parent) {
        set(node, "tests", text_format("%d", junit->counts[STATUS_OK] + failures + errors).text);
        set(node, "failures", text_format("%d", failures).text);
        set(node, "errors", text_format("%d", errors).text);
    }
    xmlChar *text;
    int size;
    xmlDocDumpFormatMemoryEnc(junit->document, &text, &size, "UTF-8", 1);
    fwrite(text, 1, (size_t)size, file);
    xmlFree(text);
}

void junit_free(Junit *junit) { xmlFreeDoc(junit->document); }
