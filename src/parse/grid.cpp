#include "core/text.hpp"
#include "leaper/error.hpp"
#include "leaper/parse.hpp"

namespace leaper {
namespace {

constexpr std::size_t max_grid_obstacles = std::size_t{1} << 25;

}  // namespace

Grid parse_grid(TextSource source) {
    const std::string text = source.read_all();
    const std::string_view body = trim(text);
    if (body.empty())
        throw InputError(source.name() + " is empty; draw the board with . for free squares and # for obstacles");
    const auto blank_lines =
        static_cast<std::size_t>(std::count(text.begin(), text.begin() + (body.data() - text.data()), '\n'));
    const auto rows = split(body, '\n');
    const std::size_t width = trim(rows.front()).size();

    Grid grid;
    SquareList obstacles;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::size_t line = blank_lines + row + 1;
        const std::string_view cells = trim(rows[row]);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const char cell = to_lower(cells[column]);
            const auto x = static_cast<std::int64_t>(column + 1), y = static_cast<std::int64_t>(rows.size() - row);
            if (cell == '#' || cell == 'x') {
                obstacles.push_back(x, y);
            } else if (cell == 's' || cell == 't') {
                auto& mark = cell == 's' ? grid.start : grid.target;
                if (mark)
                    source.fail(line, concat("a second ", quote(cells.substr(column, 1)),
                                             "; a grid has at most one S and one T"));
                mark = Square{x, y};
            } else if (cell != '.') {
                source.fail(line, concat("column ", x, " of the grid, at ", quote(cells.substr(column)),
                                         ", is none of . # X S T"));
            }
        }
        if (cells.size() != width) {
            source.fail(line, concat("this row has ", counted(cells.size(), "square"), " and the first has ", width,
                                     "; make them equally long"));
        }
        if (obstacles.size() > max_grid_obstacles)
            throw Refusal(concat(source.name(), " has more than the limit of ", max_grid_obstacles, " obstacles"));
    }
    grid.board = Board(Region::sized(width, rows.size()), std::move(obstacles));
    return grid;
}

}  // namespace leaper
