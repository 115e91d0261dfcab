#include "oracle/oracle.hpp"

namespace leaper::oracle {

AttackAnswer attack(const Walker& walker, const MoveSet& captures, const Square& from, const Square& beyond) {
    const Walker::Landings landings = walker.landings(captures, from, beyond);
    AttackAnswer answer;
    if (!landings.endless) answer.count = landings.squares.size();
    for (const Square& square : landings.squares) answer.rays.push_back({square - from, 1, 1});
    answer.explanation = "Brute force walked each move one square at a time.";
    return answer;
}

}  // namespace leaper::oracle
