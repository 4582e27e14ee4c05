#include "platform/text/accents.h"

#include <stddef.h>

#include "core/maths.h"

enum { FIRST_COMBINING_MARK = 0x300 };

static const Accent ACCENTS[] = {
    /* grave */
    {0x300, U"ÀÈÌÒÙàèìòùЀЍѐѝ", U"AEIOUaeiouЕИеи", "# .#"},
    /* acute */
    {0x301, U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźЃЌѓќ", U"AEIOUYaeiouyCcLlNnRrSsZzГКгк", ".# #"},
    /* circumflex */
    {0x302, U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", U"AEIOUaeiouCcGgHhJjSsWwYy", ".# #.#", ".## #..#"},
    /* tilde */
    {0x303, U"ÃÑÕãñõĨĩŨũ", U"ANOanoIiUu", ".##.# #.##", ".#.# #.#"},
    /* macron */
    {0x304, U"ĀāĒēĪīŌōŪū", U"AaEeIiOoUu", "###", "####"},
    /* breve */
    {0x306, U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў", U"AaEeGgIiOoUuУИиу", "#...# .###", "#..# .##"},
    /* dot */
    {0x307, U"ĊċĖėĠġİŻż", U"CcEeGgIZz", "#"},
    /* diaeresis */
    {0x308, U"ÄËÏÖÜäëïöüÿŸЁЇёї", U"AEIOUaeiouyYЕІеі", "#.#", "#..#"},
    /* ring */
    {0x30a, U"ÅåŮů", U"AaUu", ".# #.# .#", ".## #..# .##", MARK_TOUCHING_ABOVE},
    /* double acute */
    {0x30b, U"ŐőŰű", U"OoUu", "#.# #.#", ".#.# .#.#"},
    /* caron */
    {0x30c, U"ČčĎďĚěĽľŇňŘřŠšŤťŽž", U"CcDdEeLlNnRrSsTtZz", "#.# .#"},
    /* comma below */
    {0x326, U"ȘșȚț", U"SsTt", ". .# #", .place = MARK_BELOW},
    /* cedilla */
    {0x327, U"ÇçŞşŢţ", U"CcSsTt", ".# ##", .place = MARK_BELOW},
    /* Latvian's cedilla, which is drawn as a comma */
    {0x327, U"ĢĶķĻļŅņŖŗ", U"GKkLlNnRr", ". .# #", .place = MARK_BELOW},
    {0x327, U"ģ", U"g", ".# ##"},
    /* ogonek */
    {0x328, U"ĄąĘęĮįŲų", U"AaEeIiUu", "# ##", .place = MARK_BELOW_RIGHT},
    /* dakuten */
    {0x3099,
     U"がぎぐげござじずぜぞだぢづでどばびぶべぼゔゞガギグゲゴザ"
     U"ジズゼゾダヂヅデドバビブベボヴヷヸヹヺヾ",
     U"かきくけこさしすせそたちつてとはひふへほうゝカキクケコサ"
     U"シスセソタチツテトハヒフヘホウワヰヱヲヽ"},
    /* handakuten */
    {0x309a, U"ぱぴぷぺぽパピプペポ", U"はひふへほハヒフヘホ"},
};

const Accent *accent_of(Letter letter, Letter *base) {
    for (const Accent *accent = ACCENTS; accent < ACCENTS + COUNT_OF(ACCENTS); accent++) {
        int index = letters_index(accent->letters, letter);
        if (index < 0) continue;
        *base = accent->bases[index];
        return accent;
    }
    return NULL;
}

Letter letter_next(const char **text) {
    Letter letter = utf8_next(text);
    const char *after_mark = *text;
    Letter mark = utf8_next(&after_mark);
    for (int i = 0; mark >= FIRST_COMBINING_MARK && i < COUNT_OF(ACCENTS); i++) {
        int index = ACCENTS[i].mark == mark ? letters_index(ACCENTS[i].bases, letter) : -1;
        if (index < 0) continue;
        *text = after_mark;
        return ACCENTS[i].letters[index];
    }
    return letter;
}
