#include "parse/claim.hpp"

#include <algorithm>
#include <array>

#include "core/meter.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"
#include "leaper/parse.hpp"
#include "parse/claim_expression.hpp"

namespace leaper {
namespace {

/// It keeps the search for the statements linear in the length of the text.
constexpr std::size_t max_index_length = 200;

/// Without the punctuation and words that join it to the next statement.
std::string_view without_joint(std::string_view text) {
    text = trim(text);
    for (const std::string_view joint : {" with", " and", ",", ";", "."}) {
        if (text.ends_with(joint)) text = trim(text.substr(0, text.size() - joint.size()));
    }
    return text;
}

/// OEIS signs a statement with ` - _Name_, May 04 2014`. Another statement may follow that.
std::string without_signatures(std::string_view line) {
    constexpr std::string_view opening = " - _", date_shape = ", aaa 00 0000";
    const auto fits = [](char c, char shape) {
        return shape == 'a' ? is_letter(c) : shape == '0' ? is_digit(c) : c == shape;
    };
    std::string kept;
    for (std::size_t at = line.find(opening); at != line.npos; at = line.find(opening)) {
        const std::size_t closing = line.find('_', at + opening.size());
        if (closing == line.npos) break;
        kept.append(without_joint(line.substr(0, at)));
        line.remove_prefix(closing + 1);
        if (std::ranges::equal(line.substr(0, date_shape.size()), date_shape, fits))
            line.remove_prefix(date_shape.size());
        if (line.starts_with(' ')) kept += '\n';
    }
    return kept.append(line);
}

/// In lower case, with plain words for LaTeX, and without signatures or the remark on terms that are left out.
std::string plain_claim(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> spellings{
        {{"(conjectured)", ""},
         {"(conjecture)", ""},
         {"(empirical)", ""},
         {R"(\sum_{n \ge 0} a(n) x^n)", "g(x)"},
         {R"(\quad \text{for })", " for "},
         {R"(), \dots, a()", ".."},
         {R"(,\ n \equiv)", ", n ="},
         {R"(\pmod)", "mod"},
         {R"(\infty)", "infinite"},
         {R"(\ge)", ">="},
         {"\u2265", ">="}}};
    std::string spelled = lower(plain_ascii(text)), kept;
    for (const auto& [old, fresh] : spellings) spelled = with_each_replaced(spelled, old, fresh);
    for (const std::string_view line : split(spelled, '\n')) {
        if (!line.substr(line.starts_with("% ") ? 2 : 0).starts_with("the earlier terms are more than the limit"))
            kept.append(without_signatures(line)).append("\n");
    }
    return kept;
}

bool skip_start(std::string_view& text, std::string_view start) {
    if (!text.starts_with(start)) return false;
    text.remove_prefix(start.size());
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return true;
}

bool skip_any_start(std::string_view& text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return skip_start(text, start); });
}

/// A statement's text. The index is what stands in the brackets of its left side, and is x for a generating function.
struct StatementText {
    std::string_view index;
    std::string_view body;
};

/// No value unless the text starts with a label or a left side. The body is all the rest.
std::optional<StatementText> after_head(std::string_view text) {
    const bool is_labelled =
        skip_any_start(text, {"empirically", "empirical", "conjectured", "conjectures", "conjecture", "conjectural"});
    if (is_labelled) skip_any_start(text, {":", ","});
    const bool is_series = skip_any_start(text, {"o.g.f.", "g.f.", "g.f"});
    if (is_series) skip_any_start(text, {":", "="});
    if (skip_start(text, "recurrence")) skip_start(text, ":");
    const std::size_t close = text.substr(0, max_index_length).find(')');
    if (close != std::string_view::npos && (text.starts_with("a(") || text.starts_with("g(x)"))) {
        const std::string_view index = trim(text.substr(2, close - 2));
        std::string_view body = text.substr(close);
        if (skip_start(body, ")") && skip_start(body, "=") && (!is_series || index == "x")) return {{index, body}};
    }
    if (!is_labelled && !is_series) return std::nullopt;
    return {{is_series ? "x" : "n", text}};
}

/// A statement ends at a joint that a head follows, so an expression may still run over several lines.
std::vector<StatementText> statement_texts(std::string_view text) {
    std::vector<StatementText> found{after_head(text).value_or(StatementText{"n", text})};
    for (std::string_view rest = found.back().body; !rest.empty();) {
        charge(16);
        if (!skip_any_start(rest, {"\n", ";", ",", ". ", " with ", " and "})) {
            rest.remove_prefix(1);
            continue;
        }
        skip_any_start(rest, {"with ", "and "});
        if (const auto next = after_head(rest)) {
            found.back().body.remove_suffix(rest.size());
            found.push_back(*next);
            rest = next->body;
        }
    }
    for (StatementText& one : found) one.body = without_joint(one.body);
    return found;
}

void read_residue(Statement& statement, std::string_view residue, std::string_view modulus) {
    if (statement.modulus != 1) throw InputError("it has two conditions on the residue of n");
    statement.residue = parse_number(residue);
    statement.modulus = parse_number(modulus);
    if (statement.residue < 0 || statement.residue >= statement.modulus)
        throw InputError(concat("no n has the residue ", quote(residue), " modulo ", quote(modulus)));
}

