/* The parts of os.h for Windows. The program's manifest makes UTF-8 the code page, so the calls
 * that take a `char *` take any name. */
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <ntsecapi.h>
#include <share.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "core/hash.h"
#include "core/os.h"
#include "core/text.h"

/* _isatty would say yes for NUL too. */
bool os_is_terminal(FILE *stream) {
    DWORD mode;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns the handle as an integer
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* The one noisy function is in a debug build of Chipmunk, which Windows does not have. */
void os_run_silenced(void (*function)(void)) { function(); }

/* Opens a file or a folder only to ask about it, which keeps nobody else from using it. */
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t join_halves(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

/* `stat` has only whole seconds, and so would miss a second save of the same size. */
uint64_t os_stamp(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
    BY_HANDLE_FILE_INFORMATION info = {0};
    GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    FILETIME saved = info.ftLastWriteTime;
    uint64_t hash = hash_bits(1, join_halves(saved.dwHighDateTime, saved.dwLowDateTime));
    hash = hash_bits(hash, join_halves(info.nFileSizeHigh, info.nFileSizeLow));
    return hash_bits(hash, join_halves(info.nFileIndexHigh, info.nFileIndexLow));
}

bool os_is_link(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

/* Windows expands the name of a device, such as NUL or CON, to \\.\NUL. A pipe's begins so too. */
bool os_is_stream(const char *path) {
    Path full = {""};
    GetFullPathNameA(path, sizeof full.text, full.text, NULL);
    return text_starts_with(full.text, "\\\\.\\");
}

bool os_is_same_name(const char *one, const char *other) {
    return CompareStringA(LOCALE_INVARIANT, NORM_IGNORECASE | LOCALE_USE_CP_ACP, one, -1, other,
                          -1) == CSTR_EQUAL;
}

/* Callers compare the results as text. So the name is the one on the disk, in its own case and
 * never the short form, and it has forward slashes. */
Path os_real_path(const char *path) {
    HANDLE file = os_is_stream(path) ? INVALID_HANDLE_VALUE : open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return path_join("", path);
    Path real;
    DWORD length = GetFinalPathNameByHandleA(file, real.text, sizeof real.text, 0);
    CloseHandle(file);
    /* Some drivers of virtual disks cannot answer. */
    if (length == 0 || length >= sizeof real.text)
        return path_join("", _fullpath(real.text, path, sizeof real.text) ? real.text : path);
    static const char SERVER[] = "\\\\?\\UNC\\", DRIVE[] = "\\\\?\\";
    return text_starts_with(real.text, SERVER) ? path_join("//", real.text + strlen(SERVER))
                                               : path_join("", real.text + strlen(DRIVE));
}

Path os_program_path(void) {
    Path path = {""};
    GetModuleFileNameA(NULL, path.text, sizeof path.text);
    return path_join("", path.text);
}

/* `tmpfile` writes in the root of the drive, where only an administrator may. */
FILE *os_temporary_file(void) {
    char folder[MAX_PATH + 1], path[MAX_PATH];
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "run", 0, path))
        return NULL;
    return fopen(path, "w+bD"); /* D: deleted when it is closed */
}

/* A virus scanner or a search index may hold a file that has just been written, for a moment. */
bool os_rename(const char *from, const char *to) {
    const int most_tries = 20;
    const DWORD pause_milliseconds = 10;
    for (int i = 0; i < most_tries; i++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING)) return true;
        DWORD error = GetLastError();
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) {
            errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT : EIO;
            return false;
        }
        Sleep(pause_milliseconds);
    }
    errno = EACCES;
    return false;
}

bool os_sync(FILE *file) { return fflush(file) == 0 && _commit(_fileno(file)) == 0; }

int os_try_to_lock_folder(const char *folder) {
    return _sopen(path_join(folder, ".lock").text, _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW,
                  _S_IWRITE);
}

bool os_make_one_folder(const char *path) { return _mkdir(path) == 0; }

bool os_random(void *bytes, size_t size) { return RtlGenRandom(bytes, (ULONG)size); }
