/* Evaluates the expression as it reads it, by precedence climbing. */
#include "content/languages/plural.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/maths.h"
#include "core/text.h"

typedef unsigned long long Number;

typedef struct Parser {
    const char *at;
    Number n;
    bool failed;
} Parser;

typedef enum {
    OR,
    AND,
    SAME,
    NOT_SAME,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    ADD,
    TAKE,
    TIMES,
    OVER,
    MODULO
} Operator;

/* In the order of Operator. */
static const struct {
    const char *sign;
    int precedence;
} OPERATORS[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                 {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static Number apply(Operator which, Number a, Number b) {
    switch (which) {
    case OR: return a || b;
    case AND: return a && b;
    case SAME: return a == b;
    case NOT_SAME: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case MORE: return a > b;
    case ADD: return a + b;
    case TAKE: return a - b;
    case TIMES: return a * b;
    /* Both branches of a ?: are evaluated, so dividing by 0 must do no harm. */
    case OVER: return b ? a / b : 0;
    case MODULO: return b ? a % b : 0;
    }
    return 0;
}

static bool accept(Parser *parser, const char *token) {
    parser->at += strspn(parser->at, " \t");
    if (parser->failed || !text_starts_with(parser->at, token)) return false;
    parser->at += strlen(token);
    return true;
}

static Number read_conditional(Parser *parser);

static Number read_operand(Parser *parser) {
    if (accept(parser, "n")) return parser->n;
    if (accept(parser, "!")) return !read_operand(parser);
    if (accept(parser, "(")) {
        Number value = read_conditional(parser);
        if (!accept(parser, ")")) parser->failed = true;
        return value;
    }
    parser->failed |= !isdigit((unsigned char)*parser->at);
    char *end;
    Number value = strtoull(parser->at, &end, 10);
    parser->at = end;
    return value;
}

/* Moves past the next operator and returns it, if it has at least this precedence; or returns -1.
 */
static int accept_operator(Parser *parser, int precedence) {
    for (int i = 0; i < COUNT_OF(OPERATORS); i++)
        if (OPERATORS[i].precedence >= precedence && accept(parser, OPERATORS[i].sign)) return i;
    return -1;
}

static Number read_binary(Parser *parser, int precedence) {
    Number value = read_operand(parser);
    for (int which; (which = accept_operator(parser, precedence)) >= 0;)
        value = apply((Operator)which, value, read_binary(parser, OPERATORS[which].precedence + 1));
    return value;
}

static Number read_conditional(Parser *parser) {
    Number condition = read_binary(parser, 1);
    if (!accept(parser, "?")) return condition;
    Number if_true = read_conditional(parser);
    if (!accept(parser, ":")) parser->failed = true;
    Number if_false = read_conditional(parser);
    return condition ? if_true : if_false;
}

int plural_form(const char *rule, int count) {
    Parser parser = {rule, (Number)llabs(count)};
    Number form = read_conditional(&parser);
    bool has_ended = accept(&parser, ";") || !*parser.at;
    return has_ended && !parser.failed && form <= INT_MAX ? (int)form : -1;
}
