/* Tells whether a person has changed a file since this program wrote it.
 *
 * The program ends each replay, map and picture with the CRC-32 of all that comes before, in a form
 * that other readers pass over. Any edit breaks the match, and so does saving it from an editor. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum { CHECKSUM_NONE, CHECKSUM_REPLAY, CHECKSUM_XML, CHECKSUM_PNG } ChecksumForm;

/* Adds the checksum to the end of `file`, which must be complete, and open for both reading and
 * writing. A failure shows in ferror. */
void checksum_append(FILE *file, ChecksumForm form);

/* Whether the file ends with a checksum that matches its contents. */
bool checksum_holds(const char *path, ChecksumForm form);
