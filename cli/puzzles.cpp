#include "puzzles.hpp"

#include <memory>

namespace fewest::cli {
namespace {

std::shared_ptr<const WeightTable> weights_of(const Settings& settings) {
    if (!settings.weights_file) return nullptr;
    Input input(*settings.weights_file);
    return input.naming_errors(
        [&] { return std::make_shared<const WeightTable>(read_weights(input.source(), input.notes())); });
}

}  // namespace

Taps::Taps(const Settings& settings) {
    const taps::ReadOptions& given = settings.taps_reading;
    std::shared_ptr<const taps::Board> picture;
    if (settings.goal_file) {
        // A goal is only a picture, in any form, so of the rules it gets just the colours.
        read_options.lit = given.lit;
        read_options.holes = given.holes;
        read_options.stated.colours = given.stated.colours;
        picture = std::make_shared<const taps::Board>(only_level(*this, *settings.goal_file, "goal").board);
    }
    read_options = given;
    read_options.stated.picture = picture;
    read_options.stated.weights = weights_of(settings);
}

std::string_view Taps::instead_of_png() const {
    return read_options.strict ? "the contest's format under --strict" : "";
}

Removals::Removals(const Settings& settings) : read_options(settings.removals_reading) {
    read_options.stated.weights = weights_of(settings);
}

std::string_view Removals::instead_of_png() { return "chess pieces as text; a picture is a board for `fewest taps`"; }

}  // namespace fewest::cli
