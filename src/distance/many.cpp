#include "core/text.hpp"
#include "distance/methods.hpp"
#include "kernels/kernels.hpp"
#include "leaper/error.hpp"
#include "model/stepping.hpp"

namespace leaper {

struct Distances::State {
    Piece piece;
    Board board;
    std::string method;
    ClosedForm formula = nullptr;

    std::optional<Integer> between(const Square& from, const Square& to, const Budget& budget) const {
        if (formula != nullptr) return formula(to - from);
        return distance({piece, board, from, to, false, method}, budget).distance;
    }

    template <class T>
    void to_each(const Square& from, std::span<const T> xs, std::span<const T> ys, std::span<T> out,
                 const Budget& budget) const {
        require_equal_lengths(xs.size(), ys.size());
        require_equal_lengths(xs.size(), out.size());
        if (formula == knight_distance && from.is_zero()) return knight_distances(xs, ys, out, {budget.threads()});
        for (std::size_t i = 0; i < xs.size(); ++i) {
            budget.spend(8);
            const Integer moves = between(from, {xs[i], ys[i]}, budget).value_or(unreachable_mark);
            if (moves > std::numeric_limits<T>::max()) {
                throw Refusal(concat("the distance ", moves, " does not fit an array of ", sizeof(T) * 8,
                                     "-bit integers; ask for it alone"));
            }
            out[i] = static_cast<T>(moves.to_int64());
        }
    }
};

Distances::Distances(Piece piece, Board board, std::string method) {
    const ClosedForm formula = board.is_open_plane() && method.empty() ? closed_form_for(piece.quiet()) : nullptr;
    state_ = std::make_shared<State>(State{std::move(piece), std::move(board), std::move(method), formula});
}

std::optional<Integer> Distances::between(const Square& from, const Square& to, const Budget& budget) const {
    return state_->between(from, to, budget);
}

void Distances::to_each(const Square& from, std::span<const std::int64_t> xs, std::span<const std::int64_t> ys,
                        std::span<std::int64_t> out, const Budget& budget) const {
    state_->to_each(from, xs, ys, out, budget);
}

void Distances::to_each(const Square& from, std::span<const std::int32_t> xs, std::span<const std::int32_t> ys,
                        std::span<std::int32_t> out, const Budget& budget) const {
    state_->to_each(from, xs, ys, out, budget);
}

bool Distances::is_vectorised() const { return state_->formula != nullptr; }
const Piece& Distances::piece() const { return state_->piece; }
const Board& Distances::board() const { return state_->board; }

}  // namespace leaper
