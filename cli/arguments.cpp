// The command line. Values are read here and not by CLI11, which takes 010 for eight and -1 for a large seed.
#include <sched.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <thread>

#include "io/output.hpp"
#include "io/text.hpp"
#include "settings.hpp"

namespace fewest::cli {
namespace {

constexpr std::string_view main_examples = R"(  fewest taps billboard.txt
  echo '...XX' | fewest taps --show
  echo 'K.K/.Q.' | fewest removals --picture board.svg
  fewest generate taps --size 5x5 --par 8 --count 20 > levels.txt
  fewest check taps levels.txt pars.txt
  fewest size 19x19

`fewest COMMAND --help` lists a command's options; `man fewest` has the rest.
Exit codes: 0 settled, 1 mismatch or failed read or write, 2 bad usage or input,
3 stopped before a proof, 130 interrupted.
)";

int usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::invalid_argument unexpected_value(std::string_view text, std::string_view expected) {
    return std::invalid_argument(fmt::format("found {}, expected {}", in_quotes(text), expected));
}

template <class Number>
Number whole_number(const std::string& text, Number least) {
    if (const auto number = number_in<Number>(text); number && *number >= least) return *number;
    const bool too_large = text.size() > 9 && text.find_first_not_of("0123456789") == std::string::npos;
    throw unexpected_value(text, too_large ? fmt::format("at most {}", std::numeric_limits<Number>::max())
                                           : fmt::format("a whole number from {} up", least));
}

std::chrono::duration<double> seconds_in(const std::string& text) {
    const auto seconds = number_in<double>(text);
    if (!seconds || !std::isfinite(*seconds) || *seconds < 0) throw unexpected_value(text, "seconds, such as 2 or 0.5");
    return std::chrono::duration<double>(*seconds);
}

std::optional<Size> size_in(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) return std::nullopt;
    const auto rows = number_in<int>(text.substr(0, cross));
    const auto columns = number_in<int>(text.substr(cross + 1));
    return rows && columns ? std::optional<Size>({*rows, *columns}) : std::nullopt;
}

removals::Square piece_in(const std::string& text) {
    constexpr std::string_view letters = "KQRBNPpkqrbn";
    constexpr std::string_view pieces = "KQRBNPpKQRBN";
    const std::size_t index = text.size() == 1 ? letters.find(text[0]) : std::string_view::npos;
    if (index == std::string_view::npos) throw unexpected_value(text, "one of K Q R B N P p");
    return static_cast<removals::Square>(pieces[index]);
}

bool generates(const Settings& settings) {
    return settings.command == run_generate_taps || settings.command == run_generate_removals;
}

void refuse_conflicts(const Settings& settings) {
    if (settings.show && settings.json) throw bad_usage("found --show and --json, expected only one of them");
    if (generates(settings) && settings.size.has_value() != settings.files.empty()) {
        throw bad_usage(fmt::format("found {}, expected either --size RxC or a file with the board's shape",
                                    settings.size ? "both a size and a file" : "no size"));
    }
    std::vector<std::string> inputs = settings.files;
    inputs.insert(inputs.end(), {settings.answers, settings.goal});
    if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
        throw bad_usage("found standard input (-) given for two inputs, expected a file for all but one");
    }
}

class CommandLine {
public:
    CommandLine() {
        settings_.limits.threads = usable_cores();
        app_.set_version_flag("--version", "", "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(26);
        examples_[&app_] = main_examples;
        add_solving_commands();
        add_check_commands();
        add_generate_commands();
        add_size_command();
    }

    std::optional<Settings> read(int count, const char* const* arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::CallForVersion&) {
            standard_output().write("fewest " FEWEST_VERSION "\n");
            return std::nullopt;
        } catch (const CLI::CallForHelp&) {
            standard_output().write(help());
            return std::nullopt;
        } catch (const CLI::ParseError& error) {
            const std::vector<std::string> unknown = chosen().remaining();
            if (!chosen().get_subcommands(nullptr).empty() && !unknown.empty()) throw missing_command(unknown.front());
            throw bad_usage(fmt::format("{}\nTry `{} --help`.", printable(error.what()), path_of(chosen())));
        }
        if (app_.get_subcommands().empty()) throw Failure(Exit::bad_input, help());
        if (settings_.command == nullptr) throw missing_command("");
        if (settings_.files.empty() && !generates(settings_) && !settings_.size) settings_.files = {"-"};
        refuse_conflicts(settings_);
        return settings_;
    }

private:
    using Text = const std::string&;

