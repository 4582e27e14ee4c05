/* Ice, water and the like, of which this game has none yet; see docs/surfaces.md. */
#include "game/game.h"

const SurfaceType SURFACES[] = {{0}};
