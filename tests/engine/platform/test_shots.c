#include <SDL_image.h>
#include <stdlib.h>

#include "platform/rendering/shots.h"
#include "support/maps.h"
#include "support/rig.h"
#include "support/toy_game.h"

enum { SIDE = 96, RED = (int)0xffff0000U };

static Path save_red_square(void) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, (uint32_t)RED);
    assert_int_equal(IMG_SavePNG(surface, test_file("dot.png", "").text), 0);
    SDL_FreeSurface(surface);
    return quoted_file("dot.json", "{'frames':[{'frame':{'x':0,'y':0,'w':4,'h':4}}]}");
}

static int count_red(const Canvas *canvas) {
    SDL_RenderFlush(canvas->renderer);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) count += ((const int *)canvas->surface->pixels)[i] == RED;
    return count;
}

TEST(the_batch_holds_the_shots_that_are_in_view_and_no_others) {
    Level *level = sketch_flat(200, 10, '#');
    sketch_point(level, "player", 8, 9 * TILE);
    Rig rig = rig_start(&TOY_GAME, level, "shot.toy.detect=ray shot.toy.speed=0");
    for (int i = 0; i < 1005; i++)
        projectiles_launch(rig.world, rig.player, 0, vec(i < 5 ? 20 + 10 * i : 500 + i, 40),
                           vec(1, 0));
    rig_run(&rig, 1, 0);

    Problems problems = {0};
    Canvas canvas;
    assert_true(canvas_open_in_memory(&canvas, SIDE, SIDE, &problems));
    Sprites sprites = {.folder = path_beside(save_red_square().text, ""), .problems = &problems};
    DrawList *list = memory_resize(NULL, sizeof(DrawList));
    draw_list_fill(list, rig.world, canvas.view, 1);
    ShotBatch batch = {0};
    shots_draw(&batch, &canvas, sprites_get(&sprites, &canvas, "dot"), rig.world, list);
    assert_int_equal(rig.world->projectiles.count, 1005);
    assert_int_equal(batch.vertices.count, 5 * 6);
    assert_int_equal(count_red(&canvas), 5 * 4 * 4);

    canvas_clear(&canvas, (Colour){0});
    canvas.zoom = 0.5;
    shots_draw(&batch, &canvas, sprites_get(&sprites, &canvas, "dot"), rig.world, list);
    assert_int_equal(count_red(&canvas), 5 * 2 * 2);
    assert_int_equal(((const int *)canvas.surface->pixels)[20 * SIDE + 10], RED);

    arena_free(&batch.arena);
    free(list);
    sprites_free(&sprites);
    canvas_close_in_memory(&canvas);
    rig_free(&rig);
}
