/* Solves one board through the C interface. */
#include <fewest/fewest.h>
#include <stdio.h>

int main(void) {
    char* answer = fewest_call("{\"command\": \"solve\", \"puzzle\": \"taps\", \"input\": {\"grid\": [\"...XX\"]}}");
    puts(answer);
    fewest_free(answer);
    return 0;
}
