#pragma once

#include <filesystem>
#include <string_view>

namespace leaper::cli {

/// Writes beside the file and then renames, so that a failure leaves what was there whole. Throws WriteError, or
/// InputError if the place cannot hold a file.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace leaper::cli
