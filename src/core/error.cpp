#include "leaper/error.hpp"

#include <utf8cpp/utf8/core.h>

namespace leaper {

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    constexpr std::string_view hex = "0123456789abcdef";
    std::string result = "'";
    while (!text.empty() && result.size() <= longest) {
        const auto lead = static_cast<unsigned char>(text.front());
        const std::string_view character = text.substr(0, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
        const bool printable = (lead >= 0x20 || lead == '\t') && lead != 0x7F;
        if (printable && utf8::is_valid(character.begin(), character.end())) {
            result += character;
            text.remove_prefix(character.size());
        } else {
            result += {'\\', 'x', hex[lead / 16], hex[lead % 16]};
            text.remove_prefix(1);
        }
    }
    return result + (text.empty() ? "'" : "...'");
}

}  // namespace leaper
