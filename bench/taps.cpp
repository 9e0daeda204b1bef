// Runs the sections of the taps benchmark that are named as arguments, or all but the long ones.
// It fails if a target is missed.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <string_view>
#include <vector>

#include "taps_sections.hpp"

int main(int count, char** arguments) {
    struct Section {
        std::string_view name;
        bool (*run)();
        bool takes_minutes = false;
    };
    // Huge boards come first, while this process is small.
    constexpr std::array<Section, 15> sections{{{"huge", bench::huge_boards},
                                                {"proofs", bench::proofs},
                                                {"records", bench::records},
                                                {"rules", bench::other_rules},
                                                {"levels", bench::levels},
                                                {"shapes", bench::small_shapes},
                                                {"loops", bench::inner_loops},
                                                {"squares", bench::black_squares},
                                                {"confirm", bench::second_proof},
                                                {"offsets", bench::other_offsets},
                                                {"slices", bench::slices},
                                                {"frontier", bench::frontier, true},
                                                {"checkpoints", bench::checkpoint_cost, true},
                                                {"hard-squares", bench::hard_black_squares, true},
                                                {"hard-offsets", bench::hard_other_offsets, true}}};
    try {
        const std::vector<std::string_view> names(arguments + 1, arguments + count);
        for (const std::string_view name : names) {
            if (std::any_of(sections.begin(), sections.end(), [&](Section section) { return section.name == name; }))
                continue;
            fmt::print(stderr, "found \"{}\", expected one of:", name);
            for (const Section section : sections) fmt::print(stderr, " {}", section.name);
            fmt::print(stderr, "\n");
            return 2;
        }
        bool met = true;
        for (const Section section : sections) {
            if (names.empty() ? section.takes_minutes
                              : std::find(names.begin(), names.end(), section.name) == names.end())
                continue;
            fmt::print("{}\n", section.name);
            met &= section.run();
            std::fflush(stdout);
        }
        return met ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
