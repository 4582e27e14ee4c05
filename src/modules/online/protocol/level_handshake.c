#include "online/protocol/level_handshake.h"

#include <string.h>

#include "core/path.h"
#include "replay/checks/level_digest.h"
#include "sim/journey/remember.h"

enum { MOST_NAMED_KEYS = 4 };

Tuning tuning_with_claims(const Tuning *tuning, bool claims) {
    Tuning copy = *tuning;
    ((WorldTuning *)(void *)copy.bytes)->claims = claims;
    return copy;
}

static uint64_t hash_table(uint64_t hash, const Field *table) {
    for (FieldWalk walk = field_walk(table); field_next(&walk);) {
        hash = hash_int(hash_text(hash, walk.leaf.name), (int)walk.leaf.field->type);
        hash = hash_real(hash_bits(hash, walk.leaf.flags), walk.leaf.field->precision);
    }
    return hash;
}

static uint64_t hash_game(const Game *game) {
    uint64_t hash = hash_table(hash_table(0, ENTITY_FIELDS), game->lasting_fields);
    for (const EntityType *const *type = game->types; *type; type++)
        hash = hash_table(hash_text(hash, (*type)->name), (*type)->fields);
    for (const Button *button = game->buttons; button->name; button++)
        hash = hash_text(hash, button->name);
    return hash;
}

/* Entities and kinds of shot go by their numbers on the wire, so their order matters too. */
static Digest digest_of(const World *world) {
    Digest digest = level_digest(world);
    uint64_t order = 0;
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        order = hash_int(hash_int(order, world->as_placed[i].type), world->objects[i]->id);
    digest_add(&digest, "object_ids", order);
    order = 0;
    for (int i = 0; i < world->tuning.kind_count; i++)
        order = hash_text(order, world->tuning.kinds[i].name);
    digest_add(&digest, "order_of_shot_kinds", order);
    digest_add(&digest, "upgrades", world->tuning.upgrades_hash);
    return digest;
}

/* Only the game's own struct is sent. What lasts of the entities comes in the snapshots. */
static void write_lasting(Writer *writer, const LastingState *entered) {
    LastingState values = lasting_copy_part(entered, LASTING_PREFIX);
    put_count(writer, (uint64_t)values.entries.count);
    for (int i = 0; i < values.entries.count; i++) {
        put_text(writer, text_format("%s", values.entries.items[i].name).text);
        put_text(writer, text_format("%s", values.entries.items[i].value).text);
    }
    lasting_free(&values);
}

static void read_lasting(Reader *reader, LastingState *values) {
    for (int left = take_count(reader, LASTING_BYTES); left > 0 && !reader->is_bad; left--) {
        ShortText name, value;
        take_text(reader, name.text, sizeof name.text);
        take_text(reader, value.text, sizeof value.text);
        if (reader_require(reader, text_starts_with(name.text, LASTING_PREFIX)))
            lasting_set(values, name.text, value.text);
    }
}

void level_handshake_write(Writer *writer, int round, int slot, const World *world) {
    Digest digest = digest_of(world);
    const uint64_t counts[] = {MESSAGE_LEVEL_HANDSHAKE, (uint64_t)round,
                               (uint64_t)slot,          world->state.seed,
                               hash_game(world->game),  (uint64_t)digest.count};
    for (int i = 0; i < COUNT_OF(counts); i++) put_count(writer, counts[i]);
    for (int i = 0; i < digest.count; i++) {
        put_text(writer, digest.parts[i].name);
        put_count(writer, digest.parts[i].hash);
    }
    put_text(writer, text_format("%.255s", path_name(world->level->path)).text);
    put_text(writer,
             text_format("%.255s", world->level->world ? path_name(world->level->world) : "").text);
    put_count(writer, (uint64_t)world->journey.first_tick);
    put_count(writer, world->journey.has_gone_on);
    write_lasting(writer, &world->journey.entered);
    for (TuningWalk walk = tuning_walk(&world->game->tuning, &world->base_tuning);
         tuning_next(&walk);) {
        if (walk.leaf.flags & FIELD_COSMETIC) continue;
        put_text(writer, walk.leaf.name);
        put_text(writer, field_text(&walk.leaf, &world->base_tuning).text);
    }
}

