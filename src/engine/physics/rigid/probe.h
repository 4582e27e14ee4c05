/* Tells whether the Chipmunk library in use gives the reference results, bit for bit.
 *
 * That depends on how it was compiled. With fused multiply-adds or -ffast-math it rounds
 * differently, so replays drift and online players disagree; with -ffast-math it may also hang.
 * The build runs this probe to choose a library, and the program runs it again before a command. */
#pragma once

/* NULL if the library is right. Otherwise what is wrong, worded to follow "the library". */
const char *probe_chipmunk(void);
