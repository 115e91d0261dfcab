// Two quasi-polynomials that agree on enough terms of each residue are the same, so finitely many terms decide a claim.
// See "Terms that decide a claim" in docs/bounds.md.
#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "formula/claimed_series.hpp"
#include "formula/derivation.hpp"
#include "leaper/error.hpp"
#include "parse/claim.hpp"
#include "parse/claim_expression.hpp"

namespace leaper {
namespace {

using StatementKind = Statement::Kind;
using NoNumber = ClaimVerdict::NoNumber;

constexpr int max_compared_terms = 1 << 20;
constexpr int terms_for_other_claims = 2000;

ClaimShape proved_shape(const Formula& formula, const Budget& budget) {
    if (formula.polynomials.empty())
        return {.degree = 0, .from = formula.threshold, .true_order = formula.generating_function->recurrence.size()};
    ClaimShape shape{formula.degree(), formula.polynomials.size(), 1, 1, formula.threshold};
    for (const auto& polynomial : formula.polynomials) {
        budget.spend(64);
        Integer height;
        for (const Rational& coefficient : polynomial.value_or(PolynomialInN(4))) {
            shape.denominator = lcm(shape.denominator, coefficient.denominator());
            height += abs(coefficient.numerator()) / coefficient.denominator() + 1;
        }
        shape.height = std::max(shape.height, height);
    }
    return shape;
}

/// Compares one statement with the truth. With a shift, the statement has n + shift in place of n.
class StatementCheck {
public:
    /// It needs no truth yet, so that a mistake in the statement costs no derivation.
    StatementCheck(const Statement& statement, const Budget& budget) : statement_(statement), budget_(budget) {
        if (statement.kind == StatementKind::series) series_.emplace(statement.program, budget);
    }

    void compare_with(const Derivation& truth, const ClaimShape& proved) {
        term_ = [&truth](const Integer& n) { return truth.term(n); };
        first_ = truth.formula().first;
        settled_ = proved.from;
        if (statement_.kind == StatementKind::terms) return;
        if (series_) {
            settled_ = std::max<Integer>(settled_, series_->numerator_size());
            enough_ = proved.order() + series_->denominator_degree();
        } else if (const auto shape = statement_.kind == StatementKind::infinite
                                          ? ClaimShape{0}
                                          : shape_of(statement_.program, proved, budget_)) {
            settled_ = std::max(settled_, shape->from);
            enough_ = (std::max(shape->degree, proved.degree) + 1) *
                          lcm(lcm(shape->period, proved.period), statement_.modulus) +
                      (proved.true_order + shape->other_order) * statement_.modulus;
        }
    }

    /// The least n at which the statement is wrong. Throws Refusal if it can show neither that nor that there is none.
    std::optional<Integer> first_failure() { return first_failure(statement_.from, 0); }

    ClaimVerdict::Failure failure_at(const Integer& n) { return {n, claimed(n), term_(n)}; }

    /// The least n from which it is right, if there is one. It is only a hint, so there is none if that is too hard.
    std::optional<Integer> right_from(int shift) {
        const bool is_list = statement_.kind == StatementKind::terms;
        if (!is_list && !enough_) return std::nullopt;
        const Integer top = is_list ? list_end() : settled_ + std::abs(shift),
                      bottom = is_list ? statement_.from : first_;
        const auto search = [&]() -> std::optional<Integer> {
            if (first_failure(top, shift)) return std::nullopt;
            Integer n = next_in_residue(top) - statement_.modulus;
            for (int steps = 0; n >= bottom && agrees(n, shift); n -= statement_.modulus) {
                if (++steps > max_compared_terms) return std::nullopt;
            }
            return std::max(bottom, n + 1);
        };
        return unless_too_large(search).value_or(std::nullopt);
    }

private:
    Integer list_end() const { return statement_.from + statement_.terms.size(); }
    const std::optional<Rational>& listed(const Integer& n) const {
        return statement_.terms[static_cast<std::size_t>((n - statement_.from).to_int64())];
    }
    Integer next_in_residue(const Integer& n) const { return n + (statement_.residue - n) % statement_.modulus; }

