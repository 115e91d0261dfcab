#include "leaper/budget.hpp"

#include <algorithm>
#include <thread>

#include "core/text.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

constexpr int megabyte = 1 << 20;
constexpr double report_seconds = 0.05;

}  // namespace

Budget::Budget(Limits limits)
    : limits_(std::move(limits)),
      memory_bytes_(Integer(limits_.memory_mb) * megabyte),
      start_(std::chrono::steady_clock::now()),
      next_report_(report_seconds) {}

void Budget::check() const {
    unchecked_work_.store(0, std::memory_order_relaxed);
    if (cancelled_.load(std::memory_order_relaxed)) throw Cancelled("cancelled");
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    if (elapsed > limits_.time) {
        std::string seconds = std::to_string(limits_.time.count());
        seconds.erase(seconds.find_last_not_of('0') + 1);
        if (seconds.back() == '.') seconds.pop_back();
        throw TimeLimitExceeded(concat("the time limit of ", seconds, " s ran out; raise it with --time-limit"));
    }
    if (limits_.keep_going && elapsed.count() >= next_report_.load(std::memory_order_relaxed)) {
        next_report_.store(elapsed.count() + report_seconds, std::memory_order_relaxed);
        if (!limits_.keep_going(elapsed.count())) throw Cancelled("cancelled");
    }
}

void Budget::refuse_memory(const Integer& bytes, std::string_view what) const {
    throw Refusal(concat(what, " needs at least ", brief(ceil_div(bytes, megabyte)), " MB, past the memory limit of ",
                         limits_.memory_mb, " MB (--memory-limit)"));
}

unsigned Budget::threads() const {
    static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    return limits_.threads > 0 ? limits_.threads : cores;
}

}  // namespace leaper
