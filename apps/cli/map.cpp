#include <unistd.h>

#include "command/picture.hpp"
#include "commands.hpp"
#include "core/text.hpp"
#include "files.hpp"
#include "leaper/error.hpp"

namespace leaper::cli {
namespace {

bool wants_colour() {
    const auto setting = [](const char* name) {
        return std::string_view(std::getenv(name) != nullptr ? std::getenv(name) : "");
    };
    return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

Outcome run_map(const Call& call) {
    const auto& [request, budget, reply] = call;
    const auto file = request.find("output");
    if (!file && reply.json()) return map_data_command().run(call);
    const std::string ending = lower(std::filesystem::path(file.value_or("")).extension().string());
    if (file && ending != ".svg" && ending != ".png")
        throw InputError(quote(*file) + " names no format; end it in .svg or .png");
    const PictureFormat format = file             ? (ending == ".svg" ? PictureFormat::svg : PictureFormat::png)
                                 : wants_colour() ? PictureFormat::ansi
                                                  : PictureFormat::text;
    const std::string drawn = draw(read_picture(request, format, budget), format);
    file ? write_file(*file, drawn) : reply.text(drawn);
    reply.field("question", "map");
    reply.field("output", file);
    return Outcome::answered;
}

}  // namespace

Command map_command() {
    Command command = map_data_command();
    command.options.insert(command.options.begin(), {"output", "FILE", "write an .svg or .png, and not the terminal"});
    command.examples.emplace_back("camel --window 10^30-20..10^30+20,-10..10 -o far.svg");
    command.run = run_map;
    return command;
}

}  // namespace leaper::cli
