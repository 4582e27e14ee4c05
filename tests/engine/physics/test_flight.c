#include "core/random.h"
#include "physics/collision/flight.h"
#include "support/sketch.h"
#include "support/test.h"

static Level *scattered_level(Random *random, int tiles) {
    Level *level = sketch_flat(120, 60, '#');
    for (int i = 0; i < tiles; i++)
        sketch_tile(level, random_below(random, 120), random_below(random, 59),
                    "###/\\-^"[random_below(random, 7)]);
    level_finish(level);
    return level;
}

/* Some go straight along an axis, some stand still, and some begin outside the level. */
static Flight random_flight(Random *random) {
    double speed = pow(10, random_between(random, 1, 5));
    Flight flight = {{random_between(random, -20, 1940), random_between(random, -300, 1200)},
                     vec_scale(vec_rotation(random_between(random, 0, 2 * PI)), speed)};
    if (random_below(random, 6) == 0) flight.velocity.x = 0;
    if (random_below(random, 6) == 0) flight.velocity.y = -0.0;
    if (random_below(random, 2))
        flight.acceleration = vec_scale(vec_rotation(random_between(random, 0, 2 * PI)),
                                        pow(10, random_between(random, -1, 5)));
    return flight;
}

static double meets_any(const Flight *flight, double half, const Geometry *geometry, double span) {
    double first = INFINITY;
    for (int i = 0; i < geometry->solids.count; i++)
        if (geometry->solids.items[i].kind == SOLID_BLOCK)
            first =
                lesser(first, flight_meets_solid(flight, half, &geometry->solids.items[i], span));
    return first;
}

TEST(the_grid_finds_the_same_first_impact_as_asking_every_solid) {
    Random random = 4;
    int hits = 0, misses = 0;
    for (int tiles = 2; tiles < 1000; tiles *= 4) {
        Level *level = scattered_level(&random, tiles);
        Problems problems = {0};
        CollisionWorld scene = {0};
        assert_true(geometry_build(&scene.geometry, &level->arena, level, (GeometryRules){"solid"},
                                   &problems));
        for (int i = 0; i < 4000; i++) {
            Flight flight = random_flight(&random);
            double half = i % 2 ? 0.01 : random_between(&random, 1, 20);
            double span = i % 50 ? random_between(&random, 0, 3) : 0;
            double expected = meets_any(&flight, half, &scene.geometry, span);
            double found = flight_meets_level(&flight, half, &scene, span);
            assert_that(found == expected || fabs(found - expected) < 1e-9,
                        "%d tiles, flight %d: %g, not %g", tiles, i, found, expected);
            *(isfinite(expected) ? &hits : &misses) += 1;
        }
        level_free(level);
    }
    assert_true(hits > 5000 && misses > 2000);
}
