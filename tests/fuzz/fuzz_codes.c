// Take-and-break codes.
#include "harness.h"

void write_seeds(void (*write_seed)(const char *text)) {
    static const char *const seeds[] = {"0.77",     ".137",          "4.3",  "C.3F09", " Grundy ",
                                        "lasker",   "dawsons-chess", "0.B",  "0.[3]",  "4.0[37]",
                                        "0.300[3]", "8.[0F]",        "4!.0", "{2+}=.0"};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        write_seed(seeds[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_rules("octal", data, size);
    return 0;
}
