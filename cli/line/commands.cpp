// The commands, and what holds between their options.
#include <sched.h>

#include <algorithm>
#include <array>
#include <thread>

#include "line/options.hpp"

namespace fewest::cli {
namespace {

constexpr auto commands = std::to_array<CommandSpec>({
    {"taps", nullptr, "Lights Out: the fewest taps that clear a board", in_solve& for_taps, run_solve,
     "  echo '...XX' | fewest taps --show\n"
     "  fewest taps levels.txt --wrap --pattern knight --json\n"
     "  fewest taps huge.pbm --time-limit 60 --picture solution.pbm\n"},
    {"removals", nullptr, "Chess: the fewest removals that leave no attack", in_solve& for_removals, run_solve,
     "  echo 'K.K/.Q.' | fewest removals --show\n"
     "  fewest removals positions.epd --picture board.svg\n"
     "  fewest removals atoms.csv --points --radius 2 --time-limit 60 --json\n"},
    {"optima", nullptr, "Count, list or sample the best solutions", 0, nullptr, ""},
    {"optima", "taps", "Count the best solutions of Lights Out boards", in_optima& for_taps, run_optima,
     "  fewest optima taps levels.txt --list 4 --show\n"},
    {"optima", "removals", "Count the best solutions of chess boards", in_optima& for_removals, run_optima,
     "  fewest optima removals mask.csv --piece K --within 1 --json\n"},
    {"check", nullptr, "Check pars, saved answers or judge output", 0, nullptr, ""},
    {"check", "taps", "Check pars or answers of Lights Out boards", in_check& for_taps, run_check,
     "  fewest check taps pack.json\n"
     "  fewest check taps levels.txt pars.txt\n"},
    {"check", "removals", "Check pars or answers of chess boards", in_check& for_removals, run_check,
     "  fewest check removals boards.txt answers.jsonl --prove\n"},
    {"generate", nullptr, "Print seeded boards or levels", 0, nullptr, ""},
    {"generate", "taps", "Print distinct boards with a proven par", in_generate& for_taps, run_generate,
     "  fewest generate taps --size 5x5 --par 3..12 --count 5 --colours 3 --json\n"
     "  fewest generate taps ring.txt --holes '#' --par 6\n"},
    {"generate", "removals", "Print random chess boards", in_generate& for_removals, run_generate,
     "  fewest generate removals --size 8x8 --pieces 15 --kinds QN --count 100\n"},
    {"size", nullptr, "For taps: the nullity and the solvable share", in_size& for_taps, run_size,
     "  fewest size 5x5 --show\n"
     "  fewest size 1..100 --wrap --json\n"
     "  fewest size ring.txt --holes '#'\n"},
    {"export", nullptr, "Write a board as a model for other solvers", 0, nullptr, ""},
    {"export", "taps", "Write a Lights Out board as a model", in_export& for_taps, run_export,
     "  fewest export taps --to opb board.txt\n"},
    {"export", "removals", "Write a chess board as a model or a graph", in_export& for_removals, run_export,
     "  fewest export removals --to dimacs mask.csv --piece K\n"},
});

void refuse_both(bool both, const std::string& options) {
    if (both) throw bad_usage("found " + options + ", expected only one of them");
}

void refuse_conflicts(const Settings& settings) {
    refuse_both(settings.show && settings.json, "--show and --json");
    refuse_both(settings.optima.list > 0 && settings.optima.sample > 0, "--list and --sample");
    refuse_both(settings.removals_reading.strict && settings.removals_reading.points, "--strict and --points");
    if (settings.hide_solution && !settings.show && !settings.picture) {
        throw bad_usage("found --hide-solution alone, expected --show or --picture with it");
    }
    if (settings.command == run_generate && settings.shape_size.has_value() != settings.files.empty()) {
        throw bad_usage(std::string("found ") + (settings.shape_size ? "both a size and a file" : "no size") +
                        ", expected either --size RxC or a file with the board's shape");
    }
    std::vector<std::string> inputs = settings.files;
    for (const auto& input : {settings.answers, settings.goal_file, settings.weights_file})
        inputs.push_back(input.value_or(""));
    if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
        throw bad_usage("found standard input (-) given for two inputs, expected a file for all but one");
    }
}

int usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

std::span<const CommandSpec> command_specs() { return commands; }

void settle(Settings& settings) {
    if (settings.limits.threads == 0) settings.limits.threads = usable_cores();
    if (settings.files.empty() && settings.command != run_generate && settings.command != run_size)
        settings.files = {"-"};
    refuse_conflicts(settings);
}

}  // namespace fewest::cli
