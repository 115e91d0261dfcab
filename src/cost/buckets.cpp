// Cheapest paths for short moves on a finite rectangle, on flat arrays.
#include <mutex>

#include "cost/flat_costs.hpp"

namespace leaper {
namespace {

using FlatTaskOfCosts = CostTask<GuardedLeaps, Rectangle>;

constexpr std::int64_t max_flat_nodes = std::int64_t{1} << 28;
constexpr std::int64_t max_bucket_move = 1 << 12;
constexpr int max_watched_nodes = 256;

bool fits_flat_arrays(const FlatTaskOfCosts& task) {
    const Region& region = task.board.region();
    if (!region.bounded() || farthest_wall(region, {}) > INT64_MAX / 4) return false;
    Integer nodes = region.grown(task.moves.radius()).area();
    for (const MoveAmount& limit : task.query.question.most) nodes *= limit.amount + 1;
    // Without a terrain, a few steps across a huge board should not pay for all of it.
    const bool is_sparse =
        !task.query.question.terrain && !task.query.wants_field && nodes > 1 << 20 &&
        pow(span(offsets_between(task.query.from.bounds(), task.query.to).clamp({})), 2) * 1024 < region.area() &&
        task.board.obstacles().size() < 1 << 16;
    return nodes <= max_flat_nodes && !is_sparse && task.query.from.is_listable();
}

/// The arrays of the last search on a terrain, so that the next need not make them.
template <class Queue>
struct RecentCosts {
    struct Entry {
        /// It keeps its list of obstacles alive, so that no other can have that address.
        Board board;
        std::unique_ptr<FlatCosts<Queue>> arrays;
    };

    /// The caller has it alone until it puts it back.
    Entry exchange(Entry replacement) const {
        const std::scoped_lock lock(mutex);
        return std::exchange(entry, std::move(replacement));
    }

    mutable std::mutex mutex;
    mutable Entry entry;
};

template <class Queue>
CostField flat_field(const FlatCosts<Queue>& arrays, const Board& board) {
    const FlatLayout& layout = arrays.layout();
    using Total = typename Queue::Total;
    auto least = room_for<Total>(static_cast<std::size_t>(layout.width * layout.height));
    for (std::int64_t y = 0; y < layout.height; ++y) {
        const auto first = arrays.row(layout.node(Point{0, y}));
        const std::span<Total> own(&*least.insert(least.end(), first.begin(), first.end()), first.size());
        for (std::int64_t copy = 1; copy < layout.copies; ++copy) {
            std::ranges::transform(own,
                                   arrays.row(layout.node(Point{0, y}) + static_cast<FlatNode>(copy * layout.size)),
                                   own.begin(), [](Total a, Total b) { return std::min(a, b); });
        }
        for (Total& total : own)
            total = total == arrays.blocked ? obstacle_mark : total == arrays.unreached ? unreachable_mark : total;
    }
    if constexpr (std::is_same_v<Total, std::int32_t>) {
        return {{}, board.region(), std::move(least)};
    } else {
        return field_of(board, {least.begin(), least.end()});
    }
}

/// No value if a total is too high for this queue.
template <class Queue>
std::optional<CostResult> search_flat(const FlatTaskOfCosts& task, const FlatLayout& layout, const FlatEdges& edges,
                                      std::int64_t dearest_move, const Budget& budget) {
    const CostQuery& query = task.query;
    const std::optional<Terrain>& terrain = query.question.terrain;
    const RecentCosts<Queue> unkept;
    const auto& recent =
        terrain ? terrain->memo().get<RecentCosts<Queue>>([] { return RecentCosts<Queue>(); }) : unkept;
    auto kept = recent.exchange({});
    if (!kept.arrays || &kept.board.obstacles() != &task.board.obstacles() ||
        kept.arrays->layout().border != layout.border || kept.arrays->layout().copies != layout.copies)
        kept = {task.board, std::make_unique<FlatCosts<Queue>>(layout, task.board, terrain, budget)};
    FlatCosts<Queue>& arrays = *kept.arrays;

    const auto for_each_node = [&](const Region& squares, std::int64_t copies, const auto& visit) {
        for_each_square(squares, [&](const Square& square) {
            budget.spend(static_cast<std::uint64_t>(copies) * 4);
            for (std::int64_t copy = 0; copy < copies; ++copy) {
                if (const auto node = static_cast<FlatNode>(layout.node(square) + copy * layout.size);
                    arrays.total(node) != arrays.blocked)
                    visit(node);
            }
        });
    };
    std::vector<FlatNode> starts, watched;
    for_each_node(query.from.bounds(), 1, [&](FlatNode node) { starts.push_back(node); });
    if (!query.wants_field && query.to.area() * layout.copies <= max_watched_nodes)
        for_each_node(query.to, layout.copies, [&](FlatNode node) { watched.push_back(node); });
    if (!arrays.search(edges, dearest_move, starts, watched, budget)) return std::nullopt;

    CostResult result{{{"", cheapest_first}}};
    std::optional<FlatNode> best;
    if (query.wants_field) {
        result.field = flat_field(arrays, task.board);
    } else {
        for_each_node(query.to, layout.copies, [&](FlatNode node) {
            if (arrays.total(node) < (best ? arrays.total(*best) : arrays.unreached)) best = node;
        });
        if (!best) result.explanation = target_not_reached;
    }
    if (best) result.cost = arrays.total(*best);
    if (best && query.question.path)
        result.path = Path::through(arrays.trail(edges, *best, {starts.begin(), starts.end()}, budget)).reversed();
    recent.exchange(std::move(kept));
    return result;
}

Result<CostResult> search_in_buckets(const FlatTaskOfCosts& task, const Budget& budget) {
    const Tariff& tariff = task.query.tariff;
    const FlatLayout layout{task.board.region(), task.moves.radius().to_int64(), tariff.tallies()};
    const auto step_of = [&](const Offset& offset) {
        return static_cast<FlatNode>(dot(offset, {1, layout.pitch}).to_int64());
    };
    FlatEdges edges(static_cast<std::size_t>(layout.copies));
    Integer dearest;
    for (const GuardedLeap& leap : task.moves.list()) {
        const Tariff::Rate& rate = tariff.of(leap.step);
        dearest = std::max(dearest, rate.price);
        if (dearest > max_square_cost) return too_large("a price is past its limit of 10^18");
        std::vector<FlatNode> guards;
        std::transform(leap.touched.begin(), leap.touched.end() - 1, std::back_inserter(guards), step_of);
        for (std::int64_t tally = 0; tally < layout.copies; ++tally) {
            budget.spend(16);
            if (const auto next = tariff.tally_after(tally, rate)) {
                edges[static_cast<std::size_t>(tally)].push_back(
                    {static_cast<FlatNode>(step_of(leap.step) + (*next - tally) * layout.size), rate.price.to_int64(),
                     guards});
            }
        }
    }
    const auto& terrain = task.query.question.terrain;
    const std::int64_t dearest_move = dearest.to_int64() + (terrain ? terrain->highest() : 0);
    auto result = dearest_move < max_bucket_move ? search_flat<BucketQueue>(task, layout, edges, dearest_move, budget)
                                                 : std::nullopt;
    if (!result) result = search_flat<HeapQueue>(task, layout, edges, dearest_move, budget);
    if (!result) return too_large("a total is past its limit of 2^62");
    return std::move(*result);
}

}  // namespace

constinit const CostMethod cost_by_buckets = CostMethod::of<search_in_buckets, fits_flat_arrays>(
    "buckets", "a finite board that is not far larger than the journey, and at most 2^28 squares for all the limits");

}  // namespace leaper