    [[nodiscard]] const CLI::App& chosen() const {
        const CLI::App* app = &app_;
        while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
        return *app;
    }

    static std::string path_of(const CLI::App& app) {
        return app.get_parent() == nullptr ? app.get_name() : path_of(*app.get_parent()) + ' ' + app.get_name();
    }

    [[nodiscard]] std::string help() const {
        const CLI::App& app = chosen();
        std::string text = app.help(app.get_parent() == nullptr ? "" : path_of(*app.get_parent()));
        text.erase(text.find_last_not_of('\n') + 1);
        return fmt::format("{}\n\nExamples:\n{}", text, examples_.at(&app));
    }

    [[nodiscard]] Failure missing_command(const std::string& found) const {
        std::string names;
        for (const CLI::App* app : chosen().get_subcommands(nullptr)) {
            names += (names.empty() ? "" : ", ") + app->get_name();
        }
        return bad_usage(fmt::format("found {} after `{}`, expected one of: {}",
                                     found.empty() ? "nothing" : in_quotes(found), path_of(chosen()), names));
    }

    CLI::App& add_command(CLI::App& parent, Text name, Text purpose, Exit (*run)(const Settings&), Text examples) {
        CLI::App& command = *parent.add_subcommand(name, purpose);
        if (run != nullptr) command.callback([this, run] { settings_.command = run; });
        examples_[&command] = examples;
        if (&parent != &app_) examples_[&parent] += examples;
        return command;
    }

    static CLI::Option* add_value(CLI::App& command, Text name, Text value, Text meaning,
                                  const std::function<void(Text)>& store) {
        const auto take = [name, store](Text text) {
            try {
                store(text);
            } catch (const std::invalid_argument& refusal) {
                throw bad_usage(fmt::format("{}: {}", name, printable(refusal.what())));
            }
        };
        return command.add_option_function<std::string>(name, take, meaning)->type_name(value);
    }

    void add_taps_rules(CLI::App& command) {
        add_value(command, "--pattern", "P",
                  "plus (default), diagonal, square, knight, lines,\nor a picture such as .X./X.X/.X.",
                  [this](Text text) { settings_.pattern = taps::Pattern(text); });
        command.add_flag("--wrap", settings_.wrap, "The board is a torus");
        add_value(command, "--goal", "G", "white (default), black, either,\nor a file with the picture to reach",
                  [this](Text text) { settings_.goal = text; });
        add_value(command, "--lit", "CHARS", "The symbols for black tiles",
                  [this](Text text) { settings_.lit = text; });
        add_value(command, "--holes", "CHARS", "The symbols for missing tiles",
                  [this](Text text) { settings_.holes = text; });
    }

    void add_removals_rules(CLI::App& command) {
        command.add_flag("--wrap", settings_.wrap, "The board is a torus");
        add_value(command, "--piece", "L", "Every occupied square holds this piece: K Q R B N P p",
                  [this](Text text) { settings_.piece = piece_in(text); });
    }

    void add_search_options(CLI::App& command) {
        command.add_flag("--strict", settings_.strict, "Accept only what the contest's statement allows");
        add_value(command, "--time-limit", "SECONDS", "For each board (default: none)",
                  [this](Text text) { settings_.limits.time_limit = seconds_in(text); });
        add_value(
            command, "--memory-limit", "MB", "For search tables (default: half of the memory)",
            [this](Text text) { settings_.limits.memory_limit = std::uint64_t{1 << 20} * whole_number(text, 1); });
        add_value(command, "--threads", "N", "Default: all cores",
                  [this](Text text) { settings_.limits.threads = whole_number(text, 1); });
    }

    void add_solving_commands() {
        CLI::App& taps = add_command(app_, "taps", "Lights Out: the fewest taps that clear a board", run_taps,
                                     "  echo '...XX' | fewest taps --show\n"
                                     "  fewest taps levels.txt --wrap --pattern knight --json\n"
                                     "  fewest taps huge.pbm --time-limit 60 --picture solution.pbm\n");
        CLI::App& removals =
            add_command(app_, "removals", "Chess: the fewest removals that leave no attack", run_removals,
                        "  echo 'K.K/.Q.' | fewest removals --show\n"
                        "  fewest removals positions.epd --picture board.svg\n"
                        "  fewest removals mask.csv --piece K --time-limit 60 --json\n");
        for (CLI::App* command : {&taps, &removals}) {
            command->add_option("FILE", settings_.files, "Boards in any form; none, or -, is standard input")
                ->type_name("");
            command->add_flag("--show", settings_.show, "Also draw the board and its solution");
            command->add_flag("--json", settings_.json, "Print one JSON object a board");
            add_value(*command, "--picture", "FILE",
                      command == &taps ? "Write a .svg or .png, or the bare solution as .pbm" : "Write a .svg or .png",
                      [this](Text text) { settings_.picture = text; });
            add_search_options(*command);
        }
        add_taps_rules(taps);
        add_removals_rules(removals);
    }

