/* The colours of the menus, captions and tools. */
#pragma once

#include "content/picture.h"

#define PALETTE_DARK(alpha) ((Colour){26, 18, 40, (alpha)})
#define PALETTE_TEXT ((Colour){255, 246, 227, 255})
#define PALETTE_CAPTION ((Colour){255, 236, 200, 255})
#define PALETTE_DIM ((Colour){180, 180, 204, 255})
#define PALETTE_DISABLED ((Colour){121, 124, 158, 255})
#define PALETTE_GOLD ((Colour){255, 201, 79, 255})
#define PALETTE_HIGHLIGHT ((Colour){78, 59, 115, 255})
#define PALETTE_EDGE ((Colour){112, 75, 134, 255})
