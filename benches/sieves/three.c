/* Three heaps; a move takes the same number from any of them. One flag for each line in each of the 7 directions. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    long x = atol(argv[1]) + 1, y = atol(argv[2]) + 1, z = atol(argv[3]) + 1;
    long side = x > y ? (x > z ? x : z) : (y > z ? y : z), width = 2 * side;
    char *won = malloc(x * y * z), *lines[7];
    for (int direction = 0; direction < 7; direction++) lines[direction] = calloc(width * width, 1);
    for (long a = 0; a < x; a++)
        for (long b = 0; b < y; b++) {
            char *along_a = lines[0] + b * width, *along_b = lines[1] + a * width, *along_c = lines[2] + a * width + b;
            char *along_ab = lines[3] + (side + b - a) * width, *along_ac = lines[4] + b * width + side - a;
            char *along_bc = lines[5] + a * width + side - b, *along_abc = lines[6] + (side + b - a) * width + side - a;
            for (long c = 0; c < z; c++) {
                char wins = along_a[c] | along_b[c] | *along_c | along_ab[c] | along_ac[c] | along_bc[c] | along_abc[c];
                won[(a * y + b) * z + c] = wins;
                if (!wins) along_a[c] = along_b[c] = *along_c = along_ab[c] = along_ac[c] = along_bc[c] = along_abc[c] = 1;
            }
        }
    puts(won[x * y * z - 1] ? "win" : "loss");
    return 0;
}
