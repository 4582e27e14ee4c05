/* The ribbon's movement, the slices that ask for it, and dyeing a sprite. */
#include <SDL_image.h>

#include "platform/graphics/sprites.h"
#include "platform/rendering/ribbon.h"
#include "support/maps.h"
#include "support/rig.h"
#include "support/toy_game.h"

/* Returns where the ribbon's end then is, from its knot. */
static Vec2 run(Rig *rig, Ribbons *ribbons, int ticks, unsigned buttons) {
    for (int tick = 0; tick < ticks; tick++) {
        rig_run(rig, 1, buttons);
        ribbons_follow(ribbons, rig->world);
    }
    return ribbons->of[0].points[RIBBON_LINKS - 1];
}

TEST(it_hangs_at_rest_trails_a_run_lifts_in_a_fall_and_settles_again) {
    Level *level = sketch_flat(100, 40, '#');
    sketch_point(level, "player", 400, 100);
    sketch_box(level, "solid", 100, 100, 600, 16);
    Rig rig = rig_start(&TOY_GAME, level, "");
    Ribbons ribbons = ribbons_new(rig.world);
    Vec2 rest = run(&rig, &ribbons, 60, 0), running = run(&rig, &ribbons, 60, BUTTON_RIGHT);
    assert_true(rest.x < 0 && rest.y > 3);
    assert_true(running.x < -2 * vec_length(rest) && running.y < 1);
    assert_true(run(&rig, &ribbons, 60, BUTTON_LEFT).x > 2 * vec_length(rest));
    rig.body->position.x = 900;
    Vec2 falling = run(&rig, &ribbons, 40, 0);
    assert_true(falling.y < -2 * fabs(falling.x));
    Vec2 landed = run(&rig, &ribbons, 240, 0);
    assert_near(fabs(landed.x), -rest.x, 0.01);
    assert_near(landed.y, rest.y, 0.01);
    rig_free(&rig);
}

#define TWO_FRAMES                                                                                 \
    "'frames':[{'frame':{'x':0,'y':0,'w':4,'h':2}},{'frame':{'x':0,'y':0,'w':4,'h':2}}]"
#define SLICE(name, data)                                                                          \
    "{'name':'" name "','data':'" data "','keys':[{'frame':0,'bounds':{'x':1,'y':0,'w':2,'h':2}}," \
    "{'frame':1,'bounds':{'x':0,'y':0,'w':0,'h':0}}]}"
#define SHEET(slices) "{" TWO_FRAMES ",'meta':{'slices':[" slices "]}}"

static Sheet *load(const char *text, Problems *problems) {
    return sheet_load(quoted_file("s.json", text).text, NO_LOCATION, problems);
}

TEST(ribbon_and_light_slices_are_placed_from_the_feet_in_each_frame) {
    Problems problems = {0};
    Sheet *sheet = load(
        SHEET(SLICE("ribbon", "#ff0000 #800000") "," SLICE(
            "Light", "#80ffc94f") ",{'name':'feet','keys':[{'frame':0,'pivot':{'x':0,'y':2}}]}"),
        &problems);
    const Frame *frames = sheet->frames.items;
    assert_true(vec_is_same(box_centre(frames[0].ribbon), vec(2, -1)));
    assert_true(vec_is_same(box_centre(frames[0].light), vec(2, -1)));
    assert_true(box_size(frames[1].ribbon).x == 0 && box_size(frames[1].light).x == 0);
    assert_true(sheet->dyed.count == 2 && sheet->light.alpha == 0x80 && sheet->light.blue == 0x4f);
    sheet_free(sheet);
}

TEST(a_slice_with_no_colours_is_ignored_and_one_with_a_bad_colour_is_refused) {
    Problems problems = {0};
    Sheet *sheet = load(SHEET(SLICE("light", "a note")), &problems);
    assert_true(sheet->light.alpha == 0 && box_size(sheet->frames.items[0].light).x == 0);
    sheet_free(sheet);
    assert_null(load(SHEET(SLICE("ribbon", "#ff0000 blue")), &problems));
    assert_problem(&problems,
                   "slice 'ribbon': its user data must be colours such as #ffc94f, not 'blue'");
    problems_clear(&problems);
}

TEST(a_dye_replaces_only_the_listed_colours_and_keeps_their_shading) {
    static const uint32_t PAINTED[] = {0xffff0000, 0xff800000, 0xff0000ff, 0xffff0001};
    static const uint32_t DYED[] = {0xff00ff00, 0xff008000, 0xff0000ff, 0xffff0001};
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 4, 2, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_memcpy(picture->pixels, PAINTED, sizeof PAINTED);
    assert_int_equal(IMG_SavePNG(picture, test_file("s.png", "").text), 0);
    SDL_FreeSurface(picture);
    Path path = quoted_file("s.json", SHEET(SLICE("ribbon", "#ff0000 #800000")));
    for (int is_dyed = 0; is_dyed < 2; is_dyed++) {
        Problems problems = {0};
        Canvas canvas;
        assert_true(canvas_open_in_memory(&canvas, 4, 2, &problems));
        Sprites sprites = {.folder = path_beside(path.text, ""), .problems = &problems};
        sprites_draw(&sprites, &canvas,
                     &(DrawItem){.sheet = "s",
                                 .clip = "",
                                 .position = {2, 2},
                                 .dye = {0, 255, 0, is_dyed ? 255 : 0}});
        SDL_RenderFlush(canvas.renderer);
        assert_memory_equal(canvas.surface->pixels, is_dyed ? DYED : PAINTED, sizeof DYED);
        sprites_free(&sprites);
        canvas_close_in_memory(&canvas);
    }
}
