#include "replay/format/seen_line.h"

#include "replay/format/target_name.h"

bool seen_line_parse(SeenLine *line, char *text, FileLocation location, Problems *problems) {
    const char *player = text_next_word(&text);
    *line = (SeenLine){.target = text_next_word(&text)};
    double *numbers[] = {&line->position.x, &line->position.y, &line->moved.x, &line->moved.y};
    bool is_well_formed = true;
    for (int i = 0; i < COUNT_OF(numbers) && is_well_formed; i++) {
        const char *word = text_next_word(&text);
        is_well_formed =
            word && text_to_number(word, numbers[i]) && fabs(*numbers[i]) <= 2 * MAX_COORDINATE;
    }
    if (!is_well_formed || text_next_word(&text))
        return fail(problems, location, "expected 'seen PLAYER TARGET X Y DX DY', in pixels");
    if (!text_read_count(player, &line->slot, 1, MAX_PLAYERS, "the player", location, problems))
        return false;
    line->slot--;
    return true;
}

const char *seen_line_run(const SeenLine *line, World *world) {
    SeenPose pose = {target_find(world, line->target), line->position, line->moved};
    if (pose.target < 0) return "the level has no such target";
    return world_command(world, (Command){COMMAND_SEEN, line->slot, .seen = &pose});
}

ShortText seen_line_text(const World *world, int slot, const SeenPose *pose) {
    return text_format("seen %d %s %s %s %s %s", slot + 1, target_name(world, pose->target).text,
                       text_from_number(pose->position.x).text,
                       text_from_number(pose->position.y).text,
                       text_from_number(pose->moved.x).text, text_from_number(pose->moved.y).text);
}
