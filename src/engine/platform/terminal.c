#include "platform/terminal.h"

#ifdef _WIN32

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "core/os.h"

static UINT consoles_own_code_page;

static void restore_code_page(void) {
    fflush(stdout);
    SetConsoleOutputCP(consoles_own_code_page);
}

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* The program is linked as a window program, so that a double click opens no console. Windows then
 * connects only the streams that were redirected, and the others have to ask for the terminal. */
bool terminal_open(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE), has_errors = is_connected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        consoles_own_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
        if (!has_output) has_output = freopen("CONOUT$", "w", stdout);
        if (!has_errors) has_errors = freopen("CONOUT$", "w", stderr);
    }
    if (!has_output) freopen("NUL", "w", stdout);
    if (!has_errors) freopen("NUL", "w", stderr);
    /* What goes to a file or a pipe must be the same bytes as on any other system. */
    if (!os_is_terminal(stdout)) _setmode(_fileno(stdout), _O_BINARY);
    if (!os_is_terminal(stderr)) _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    return has_errors;
}

#else

bool terminal_open(void) { return true; }

#endif
