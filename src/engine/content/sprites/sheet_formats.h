/* The readers of the two kinds of file that a sheet can be. Each fills an empty sheet from the file
 * at `location`, and reports what is wrong. A sheet with no tags is left with no clips. */
#pragma once

#include "content/sprites/sheet.h"

/* Reads the JSON that Aseprite exports, which names the picture. */
void sheet_read_json(Sheet *sheet, Bytes bytes, FileLocation location, Problems *problems);

/* Reads an .aseprite file, which is its own picture. */
void sheet_read_aseprite(Sheet *sheet, Bytes bytes, FileLocation location, Problems *problems);
