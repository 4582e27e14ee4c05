/* Standard output and standard error, which a window program on Windows does not get by itself. */
#pragma once

#include <stdbool.h>

/* Call it before anything is printed. Returns false if nobody can read the errors, as after a
 * double click on Windows. */
bool terminal_open(void);
