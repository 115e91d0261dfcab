#pragma once

#include <string>

#include "command/command.hpp"

namespace leaper::cli {

std::string overview(const std::vector<Command>& commands);
std::string help_for(const Command& command);

}  // namespace leaper::cli
