/* Lists the files in and below a folder. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/os.h"
#include "core/text.h"

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

typedef struct FolderWalk {
    void (*visit)(void *context, const char *path);
    void *context;
    Problems *problems;
    const char
        *hidden_ending; /* of the hidden files to visit; NULL leaves out all that is hidden */
    Arena arena;
    LIST(const char *) linked; /* the real paths of the first folder, and of those behind links */
} FolderWalk;

static void walk_folder(FolderWalk *walk, const char *folder);

static void cannot_read(FolderWalk *walk, const char *path, const char *why) {
    fail(walk->problems, location_in(path, 0), "cannot read it: %s", why);
}

/* Whether to enter a linked folder. A link may lead back to a parent, or to a folder whose files
 * are visited anyway. */
static bool claim_linked_folder(FolderWalk *walk, const char *path) {
    Path real = path_join(os_real_path(path).text, "");
    for (int i = 0; i < walk->linked.count; i++)
        if (strncmp(real.text, walk->linked.items[i], strlen(walk->linked.items[i])) == 0 &&
            (walk->hidden_ending || !strstr(real.text + strlen(walk->linked.items[i]) - 1, "/.")))
            return false;
    const char *kept = arena_text(&walk->arena, real.text);
    *LIST_PUSH(&walk->arena, &walk->linked) = kept;
    return true;
}

static bool was_claimed(const FolderWalk *walk, const char *path) {
    Path real = path_join(os_real_path(path).text, "");
    for (int i = 0; i < walk->linked.count; i++)
        if (strcmp(real.text, walk->linked.items[i]) == 0) return true;
    return false;
}

static void walk_entry(FolderWalk *walk, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        bool is_dangling = errno == ENOENT;
        cannot_read(walk, path, is_dangling ? "it is a link to nothing" : strerror(errno));
    } else if (S_ISDIR(status.st_mode)) {
        if (os_is_link(path) ? claim_linked_folder(walk, path) : !was_claimed(walk, path))
            walk_folder(walk, path);
    } else if (S_ISREG(status.st_mode)) {
        walk->visit(walk->context, path);
    } else {
        cannot_read(walk, path, "it is not a file");
    }
}

/* ".#NAME" is an editor's lock, and "._NAME" is where macOS keeps a file's attributes. */
static bool is_wanted(const FolderWalk *walk, const char *folder, const char *name) {
    static const char *const NEVER[] = {".", "..", ".git", ".hg", ".svn", NULL};
    if (name[0] != '.') return true;
    if (!walk->hidden_ending || name[1] == '#' || name[1] == '_' || text_index(name, NEVER) >= 0)
        return false;
    return text_ends_with(name, walk->hidden_ending) || os_is_folder(path_join(folder, name).text);
}

static void walk_folder(FolderWalk *walk, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        cannot_read(walk, folder, strerror(errno));
        return;
    }
    Arena arena = {0};
    LIST(char *) paths = {0};
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_wanted(walk, folder, entry->d_name))
            *LIST_PUSH(&arena, &paths) = arena_text(&arena, path_join(folder, entry->d_name).text);
    closedir(listing);
    if (paths.count) qsort(paths.items, (size_t)paths.count, sizeof(char *), by_name);
    for (int i = 0; i < paths.count; i++) walk_entry(walk, paths.items[i]);
    arena_free(&arena);
}

void os_each_file(const char *folder, void (*visit)(void *context, const char *path), void *context,
                  Problems *problems) {
    os_each_file_even_hidden(folder, NULL, visit, context, problems);
}

void os_each_file_even_hidden(const char *folder, const char *ending,
                              void (*visit)(void *context, const char *path), void *context,
                              Problems *problems) {
    FolderWalk walk = {visit, context, problems, ending};
    claim_linked_folder(&walk, folder);
    walk_folder(&walk, folder);
    arena_free(&walk.arena);
}

FileNames os_list_folder(Arena *arena, const char *folder) {
    FileNames names = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (entry->d_name[0] == '.') continue;
        const char *name = arena_text(arena, entry->d_name);
        *LIST_PUSH(arena, &names) = name;
    }
    if (listing) closedir(listing);
    if (names.count) qsort(names.items, (size_t)names.count, sizeof(char *), by_name);
    return names;
}
