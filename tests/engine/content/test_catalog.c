/* Reading .po files. */
#include "content/languages/catalog.h"
#include "content/languages/plural.h"
#include "core/message.h"
#include "core/utf8.h"
#include "support/test.h"

#define HEADER(line) "msgid \"\"\nmsgstr \"" line "\\n\"\n"
#define RUSSIAN_RULE                                                                               \
    "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"

static Catalog read_good(const char *text) {
    Problems problems = {0};
    Catalog catalog = {0};
    catalog_load(&catalog, test_file("xx.po", text).text, &problems);
    assert_no_problems(&problems);
    return catalog;
}

static void assert_translates(const char *file, const char *text, const char *expected) {
    Catalog catalog = read_good(file);
    assert_string_equal(catalog_translate(&catalog, text), expected);
    catalog_free(&catalog);
}

static void assert_refused(const char *file, const char *message) {
    Problems problems = {0};
    Catalog catalog = {0};
    assert_false(catalog_load(&catalog, test_file("xx.po", file).text, &problems));
    assert_problem(&problems, message);
    assert_string_equal(catalog_translate(&catalog, "a {1}"), "a {1}");
    catalog_free(&catalog);
    problems_clear(&problems);
}

TEST(strings_are_joined_and_their_escapes_are_read) {
    assert_translates(
        "msgid \"\"\n\"a\\n\"\n  \"b\"\nmsgstr \"\\\"\\\\\\t\" \"\\303\\251\\xc3\\xa9e # c\"",
        "a\nb", "\"\\\téée # c");
}

TEST(a_byte_order_mark_and_any_line_ending_are_accepted) {
    assert_translates("\xEF\xBB\xBF# c\r\nmsgid \"a\"\r\nmsgstr \"\"\r\n\"b\"\r\n", "a", "b");
    assert_translates("# c\rmsgid \"a\"\rmsgstr \"b\"\r", "a", "b");
    assert_refused("\r\n\r\nmsgid a", "xx.po:3: expected a text in double quotes, not 'a'");
}

TEST(fuzzy_obsolete_and_empty_entries_are_not_used_and_do_not_affect_the_next) {
    const char *file = "msgid \"0\"\nmsgstr \"zero\"\n"
                       "#, c-format, fuzzy\n#| msgid \"was\"\nmsgid \"1\"\nmsgstr \"one\"\n"
                       "msgid \"2\"\nmsgstr \"two\"\n"
                       "#, fuzzy\n#~ msgid \"3\"\n#~ msgstr \"three\"\n"
                       "# fuzzy\nmsgid \"4\"\nmsgstr \"four\"\n"
                       "msgid \"5\"\nmsgstr \"\"\n";
    const char *const expected[] = {"zero", "1", "two", "3", "four", "5"};
    for (int i = 0; i < 6; i++) assert_translates(file, text_format("%d", i).text, expected[i]);
}

TEST(a_context_tells_two_uses_apart_and_is_never_shown) {
    const char *file =
        "msgctxt \"key\"\nmsgid \"Back\"\nmsgstr \"k\"\nmsgid \"Back\"\nmsgstr \"b\"";
    assert_translates(file, NC_("key", "Back"), "k");
    assert_translates(file, "Back", "b");
    assert_translates(file, NC_("body", "Back"), "Back");
    assert_translates(HEADER("Language: xx"), "", "");
}

TEST(the_headers_rule_picks_the_plural_form) {
    Catalog catalog = read_good(HEADER(
        "Plural-Forms: nplurals=3; plural=" RUSSIAN_RULE) "msgid \"a room\"\nmsgid_plural \"{1} "
                                                          "rooms\"\n"
                                                          "msgstr[0] \"one\"\nmsgstr[1] \"few "
                                                          "{1}\"\nmsgstr[2] \"many\"\n");
    const int counts[] = {1, 21, 101, 2, 24, 102, 0, 11, 112};
    const char *const forms[] = {"one", "few {1}", "many"};
    for (int i = 0; i < 9; i++)
        assert_string_equal(catalog_translate_plural(&catalog, "a room", "rooms", counts[i]),
                            forms[i / 3]);
    assert_string_equal(catalog_translate_plural(&catalog, "gem", "gems", 1), "gem");
    assert_string_equal(catalog_translate_plural(&catalog, "gem", "gems", 21), "gems");
    catalog_free(&catalog);
}

