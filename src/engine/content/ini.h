/* Reads an INI file one setting at a time: `[section]`, and `key = value` or `key: value`. A bad
 * line is reported and skipped, so that one run finds every mistake. */
#pragma once

#include "content/lines.h"
#include "core/text.h"

typedef struct IniReader {
    Lines lines; /* has the location of the setting, and says whether reading has `failed` */
    ShortText section;
    ShortText key; /* of the current setting: "section.name" */
    const char *value;
} IniReader;

/* Starts reading `file`, which stays the caller's. `path` names it in messages. */
IniReader ini_from(FILE *file, const char *path, Problems *problems);

/* Moves to the next setting. Returns false at the end of the file. */
bool ini_next(IniReader *reader);

/* Whether the current setting is `file.version`, which is not one of the format's own keys. */
bool ini_is_version(const IniReader *reader);

/* Checks the `file.version` setting. Returns false, with an error, if it is a number other than
 * `known`. A value that is no number is reported too, but returns true. `format` names the kind of
 * file in the message. */
bool ini_check_version(const IniReader *reader, const char *format, int known);

/* Warns that the current setting repeats the key `name` from an earlier line. */
void ini_warn_of_repeat(const IniReader *reader, const char *name, int earlier_line);
