/* Stands in for module.c in a build without ENet or libsodium. It adds nothing. */
#include "app/module.h"

const Module ONLINE_MODULE = {0};
