// Distance by breadth-first search: in tiles where the squares are dense, in a hash table where they are not.
#include <algorithm>

#include "core/text.hpp"
#include "distance/methods.hpp"
#include "leaper/error.hpp"
#include "search/sparse_search.hpp"
#include "search/tile_search.hpp"

namespace leaper {
namespace {

/// Every layer of a search, end to end.
struct History {
    Wave tiles;
    std::vector<std::size_t> starts;
};

Path trace_back(const DistanceQuery& query, const TileGrid& grid, const History& history, const Budget& budget) {
    std::vector<std::uint64_t> marked(grid.tile_count());
    std::vector<Square> squares{query.to};
    const auto aboard = [&](const Square& square) { return grid.window().contains(square); };
    const auto blocked = [&](const Square& square) { return grid.blocked(square); };
    std::size_t end = history.tiles.size();
    for (auto start = history.starts.rbegin(); start != history.starts.rend(); end = *start++) {
        const std::span layer(history.tiles.data() + *start, end - *start);
        budget.spend(layer.size() + query.moves.size());
        for (const TileBits& tile : layer) marked[grid.index(tile)] = tile.bits;
        std::optional<Square> origin;
        for (auto move = query.moves.begin(); !origin; ++move) {
            walk_move(*move, squares.back(), Direction::backward, aboard, blocked, [&](const Square& square) {
                const TileBits place = grid.locate(square);
                if ((marked[grid.index(place)] & place.bits) != 0) origin = square;
                return !origin;
            });
        }
        squares.push_back(*origin);
        for (const TileBits& tile : layer) marked[grid.index(tile)] = 0;
    }
    std::ranges::reverse(squares);
    return Path::through(squares);
}

DistanceAnswer exhausted(const Integer& squares) {
    return unreachable(concat("The piece can reach only ", counted(squares, "square"),
                              ", the start included. The search visited them all, and the target is not one."));
}

/// No value if the search is still going after `depth` moves.
std::optional<DistanceAnswer> search_window(const DistanceQuery& query, const Region& window,
                                            const std::optional<Integer>& depth, const Budget& budget) {
    TileSearch search(query.moves, query.board, window, query.from, Revisit::never, budget);
    History history;
    std::int64_t visited = 0;
    while (!search.grid().holds(search.layer(), query.to)) {
        if (depth == search.depth()) return std::nullopt;
        visited += population(search.layer());
        if (query.question.path) {
            history.starts.push_back(history.tiles.size());
            history.tiles.insert(history.tiles.end(), search.layer().begin(), search.layer().end());
            budget.require_memory(Integer(history.tiles.size()) * 3 * sizeof(TileBits),
                                  "keeping the layers for the path");
        }
        if (!search.advance()) return exhausted(visited);
    }
    std::optional<Path> path;
    if (query.question.path) path = trace_back(query, search.grid(), history, budget);
    return reached(search.depth(), std::move(path),
                   concat("Breadth-first search: the target is none of the ", counted(visited, "square"),
                          " that fewer moves reach."));
}

}  // namespace

DistanceAnswer by_tile_search(const DistanceQuery& query, const Budget& budget) {
    const Region& region = query.board.region();
    const auto& longest = query.moves.longest_move();
    if (!longest) return *search_window(query, region, std::nullopt, budget);
    if (*longest == 0) return exhausted(1);
    if (!region.bounded()) {
        // The search from the start would never end, so look for a small pocket round the target first.
        SparseSearch pocket(query.moves, query.board, query.to, Direction::backward, Revisit::never, budget);
        while (pocket.size() < 1024 && !pocket.depth_of(query.from)) {
            if (!pocket.advance()) return enclosed(true);
        }
    }
    // No walk of `depth` moves leaves the window, so up to that depth the window is as good as the board.
    for (Integer depth = span(query.to - query.from) / *longest * 3 / 2 + 16;; depth *= 2) {
        Region window = region.intersect(Region::around(query.from, depth * *longest));
        if (region.bounded() && window.area() * 8 > region.area()) window = region;
        if (auto answer = search_window(query, window, window == region ? std::nullopt : std::optional(depth), budget))
            return std::move(*answer);
    }
}

DistanceAnswer by_sparse_search(const DistanceQuery& query, const Budget& budget) {
    SparseSearch ahead(query.moves, query.board, query.from, Direction::forward, Revisit::never, budget);
    SparseSearch behind(query.moves, query.board, query.to, Direction::backward, Revisit::never, budget);
    // With the ends too far apart to meet, a small enclosure is all that it could find.
    Integer farthest;
    for (const Move& move : query.moves)
        farthest = std::max(farthest, span(move.step) * *range_in(move, query.board.region()));
    const bool is_far = span(query.offset) > farthest * (1 << 24) || query.lower_bound > 1 << 24;
    for (SparseSearch* grown = &ahead;;) {
        if (is_far && grown->size() > 1024) throw Refusal("the ends are too far apart for a search, square by square");
        const SparseSearch& other = grown == &ahead ? behind : ahead;
        for (const Square& square : grown->layer()) {
            if (!other.depth_of(square)) continue;
            std::vector<Square> squares = ahead.trail(square);
            std::ranges::reverse(squares);
            Path path = Path::through(squares);
            path.append(Path::through(behind.trail(square)));
            return reached(
                path.length(), path,
                "Breadth-first searches from the start and back from the target first met after that many moves.");
        }
        grown = ahead.size() <= behind.size() ? &ahead : &behind;
        if (grown->advance()) continue;
        return enclosed(grown == &behind);
    }
}

}  // namespace leaper
