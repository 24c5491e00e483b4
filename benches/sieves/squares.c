/* Take a square: each lost heap marks the heaps that can move to it. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long n = atol(argv[1]);
    char *won = calloc(n + 1, 1);
    for (long lost = 0; lost <= n; lost++)
        if (!won[lost])
            for (long root = 1; lost + root * root <= n; root++) won[lost + root * root] = 1;
    puts(won[n] ? "win" : "loss");
    return 0;
}
