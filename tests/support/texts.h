/* What the tests of text share. */
#pragma once

#include <stdlib.h>

#include "support/test.h"

/* From Debian's fonts-vlgothic. */
#define JAPANESE_FONT "/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf"

/* Skips the test on a system that lacks that font, unless TEST_NO_SKIPS is set, as it is in CI. */
static inline void need_japanese_font(void) {
    if (!os_is_file(JAPANESE_FONT) && !getenv("TEST_NO_SKIPS")) skip();
}

/* The folder of the toy's font.png. */
#define TOY_FONT_FOLDER "tests/toy"
