#include "game/entities.h"
#include "support/test.h"

static const Clip *clip_for(const Sheet *sheet, int state, Facing facing, int side,
                            bool *mirrored) {
    ClipChoice choice =
        animator_choose_clip(&(Animator){.state = state, .facing = facing, .side = side},
                             PLAYER_TYPE.animator, sheet, "");
    *mirrored = choice.mirrored;
    return choice.clip;
}

TEST(a_sheet_with_only_idle_and_run_serves_every_state_and_facing) {
    Clip clips[] = {{.name = "RUN"}, {.name = "Idle"}};
    Sheet sheet = {.clips = {clips, 2, 2}};
    const AnimatorState *states = PLAYER_TYPE.animator->states;
    for (int state = 0; state == 0 || !text_is(states[state - 1].name, "idle"); state++) {
        bool runs = text_lists("walk, jump, fall, dodge", states[state].name), mirrored;
        for (Facing facing = 0; facing < FACING_COUNT; facing++) {
            int side = facing_vector(facing).x < 0 ? -1 : 1;
            assert_string_equal(clip_for(&sheet, state, facing, side, &mirrored)->name,
                                runs ? "RUN" : "Idle");
            assert_int_equal(mirrored, side < 0);
        }
    }
}
