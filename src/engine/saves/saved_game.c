#include "saves/saved_game.h"

#include "content/json.h"
#include "core/maths.h"

enum { SAVE_VERSION = 1 };

ShortText saved_game_name(int slot) { return text_format("save-%d.json", slot + 1); }

bool saved_game_is_named(const char *path) {
    for (int slot = 0; slot < SAVE_SLOTS; slot++)
        if (text_is(path_name(path), saved_game_name(slot).text)) return true;
    return false;
}

/* The game writes every value as a string, but someone who edits the file may not. */
static bool read_entry(LastingState *state, const char *name, json_t *value) {
    if (json_is_string(value)) lasting_set(state, name, json_string_value(value));
    else if (json_is_boolean(value))
        lasting_set(state, name, json_is_true(value) ? "true" : "false");
    else if (json_is_number(value))
        lasting_set(state, name, text_from_number(json_number_value(value)).text);
    else return false;
    return true;
}

static const char *text_at(json_t *root, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(root, key));
    return text ? text : otherwise;
}

static bool unpack(SavedGame *game, json_t *root, FileLocation location, Problems *problems) {
    json_t *version = json_object_get(root, "version"), *state = json_object_get(root, "state"),
           *value;
    const char *level = text_at(root, "level", ""), *name;
    if (json_is_number(version) && json_number_value(version) != SAVE_VERSION)
        return fail(problems, location, "this is save version %g, and this build reads version %d",
                    json_number_value(version), SAVE_VERSION);
    if (!json_is_number(version) || !*level || !json_is_object(state))
        return fail(problems, location, "expected 'version', 'level' and 'state'");
    if (json_object_size(state) > MAX_LASTING_ENTRIES)
        return fail(problems, location, "over the limit of %d entries", MAX_LASTING_ENTRIES);
    json_object_foreach(state, name, value) {
        if (!read_entry(&game->state, name, value))
            return fail(problems, location, "expected '%.200s' to be a text, a number or a flag",
                        name);
    }
    game->state.address = arena_text(&game->state.arena, level);
    game->first_level = path_join("", text_at(root, "first_level", level));
    game->title = text_format("%s", text_at(root, "title", ""));
    game->seconds = greater(0, json_number_value(json_object_get(root, "seconds")));
    game->time = json_number_value(json_object_get(root, "time"));
    return true;
}

bool saved_game_parse(SavedGame *game, Bytes bytes, const char *path, Problems *problems) {
    *game = (SavedGame){0};
    json_t *root = json_parse(bytes, path, problems);
    bool is_read = root && unpack(game, root, location_in(path, 0), problems);
    json_decref(root);
    return is_read;
}

bool saved_game_read(SavedGame *game, const char *path, Problems *problems) {
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    *game = (SavedGame){0};
    bool is_read = bytes.data && saved_game_parse(game, bytes, path, problems);
    arena_free(&arena);
    return is_read;
}

/* NULL if a name or a value is not UTF-8. */
static json_t *pack(const SavedGame *game) {
    json_t *state = json_object(), *title = json_string(game->title.text);
    bool is_whole = true;
    for (int i = 0; i < game->state.entries.count; i++) {
        const LastingEntry *entry = &game->state.entries.items[i];
        if (entry->value)
            is_whole &= json_object_set_new(state, entry->name, json_string(entry->value)) == 0;
    }
    json_t *root = json_pack("{si ss ss so? sf sf so}", "version", SAVE_VERSION, "level",
                             game->state.address, "first_level", game->first_level.text, "title",
                             title, "seconds", game->seconds, "time", game->time, "state", state);
    if (is_whole) return root;
    json_decref(root);
    return NULL;
}

bool saved_game_write(const SavedGame *game, SaveFile *file, Problems *problems) {
    json_t *root = pack(game);
    if (!root)
        return fail(problems, location_in(file->path.text, 0),
                    "cannot save: a file's name or a lasting text is not UTF-8");
    AtomicFile atomic;
    bool has_begun = save_file_begin(file, &atomic, problems);
    if (has_begun) {
        json_dumpf(root, atomic.file, JSON_INDENT(2));
        fputc('\n', atomic.file);
    }
    json_decref(root);
    return has_begun && save_file_finish(file, &atomic, problems);
}
