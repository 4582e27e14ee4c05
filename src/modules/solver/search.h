/* Private to the solver: all that one search holds. */
#pragma once

#include "solver/errands.h"
#include "solver/keys.h"
#include "solver/repertoire.h"
#include "solver/solver.h"

typedef struct Search {
    SolverRequest request;
    Solution solution;
    Tree tree;
    Guide guide;
    Stages stages;
    Keymaker keymaker;
    Repertoire repertoire;
    Errands errands;

    Tally seen;             /* by each kind of key: how many states have had it */
    int64_t last_discovery; /* the tick at which it last came to a new place */
    int goal;               /* the node that meets it, or NO_NODE */
    int first_health;
    bool *is_missed; /* by entity: a collectable that no route has touched yet */
    int missed_count;
} Search;

/* expand.c */
void search_add_root(Search *search);

/* Tries each input that is worth it from this state, and adds the states that are new. */
void search_expand(Search *search, int node);
