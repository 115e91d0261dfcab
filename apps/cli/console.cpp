#include "console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/text.hpp"

namespace leaper::cli {
namespace {

bool progress_is_showing = false;

}  // namespace

bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

void write_output(std::string_view text) {
    clear_progress();
    if (!write_all(STDOUT_FILENO, text)) throw WriteError(concat("cannot write the answer: ", std::strerror(errno)));
}

void write_message(std::string_view text) {
    clear_progress();
    write_all(STDERR_FILENO, concat("leaper: ", text, "\n"));
}

void show_progress(std::string_view text) {
    if (isatty(STDERR_FILENO) == 0) return;
    progress_is_showing = write_all(STDERR_FILENO, concat("\r\x1B[K", text));
}

void clear_progress() {
    if (std::exchange(progress_is_showing, false)) write_all(STDERR_FILENO, "\r\x1B[K");
}

}  // namespace leaper::cli
