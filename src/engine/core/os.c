/* What is the same on every system. os_posix.c and os_windows.c have the rest of os.h. */
#include "core/os.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"

bool os_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool os_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void cannot_read(const char *path, const char *why, FileLocation named_at,
                        Problems *problems) {
    if (named_at.file) fail(problems, named_at, "cannot read '%s': %s", path, why);
    else fail(problems, location_in(path, 0), "cannot read it: %s", why);
}

FILE *os_open(const char *path, FileLocation named_at, Problems *problems) {
    bool is_folder = os_is_folder(path);
    FILE *file = is_folder ? NULL : fopen(path, "rb");
    if (!file) cannot_read(path, strerror(is_folder ? EISDIR : errno), named_at, problems);
    return file;
}

Bytes os_read(Arena *arena, const char *path, FileLocation named_at, Problems *problems) {
    struct stat status;
    char too_large[64];
    snprintf(too_large, sizeof too_large, "it is over the limit of %d MB", MAX_FILE_BYTES >> 20);
    /* Checked before opening: a level that names a pipe or a device must not hang the game. */
    const char *obstacle = stat(path, &status) != 0          ? strerror(errno)
                           : !S_ISREG(status.st_mode)        ? "it is not a file"
                           : status.st_size > MAX_FILE_BYTES ? too_large
                                                             : NULL;
    if (obstacle) cannot_read(path, obstacle, named_at, problems);
    FILE *file = obstacle ? NULL : os_open(path, named_at, problems);
    if (!file) return (Bytes){0};

    /* Another copy of the game may have replaced the file since, with a longer one. */
    struct stat opened;
    if (fstat(fileno(file), &opened) == 0 && opened.st_size <= MAX_FILE_BYTES) status = opened;
    Bytes bytes = {.data = arena_alloc(arena, (size_t)status.st_size + 1, 1)};
    bytes.size = fread(bytes.data, 1, (size_t)status.st_size, file);
    if (ferror(file)) {
        cannot_read(path, strerror(errno), named_at, problems);
        bytes = (Bytes){0};
    }
    fclose(file);
    return bytes;
}

int os_lock_folder(const char *folder) {
    const int most_tries = 1000;
    const useconds_t pause = 2000;
    int lock = NO_LOCK;
    for (int i = 0; i < most_tries && os_is_folder(folder); i++) {
        if ((lock = os_try_to_lock_folder(folder)) != NO_LOCK) break;
        usleep(pause);
    }
    return lock;
}

void os_unlock(int lock) {
    if (lock != NO_LOCK) close(lock);
}

Path os_move_to_backup(const char *path) {
    for (int number = 1;; number++) {
        Path aside = path_beside(path, text_format("%.400s.kept-%d", path_name(path), number).text);
        if (!os_stamp(aside.text)) return os_rename(path, aside.text) ? aside : (Path){""};
    }
}

bool os_truncate(FILE *file, long size) {
    fflush(file); /* which may fail, on a full disk */
    return ftruncate(fileno(file), size) == 0 && fseek(file, size, SEEK_SET) == 0;
}

bool os_make_folder(const char *path, Problems *problems) {
    Path above = path_join("", path);
    for (char *slash = strchr(above.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        os_make_one_folder(above.text);
        *slash = '/';
    }
    return os_is_folder(path) || os_make_one_folder(path) ||
           fail(problems, location_in(path, 0), "cannot make this folder: %s", strerror(errno));
}
