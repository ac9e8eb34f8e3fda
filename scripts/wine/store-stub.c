/* Does what the Store's stub for python.exe does when it is given arguments. */
#include <stdio.h>

int main(void) {
    fputs("Python was not found\n", stderr);
    return 9009;
}