    void add_check_commands() {
        CLI::App& check = add_command(app_, "check", "Check saved answers, judge output or pars", nullptr, "");
        CLI::App& taps = add_command(check, "taps", "Check answers to Lights Out boards", run_check_taps,
                                     "  fewest check taps levels.txt pars.txt\n");
        CLI::App& removals = add_command(check, "removals", "Check answers to chess boards", run_check_removals,
                                         "  fewest check removals boards.txt answers.jsonl\n");
        for (CLI::App* command : {&taps, &removals}) {
            add_value(*command, "BOARDS", "", "Boards in any form", [this](Text text) {
                settings_.files = {text};
            })->required();
            add_value(*command, "ANSWERS", "", "--json answers, judge lines, or numbers\n(-1 or none for unsolvable)",
                      [this](Text text) { settings_.answers = text; })
                ->required();
            add_search_options(*command);
        }
        add_taps_rules(taps);
        add_removals_rules(removals);
    }

    void add_generate_commands() {
        CLI::App& generate = add_command(app_, "generate", "Print seeded boards in a contest's format", nullptr, "");
        CLI::App& taps = add_command(generate, "taps", "Print distinct boards with a proven par", run_generate_taps,
                                     "  fewest generate taps --size 5x5 --par 8 --count 20 --seed 1\n"
                                     "  fewest generate taps ring.txt --holes '#' --par 6\n");
        CLI::App& removals = add_command(generate, "removals", "Print random chess boards", run_generate_removals,
                                         "  fewest generate removals --size 8x8 --pieces 15 --kinds QN --count 100\n");
        add_value(taps, "--par", "T", "The fewest taps that solve each board", [this](Text text) {
            settings_.par = whole_number<std::int64_t>(text, 0);
        })->required();
        add_value(removals, "--pieces", "P", "The number of pieces to place", [this](Text text) {
            settings_.pieces = whole_number<std::int64_t>(text, 0);
        })->required();
        add_value(removals, "--kinds", "LETTERS", "The pieces to draw from (default: KQRBN)",
                  [this](Text text) { settings_.kinds = text; });
        for (CLI::App* command : {&taps, &removals}) {
            add_value(*command, "--size", "RxC", "Rows and columns", [this](Text text) {
                settings_.size = size_in(text);
                if (!settings_.size) throw unexpected_value(text, "rows and columns, such as 5x8");
            });
            add_value(*command, "SHAPE", "", "A board with holes or walls, in place of --size",
                      [this](Text text) { settings_.files = {text}; });
            add_value(*command, "--count", "N", "The number of boards (default: 1)",
                      [this](Text text) { settings_.count = whole_number<std::int64_t>(text, 1); });
            add_value(*command, "--seed", "S", "The same seed gives the same boards (default: 0)",
                      [this](Text text) { settings_.seed = whole_number<std::uint64_t>(text, 0); });
        }
        add_taps_rules(taps);
        add_removals_rules(removals);
    }

    void add_size_command() {
        CLI::App& size = add_command(app_, "size", "For taps: the nullity and the solvable share", run_size,
                                     "  fewest size 5x5 --show\n"
                                     "  fewest size 6x6 --wrap --pattern square\n"
                                     "  fewest size ring.txt --holes '#'\n");
        add_value(size, "RxC", "", "Rows and columns, or a file with a board", [this](Text text) {
            settings_.size = size_in(text);
            if (settings_.size) return;
            if (text != "-" && access(text.c_str(), F_OK) != 0) {
                throw unexpected_value(text, "rows and columns, such as 5x8, or a file that exists");
            }
            settings_.files = {text};
        })->required();
        size.add_flag("--show", settings_.show, "Also draw the quiet patterns");
        add_taps_rules(size);
    }

    Settings settings_;
    CLI::App app_{"fewest finds the fewest moves on a board and proves it.", "fewest"};
    std::map<const CLI::App*, std::string> examples_;
};

}  // namespace

std::optional<Settings> read_arguments(int count, const char* const* arguments) {
    return CommandLine().read(count, arguments);
}

}  // namespace fewest::cli
