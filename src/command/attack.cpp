#include "leaper/attack.hpp"

#include "command/setting.hpp"
#include "render/text.hpp"

namespace leaper {
namespace {

Outcome run_attack(const Call& call) {
    const auto& [request, budget, reply] = call;
    request.allow_one_of({"to", "list", "rays"});
    const Piece piece = request.piece();
    const Setting setting = read_setting(request);
    const AttackQuestion question{piece, setting.board, setting.from, request.method()};
    setting.write(reply, "attack", piece);
    if (const auto target = request.square("to")) {
        const VerdictAnswer answer = attacks(question, *target, budget);
        reply.field("to", target);
        reply.verdict("attacks", answer.yes);
        reply.how(answer);
    } else if (request.has("list")) {
        const SquaresAnswer answer = attacked_squares(question, budget);
        reply.squares(answer.squares, setting.notation);
        reply.how(answer);
    } else {
        const AttackAnswer answer = attack(question, budget);
        reply.count(answer.count);
        if (request.has("rays")) {
            reply.field("rays", Json::array(answer.rays));
            for (const Ray& ray : answer.rays) reply.line(describe(ray, setting.from, setting.notation));
        }
        reply.how(answer);
    }
    return Outcome::answered;
}

}  // namespace

Command attack_command() {
    return {"attack",
            "PIECE SQUARE",
            "how many squares a piece attacks",
            {"queen 4,3 --board 5x5 --block 5,5 --block 4,2 --block 2,3", "rook d4 --block d6 --rays",
             "nightrider 0,0 --to 2*10^30,10^30"},
            {{{"piece"}}, {{"piece", "from"}}},
            Options{{"rays", "", "also print each ray"},
                    {"to", "SQUARE", "say whether it attacks this square"},
                    {"list", "", "print the squares"}} +
                question_options(),
            run_attack};
}

}  // namespace leaper
