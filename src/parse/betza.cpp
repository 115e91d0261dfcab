// The subset of Betza on which XBoard and Fairy-Stockfish agree. Where they differ, we reject and say what to write.
#include "parse/betza.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "leaper/error.hpp"
#include "leaper/parse.hpp"

namespace leaper {
namespace {

enum class AtomShape : std::uint8_t { orthogonal, diagonal, oblique };

AtomShape shape_of(const Offset& leap) {
    if (leap.x == 0 || leap.y == 0) return AtomShape::orthogonal;
    return abs(leap.x) == abs(leap.y) ? AtomShape::diagonal : AtomShape::oblique;
}

bool is_vertical(char letter) { return has("fbv", letter); }
bool is_sideways(char letter) { return has("lrs", letter); }

/// Whether the leap has a component in the letter's direction.
bool heads(const Offset& leap, char letter) {
    const int sign = (is_vertical(letter) ? leap.y : leap.x).sign();
    return has("vs", letter) ? sign != 0 : sign == (has("fr", letter) ? 1 : -1);
}

/// Whether the leap's long leg lies in the letter's direction.
bool leads(const Offset& leap, char letter) {
    return heads(leap, letter) && (is_vertical(letter) ? abs(leap.y) >= abs(leap.x) : abs(leap.x) >= abs(leap.y));
}

bool group_selects(std::string_view group, const Offset& leap) {
    if (group.size() == 1) return leads(leap, group[0]);
    if (group[1] == 'h') return heads(leap, group[0]);
    if (group[0] == 'h') return (((leap.x > 0) == (leap.y > 0)) == (abs(leap.y) > abs(leap.x))) == (group[1] == 'r');
    return heads(leap, group[0]) && leads(leap, group[1]);
}

/// Whether two different direction letters form one group.
bool pairs(char first, char second, AtomShape shape) {
    if (shape == AtomShape::orthogonal) return false;
    if (first == 'h' || second == 'h')
        return shape == AtomShape::oblique && (first == 'h' ? has("lr", second) : has("fblr", first));
    if (is_vertical(first) == is_vertical(second) || (has("vs", first) && has("vs", second))) return false;
    const std::string both{first, second};
    if (shape == AtomShape::diagonal && has_any(both, "vs")) {
        throw InputError(concat(
            quote(both), " on a diagonal atom differs between dialects; write f, b, l or r, or a pair such as fl"));
    }
    if (has("vs", first)) {
        throw InputError(concat(quote(both), " on an oblique atom differs between dialects; write ", second, first,
                                " for the moves that they share, or two terms for all of both"));
    }
    return true;
}

std::vector<Offset> select_directions(const Offset& atom, std::string_view letters) {
    std::vector<Offset> all = symmetric_leaps(atom), chosen;
    if (letters.empty()) return all;
    while (!letters.empty()) {
        const bool doubled = letters.size() > 1 && letters[0] == letters[1];
        const bool paired = letters.size() > 1 && !doubled && pairs(letters[0], letters[1], shape_of(atom));
        const std::string_view group = letters.substr(0, paired ? 2 : 1);
        if (group == "h")
            throw InputError("'h' needs an oblique atom and a partner; write fh, bh, lh, rh, hl or hr, as in fhN");
        std::ranges::copy_if(all, std::back_inserter(chosen),
                             [&](const Offset& leap) { return group_selects(group, leap); });
        letters.remove_prefix(doubled || paired ? 2 : 1);
    }
    return chosen;
}

struct Term {
    std::string modifiers;
    std::vector<Offset> atoms{};
    std::optional<Integer> range = 1;
};

void read_letter_atom(std::string_view& rest, Term& term) {
    const char letter = rest.front();
    switch (letter) {
        case 'W':
        case 'R': term.atoms = {{1, 0}}; break;
        case 'F':
        case 'B': term.atoms = {{1, 1}}; break;
        case 'K':
        case 'Q': term.atoms = {{1, 0}, {1, 1}}; break;
        case 'D': term.atoms = {{2, 0}}; break;
        case 'H': term.atoms = {{3, 0}}; break;
        case 'A': term.atoms = {{2, 2}}; break;
        case 'G': term.atoms = {{3, 3}}; break;
        case 'N': term.atoms = {{2, 1}}; break;
        case 'C': term.atoms = {{3, 1}}; break;
        case 'Z': term.atoms = {{3, 2}}; break;
        case 'L':
        case 'J':
            throw InputError(
                quote(rest.substr(0, 1)) +
                " is the camel in one dialect and the zebra in another; write C for the camel or Z for the zebra");
        default:
            throw InputError(
                concat("at ", quote(rest),
                       " it needs an atom; write one of W F D N A H C Z G K R B Q, or a leap such as (4,1)"));
    }
    rest.remove_prefix(1);
    const bool doubled = rest.starts_with(letter);
    if (doubled) rest.remove_prefix(1);
    if (doubled || has("RBQ", letter)) term.range.reset();
}

void read_numeric_atom(std::string_view& rest, Term& term) {
    std::size_t length = 0;
    for (std::ptrdiff_t depth = 0; length == 0 || depth > 0; ++length) {
        if (length == rest.size()) throw InputError(quote(rest) + " lacks its closing bracket; write a leap as (4,1)");
        depth += rest[length] == '(' ? 1 : rest[length] == ')' ? -1 : 0;
    }
    const Offset leap = parse_square(rest.substr(0, length));
    if (leap.x < 0 || leap.y < 0 || leap.is_zero()) {
        throw InputError(
            concat("the leaper ", quote(leap.to_string()),
                   " needs two lengths, not negative and not both 0; for one directed move write moves:x,y"));
    }
    term.atoms = {leap};
    rest.remove_prefix(length);
}

Term read_term(std::string_view& rest) {
    Term term;
    for (; !rest.empty() && is_lower(rest.front()); rest.remove_prefix(1)) {
        if (!has("fblrvshmcnpg", rest.front())) {
            throw InputError(
                concat("the modifier ", quote(rest.substr(0, 1)),
                       " is not supported; write any of f b l r v s h m c n p g, or list the moves as moves:1,2/2,1"));
        }
        term.modifiers += rest.front();
    }
    if (rest.empty())
        throw InputError(concat("the modifiers ", quote(term.modifiers), " need an atom after them, as in fW"));
    if (rest.front() == '(') {
        read_numeric_atom(rest, term);
    } else {
        read_letter_atom(rest, term);
    }
    const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_digit) - rest.begin());
    if (digits > 0) term.range = parse_number(rest.substr(0, digits));
    if (term.range == 0) term.range.reset();
    rest.remove_prefix(digits);
    return term;
}

