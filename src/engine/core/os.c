#include "core/os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/hash.h"
#include "core/text.h"

#if defined(_WIN32)
#include <windows.h>
#define NULL_DEVICE "NUL"
#include <io.h>
#include <ntsecapi.h>
#include <share.h>
#define fsync _commit
#define mkdir(path, mode) mkdir(path)
#define rename(from, to) (!MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
#define realpath(path, out) _fullpath(out, path, MAX_PATH_BYTES)
#else
#include <sys/file.h>
#include <sys/random.h>
#define NULL_DEVICE "/dev/null"
#endif

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#define NANOSECONDS(status) (status).st_mtimespec.tv_nsec
#elif defined(_WIN32)
#define NANOSECONDS(status) 0
#else
#define NANOSECONDS(status) (status).st_mtim.tv_nsec
#endif

bool os_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool os_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint64_t os_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t hash =
        hash_bits(hash_bits(0, (uint64_t)status.st_mtime), (uint64_t)NANOSECONDS(status));
    return hash_bits(hash_bits(hash, (uint64_t)status.st_size), status.st_ino);
}

Path os_real_path(const char *path) {
    Path real;
    return realpath(path, real.text) ? real : path_join("", path);
}

Path os_program_path(void) {
    Path path = {""};
#if defined(_WIN32)
    GetModuleFileNameA(NULL, path.text, sizeof path.text);
#elif defined(__APPLE__)
    uint32_t size = sizeof path.text;
    if (_NSGetExecutablePath(path.text, &size) == 0) path = os_real_path(path.text);
#else
    if (readlink("/proc/self/exe", path.text, sizeof path.text - 1) < 0) path.text[0] = '\0';
#endif
    return path;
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

    Bytes bytes = {.data = arena_alloc(arena, (size_t)status.st_size + 1, 1)};
    bytes.size = fread(bytes.data, 1, (size_t)status.st_size, file);
    if (ferror(file)) {
        cannot_read(path, strerror(errno), named_at, problems);
        bytes = (Bytes){0};
    }
    fclose(file);
    return bytes;
}

bool os_rename(const char *from, const char *to) { return rename(from, to) == 0; }

bool os_sync(FILE *file) { return fflush(file) == 0 && fsync(fileno(file)) == 0; }

/* The system lets go of the lock when the process ends, however it ends. */
static int try_to_lock(const char *folder) {
#ifdef _WIN32
    return _sopen(path_join(folder, ".lock").text, _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW,
                  _S_IWRITE);
#else
    int lock = open(folder, O_RDONLY);
    if (lock == NO_LOCK || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return lock;
    close(lock);
    return NO_LOCK;
#endif
}

int os_lock_folder(const char *folder) {
    const int most_tries = 1000;
    const useconds_t pause = 2000;
    int lock = NO_LOCK;
    for (int i = 0; i < most_tries && os_is_folder(folder); i++) {
        if ((lock = try_to_lock(folder)) != NO_LOCK) break;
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
        if (!os_stamp(aside.text)) return rename(path, aside.text) == 0 ? aside : (Path){""};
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
        mkdir(above.text, 0777);
        *slash = '/';
    }
    return os_is_folder(path) || mkdir(path, 0777) == 0 ||
           fail(problems, location_in(path, 0), "cannot make this folder: %s", strerror(errno));
}

bool os_random(void *bytes, size_t size) {
#ifdef _WIN32
    return RtlGenRandom(bytes, (ULONG)size);
#else
    return getentropy(bytes, size) == 0;
#endif
}

bool os_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

void os_run_silenced(void (*function)(void)) {
    fflush(stdout);
    int output = dup(STDOUT_FILENO), nowhere = open(NULL_DEVICE, O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    function();
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    close(nowhere);
}