    ClaimVerdict::Claimed claimed(const Integer& n) {
        switch (statement_.kind) {
            case StatementKind::expression:
                if (auto value = value_at(statement_.program, n, term_, budget_)) return std::move(*value);
                return NoNumber::undefined;
            case StatementKind::terms:
                if (const auto& term = listed(n)) return *term;
                break;
            case StatementKind::series: return n < 0 ? Rational() : series_->coefficient(n);
            case StatementKind::infinite: break;
        }
        return NoNumber::infinite;
    }

    bool agrees(const Integer& n, int shift) {
        budget_.spend(64);
        const auto count = term_(n);
        return claimed(n + shift) == (count ? ClaimVerdict::Claimed(*count) : NoNumber::infinite);
    }

    std::optional<Integer> first_failure(const Integer& from, int shift) {
        const bool is_list = statement_.kind == StatementKind::terms;
        const Integer end = is_list ? list_end()
                                    : std::max(from, settled_ + std::abs(shift)) +
                                          enough_.value_or(statement_.modulus * terms_for_other_claims);
        int compared = 0;
        for (Integer n = next_in_residue(from); n < end; n += statement_.modulus) {
            if (!agrees(n, shift)) return n;
            if (compared++ == max_compared_terms)
                throw Refusal(concat("the claim holds up to n = ", n, ", and deciding it takes more than the limit of ",
                                     max_compared_terms, " terms"));
        }
        if (!enough_ && !is_list)
            throw Refusal(concat("the claim holds up to n = ", end - 1,
                                 ", but its form shows no recurrence, so that proves nothing; write it with powers "
                                 "of n, floor, mod and powers such as 2^n"));
        return std::nullopt;
    }

