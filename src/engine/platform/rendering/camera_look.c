#include "platform/rendering/camera_look.h"

static bool is_due(LookRule rule, int ticks, Clock clock) {
    return rule.distance != 0 && ticks > clock_ticks(clock, rule.delay);
}

bool look_is_falling(const Look *look, const CameraRules *rules, Clock clock) {
    return is_due(rules->fall, look->fall_ticks, clock);
}

/* Up and down also aim. So pressing one of the game's own buttons, such as fire, leaves the view as
 * it is until the direction is let go: a look that has not begun does not, and one that has stays.
 */
static void follow_buttons(Look *look, LookRule rule, const World *world, const Entity *player) {
    unsigned held = input_held(world->state.inputs[player->handle.index]);
    int way = !!(held & BUTTON_DOWN) - !!(held & BUTTON_UP);
    if (way != look->way) *look = (Look){.fall_ticks = look->fall_ticks, .way = way};
    if (!player->body.contacts.grounded || held & (BUTTON_LEFT | BUTTON_RIGHT))
        look->held_ticks = 0;
    else if (way && !look->is_aiming) look->held_ticks++;
    if (held >> FIRST_GAME_BUTTON && !is_due(rule, look->held_ticks, world_clock(world)))
        look->is_aiming = true;
}

double look_follow(Look *look, const CameraRules *rules, const World *world, const Entity *player) {
    if (!player || player_is_dead(player)) {
        *look = (Look){0};
        return 0;
    }
    bool is_falling = !player->body.contacts.grounded && player->body.velocity.y > 0;
    look->fall_ticks = is_falling ? look->fall_ticks + 1 : 0;
    follow_buttons(look, rules->look, world, player);
    Clock clock = world_clock(world);
    if (look_is_falling(look, rules, clock)) return rules->fall.distance;
    return is_due(rules->look, look->held_ticks, clock) ? look->way * rules->look.distance : 0;
}