/// Gives the first n, if the condition is on that.
std::optional<Integer> read_condition(Statement& statement, std::string_view condition) {
    const std::string packed = with_each_replaced(join(words(condition), ""), "==", "=");
    std::string_view rest = packed;
    skip_start(rest, "all");
    if (skip_start(rest, "n>=")) return parse_number(rest);
    if (skip_start(rest, "n>")) return parse_number(rest) + 1;
    if (rest == "neven" || rest == "evenn" || rest == "nodd" || rest == "oddn") {
        read_residue(statement, has(rest, 'd') ? "1" : "0", "2");
    } else if (has(rest, '=') && skip_start(rest, "nmod")) {
        read_residue(statement, rest.substr(rest.find('=') + 1), rest.substr(0, rest.find('=')));
    } else if (rest.find("mod") != std::string_view::npos && skip_start(rest, "n=")) {
        std::string bare(rest);
        std::erase_if(bare, [](char c) { return has("(){}", c); });
        read_residue(statement, bare.substr(0, bare.find("mod")), bare.substr(bare.find("mod") + 3));
    } else {
        throw InputError(concat("its condition ", quote(trim(condition)), " is not n >= N or n mod M = R"));
    }
    return std::nullopt;
}

/// The right side, and then each condition. Commas inside brackets part a function's arguments.
std::vector<std::string_view> clauses_of(std::string_view body) {
    std::vector<std::string_view> clauses{body};
    std::ptrdiff_t depth = 0;
    for (std::string_view rest = body; !rest.empty();) {
        charge(16);
        const std::size_t left = rest.size();
        if (depth == 0 && skip_any_start(rest, {", for ", ", with ", ",", " for ", " with ", " if ", " and "})) {
            clauses.back().remove_suffix(left);
            clauses.push_back(rest);
        } else {
            depth += (rest.front() == '(' ? 1 : 0) - (rest.front() == ')' ? 1 : 0);
            rest.remove_prefix(1);
        }
    }
    return clauses;
}

Statement read_listed_terms(const StatementText& text) {
    const std::size_t dots = text.index.find("..");
    Statement statement{Statement::Kind::terms};
    statement.from = checked_moves(parse_number(text.index.substr(0, dots)));
    const Integer last = dots == std::string_view::npos ? statement.from : parse_number(text.index.substr(dots + 2));
    for (const std::string_view term : split(text.body, ','))
        statement.terms.push_back(trim(term) == "infinite" ? std::nullopt : std::optional(value_of_number(trim(term))));
    if (statement.terms.empty() || last - statement.from + 1 != statement.terms.size())
        throw InputError(
            concat("the indices ", quote(text.index), " do not fit ", counted(statement.terms.size(), "term")));
    return statement;
}

Statement read_statement(const StatementText& text) {
    const bool is_series = text.index == "x";
    if (!is_series && text.index != "n") {
        if (has(text.index, 'n'))
            throw InputError(concat("its left side has the index ", quote(text.index), ", not n"));
        return read_listed_terms(text);
    }
    const std::vector<std::string_view> clauses = clauses_of(text.body);
    Statement statement{is_series ? Statement::Kind::series : Statement::Kind::expression};
    if (!is_series && trim(clauses.front()) == "infinite") {
        statement.kind = Statement::Kind::infinite;
    } else {
        statement.program = to_postfix(clauses.front());
    }
    for (const Instruction& step : statement.program) {
        if (step.kind != Instruction::Kind::name) continue;
        if (is_series ? step.name != "x" : !is_known_in_n(step)) {
            throw InputError(concat(quote(step.name), " with ", counted(step.arguments, "argument"), " is unknown",
                                    is_series ? " in a generating function" : ""));
        }
        if (step.name == term_name) statement.from = std::max(statement.from, -step.number.numerator());
    }
    std::optional<Integer> stated;
    for (const std::string_view condition : std::span(clauses).subspan(1)) {
        const auto from = read_condition(statement, condition);
        if (from) stated = std::max(*from, stated.value_or(*from));
    }
    if (is_series && statement.modulus != 1) throw InputError("a generating function takes no residue of n");
    statement.from = stated.value_or(statement.from);
    statement.states_from = stated.has_value();
    return statement;
}

}  // namespace

bool Statement::is_recurrence() const {
    return std::ranges::any_of(program, [](const Instruction& step) { return step.name == term_name; });
}

bool suits_the_checker(std::string_view text) {
    const auto is_known = [](const Instruction& step) {
        constexpr std::array<std::string_view, 7> names{"", "n", "x", term_name, "floor", "ceil", "ceiling"};
        return std::ranges::count(names, step.name) > 0;
    };
    return plain_ascii(text) == text && !has_any(text, "\\{}[]|") &&
           std::ranges::all_of(parse_claim(text),
                               [&](const Statement& one) { return std::ranges::all_of(one.program, is_known); });
}

std::vector<Statement> parse_claim(std::string_view text) {
    try {
        const std::string plain = plain_claim(text);
        std::vector<Statement> statements;
        for (const StatementText& one : statement_texts(trim(plain))) statements.push_back(read_statement(one));
        return statements;
    } catch (const InputError& error) {
        throw InputError(concat(quote(text), " is not a formula: ", error.marked(),
                                "; write one such as 4*n^2 + (-1)^n, a(n) = 2*a(n-1) - a(n-2) for n > 3, "
                                "G(x) = (1 + x)/(1 - x)^3, or a(0..2) = 1, 8, 33"));
    } catch (const TimeLimitExceeded&) {
        throw;
    } catch (const Refusal& refusal) {
        throw Refusal(concat("the claim ", quote(text), ": ", refusal.marked()));
    }
}

}  // namespace leaper
