/* A contest player that only ties and answers with its own string, to time the judge on --inputs equal. */
#include <stdio.h>
int main(void) {
    char own[5001], word[9];
    int n, t;
    scanf("%8s %d %d", word, &n, &t);
    while (t--) {
        scanf("%5000s", own);
        for (int i = 0; i < n; i++) { puts("P"); fflush(stdout); scanf("%8s", word); }
        printf("! %s\n", own); fflush(stdout);
    }
}
