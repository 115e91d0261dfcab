#pragma once

#include <string_view>

namespace leaper {

/// Whether the text starts with a tag, or has a word such as `K5,1+` among its first few.
bool looks_like_icn(std::string_view text);

}  // namespace leaper
