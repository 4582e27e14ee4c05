/* A language's rule for plurals, as a .po file's Plural-Forms header gives it: a C expression in
 * `n`, such as "n > 1", whose value is the index of the form to use. */
#pragma once

/* The form for a count, or -1 if the rule is no expression. The rule ends at a ';' or at the end of
 * the string. */
int plural_form(const char *rule, int count);
