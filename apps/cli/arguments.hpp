// From the words of a command line to a request.
#pragma once

#include <span>
#include <string>

#include "command/command.hpp"

namespace leaper::cli {

/// No value if the words ask for help. Throws InputError.
std::optional<Request> read_arguments(const Command& command, std::span<const std::string> words);

}  // namespace leaper::cli
