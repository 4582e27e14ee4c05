#include "replay/format/script.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "content/lines.h"

const char *const COMPARISON_SIGNS[] = {"==", "!=", "<=", ">=", "<", ">", NULL};

typedef struct Parser {
    const Game *game;
    ScriptLine *line;
    FileLocation location;
    Problems *problems;
} Parser;

bool script_check_header(char *text, FileLocation location, Problems *problems) {
    const char *magic = text_next_word(&text), *version = text_trim(text);
    double number;
    if (!magic || !text_is(magic, REPLAY_MAGIC) || !text_to_number(version, &number))
        return fail(problems, location, "expected '%s %d' on the first line", REPLAY_MAGIC,
                    REPLAY_VERSION);
    return number == REPLAY_VERSION ||
           fail(problems, location, "this is replay version %s, and this build reads version %d",
                version, REPLAY_VERSION);
}

static bool parse_count(const Parser *parser, const char *text, const char *what, int least,
                        int most) {
    return text_read_count(text, &parser->line->count, least, most, what, parser->location,
                           parser->problems);
}

static bool parse_stick(const Parser *parser, const char *text, Input *input) {
    double stick;
    if (!text_read_number(text, &stick, "move", parser->location, parser->problems)) return false;
    if (fabs(stick) > 1)
        return fail(parser->problems, parser->location, "move must be from -1 to 1, not %s", text);
    input->move = (int16_t)lround(stick * STICK_FULL);
    return true;
}

static bool parse_button(const Parser *parser, const char *name, Input *input) {
    int bit = game_button_named(parser->game, name);
    if (bit >= 0) {
        input->buttons |= (uint16_t)(1 << bit);
        return true;
    }
    if (text_starts_with(name, "//"))
        return fail(parser->problems, parser->location, "a comment starts with #, not //");
    NameSuggestion nearest = suggestion_for(name);
    for (const Button *button = parser->game->buttons; button->name; button++)
        suggestion_consider(&nearest, button->name);
    return fail(parser->problems, parser->location, "unknown button '%s'%s", name,
                suggestion_hint(&nearest).text);
}

/* So that "move=0.5" and "move = 0.5", or "key=1" and "key 1", are the same two words. */
static void blank_equals_signs(char *text) {
    for (char *sign = strchr(text, '='); sign; sign = strchr(sign, '=')) *sign = ' ';
}

static bool parse_input(const Parser *parser, char *text, Input *input) {
    for (const char *word = text_next_word(&text); word; word = text_next_word(&text)) {
        bool is_stick = text_is(word, "move");
        if (is_stick) word = text_next_word(&text);
        if (!(is_stick ? parse_stick(parser, word ? word : "", input)
                       : parse_button(parser, word, input)))
            return false;
    }
    return true;
}

static bool parse_ticks(const Parser *parser, char *text) {
    blank_equals_signs(text);
    for (int slot = 0; text; slot++) {
        if (slot == MAX_PLAYERS)
            return fail(parser->problems, parser->location, "input for more than %d players",
                        MAX_PLAYERS);
        char *bar = strchr(text, '|');
        if (bar) *bar = '\0';
        if (slot == 0 && !parse_count(parser, text_next_word(&text), "the number of ticks", 0,
                                      MAX_TICKS_PER_LINE))
            return false;
        if (!parse_input(parser, text, &parser->line->inputs[slot])) return false;
        text = bar ? bar + 1 : NULL;
    }
    return true;
}

static bool parse_set(const Parser *parser, char *text) {
    size_t length = strcspn(text, " \t=");
    char *value = text + length + strspn(text + length, " \t=");
    text[length] = '\0';
    parser->line->name = text;
    parser->line->value = lines_unquote(value);
    return *text || fail(parser->problems, parser->location, "expected 'set section.key value'");
}

/* Undoes the escapes that script_write_lasting makes, in place. */
static char *unescape(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        bool is_escape =
            *in == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2]);
        *out++ = (char)(is_escape ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : *in);
        if (is_escape) in += 2;
    }
    *out = '\0';
    return text;
}

static bool parse_lasting(const Parser *parser, char *text) {
    if (!*text) return true;
    char *value = text + strcspn(text, " \t=");
    bool has_value = *value && value > text;
    if (*value) *value++ = '\0';
    parser->line->name = unescape(text);
    parser->line->value = unescape(lines_unquote(value + strspn(value, " \t=")));
    return has_value || fail(parser->problems, parser->location, "expected 'lasting NAME VALUE'");
}

