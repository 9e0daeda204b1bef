// The commands, and the groups of the library's keys that each takes as options.
#pragma once

#include <array>
#include <optional>

#include "settings.hpp"

namespace fewest::cli {

Exit run_solve(const Settings& settings);
Exit run_optima(const Settings& settings);
Exit run_check(const Settings& settings);
Exit run_generate(const Settings& settings);
Exit run_size(const Settings& settings);
Exit run_export(const Settings& settings);

struct CommandSpec {
    /// One word, or a group that a puzzle's name follows.
    const char* name;
    /// Empty for the group itself.
    std::optional<Puzzle> puzzle;
    const char* purpose;
    Exit (*run)(const Settings&) = nullptr;
    const char* examples = "";
};

inline constexpr auto command_specs = std::to_array<CommandSpec>({
    {"taps", Puzzle::taps, "Lights Out: the fewest taps that clear a board", run_solve,
     "  echo '...XX' | fewest taps --show\n"
     "  fewest taps levels.txt --wrap --pattern knight --json\n"
     "  fewest taps huge.pbm --time-limit 60 --picture solution.pbm\n"},
    {"removals", Puzzle::removals, "Chess and graphs: the fewest removals that leave no conflict", run_solve,
     "  echo 'K.K/.Q.' | fewest removals --show\n"
     "  fewest removals graph.dimacs --time-limit 60\n"
     "  fewest removals atoms.csv --points --radius 7.5 --json\n"},
    {"optima", {}, "Count, list or sample the best solutions"},
    {"optima", Puzzle::taps, "Count the best solutions of Lights Out boards", run_optima,
     "  fewest optima taps levels.txt --list 4 --show\n"},
    {"optima", Puzzle::removals, "Count the best solutions of chess boards and graphs", run_optima,
     "  fewest optima removals mask.csv --piece K --within all --json\n"},
    {"check", {}, "Check pars, saved answers or judge output"},
    {"check", Puzzle::taps, "Check pars or answers of Lights Out boards", run_check,
     "  fewest check taps pack.json\n"
     "  fewest check taps levels.txt pars.txt\n"},
    {"check", Puzzle::removals, "Check pars or answers of chess boards and graphs", run_check,
     "  fewest check removals boards.txt answers.jsonl --replay\n"},
    {"generate", {}, "Print seeded boards or levels"},
    {"generate", Puzzle::taps, "Print distinct boards with a proven par", run_generate,
     "  fewest generate taps --size 5x5 --par 3..12 --count 5 --colours 3 --json\n"
     "  fewest generate taps ring.txt --holes '#' --par max\n"},
    {"generate", Puzzle::removals, "Print random chess boards", run_generate,
     "  fewest generate removals --size 4x4..8x8 --pieces 15 --kinds QN --count 100\n"},
    {"size", Puzzle::taps, "For taps: the nullity and the solvable share", run_size,
     "  fewest size 5x5 --show\n"
     "  fewest size 1..100 --wrap --json\n"
     "  fewest size ring.txt --holes '#'\n"},
    {"export", {}, "Write a board as a model for other solvers"},
    {"export", Puzzle::taps, "Write a Lights Out board as a model", run_export,
     "  fewest export taps --to opb board.txt\n"},
    {"export", Puzzle::removals, "Write a chess board as a model or a graph", run_export,
     "  fewest export removals --to dimacs mask.csv --piece K\n"},
});

inline bool takes(const CommandSpec& command, const Key& key) {
    const bool solves = command.run == run_solve || command.run == run_optima;
    switch (key.group) {
        case KeyGroup::rule: return key.type != KeyType::data || !key.value.empty();
        case KeyGroup::reading: return command.run != run_size || key.name != "size";
        case KeyGroup::limit: return command.run != run_size && command.run != run_export;
        case KeyGroup::saving: return solves;
        case KeyGroup::counting: return command.run == run_optima;
        case KeyGroup::making: return command.run == run_generate;
        case KeyGroup::checking: return command.run == run_check;
        case KeyGroup::exporting: return command.run == run_export;
        default: return false;
    }
}

}  // namespace fewest::cli
