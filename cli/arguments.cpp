// Hands the commands and the library's table of keys to CLI11, and prints their help.
#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include "commands.hpp"
#include "io/output.hpp"
#include "io/text.hpp"

namespace fewest::cli {
namespace {

constexpr const char* main_examples = R"(  fewest taps billboard.txt
  echo '...XX' | fewest taps --show
  echo 'K.K/.Q.' | fewest removals --picture board.svg
  fewest generate taps --size 5x5 --par 3..10 --count 5 --json > pack.jsonl
  fewest check taps pack.jsonl
  fewest optima removals mask.csv --piece K
  fewest size 19x19

`fewest COMMAND --help` lists a command's options; `man fewest` has the rest.
Exit codes: 0 settled, 1 mismatch or failed read or write, 2 bad usage or input,
3 stopped before a proof.
)";

/// Last word first, as CLI11 wants them. It would give `--holes=` the next word, so that gets an empty one.
std::vector<std::string> words_of(std::span<const char* const> arguments) {
    std::vector<std::string> words;
    for (const std::string word : arguments) {
        words.push_back(word);
        if (word.starts_with("--") && word.find('=') == word.size() - 1) words.emplace_back();
    }
    std::reverse(words.begin(), words.end());
    return words;
}

class CommandLine {
public:
    // Setting up every command would take longer than solving a small board, so only one that is named is.
    explicit CommandLine(std::span<const char* const> arguments) : arguments_(arguments) {
        settings_.taps_request.limits.threads = settings_.removals_request.limits.threads = 0;
        app_.set_version_flag("--version", "", "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(26);
        examples_[&app_] = main_examples;
        const auto is_named = [&](const CommandSpec& spec) {
            return !arguments.empty() && spec.name == std::string_view(arguments[0]);
        };
        const bool one_named = std::any_of(command_specs.begin(), command_specs.end(), is_named);
        for (const CommandSpec& spec : command_specs) {
            if (!one_named || is_named(spec)) add_command(spec);
        }
    }

    std::optional<Settings> read() {
        try {
            app_.parse(words_of(arguments_));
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
        settle();
        return std::move(settings_);
    }

private:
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

    void add_command(const CommandSpec& spec) {
        const bool in_group = spec.puzzle && spec.run != run_solve && spec.run != run_size;
        CLI::App& parent = in_group ? *app_.get_subcommand(spec.name) : app_;
        CLI::App& command = *parent.add_subcommand(!in_group                     ? spec.name
                                                   : spec.puzzle == Puzzle::taps ? "taps"
                                                                                 : "removals",
                                                   spec.purpose);
        examples_[&command] = spec.examples;
        if (in_group) examples_[&parent] += spec.examples;
        if (!spec.puzzle) return;
        command.callback([this, &spec] {
            settings_.command = spec.run;
            settings_.of_taps = spec.puzzle == Puzzle::taps;
        });
        add_files(command, spec);
        add_outputs(command, spec);
        for (const Key& key : keys_of(*spec.puzzle)) {
            if (takes(spec, key)) add_key(command, key, *spec.puzzle);
        }
        if (spec.run == run_optima) command.get_option("--list")->excludes("--sample");
        if (spec.run == run_export) command.get_option("--to")->required();
        if (spec.run == run_generate && spec.puzzle == Puzzle::removals) command.get_option("--pieces")->required();
    }

    void add_files(CLI::App& command, const CommandSpec& spec) {
        const auto add = [&](const char* name, const char* meaning) {
            const auto store = [this](const CLI::results_t& paths) { return settings_.files = paths, true; };
            return command.add_option(name, store, meaning);
        };
        if (spec.run == run_check) {
            add("BOARDS", "Boards in any form, or levels with their pars")->required();
            command.add_option("ANSWERS", settings_.answers, "--json answers, judge lines, or numbers (-1 for none)")
                ->type_name("");
        } else if (spec.run == run_generate) {
            add("SHAPE", "A board or level whose shape and rules are kept");
        } else if (spec.run == run_size) {
            add("RxC", "Rows and columns, squares such as 1..100, or a board's file")->required();
        } else if (spec.run == run_export) {
            add("FILE", "One board in any form; none, or -, is standard input");
        } else {
            // CLI11 takes a name in [ ] for a list wherever it allows extra words, so all words are expected ones.
            add("FILE", "Boards in any form; none, or -, is standard input")
                ->take_all()
                ->expected(1 << 20, -1)
                ->option_text("...");
        }
    }

    void add_outputs(CLI::App& command, const CommandSpec& spec) {
        if (spec.run == run_check || spec.run == run_export) return;
        CLI::Option* json = command.add_flag("--json", settings_.json, "Print one JSON object a line");
        if (spec.run == run_generate) return;
        const char* drawn =
            spec.run == run_size ? "Also draw the quiet patterns" : "Also draw the board and its solution";
        command.add_flag("--show", settings_.show, drawn)->excludes(json->option_text(" "))->option_text(" ");
        if (spec.run == run_size) return;
        command.add_option("--picture", settings_.picture, "Write a .svg, .png or .pbm; %03d numbers the boards")
            ->type_name("FILE");
        command.add_flag("--hide-solution", settings_.hide_solution, "--show and --picture draw the puzzle alone");
        command.add_option("--proof", settings_.proof, "Write NAME.opb and NAME.pbp for VeriPB to check")
            ->type_name("NAME");
    }

    void add_key(CLI::App& command, const Key& key, Puzzle puzzle) {
        std::string name = fmt::format("--{}", key.name);
        std::replace(name.begin(), name.end(), '_', '-');
        const auto store = [this, key, puzzle](const std::string& text) {
            try {
                if (key.name == "weights") return void(settings_.weights_file = text);
                const bool is_colour = text == "white" || text == "black" || text == "either";
                if (key.name == "goal" && !is_colour && (text == "-" || access(text.c_str(), F_OK) == 0))
                    return void(settings_.goal_file = text);
                if (key.name == "goal" && !is_colour) {
                    throw std::invalid_argument(
                        fmt::format("found {}, expected white, black, either or a file that exists", in_quotes(text)));
                }
                puzzle == Puzzle::taps ? set_option(settings_.taps_request, key, text)
                                       : set_option(settings_.removals_request, key, text);
            } catch (const std::invalid_argument& refusal) {
                throw CLI::ValidationError(refusal.what());
            }
        };
        if (key.name == "colours") name += ",--colors";
        if (key.type == KeyType::flag)
            return void(command.add_flag_callback(name, [store] { store(""); }, std::string(key.help)));
        CLI::Option& option = *command.add_option(name)
                                   ->description(std::string(key.help))
                                   ->each(store)
                                   ->type_name(std::string(key.value));
        if (key.type == KeyType::pairs || key.type == KeyType::names) option.take_all();
    }

    /// Fills in what the line left out, and refuses what does not go together.
    void settle() {
        Settings& given = settings_;
        given.limits = given.of_taps ? given.taps_request.limits : given.removals_request.limits;
        if (given.limits.threads == 0) given.limits.threads = default_threads();
        if (given.hide_solution && !given.show && !given.picture) {
            throw bad_usage("found --hide-solution alone, expected --show or --picture with it");
        }
        if (given.command == run_generate) {
            if ((chosen().count("--size") > 0) != given.files.empty()) {
                throw bad_usage(fmt::format("found {}, expected either --size RxC or a file with the board's shape",
                                            given.files.empty() ? "no size" : "both a size and a file"));
            }
            if (given.of_taps && chosen().count("--par") + chosen().count("--unsolvable") != 1)
                throw bad_usage("found neither or both of --par and --unsolvable, expected one");
        } else if (given.taps_request.last_size || given.removals_request.last_size) {
            throw bad_usage("--size: found a range, expected one only for `generate`");
        } else if (given.files.empty()) {
            given.files = {"-"};
        }
        std::vector<std::string> inputs = given.files;
        for (const auto& input : {given.answers, given.goal_file, given.weights_file})
            inputs.push_back(input.value_or(""));
        if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
            throw bad_usage("found standard input (-) given for two inputs, expected a file for all but one");
        }
    }

    std::span<const char* const> arguments_;
    Settings settings_;
    CLI::App app_{"fewest finds the fewest moves on a board and proves it.", "fewest"};
    std::map<const CLI::App*, std::string> examples_;
};

}  // namespace

std::optional<Settings> read_arguments(int count, const char* const* arguments) {
    return CommandLine(std::span(arguments, count).subspan(std::min(count, 1))).read();
}

}  // namespace fewest::cli