static bool parse_tolerance(const Parser *parser, char *text) {
    double *tolerance = &parser->line->tolerance;
    const char *word = text_next_word(&text);
    *tolerance = DEFAULT_TOLERANCE;
    if (!word) return true;
    if (!text_is(word, "within"))
        return fail(parser->problems, parser->location,
                    "expected 'within' or the end of the line, not '%s'", word);
    return text_read_number(text_trim(text), tolerance, "within", parser->location,
                            parser->problems) &&
           (*tolerance >= 0 ||
            fail(parser->problems, parser->location, "within cannot be negative"));
}

static bool parse_expect(const Parser *parser, char *text) {
    char *sign = text + strcspn(text, "=!<>");
    int length = (int)strspn(sign, "=!<>");
    int comparison = text_index(text_format("%.*s", length, sign).text, COMPARISON_SIGNS);
    char *rest = sign + length;
    *sign = '\0';
    ScriptLine *line = parser->line;
    line->name = text_trim(text);
    rest += strspn(rest, " \t");
    char *close = *rest == '"' ? strchr(rest + 1, '"') : NULL;
    line->value = close ? rest + 1 : text_next_word(&rest);
    if (close) *close = '\0';
    if (close) rest = close + 1;
    if (comparison < 0 || !*line->name || !line->value)
        return fail(parser->problems, parser->location,
                    "expected 'expect NAME SIGN VALUE', where the sign is one of == != < <= > >=");
    line->comparison = (Comparison)comparison;
    return parse_tolerance(parser, rest);
}

static const char *const COMMANDS[] = {[LINE_LEVEL] = "level",     [LINE_DUNGEON] = "dungeon",
                                       [LINE_LAYOUT] = "layout",   [LINE_LASTING] = "lasting",
                                       [LINE_RELOAD] = "reload",   [LINE_RESTART] = "restart",
                                       [LINE_LOAD] = "load",       [LINE_SET] = "set",
                                       [LINE_SEED] = "seed",       [LINE_PLAYERS] = "players",
                                       [LINE_JOIN] = "join",       [LINE_LEAVE] = "leave",
                                       [LINE_HIT] = "hit",         [LINE_SEEN] = "seen",
                                       [LINE_EXPECT] = "expect",   [LINE_CHECKPOINT] = "checkpoint",
                                       [LINE_PHYSICS] = "physics", [LINE_CHECKSUM] = CHECKSUM_WORD,
                                       [LINE_TUNING] = "tuning",   [LINE_DIGEST] = "digest",
                                       [LINE_TICKS] = NULL};

bool script_parse(const Game *game, char *text, ScriptLine *line, FileLocation location,
                  Problems *problems) {
    const Parser parser = {game, line, location, problems};
    *line = (ScriptLine){.kind = LINE_TICKS};
    if (strchr("0123456789+-.", *text)) return parse_ticks(&parser, text);

    const char *command = text_next_word(&text);
    text = text_trim(text);
    int kind = text_index(command, COMMANDS);
    if (kind >= 0) line->kind = (LineKind)kind;
    line->rest = text;
    if (script_is_generated(line) || script_is_recipe(line)) return true;
    switch (line->kind) {
    case LINE_LEVEL:
        line->name = lines_unquote(text);
        return *line->name || fail(problems, location, "expected 'level FILE'");
    case LINE_RELOAD:
    case LINE_RESTART:
    case LINE_LOAD:
        return !*text ||
               fail(problems, location, "expected nothing after '%s', not '%s'", command, text);
    case LINE_LASTING: return parse_lasting(&parser, text);
    case LINE_SET: return parse_set(&parser, text);
    case LINE_SEED: return text_read_seed(text, &line->seed, location, problems);
    case LINE_PLAYERS: return parse_count(&parser, text, "players", 1, MAX_PLAYERS);
    case LINE_JOIN:
    case LINE_LEAVE: return parse_count(&parser, text, "the player", 1, MAX_PLAYERS);
    case LINE_HIT: return hit_line_parse(&line->hit, text, location, problems);
    case LINE_SEEN: return seen_line_parse(&line->seen, text, location, problems);
    case LINE_EXPECT: return parse_expect(&parser, text);
    default: break;
    }
    if (game_button_named(game, command) >= 0)
        return fail(problems, location, "the number of ticks comes first, as in '30 %s'", command);
    NameSuggestion nearest = suggestion_for(command);
    suggestion_consider_all(&nearest, COMMANDS);
    return fail(problems, location, "expected a number of ticks or a command, not '%s'%s", command,
                suggestion_hint(&nearest).text);
}
