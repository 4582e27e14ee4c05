/* Opens the pictures that a level or a sheet names, and checks that they hold what is asked of
 * them. */
#pragma once

#include "content/level.h"
#include "content/sprites/sheet.h"

void verify_level_pictures(const Level *level, Problems *problems);
void verify_sheet_picture(const Sheet *sheet, Problems *problems);
