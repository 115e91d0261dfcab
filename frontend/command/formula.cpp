#include "leaper/formula.hpp"

#include "command/formula.hpp"
#include "command/sequence.hpp"
#include "command/traveller.hpp"
#include "core/text.hpp"
#include "leaper/certificate.hpp"
#include "leaper/error.hpp"
#include "leaper/reasons.hpp"
#include "leaper/sums.hpp"
#include "render/text.hpp"

namespace leaper {
namespace {

void add_formula(Reply& reply, const Formula& formula, const std::vector<std::string>& lines, MathStyle style) {
    reply.add("text", Value::list(lines));
    reply.add("formula", has_one_expression(formula) ? Value(expression(formula, 0, style)) : Value());
    reply.add("threshold", formula.threshold);
    reply.add("polynomials",
              Value::stream([polynomials = formula.polynomials, size = formula.degree() + 1](Value::Sink& sink) {
                  for (const auto& polynomial : polynomials) {
                      const PolynomialInN powers = polynomial.value_or(PolynomialInN(4));
                      Value::List values(powers.begin(), powers.begin() + size);
                      if (!polynomial) values.front() = "infinite";
                      sink.add(Value::list(std::move(values)));
                  }
              }));
    const auto& function = formula.generating_function;
    Value::List earlier;
    for (const auto& term : formula.earlier) earlier.push_back(Value::count(term));
    if (formula.first != 0) reply.add("first_n", formula.first);
    reply.add("earlier", formula.lists_earlier_terms() ? Value::list(std::move(earlier)) : Value());
    reply.add("generating_function", function ? Value(expression(*function, style)) : Value());
    reply.add("recurrence", function ? Value::object({{"coefficients", Value::list(function->recurrence)},
                                                      {"from", function->recurrence_from}})
                                     : Value());
}

/// Returns its lines of text.
std::vector<std::string> add_verdict(Reply& reply, const ClaimVerdict& verdict) {
    const auto& [from, failure, repair, formula, scope] = verdict;
    reply.add("claim_from", from);
    if (!scope.empty()) reply.add("claim_scope", scope);
    reply.add("holds", !failure);
    if (!failure) return {concat("right for every ", scope.empty() ? concat("n >= ", from) : scope)};
    reply.is_wrong = true;
    std::optional<Value> claimed;
    if (const auto* number = std::get_if<Rational>(&failure->claimed)) claimed = *number;
    if (failure->claimed == ClaimVerdict::Claimed(ClaimVerdict::NoNumber::infinite)) claimed = "infinite";
    reply.add("failure",
              Value::object({{"n", failure->n}, {"claimed", claimed}, {"count", Value::count(failure->count)}}));
    const std::string wrong =
        concat("wrong at n = ", failure->n, ": the claim ", claimed ? "gives " + to_text(*claimed) : "is undefined",
               ", and the count is ", to_text(Value::count(failure->count)));
    if (!repair) return {wrong};
    reply.add("repair", Value::object({{"shift", Integer(repair->shift)}, {"from", repair->from}}));
    const std::string shifted =
        concat("With n ", repair->shift < 0 ? "- " : "+ ", std::abs(repair->shift), " in place of n, it is");
    return {wrong, concat(repair->shift == 0 ? "It is" : shifted, " right for n >= ", repair->from, ".")};
}

/// No value unless the formula is for a sum.
std::optional<GrowingShape> read_summed_region(const Request& request) {
    if (!request.has("sum") && !request.has("over")) return std::nullopt;
    for (const std::string_view key : {"within", "first"}) request.allow_one_of({"sum", key});
    const auto over = request.find("over");
    if (!over || !request.has("sum"))
        throw InputError(advice("'{sum}' and '{over}' go together; write both, as in {sum} {over |x|+|y|<=n}"));
    return parse_growing_shape(*over);
}

Reply run_formula(const Request& request, const Budget& budget) {
    const Traveller traveller = read_traveller(request, Goal::visit, budget);
    const Setting& setting = traveller.setting;
    Reply reply = traveller.reply();
    if (const auto over = read_summed_region(request)) {
        const SumQuestion question{traveller.piece, setting.board, setting.start(), *over, request.method()};
        reply.fields = {{"mode", "sum"}, {"over", question.over.text}};
        return with_formula(
            std::move(reply), request,
            {[&] { return sum_formula(question, budget); },
             [&](const WrittenClaim& claim) { return check_sum_claim(question, claim.text, claim.from, budget); },
             [question, &budget](const std::optional<WrittenClaim>& claim) {
                 return claim ? sum_claim_certificate(question, *claim, budget)
                              : sum_formula_certificate(question, budget);
             }},
            budget);
    }
    const ReachQuestion question{traveller.piece, setting.board, setting.start(), read_mode(request), request.method()};
    reply.add("mode", mode_name(question.mode));
    reply = with_formula(
        std::move(reply), request,
        {[&] { return formula(question, budget); },
         [&](const WrittenClaim& claim) { return check_claim(question, claim.text, claim.from, budget); },
         [question, &budget](const std::optional<WrittenClaim>& claim) {
             return claim ? claim_certificate(question, *claim, budget) : formula_certificate(question, budget);
         }},
        budget);
    reply.reason = [question, found = std::any_cast<Formula>(reply.result), notation = setting.notation, &budget] {
        return formula_reason(question, found, notation, budget);
    };
    return reply;
}

Value terms_of(const Formula& formula, const Range& indices, const Request& request) {
    return Value::stream([formula, indices, &request](Value::Sink& sink) {
        constexpr int terms_at_once = 4096;
        for (TermWriter terms(request, sink, *indices.low, "value"); terms.next() <= *indices.high; terms.flush()) {
            const auto size = std::min<Integer>(*indices.high - terms.next() + 1, terms_at_once).to_int64();
            for (const auto& count : formula.terms(terms.next(), static_cast<std::size_t>(size)))
                terms.add(Value::count(count));
        }
    });
}

}  // namespace

Reply with_formula(Reply reply, const Request& request, const FormulaSource& source, const Budget& budget) {
    std::optional<WrittenClaim> claim;
    if (const auto text = request.find("claim")) claim = {std::string(*text), request.number("claim-from")};
    if (!claim && request.has("claim-from"))
        throw InputError(advice("'{claim-from}' needs a claim; write {claim EXPR} too"));
    request.allow_one_of({"for", "claim", "oeis"});
    request.allow_one_of({"for", "latex", "oeis"});
    const auto indices = request.has("for") ? std::optional(read_indices(*request.find("for"))) : std::nullopt;

    ClaimVerdict verdict = claim ? source.judge(*claim) : ClaimVerdict{0, {}, {}, source.derive()};
    if (!request.has("latex")) reply.certificate = [certify = source.certify, claim] { return certify(claim); };
    std::vector<std::string> shown;
    if (claim) {
        reply.add("claim", claim->text);
        shown = add_verdict(reply, verdict);
    }
    const MathStyle style = request.has("latex") ? MathStyle::latex : MathStyle::plain;
    const std::vector<std::string> lines =
        request.has("oeis") ? oeis_lines(verdict.formula, budget) : describe(verdict.formula, style);
    add_formula(reply, verdict.formula, lines, style);
    if (!claim || verdict.failure) shown.insert(shown.end(), lines.begin(), lines.end());
    if (indices) {
        reply.add("terms", terms_of(verdict.formula, *indices, request));
    } else {
        reply.text = Value::each_of(std::move(shown));
    }
    reply.how = verdict.formula;
    reply.result = std::move(verdict.formula);
    return reply;
}

Options formula_options() {
    return {{"claim", "EXPR", "judge this formula, recurrence or generating function"},
            {"claim-from", "N", "the claim is for every n >= N (default: the first n)"},
            {"latex", "", "write LaTeX"},
            {"oeis", "", "write the first terms and the formulas as an OEIS entry does"},
            {"for", "n=A..B", "print these terms of the formula, as a b-file"}};
}

Command formula_command() {
    return {"formula",
            "PIECE | --from SQUARE POSITION | VERB ARGUMENT...",
            "the proved formula for reach, or for any question with n in it, or a verdict on yours",
            {"knight --within", "zebra --first --board quarter --latex", "king --claim '(2*n+1)^2' --claim-from 2",
             "knight --sum --over 'max(|x|,|y|)<=n'", "routes rook a1 h8 --moves n",
             "profile knight --board nxn --show diameter"},
            {with_position({}), {{"piece"}}},
            mode_options() +
                Options{{"sum", "", "the sum of the distances over a region, in place of reach"},
                        {"over", "REGION", "that region, with n in it, such as |x|+|y|<=n"}} +
                formula_options() + journey_options() + question_options(),
            run_formula};
}

}  // namespace leaper
