#pragma once

#include <map>

#include "core/hash.hpp"
#include "leaper/position.hpp"

namespace leaper {

struct PositionData {
    struct Kind {
        Piece piece;
        Side side;
        /// Turned, for black.
        MoveSet captures;
    };
    struct Entry {
        Square square;
        std::uint32_t kind;
    };

    Board board;
    /// They are only ever added to, so an index can tell which are new.
    std::vector<Kind> kinds;
    std::multimap<std::string, std::uint32_t, std::less<>> kinds_by_name;
    std::vector<Entry> entries;
    HashMap<Square, std::uint32_t> places;

    /// Null if the square is empty.
    const Kind* kind_at(const Square& square) const {
        const auto found = places.find(square);
        return found == places.end() ? nullptr : &kinds[entries[found->second].kind];
    }
    /// Throws InputError if the square is empty.
    const Kind& require_kind_at(const Square& square, Notation notation) const;
    bool is_occupied(const Square& square) const { return places.contains(square) || board.blocked(square); }
};

}  // namespace leaper
