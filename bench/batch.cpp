// One process for many questions.
#include "harness.hpp"

namespace leaper::bench {

void batch_benchmarks() {
    Random random(10);
    std::string requests;
    std::vector<Words> commands;
    for (int i = 0; i < 10'000; ++i) {
        const char* piece = random.pick(std::array{"knight", "zebra", "camel", "king", "giraffe"});
        const Square square{random.between(-1000, 1000), random.between(-1000, 1000)};
        const auto [question, field, value] = std::array{std::tuple("distance", "to", square.to_string()),
                                                         std::tuple("reach", "moves", abs(square.x).to_string()),
                                                         std::tuple("attack", "from", square.to_string())}[i % 3];
        requests +=
            concat(R"({"question":")", question, R"(","piece":")", piece, R"(",")", field, R"(":")", value, "\"}\n");
        commands.push_back(leaper_words(concat(question, " ", piece, " ", value, " --json")));
    }
    const TemporaryFile input(requests), output;
    compare(
        "10,000 small questions through batch / a process each", faster(50),
        [&] { run_process(leaper_words("batch"), input.path(), output.path()); },
        [&] {
            for (const Words& command : commands) run_process(command);
        });
    require(output.read().find("\"error\"") == std::string::npos, "every question is answered");
}

}  // namespace leaper::bench
