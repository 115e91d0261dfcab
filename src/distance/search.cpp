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
    if (!longest || *longest == 0) {
        return longest
                   ? (query.from == query.to ? reached(0, Path(query.from), "The start is the target.") : exhausted(1))
                   : *search_window(query, region, std::nullopt, budget);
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
    for (SparseSearch* grown = &ahead;;) {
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
        if (grown == &ahead) return exhausted(ahead.size());
        return unreachable(concat("The target is enclosed: only ", counted(behind.size() - 1, "other square"),
                                  " can lead to it, and the start is not one."));
    }
}

DistanceField search_field(const MoveSet& moves, const Board& board, const Square& from, const Region& window,
                           const Region& searched, const std::optional<Integer>& depth, const Budget& budget) {
    DistanceField field{window, window.xs.size().to_int64(), window.ys.size().to_int64()};
    TileSearch search(moves, board, searched, from, Revisit::never, budget);
    const TileGrid& grid = search.grid();
    const std::int64_t left = (*window.xs.low - *searched.xs.low).to_int64(),
                       bottom = (*window.ys.low - *searched.ys.low).to_int64();
    field.values.reserve(static_cast<std::size_t>(field.width * field.height));
    for (auto row = static_cast<std::int32_t>(bottom); row < bottom + field.height; ++row) {
        for (auto column = static_cast<std::int32_t>(left); column < left + field.width; ++column) {
            const bool free = (grid.free(grid.index(column / 8, row / 8)) >> (row % 8 * 8 + column % 8) & 1) != 0;
            field.values.push_back(free ? unreachable_mark : obstacle_mark);
        }
    }
    do {
        const auto moves_made = static_cast<std::int32_t>(search.depth());
        for_each_cell(search.layer(), [&](std::int64_t column, std::int64_t row) {
            column -= left;
            row -= bottom;
            if (column >= 0 && column < field.width && row >= 0 && row < field.height)
                field.values[static_cast<std::size_t>(row * field.width + column)] = moves_made;
        });
    } while (depth != search.depth() && search.advance());
    return field;
}

}  // namespace leaper
