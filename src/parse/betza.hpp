#pragma once

#include <string_view>

#include "leaper/piece.hpp"

namespace leaper {

/// The piece that Betza notation describes, called `name`. Throws InputError with the fault alone.
Piece parse_betza(std::string_view text, std::string name);

}  // namespace leaper
