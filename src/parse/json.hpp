// JSON input as a small tree, in which numbers keep their text and so their size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/square.hpp"

namespace leaper {

struct JsonValue {
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object };
    Kind kind = Kind::null;
    /// Of a string, a number, `true` or `false`.
    std::string text{};
    /// Of an array or an object.
    std::vector<JsonValue> items{};
    /// Its name, inside an object.
    std::string key{};

    bool is_scalar() const { return kind == Kind::number || kind == Kind::string; }
    /// Null if this is no object or lacks the field.
    const JsonValue* find(std::string_view name) const;
    /// The rest throw InputError, which calls the value `what`.
    const JsonValue& field(std::string_view name, std::string_view what) const;
    const std::vector<JsonValue>& array(std::string_view what) const;
    /// A string or an integer as the command line would take it; a pair of them joined by a comma.
    std::string argument(std::string_view what) const;
};

/// Throws InputError, and Refusal for nesting past a limit.
JsonValue parse_json(std::string_view text);

}  // namespace leaper