Gait gait_of(const Term& term) {
    const bool lame = has(term.modifiers, 'n'), cannon = has(term.modifiers, 'p'),
               grasshopper = has(term.modifiers, 'g');
    if ((lame && (cannon || grasshopper)) || (cannon && grasshopper)) {
        throw InputError(concat(quote(term.modifiers), " mixes n, p and g; write a term for each, as in pRgB"));
    }
    if (lame && (span(term.atoms.front()) != 2 || term.range != 1)) {
        throw InputError(
            "'n' has an agreed meaning only on the single leaps D, A and N; write nD, nA or nN, or leave it out");
    }
    if ((cannon || grasshopper) && term.range == 1) throw InputError("'p' and 'g' need a rider; write pR, gQ or pNN");
    return lame ? Gait::lame : cannon ? Gait::cannon : grasshopper ? Gait::grasshopper : Gait::plain;
}

}  // namespace

Piece parse_betza(std::string_view text, std::string name) {
    std::vector<Move> quiet, captures;
    while (!text.empty()) {
        const Term term = read_term(text);
        const Gait gait = gait_of(term);
        std::string directions = term.modifiers;
        std::erase_if(directions, [](char c) { return !is_vertical(c) && !is_sideways(c) && c != 'h'; });
        if (term.atoms.size() > 1 && !directions.empty()) {
            throw InputError("directions on K or Q differ between dialects; direct each part, as in fWfF or fRfB");
        }
        const bool moves = has(term.modifiers, 'm'), takes = has(term.modifiers, 'c');
        for (const Offset& atom : term.atoms) {
            for (const Offset& step : select_directions(atom, directions)) {
                if (moves || !takes) quiet.push_back({step, term.range, gait});
                if (takes || !moves) captures.push_back({step, term.range, gait});
            }
        }
    }
    const bool alike = quiet == captures;
    const MoveSet quiet_moves(std::move(quiet));
    return {std::move(name), quiet_moves, alike ? quiet_moves : MoveSet(std::move(captures))};
}

}  // namespace leaper
