// The verbs that need the process's own files, terminal or children.
#pragma once

#include "command/command.hpp"
#include "leaper/problems.hpp"

namespace leaper::cli {

Command check_command();
Command tests_command();
Command map_command();

/// `--seed` and `--random`.
Options test_options();
TestOptions read_test_options(const Request& request, std::size_t usual_random_cases);

}  // namespace leaper::cli
