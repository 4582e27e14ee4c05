#include "core/atomic_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"

static bool give_up(AtomicFile *atomic, const char *why, Problems *problems) {
    fail(problems, location_in(atomic->path.text, 0), "cannot write it: %s", why);
    atomic_file_discard(atomic);
    return false;
}

static Path temporary_for(const char *target) {
    uint64_t bits = (uint64_t)getpid();
    os_random(&bits, sizeof bits);
    return path_beside(target, text_format(".%.200s.%016" PRIx64, path_name(target), bits).text);
}

bool atomic_file_open(AtomicFile *atomic, const char *path, Problems *problems) {
    *atomic = (AtomicFile){.path = path_join("", path), .target = os_real_path(path)};
    if (os_is_stream(path)) {
        atomic->file = fopen(path, "ab");
        return atomic->file || give_up(atomic, strerror(errno), problems);
    }
    struct stat old;
    bool has_old = stat(path, &old) == 0;
    if (os_is_folder(path)) return give_up(atomic, strerror(EISDIR), problems);
    if (has_old && access(path, W_OK) != 0) return give_up(atomic, strerror(errno), problems);
    Path temporary = temporary_for(atomic->target.text);
    if (!(atomic->file = fopen(temporary.text, "w+b")))
        return give_up(atomic, strerror(errno), problems);
    atomic->temporary = temporary;
    if (has_old) chmod(temporary.text, old.st_mode & 0777);
    return true;
}

bool atomic_file_close(AtomicFile *atomic, Problems *problems) {
    FILE *file = atomic->file;
    /* Sync before replacing a file, or a power cut could leave the old name on a file whose bytes
     * never reached the disk. */
    bool replaces = *atomic->temporary.text && os_is_file(atomic->path.text);
    if (replaces ? !os_sync(file) : fflush(file) != 0)
        return give_up(atomic, strerror(errno), problems);
    if (ferror(file)) return give_up(atomic, "not all of it could be written", problems);
    atomic->file = NULL;
    return fclose(file) == 0 || give_up(atomic, strerror(errno), problems);
}

bool atomic_file_commit(AtomicFile *atomic, Problems *problems) {
    if (atomic->file && !atomic_file_close(atomic, problems)) return false;
    if (*atomic->temporary.text && !os_rename(atomic->temporary.text, atomic->target.text))
        return give_up(atomic, strerror(errno), problems);
    atomic->temporary.text[0] = '\0';
    return true;
}

void atomic_file_discard(AtomicFile *atomic) {
    if (atomic->file) fclose(atomic->file);
    if (*atomic->temporary.text) remove(atomic->temporary.text);
    atomic->file = NULL;
    atomic->temporary.text[0] = '\0';
}
