/* This machine's own addresses, which a host tells the other players. */
#pragma once

#include "core/text.h"

/* The IPv4 addresses of the network interfaces that are up, apart from the loopback, as in
 * "192.168.1.20, 10.0.0.5". It gives up to `most`, and "" if there are none. It asks only the
 * operating system, so it cannot know the address that a router has on the internet. */
ShortText own_addresses(int most);
