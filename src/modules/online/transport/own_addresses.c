#include "online/transport/own_addresses.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#endif

typedef struct AddressList {
    ShortText text;
    int room;
} AddressList;

static void add(AddressList *list, const struct sockaddr_in *address, unsigned long flags) {
    if (address->sin_family != AF_INET || !(flags & IFF_UP) || flags & IFF_LOOPBACK) return;
    const unsigned char *part = (const unsigned char *)&address->sin_addr;
    /* An interface gives itself a 169.254 address when it has found no network. */
    if ((part[0] == 169 && part[1] == 254) || list->room-- <= 0) return;
    text_add_item(&list->text, text_format("%d.%d.%d.%d", part[0], part[1], part[2], part[3]).text);
}

#ifdef _WIN32

static void add_all(AddressList *list) {
    WSADATA version;
    if (WSAStartup(MAKEWORD(2, 2), &version) != 0) return;
    INTERFACE_INFO found[64];
    DWORD bytes = 0;
    SOCKET unbound = socket(AF_INET, SOCK_DGRAM, 0);
    if (WSAIoctl(unbound, SIO_GET_INTERFACE_LIST, NULL, 0, found, sizeof found, &bytes, NULL, NULL))
        bytes = 0;
    for (size_t i = 0; i < bytes / sizeof *found; i++)
        add(list, &found[i].iiAddress.AddressIn, found[i].iiFlags);
    closesocket(unbound);
    WSACleanup();
}

#else

static void add_all(AddressList *list) {
    struct ifaddrs *found;
    if (getifaddrs(&found) != 0) return;
    for (const struct ifaddrs *each = found; each; each = each->ifa_next)
        if (each->ifa_addr) add(list, (const void *)each->ifa_addr, each->ifa_flags);
    freeifaddrs(found);
}

#endif

ShortText own_addresses(int most) {
    AddressList list = {.room = most};
    add_all(&list);
    return list.text;
}
