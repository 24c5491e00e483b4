/* Wythoff's game: one flag for each row, column and diagonal says whether it has a lost pair yet. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long rows = atol(argv[1]) + 1, columns = atol(argv[2]) + 1;
    char *won = malloc(rows * columns), *in_column = calloc(columns, 1), *in_diagonal = calloc(rows + columns, 1);
    for (long a = 0; a < rows; a++) {
        char in_row = 0;
        for (long b = 0; b < columns; b++) {
            char wins = in_row | in_column[b] | in_diagonal[rows + b - a];
            won[a * columns + b] = wins;
            if (!wins) in_row = in_column[b] = in_diagonal[rows + b - a] = 1;
        }
    }
    puts(won[rows * columns - 1] ? "win" : "loss");
    return 0;
}
