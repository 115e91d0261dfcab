// The process's standard streams.
#pragma once

#include <string_view>

#include "leaper/error.hpp"

namespace leaper::cli {

/// Output could not be written, as on a full disk.
class WriteError : public Error {
public:
    using Error::Error;
};

/// False, with `errno` set, if it fails.
bool write_all(int descriptor, std::string_view text);
/// Throws WriteError.
void write_output(std::string_view text);
void write_message(std::string_view text);

/// A line on a terminal that the next one replaces. It shows nowhere else, and is wiped before any other output.
void show_progress(std::string_view text);
void clear_progress();

}  // namespace leaper::cli
