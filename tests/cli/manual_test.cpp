// The manual tells the truth: its examples run, and every option is in the docs, the man page and both completions.
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

const std::filesystem::path& project() {
    static const std::filesystem::path folder = FEWEST_SOURCE_DIR;
    return folder;
}

std::vector<std::string> blocks_of(const std::string& page, const std::string& language) {
    std::vector<std::string> blocks;
    std::istringstream lines(contents_of(project() / page));
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            inside = line == "```" + language;
            if (inside) blocks.emplace_back();
        } else if (inside) {
            blocks.back() += line + '\n';
        }
    }
    return blocks;
}

std::string without_last_blank_lines(std::string text) { return text.erase(text.find_last_not_of('\n') + 1); }

class Page : public Command, public ::testing::WithParamInterface<const char*> {};

// A `console` block holds lines that start with "$ ", each followed by all that it prints. A page's blocks run in
// order in one folder. A `cpp` block must be part of a program in examples/library.
TEST_P(Page, ExamplesAreTrue) {
    output_of("mkdir scripts && ln -s \"$(command -v fewest)\" scripts/run");
    int examples = 0;
    for (const std::string& block : blocks_of(GetParam(), "console")) {
        for (std::size_t start = 0; start < block.size(); ++examples) {
            ASSERT_EQ(block.substr(start, 2), "$ ");
            const std::size_t newline = block.find('\n', start);
            const std::string line = block.substr(start + 2, newline - start - 2);
            start = std::min(block.find("\n$ ", newline), block.size() - 1) + 1;
            EXPECT_EQ(without_last_blank_lines(run("exec 2>&1; " + line).out),
                      without_last_blank_lines(block.substr(newline + 1, start - newline - 1)))
                << line;
        }
    }
    const std::string programs = output_of("sed 's/^ *//' examples/library/*.cpp");
    for (const std::string& block : blocks_of(GetParam(), "cpp")) {
        save("block", block);
        EXPECT_TRUE(holds(programs, output_of("sed 's/^ *//' block")));
        ++examples;
    }
    EXPECT_GT(examples, 0);
}

INSTANTIATE_TEST_SUITE_P(Manual, Page,
                         ::testing::Values("README.md", "docs/commands.md", "docs/library.md", "docs/level-packs.md",
                                           "docs/contest-data.md", "docs/taps.md", "docs/independent-sets.md",
                                           "docs/long-searches.md"));

class Manual : public Command {
protected:
    static constexpr std::array commands{
        "taps", "removals",    "check taps",      "check removals", "generate taps",  "generate removals",
        "size", "optima taps", "optima removals", "export taps",    "export removals"};

    static std::string options_in(const std::string& line) {
        return output_of(line + " | grep -oE -- '--[a-z]+(-[a-z]+)*' | sort -u");
    }
    static std::string options_of(const std::string& command) {
        return options_in("fewest " + command + " --help | grep -oE '^ +(-h, *)?--[a-z-]+'");
    }
    static std::string shell_file(const char* name) { return " '" + (project() / "cli/shell" / name).string() + "' "; }

    static std::string bash_completing(const std::string& words) {
        return "source" + shell_file("fewest.bash") + "; COMP_WORDS=(fewest " + words +
               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _fewest; printf '%s\\n' \"${COMPREPLY[@]}\"";
    }
};

TEST_F(Manual, TheManPageAndTheDocsNameEveryOption) {
    const std::string man_page = output_of("groff -man -ww -Tascii -P-cbou" + shell_file("fewest.1"));
    const std::string docs = contents_of(project() / "docs/commands.md");
    for (const char* command : commands) {
        std::istringstream options(options_of(command));
        for (std::string option; options >> option;) {
            EXPECT_TRUE(holds(man_page, option));
            EXPECT_TRUE(holds(docs, '`' + option));
        }
    }
}

TEST_F(Manual, BashCompletesCommandsOptionsAndValues) {
    for (const std::string command : commands)
        EXPECT_EQ(options_in(bash_completing(command + " --")), options_of(command));
    EXPECT_EQ(output_of(bash_completing("gen")), "generate\n");
    EXPECT_EQ(output_of(bash_completing("check r")), "removals\n");
    EXPECT_EQ(output_of(bash_completing("taps --pattern = d")), "diagonal\n");
    EXPECT_EQ(output_of(bash_completing("taps --show examples/bi")), "examples/billboard.txt\n");
}

TEST_F(Manual, ZshOffersTheSameOptions) {
    // zsh's own _arguments needs a line editor, so one that prints what it is given stands in.
    save("complete.zsh",
         "_arguments() { print -rl -- $@ | sed 's/\\[.*//' }; words=(fewest ${=1} --); CURRENT=$#words\n"
         "() { source" +
             shell_file("_fewest") + "}\n");
    for (const std::string command : commands) {
        EXPECT_EQ(options_in("zsh -f complete.zsh '" + command + "'"), options_of(command));
    }
}

}  // namespace
}  // namespace fewest::testing
