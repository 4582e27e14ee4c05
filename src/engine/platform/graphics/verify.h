/* Opens the pictures that a level or a sheet names, and checks that they hold what is asked of
 * them. */
#pragma once

#include "content/level.h"
#include "content/sprites/sheet.h"

/* Reports a level's pictures that cannot be read, and tiles that lie outside them. */
void verify_level_pictures(const Level *level, Problems *problems);

/* Reports a sheet's picture if it cannot be read, or a frame lies outside it. */
void verify_sheet_picture(const Sheet *sheet, Problems *problems);
