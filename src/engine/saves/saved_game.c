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

static bool read_state(LastingState *state, json_t *entries, const char *address,
                       FileLocation location, Problems *problems) {
    const char *name;
    json_t *value;
    if (json_object_size(entries) > MAX_LASTING_ENTRIES)
        return fail(problems, location, "over the limit of %d entries", MAX_LASTING_ENTRIES);
    json_object_foreach(entries, name, value) {
        if (!read_entry(state, name, value))
            return fail(problems, location, "expected '%.200s' to be a text, a number or a flag",
                        name);
    }
    state->address = arena_text(&state->arena, address);
    return true;
}

static bool unpack(SavedGame *game, json_t *root, FileLocation location, Problems *problems) {
    json_t *version = json_object_get(root, "version"), *state = json_object_get(root, "state");
    const char *level = text_at(root, "level", "");
    if (json_is_number(version) && json_number_value(version) != SAVE_VERSION)
        return fail(problems, location, "this is save version %g, and this build reads version %d",
                    json_number_value(version), SAVE_VERSION);
    if (!json_is_number(version) || !*level || !json_is_object(state))
        return fail(problems, location, "expected 'version', 'level' and 'state'");
    if (!read_state(&game->state, state, level, location, problems) ||
        !read_state(&game->began, json_object_get(root, "first_state"),
                    text_at(root, "first_level", level), location, problems))
        return false;
    game->title = text_format("%s", text_at(root, "title", ""));
    game->seconds = greater(0, json_number_value(json_object_get(root, "seconds")));
    game->level_seconds =
        clamp(json_number_value(json_object_get(root, "level_seconds")), 0, game->seconds);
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

void saved_game_free(SavedGame *game) {
    lasting_free(&game->state);
    lasting_free(&game->began);
}

/* This and `pack` return NULL if a name or a value is not UTF-8. */
static json_t *pack_state(const LastingState *state) {
    json_t *entries = json_object();
    for (int i = 0; i < state->entries.count; i++) {
        const LastingEntry *entry = &state->entries.items[i];
        if (entry->value && json_object_set_new(entries, entry->name, json_string(entry->value))) {
            json_decref(entries);
            return NULL;
        }
    }
    return entries;
}

static json_t *pack(const SavedGame *game) {
    return json_pack("{si ss ss so? sf sf sf so so}", "version", SAVE_VERSION, "level",
                     game->state.address, "first_level", game->began.address, "title",
                     json_string(game->title.text), "seconds", game->seconds, "level_seconds",
                     game->level_seconds, "time", game->time, "state", pack_state(&game->state),
                     "first_state", pack_state(&game->began));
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
