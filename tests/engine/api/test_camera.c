#include "api_game.h"
#include "platform/rendering/camera.h"

static const Vec2 SIZE = {160, 90};
static int target_calls;

static Vec2 look_right(const World *world, Vec2 players) {
    target_calls++;
    return vec(players.x + 30, players.y);
}

/* Rooms are 200 px wide. */
static Box room_of(const World *world, Vec2 player) {
    return api_box(200 * floor(player.x / 200), 0, 200, 320);
}

static World *world_with_player_at(double x) {
    World *world = api_start(api_level(), "");
    world_player(world, 0)->body.position = vec(x, 150);
    return world;
}

TEST(the_camera_looks_at_the_target_that_the_game_chooses) {
    World *world = world_with_player_at(500);
    CameraRules rules = {.target = look_right};
    Camera camera = camera_new(&rules, world, SIZE, 0);
    assert_near(camera.centre.x, 530, 0);
    world_player(world, 0)->body.position.x = 600;
    camera_follow(&camera, world);
    assert_near(camera.centre.x, 630, 0);
    world_command(world, (Command){COMMAND_LEAVE, 0});
    camera_follow(&camera, world);
    assert_near(camera.centre.x, 630, 0);
    api_free(world);
}

TEST(the_view_stays_in_the_bounds_even_when_shaken) {
    World *world = world_with_player_at(410);
    CameraRules rules = {.bounds = room_of};
    Camera camera = camera_new(&rules, world, SIZE, 0);
    assert_near(camera_view(&camera, 1).min.x, 400, 0);
    assert_near(camera_shift(&camera, world, camera_view(&camera, 1), vec(-5, 0)).min.x, 400, 0);
    world_player(world, 0)->body.position.x = 390;
    camera_follow(&camera, world);
    assert_near(camera_view(&camera, 1).max.x, 400, 0);
    api_free(world);
}

TEST(the_target_is_asked_for_once_a_tick) {
    World *world = world_with_player_at(500);
    CameraRules rules = {.target = look_right, .bounds = room_of};
    Camera camera = camera_new(&rules, world, SIZE, 0);
    target_calls = 0;
    camera_follow(&camera, world);
    camera_shift(&camera, world, camera_view(&camera, 1), vec(1, 0));
    assert_int_equal(target_calls, 1);
    api_free(world);
}
