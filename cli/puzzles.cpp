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

Taps::Taps(const Settings& settings) : request(settings.taps_request) {
    if (settings.goal_file) {
        Input input(*settings.goal_file);
        taps::ReadOptions options = request.reading;
        options.size.reset();
        options.on_note = input.notes();
        input.naming_errors([&] { read_goal(source_of_boards(input, ""), options); });
        request.reading.stated = options.stated;
    }
    request.reading.stated.weights = weights_of(settings);
}

std::string_view Taps::instead_of_png() const {
    return request.reading.strict ? "the contest's format under --strict" : "";
}

Removals::Removals(const Settings& settings) : request(settings.removals_request) {
    request.reading.stated.weights = weights_of(settings);
}

std::string_view Removals::instead_of_png() { return "chess pieces as text; a picture is a board for `fewest taps`"; }

}  // namespace fewest::cli