    const Statement& statement_;
    const Budget& budget_;
    std::optional<ClaimedSeries> series_;
    TermSource term_;
    Integer first_;
    /// If it is right at `enough_` successive n, none of them below `settled_`, it is right for ever after.
    Integer settled_;
    std::optional<Integer> enough_;
};

/// A lone formula starts at `from` instead of where it says. Anything else is cut off below `from`.
void start_at(std::vector<Statement>& statements, const Integer& from) {
    for (Statement& one : statements) {
        const bool is_list = one.kind == StatementKind::terms;
        const Integer skipped = std::clamp<Integer>(from - one.from, 0, one.terms.size());
        one.terms.erase(one.terms.begin(), one.terms.begin() + static_cast<std::ptrdiff_t>(skipped.to_int64()));
        one.from = statements.size() == 1 && !is_list ? from : std::max(one.from, from);
        one.states_from = true;
    }
    std::erase_if(statements,
                  [](const Statement& one) { return one.kind == StatementKind::terms && one.terms.empty(); });
    if (statements.empty())
        throw InputError(concat("the claim lists no term from n = ", brief(from), advice(" on; lower {claim-from}")));
}

/// A statement says nothing about the n that have no term. One that names no start begins as early as it can.
void start_no_sooner(std::vector<Statement>& statements, const Integer& first) {
    for (Statement& one : statements) {
        const Integer skipped = std::clamp<Integer>(first - one.from, 0, one.terms.size());
        if (one.kind == StatementKind::terms && skipped == one.terms.size())
            throw InputError(
                concat("the claim lists terms before n = ", first, ", where the sequence starts; leave them out"));
        one.terms.erase(one.terms.begin(), one.terms.begin() + static_cast<std::ptrdiff_t>(skipped.to_int64()));
        one.from = one.states_from || one.kind == StatementKind::terms ? std::max(one.from, first) : one.from + first;
    }
}

/// It may miss a cover by residues whose period is very long.
bool covers_every_n(const std::vector<Statement>& statements, const Integer& from, const Budget& budget) {
    Integer last = from, period = 1;
    for (const Statement& one : statements) {
        if (one.kind != StatementKind::terms && one.modulus == 1 && one.from == from) return true;
        last = std::max(last, one.from + one.terms.size());
        period = std::min<Integer>(lcm(period, one.modulus), max_compared_terms);
    }
    const Integer end = last + period;
    if (end - from >= max_compared_terms) return false;
    std::vector<bool> covered(static_cast<std::size_t>((end - from).to_int64()));
    for (const Statement& one : statements) {
        const Integer stop = one.kind == StatementKind::terms ? one.from + one.terms.size() : end;
        for (Integer n = one.from + (one.residue - one.from) % one.modulus; n < stop; n += one.modulus) {
            budget.spend(8);
            covered[static_cast<std::size_t>((n - from).to_int64())] = true;
        }
    }
    return std::find(covered.begin(), covered.end(), false) == covered.end();
}

std::string scope_of(const std::vector<Statement>& statements, const Integer& from, const Budget& budget) {
    if (covers_every_n(statements, from, budget)) return "";
    if (statements.size() > 1) return "n that it names";
    const Statement& only = statements.front();
    if (only.kind == StatementKind::terms) return concat("n from ", from, " to ", from + only.terms.size() - 1);
    return concat("n >= ", from, " with n mod ", only.modulus, " = ", only.residue);
}

std::optional<ClaimVerdict::Repair> repair_of(const std::vector<Statement>& statements,
                                              const std::vector<StatementCheck*>& wrong) {
    if (std::ranges::all_of(statements, [](const Statement& one) { return one.kind == StatementKind::terms; }))
        return std::nullopt;
    // A shift mends a wrong offset. In a recurrence it would only change which terms are related.
    const bool may_shift = statements.size() == 1 && statements[0].modulus == 1 && !statements[0].is_recurrence();
    for (const int shift : {0, -1, 1, -2, 2}) {
        if (shift != 0 && !may_shift) break;
        Integer from;
        const auto ends_right = [&](StatementCheck* check) {
            const auto own = check->right_from(shift);
            from = std::max(from, own.value_or(0));
            return own.has_value();
        };
        if (std::ranges::all_of(wrong, ends_right)) return {{shift, from}};
    }
    return std::nullopt;
}

ClaimVerdict decide(std::string_view claim, const std::optional<Integer>& from,
                    const std::function<ProvedSequence()>& prove, const Budget& budget) {
    std::vector<Statement> statements = budget.apply([&] { return parse_claim(claim); });
    if (from) start_at(statements, checked_moves(*from));
    const auto earliest = [&] { return std::ranges::min_element(statements, std::less(), &Statement::from)->from; };
    checked_moves(earliest());
    std::vector<StatementCheck> checks;
    checks.reserve(statements.size());
    for (const Statement& statement : statements) checks.emplace_back(statement, budget);

    const Derivation truth(prove(), budget);
    start_no_sooner(statements, truth.formula().first);
    const Integer start = earliest();
    const ClaimShape proved = proved_shape(truth.formula(), budget);
    ClaimVerdict verdict{start, {}, {}, truth.formula()};
    verdict.scope = scope_of(statements, start, budget);
    std::vector<StatementCheck*> wrong;
    for (StatementCheck& check : checks) {
        check.compare_with(truth, proved);
        const auto n = check.first_failure();
        if (!n) continue;
        wrong.push_back(&check);
        if (verdict.failure && verdict.failure->n <= *n) continue;
        verdict.failure = check.failure_at(*n);
    }
    if (verdict.failure) verdict.repair = repair_of(statements, wrong);
    return verdict;
}

}  // namespace

ClaimVerdict check_claim(const ReachQuestion& question, std::string_view claim, const std::optional<Integer>& from,
                         const Budget& budget) {
    return decide(claim, from, [&] { return reach_sequence(question, budget); }, budget);
}

ClaimVerdict check_growing_claim(const GrowingQuestion& question, std::string_view claim,
                                 const std::optional<Integer>& from, const Budget& budget) {
    return decide(claim, from, [&] { return growing_sequence(question, budget); }, budget);
}

ClaimVerdict check_sum_claim(const SumQuestion& question, std::string_view claim, const std::optional<Integer>& from,
                             const Budget& budget) {
    return decide(claim, from, [&] { return sum_sequence(question, budget); }, budget);
}

}  // namespace leaper
