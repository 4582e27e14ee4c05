#include "core/path.h"

#include <stdio.h>
#include <string.h>

static bool is_slash(char letter) { return letter == '/' || letter == '\\'; }

bool path_is_absolute(const char *path) {
    return is_slash(path[0]) || (path[0] && path[1] == ':' && is_slash(path[2]));
}

static Path join(const char *folder, size_t length, const char *name) {
    if (path_is_absolute(name)) length = 0;
    const char *slash = length && !is_slash(folder[length - 1]) ? "/" : "";
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s%s%s", (int)length, folder, slash, name);
    for (size_t i = length; i < sizeof path.text && path.text[i]; i++)
        if (path.text[i] == '\\') path.text[i] = '/';
    return path;
}

Path path_join(const char *folder, const char *name) { return join(folder, strlen(folder), name); }

Path path_beside(const char *file, const char *name) {
    return join(file, (size_t)(path_name(file) - file), name);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) name--;
    return name;
}

Path path_stem(const char *path) {
    Path stem = path_join("", path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot) *dot = '\0';
    return stem;
}

Path path_between(const char *file, const char *target) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++)
        if (is_slash(file[i])) shared = i + 1;
    Path path = path_join("", target + shared);
    for (const char *rest = file + shared; shared && *rest; rest++)
        if (is_slash(*rest)) path = path_join("..", path.text);
    return path;
}
