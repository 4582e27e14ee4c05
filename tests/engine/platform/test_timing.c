#include "platform/frame_clock.h"
#include "platform/rendering/camera.h"
#include "sim/drawing/draw_list.h"
#include "support/rig.h"
#include "support/toy_game.h"

static const double DISPLAYS[] = {30, 59.94, 60, 75, 144, 240};

static const CameraRules CAMERA = {.lead = 28,
                                   .raise = 28,
                                   .across_time = 0.07,
                                   .down_time = 0.16,
                                   .lead_time = 0.4,
                                   .edge_margin = 48};

TEST(any_display_gets_the_same_number_of_ticks) {
    for (int i = 0; i < COUNT_OF(DISPLAYS); i++) {
        FrameClock clock = {0};
        int ticks = 0, frames = (int)(DISPLAYS[i] * 100);
        for (int frame = 0; frame < frames; frame++)
            ticks += frame_clock_advance(&clock, 1 / DISPLAYS[i], 60);
        assert_near(ticks + frame_clock_blend(&clock), frames / DISPLAYS[i] * 60, 1e-6);
    }
}

TEST(a_two_second_stall_runs_a_bounded_number_of_ticks) {
    FrameClock clock = {0};
    assert_int_equal(frame_clock_advance(&clock, 2, 60), 6);
    assert_int_equal(frame_clock_advance(&clock, 0, 60), 0);
}

TEST(steady_motion_is_steady_on_any_display_and_the_camera_stays_in_the_level) {
    for (int i = 0; i < COUNT_OF(DISPLAYS); i++) {
        Level *level = sketch_flat(100, 30, '#');
        sketch_tile(level, 1, 28, 'P');
        Rig rig = rig_start(&TOY_GAME, level, "");
        Camera camera = camera_new(&CAMERA, rig.world, vec(480, 270), 0);
        FrameClock clock = {0};
        double last_player = 0, last_view = 0;
        for (int frame = 0; frame < 15 * DISPLAYS[i]; frame++) {
            for (int due = frame_clock_advance(&clock, 1 / DISPLAYS[i], 60); due > 0; due--) {
                rig_run(&rig, 1, BUTTON_RIGHT);
                camera_follow(&camera, rig.world);
            }
            Box view = camera_view(&camera, frame_clock_blend(&clock));
            double player = draw_position(rig.player, frame_clock_blend(&clock)).x;
            assert_true(view.min.x >= 0 && view.max.x <= 1600 && view.max.y <= 480 &&
                        view.min.x < player && player < view.max.x);
            if (player > 500 && player < 1200) {
                assert_near(player - last_player, 120 / DISPLAYS[i], 1e-9);
                assert_near(view.min.x - last_view, 120 / DISPLAYS[i], 1e-3);
            }
            last_player = player;
            last_view = view.min.x;
        }
        rig_free(&rig);
    }
}
