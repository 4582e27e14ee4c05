/* Ice, water and the like, of which this game has none yet; see docs/kit.md. */
#include "game/game.h"

const SurfaceType SURFACES[] = {{0}};