TEST(a_plural_rule_follows_the_precedence_of_c) {
    assert_int_equal(plural_form("1 + n * 2 - 6 / 3 - 1", 5), 8);
    assert_int_equal(plural_form("n == 1 || n == 2 && 0", 1), 1);
    assert_int_equal(plural_form("!n ? 4 : n <= 2 ? 5 : 6", 2), 5);
    assert_int_equal(plural_form("n ? 4 % n : 7", 0), 7);
    const char *const broken[] = {"", "n +", "(n", "n ? 1", "n n", "x"};
    for (int i = 0; i < 6; i++) assert_int_equal(plural_form(broken[i], 1), -1);
}

TEST(a_template_whose_header_was_never_filled_in_is_accepted) {
    assert_translates(
        "#, fuzzy\n" HEADER(
            "Content-Type: text/plain; charset=CHARSET\\n"
            "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;") "msgid \"a\"\nmsgstr \"é\"",
        "a", "é");
}

TEST(a_broken_file_is_refused_at_its_line) {
    assert_refused("msgid \"a\nmsgstr \"b\"", "xx.po:1: expected a closing quote");
    assert_refused("msgid \"a\"\n\nmsgid \"b\"", "xx.po:3: expected msgstr, not 'msgid \"b\"'");
    assert_refused("msgid \"a\"\nmsgstr \"say \"no\"\"", "xx.po:2: expected msgid, not 'no");
    assert_refused("msgid \"a\"\nmsgstr \"\\q\"", "xx.po:2: expected an escape");
    assert_refused("msgid \"a\"\nmsgstr \"\\0\"", "xx.po:2: expected an escape");
    assert_refused("msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"",
                   "xx.po:4: 'a' is translated twice: here, and on line 2");
    assert_refused("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"\nmsgstr[2] \"d\"",
                   "xx.po:4: expected msgstr[1]");
    assert_refused("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"",
                   "has 1 plural forms, and the header's Plural-Forms calls for 2");
    assert_refused(HEADER("Plural-Forms: nplurals=2; plural=n;"), "xx.po:2: Plural-Forms must be");
    assert_refused(HEADER("X-Font-Size: 999"), "X-Font-Size must be a whole number from 4 to 128");
}

TEST(another_charset_is_refused) {
    assert_refused(
        HEADER("Content-Type: text/plain; charset=ISO-8859-1") "msgid \"a {1}\"\nmsgstr \"b {1}\"",
        "xx.po:2: the charset is ISO-8859-1, and must be UTF-8");
    assert_refused("msgid \"a {1}\"\nmsgstr \"caf\xe9 {1}\"", "xx.po:2: this entry is not UTF-8");
}

TEST(an_entry_whose_placeholders_differ_is_refused) {
    assert_refused("msgid \"a {1}\"\nmsgstr \"b\"",
                   "xx.po:2: the translation lacks the {1} of 'a {1}'");
    assert_refused("msgid \"a {1}\"\nmsgstr \"{1} {2}\"", "the translation has {2}");
    assert_refused("msgid \"{jump}\"\nmsgstr \"{прыжок}\"", "lacks the {jump}");
    assert_translates("msgid \"{1} {jump}\"\nmsgstr \"{jump} {1} {1} {}\"", "{1} {jump}",
                      "{jump} {1} {1} {}");
}

TEST(a_short_text_is_cut_between_letters) {
    char japanese[3 * 200 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof japanese; i++) japanese[i] = "語"[i % 3];
    const int lengths[] = {510, 511, 509};
    for (int shift = 0; shift < 3; shift++) {
        ShortText cut = text_format("%*s%s", shift, "", japanese);
        assert_true(utf8_is_valid(cut.text));
        assert_int_equal(strlen(cut.text), lengths[shift]);
    }
}
