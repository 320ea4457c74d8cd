// Request bodies. An input is a route, a line break and a body.
#include "harness.h"

#include <stdio.h>
#include <string.h>

void write_seeds(void (*write_seed)(const char *text)) {
    for (const SampleRequest *request = sample_requests; request->path; request++) {
        char seed[1024];
        snprintf(seed, sizeof seed, "%s\n%s", request->path, request->body);
        write_seed(seed);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (const ApiRoute *route = api_routes(); route->path; route++) {
        size_t length = strlen(route->path);
        if (size > length && data[length] == '\n' && memcmp(data, route->path, length) == 0)
            fuzz_request(route->path, (const char *)data + length + 1, size - length - 1);
    }
    return 0;
}
