/* Erase a number with its divisors, from 1 to n: all winning first moves, by a search that remembers each set. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLOTS = 1 << 20 };
static uint32_t divisors[32];
/* An open hash table of sets. The top bit says that the player to move wins. */
static uint32_t known[SLOTS];
static const uint32_t WON = 1u << 31;

static int wins(uint32_t set) {
    if (!set) return 0;
    uint32_t slot = set * 2654435761u >> 12;
    for (; known[slot]; slot = (slot + 1) % SLOTS)
        if ((known[slot] & ~WON) == set) return known[slot] >> 31;
    known[slot] = set;
    for (uint32_t rest = set; rest; rest &= rest - 1) {
        if (!wins(set & ~divisors[__builtin_ctz(rest)])) {
            known[slot] |= WON;
            return 1;
        }
    }
    return 0;
}

int main(int count, char **arguments) {
    int n = count > 1 ? atoi(arguments[1]) : 30;
    for (int x = 1; x <= n; x++)
        for (int z = 1; z <= x; z++)
            if (x % z == 0) divisors[x - 1] |= 1u << (z - 1);
    for (int x = 1; x <= n; x++)
        if (!wins(((1u << n) - 1) & ~divisors[x - 1])) printf("%d\n", x);
    return 0;
}
