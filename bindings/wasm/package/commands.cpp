// Every question of `batch`, and the check of a JavaScript function.
#include "../commands.hpp"

#include "core/text.hpp"
#include "leaper/problems.hpp"

// These are JavaScript, in imports.js.
extern "C" {
/// Makes the calls, and gives the size of what came of them: a JSON list of what was returned, or `!` and what was
/// thrown.
int call_function(const char* input, const char* calls);
void copy_returned(char* room);
}

namespace leaper {
namespace {

ProgramRun run_function(const JudgeProblem& problem, const TestCase& test) {
    const Calls calls = problem.calls(test.input);
    const int size = call_function(test.input.c_str(), calls.arguments.to_json().c_str());
    std::string text(static_cast<std::size_t>(size), ' ');
    copy_returned(text.data());
    if (text.starts_with('!')) return {ProgramRun::End::crashed, "", text.substr(1)};
    return {.output = calls.output(CallValue::from_json(text))};
}

Value failure_value(const CheckReport::Failure& failure) {
    const auto& picture = failure.picture;
    return Value::object(
        {{"input", failure.test.input},
         {"expected", failure.test.expected},
         {"output", failure.run.output},
         {"detail", failure.run.detail},
         {"why", picture ? with_each_replaced(failure.why, draw(*picture, PictureFormat::text), "") : failure.why},
         {"svg", picture ? Value(draw(*picture, PictureFormat::svg)) : Value()}});
}

Reply run_check(const Request& request, const Budget& budget) {
    const JudgeProblem problem = read_problem(request);
    if (request.has("parameters")) return {.fields = {{"parameters", Value::list(problem.parameters())}}};
    TestOptions options;
    if (const auto seed = request.bounded_number("seed", 0, INT64_MAX))
        options.seed = static_cast<std::uint64_t>(*seed);
    for (const std::string_view limit : request.all("limit")) options.limits.emplace_back(limit);
    if (const auto input = request.find("input")) options.input = *input;
    const CheckReport report =
        problem.check(options, [&](const TestCase& test) { return run_function(problem, test); }, budget);
    return {.fields = {{"verdict", report.failure ? verdict_of(report.failure->run.end) : "passed"},
                       {"summary", report.summary},
                       {"failure", report.failure ? failure_value(*report.failure) : Value()}}};
}

Command check_command() {
    return {.name = "check",
            .forms = {{{"problem"}}},
            .options = Options{{"parameters"}, {"seed", "N"}, {"limit", "n=A..B", "", true}, {"input", "TEXT"}} +
                       common_options(),
            .run = run_check};
}

}  // namespace

const std::vector<Command>& module_commands() {
    static const std::vector<Command> commands = make_question_commands() + std::vector{check_command()};
    return commands;
}

Picture module_picture(const Request& request, PictureFormat format, const Budget& budget) {
    return read_picture(request, format, budget);
}

}  // namespace leaper
