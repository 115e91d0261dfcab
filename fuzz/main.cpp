#include <cstdlib>

#include "parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const parser = std::getenv("LEAPER_PARSER");
    leaper::fuzz::feed(parser != nullptr ? parser : "piece", std::string(data, size));
    return 0;
}
