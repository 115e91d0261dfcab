#include "harness.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace leaper::bench {
namespace {

double seconds_each(const Work& work, std::int64_t times) {
    const auto start = std::chrono::steady_clock::now();
    for (std::int64_t i = 0; i < times; ++i) work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / static_cast<double>(times);
}

/// Enough repeats to fill about 20 ms.
std::int64_t batch_for(const Work& work) {
    std::int64_t times = 1;
    while (seconds_each(work, times) * static_cast<double>(times) < 0.02) times *= 2;
    return times;
}

std::string duration_text(double seconds) {
    const auto [scale, unit] = seconds >= 1      ? std::pair(1.0, "s")
                               : seconds >= 1e-3 ? std::pair(1e3, "ms")
                               : seconds >= 1e-6 ? std::pair(1e6, "us")
                                                 : std::pair(1e9, "ns");
    std::ostringstream text;
    text.precision(3);
    text << seconds * scale << " " << unit;
    return text.str();
}

}  // namespace

void compare(const std::string& name, Target target, const Work& ours, const Work& baseline) {
    const std::int64_t our_batch = batch_for(ours), baseline_batch = batch_for(baseline);
    // Taking turns lets both sides meet the same noise, and the best round of each has the least of it.
    double our_best = 1e9, baseline_best = 1e9;
    for (int round = 0; round < (our_best + baseline_best > 1 && round > 0 ? 2 : 9); ++round) {
        our_best = std::min(our_best, seconds_each(ours, our_batch));
        baseline_best = std::min(baseline_best, seconds_each(baseline, baseline_batch));
    }
    const double ratio = target.is_speedup ? baseline_best / our_best : our_best / baseline_best;
    const bool met = target.is_speedup ? ratio >= target.bound : ratio <= target.bound;
    std::printf("%-66s %9s %9s %9.*fx %-8s  %s %-4g %s\n", name.c_str(), duration_text(our_best).c_str(),
                duration_text(baseline_best).c_str(), ratio < 10 ? 2 : 0, ratio,
                target.is_speedup ? "faster" : "its time", target.is_speedup ? ">=" : "<=", target.bound,
                met ? "met" : "MISSED");
    std::fflush(stdout);
}

double best_seconds(const Work& work) {
    return std::min({seconds_each(work, 1), seconds_each(work, 1), seconds_each(work, 1)});
}

void report_at_most(const std::string& name, double value, double bound, std::string_view unit) {
    std::printf("%-66s %30.0f %-8s  <= %-4g %s\n", name.c_str(), value, std::string(unit).c_str(), bound,
                value <= bound ? "met" : "MISSED");
}

void require(bool holds, std::string_view what) {
    if (!holds) throw std::runtime_error(concat("this does not hold: ", what));
}

TemporaryFile::TemporaryFile(std::string_view content)
    : path_(std::filesystem::temp_directory_path() / "leaper-bench-XXXXXX") {
    require(close(mkstemp(path_.data())) == 0, "a temporary file can be made");
    std::ofstream(path_, std::ios::binary) << content;
}

TemporaryFile::~TemporaryFile() { std::filesystem::remove(path_); }

std::string TemporaryFile::read() const { return TextSource::file(path_).read_all(); }

void run_process(const Words& words, const std::string& input, const std::string& output) {
    std::vector<char*> arguments;
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_TRUNC, 0);
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    require(status == 0, join(words, " ") + " succeeds");
}

double peak_megabytes(const Words& words) {
    // Through GNU time, because a direct child inherits this large process's peak.
    const TemporaryFile kilobytes;
    Words timed{"time", "-f", "%M", "-o", kilobytes.path()};
    timed.insert(timed.end(), words.begin(), words.end());
    run_process(timed);
    return std::stod(kilobytes.read()) / 1024;
}

Words leaper_words(std::string_view arguments) {
    Words all{LEAPER_BINARY};
    for (const std::string_view word : words(arguments)) all.emplace_back(word);
    return all;
}

Words program(std::string_view name) { return {concat(LEAPER_PROGRAMS, name)}; }

}  // namespace leaper::bench
