// `solve` against a program written for the one problem.
#include "harness.hpp"

namespace leaper::bench {

void problem_benchmarks() {
    for (const auto& names : {std::pair{"queens-attack-2", "scanf_queens"},
                              {"knight-moves-queries", "scanf_queries"},
                              {"codeforces-734d", "scanf_check"}}) {
        TestCase largest;
        for_each_test(names.first, {1, 0}, [&](const TestCase& test) {
            if (test.input.size() > largest.input.size()) largest = test;
            return true;
        });
        const TemporaryFile input(largest.input), output;
        run_process(program(names.second), input.path(), output.path());
        require(output.read() == largest.expected, "the scanf program is right");
        compare(
            concat("solve ", names.first, ", largest input / scanf"), faster(1),
            [&] { run_process(leaper_words(concat("solve ", names.first)), input.path()); },
            [&] { run_process(program(names.second), input.path()); });
    }
}

}  // namespace leaper::bench