typedef struct Differences {
    ShortText text;
    int count;
} Differences;

static void add_difference(Differences *differences, ShortText text) {
    if (differences->count++ < MOST_NAMED_KEYS) text_add_item(&differences->text, text.text);
}

static Differences compare_tuning(Reader *reader, const TuningRules *rules, const Tuning *tuning) {
    Differences differences = {{""}};
    uint64_t kinds_received = 0;
    while (reader_has_more(reader)) {
        ShortText key, value;
        take_text(reader, key.text, sizeof key.text);
        take_text(reader, value.text, sizeof value.text);
        FieldLeaf leaf;
        if (!tuning_find(rules, tuning, key.text, &leaf)) {
            add_difference(&differences, text_format("only the server has %s", key.text));
            continue;
        }
        if (leaf.index >= MAX_TUNING_KEYS)
            kinds_received |= (uint64_t)1 << (leaf.index - MAX_TUNING_KEYS) / MAX_KIND_KEYS;
        ShortText own = field_text(&leaf, tuning);
        if (strcmp(own.text, value.text) != 0)
            add_difference(&differences, text_format("%s is %s on the server and %s here",
                                                     leaf.name, value.text, own.text));
    }
    for (int i = 0; i < tuning->kind_count; i++)
        if (!(kinds_received >> i & 1))
            add_difference(&differences, text_format("the server has no %s.%s",
                                                     rules->kinds->section, tuning->kinds[i].name));
    return differences;
}

bool level_handshake_read(Reader *reader, LevelHandshake *handshake, const Game *game,
                          const Tuning *tuning, Problems *problems) {
    handshake->round = take_count(reader, ROUND_COUNT - 1);
    handshake->slot = take_count(reader, MAX_PLAYERS - 1);
    handshake->seed = take_bits(reader);
    bool is_same_game = take_bits(reader) == hash_game(game);
    handshake->level.count = take_count(reader, DIGEST_PARTS);
    for (int i = 0; i < handshake->level.count; i++) {
        take_text(reader, handshake->level.parts[i].name, DIGEST_NAME_BYTES);
        handshake->level.parts[i].hash = (uint32_t)take_bits(reader);
    }
    take_text(reader, handshake->level_name, sizeof handshake->level_name);
    take_text(reader, handshake->world_name, sizeof handshake->world_name);
    handshake->first_tick = take_count(reader, MAX_TICKS - 1);
    handshake->is_room = take_count(reader, 1);
    handshake->lasting = (LastingState){0};
    read_lasting(reader, &handshake->lasting);
    Differences differences = compare_tuning(reader, &game->tuning, tuning);

    FileLocation nowhere = NO_LOCATION;
    if (!reader_is_done(reader)) return fail(problems, nowhere, "the server's terms make no sense");
    if (!is_same_game)
        return fail(problems, nowhere,
                    "the server has another build of the game: its entities or buttons differ");
    if (differences.count > MOST_NAMED_KEYS)
        text_add_item(&differences.text,
                      text_format("and %d more", differences.count - MOST_NAMED_KEYS).text);
    return differences.count == 0 ||
           fail(problems, nowhere, "the tuning differs: %s", differences.text.text);
}

bool level_handshake_check_level(const LevelHandshake *handshake, const World *world,
                                 Problems *problems) {
    Digest own = digest_of(world);
    ShortText parts = digest_differences(&handshake->level, &own);
    return !*parts.text || fail(problems, location_in(world->level->path, 0),
                                "the server's level of this name differs in: %s", parts.text);
}
