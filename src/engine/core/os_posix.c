/* The parts of os.h for Linux, macOS and the browser. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/hash.h"
#include "core/os.h"
#include "core/text.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

uint64_t os_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t hash =
        hash_bits(hash_bits(0, (uint64_t)status.st_mtime), (uint64_t)status.st_mtim.tv_nsec);
    return hash_bits(hash_bits(hash, (uint64_t)status.st_size), status.st_ino);
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_is_stream(const char *path) {
    struct stat status;
    /* These lead to an ordinary file if the shell has redirected the stream to one. */
    return text_starts_with(path, "/dev/std") || text_starts_with(path, "/dev/fd/") ||
           text_starts_with(path, "/proc/") ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool os_is_same_name(const char *one, const char *other) { return text_is(one, other); }

Path os_real_path(const char *path) {
    Path real;
    return realpath(path, real.text) ? real : path_join("", path);
}

Path os_program_path(void) {
    Path path = {""};
#ifdef __APPLE__
    uint32_t size = sizeof path.text;
    if (_NSGetExecutablePath(path.text, &size) == 0) path = os_real_path(path.text);
#else
    if (readlink("/proc/self/exe", path.text, sizeof path.text - 1) < 0) path.text[0] = '\0';
#endif
    return path;
}

FILE *os_temporary_file(void) { return tmpfile(); }

bool os_rename(const char *from, const char *to) { return rename(from, to) == 0; }

bool os_sync(FILE *file) { return fflush(file) == 0 && fsync(fileno(file)) == 0; }

int os_try_to_lock_folder(const char *folder) {
    int lock = open(folder, O_RDONLY);
    if (lock == NO_LOCK || flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return lock;
    close(lock);
    return NO_LOCK;
}

bool os_make_one_folder(const char *path) { return mkdir(path, 0777) == 0; }

bool os_random(void *bytes, size_t size) { return getentropy(bytes, size) == 0; }

bool os_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

/* The one noisy function is in a debug build of Chipmunk, which the web does not have; and there a
 * stream cannot be put back once it has been replaced. */
void os_run_silenced(void (*function)(void)) {
#ifdef __EMSCRIPTEN__
    function();
#else
    fflush(stdout);
    int output = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    function();
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    close(nowhere);
#endif
}
