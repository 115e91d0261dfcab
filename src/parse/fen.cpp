#include <algorithm>

#include "core/text.hpp"
#include "leaper/error.hpp"
#include "leaper/parse.hpp"

namespace leaper {
namespace {

Letters with_standard_letters(Letters letters) {
    for (const auto& [letter, name] :
         {std::pair{"k", "king"}, {"q", "queen"}, {"r", "rook"}, {"b", "bishop"}, {"n", "knight"}, {"p", "pawn"}})
        letters.emplace(letter, parse_piece(name));
    return letters;
}

/// Returns the rank's width.
Integer read_rank(std::string_view rank, const Integer& y, const Letters& letters, Position& position,
                  SquareList& obstacles) {
    Integer x;
    for (std::size_t i = 0; i < rank.size(); ++i) {
        const char letter = rank[i];
        if (is_digit(letter)) {
            const std::string_view digits = rank.substr(i, rank.find_first_not_of("0123456789", i) - i);
            if (letter == '0') throw InputError(concat("the gap ", quote(digits), " starts with 0; write 1 or more"));
            x += parse_number(digits);
            i += digits.size() - 1;
        } else if (letter == '*') {
            obstacles.push_back({++x, y});
        } else if (letter == '+') {
            throw InputError(
                concat(quote(rank.substr(i, 2)),
                       " is a promoted shogi piece, which is not modelled; give it a letter of its own with --piece"));
        } else if (!is_letter(letter)) {
            if (letter != '~' || i == 0 || !is_letter(rank[i - 1]))
                throw InputError(concat(quote(rank.substr(i)), " starts with no letter, digit or *"));
        } else if (const auto piece = letters.find(std::string(1, to_lower(letter))); piece != letters.end()) {
            position.add({++x, y}, piece->second, is_upper(letter) ? Side::white : Side::black);
        } else {
            throw InputError(concat("the letter '", letter, "' on ", to_string({x + 1, y}, Notation::algebraic),
                                    " is unknown; define it, such as --piece ", to_lower(letter), "=BN"));
        }
    }
    return x;
}

}  // namespace

Position parse_fen(std::string_view text, const Letters& letters) {
    text = trim(text);
    if (text.empty() || has(text, '\n'))
        throw InputError(
            concat("the FEN ", quote(text), " is not one line; write one position, such as 8/8/8/3k4/8/8/8/R3K3"));
    std::string_view placement = text.substr(0, text.find_first_of(" \t"));
    if (placement.ends_with(']')) placement = placement.substr(0, placement.find('['));
    const std::vector<std::string_view> ranks = split(placement, '/');
    const Letters known = with_standard_letters(letters);
    Position position;
    SquareList obstacles;
    Integer width;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        const Integer y = ranks.size() - i;
        try {
            const Integer own = read_rank(ranks[i], y, known, position, obstacles);
            if (i == 0) width = own;
            if (own == 0) throw InputError("it is empty; write its width");
            if (own != width)
                throw InputError(concat("it has ", counted(own, "square"), " and the top rank has ", width,
                                        "; make them equal", y == 1 ? ", and put a pocket in [ ]" : ""));
        } catch (const InputError& error) {
            throw InputError(concat("in rank ", y, " of the FEN, ", quote(ranks[i]), ", ", error.what()));
        }
    }
    position.notation = Notation::algebraic;
    position.has_own_board = true;
    position.set_board({Region::sized(width, ranks.size()), std::move(obstacles)});
    return position;
}

}  // namespace leaper
