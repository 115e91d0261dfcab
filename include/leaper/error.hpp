#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace leaper {

/// The base of everything that leaper throws on purpose.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The question is malformed. The message quotes the fault and says what to write.
class InputError : public Error {
public:
    using Error::Error;
};

/// The question makes sense, but no method is sure of its answer within the limits.
class Refusal : public Error {
public:
    using Error::Error;
};

/// The refusal that no other method can mend: the time is up.
class TimeLimitExceeded : public Refusal {
public:
    using Refusal::Refusal;
};

/// The caller stopped the work.
class Cancelled : public Error {
public:
    using Error::Error;
};

/// Users' text for a message: in quotes, shortened, with control characters and invalid UTF-8 escaped.
std::string quote(std::string_view text);

}  // namespace leaper
