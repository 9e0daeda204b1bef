// Matches the command line to the tables of commands and options, and prints their help.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include "io/output.hpp"
#include "io/text.hpp"
#include "line/options.hpp"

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
3 stopped before a proof, 130 interrupted.
)";

// CLI11 takes [a] for a list, gives `--holes=` the next word, and loses its place after `--`. A word behind this mark
// reaches us as it was typed.
constexpr char shield = '\x01';

std::string unshielded(std::string text) {
    std::erase(text, shield);
    return text;
}

/// Last word first, as CLI11 wants them.
std::vector<std::string> shielded_words(std::span<const char* const> arguments) {
    std::vector<std::string> words;
    bool only_files = false;
    for (const std::string word : arguments) {
        const std::size_t equals = word.starts_with("--") && !only_files ? word.find('=') : std::string::npos;
        if (word == "--" && !only_files) {
            only_files = true;
        } else if (equals != std::string::npos && (equals + 1 == word.size() || word[equals + 1] == '[')) {
            words.push_back(word.substr(0, equals + 1) + shield + word.substr(equals + 1));
        } else {
            words.push_back(only_files || word.empty() || word.starts_with('[') ? shield + word : word);
        }
    }
    std::reverse(words.begin(), words.end());
    return words;
}

class CommandLine {
public:
    // Setting up every command would take longer than solving a small board, so only one that is named is.
    explicit CommandLine(std::span<const char* const> arguments) : arguments_(arguments) {
        settings_.limits.threads = 0;
        app_.set_version_flag("--version", "", "Print the version and exit");
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(26);
        examples_[&app_] = main_examples;
        const auto is_named = [&](const CommandSpec& spec) {
            return !arguments.empty() && spec.name == std::string_view(arguments[0]);
        };
        const bool one_named = std::any_of(command_specs().begin(), command_specs().end(), is_named);
        for (const CommandSpec& spec : command_specs()) {
            if (!one_named || is_named(spec)) add_command(spec);
        }
    }

    std::optional<Settings> read() {
        try {
            app_.parse(shielded_words(arguments_));
        } catch (const CLI::CallForVersion&) {
            standard_output().write("fewest " FEWEST_VERSION "\n");
            return std::nullopt;
        } catch (const CLI::CallForHelp&) {
            standard_output().write(help());
            return std::nullopt;
        } catch (const CLI::ParseError& error) {
            const std::vector<std::string> unknown = chosen().remaining();
            if (!chosen().get_subcommands(nullptr).empty() && !unknown.empty())
                throw missing_command(unshielded(unknown.front()));
            throw bad_usage(
                fmt::format("{}\nTry `{} --help`.", printable(unshielded(error.what())), path_of(chosen())));
        }
        if (app_.get_subcommands().empty()) throw Failure(Exit::bad_input, help());
        if (settings_.command == nullptr) throw missing_command("");
        settle(settings_);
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
        CLI::App& parent = spec.puzzle == nullptr ? app_ : *app_.get_subcommand(spec.name);
        CLI::App& command = *parent.add_subcommand(spec.puzzle == nullptr ? spec.name : spec.puzzle, spec.purpose);
        examples_[&command] = spec.examples;
        if (spec.puzzle != nullptr) examples_[&parent] += spec.examples;
        if (spec.run == nullptr) return;
        command.callback([this, &spec] {
            settings_.command = spec.run;
            settings_.of_taps = (spec.scope & for_taps) != 0;
        });
        for (const OptionSpec& option : option_specs()) {
            if ((option.scope & spec.scope) != 0) add_option(command, option);
        }
    }

    void store(const OptionSpec& spec, const std::string& text) {
        try {
            spec.store(settings_, text.starts_with(shield) ? text.substr(1) : text);
        } catch (const std::invalid_argument& refusal) {
            const std::string_view names = spec.name;
            throw bad_usage(fmt::format("{}: {}", names.substr(0, names.find(',')), printable(refusal.what())));
        }
    }

    void add_option(CLI::App& command, const OptionSpec& spec) {
        if (spec.value == nullptr) {
            command.add_flag_callback(spec.name, [this, &spec] { store(spec, ""); }, spec.meaning);
            return;
        }
        const auto store_all = [this, &spec](const CLI::results_t& texts) {
            for (const std::string& text : texts) store(spec, text);
            return true;
        };
        CLI::Option& option = *command.add_option(spec.name, store_all, spec.meaning)->type_name(spec.value);
        option.required(spec.use == Use::required);
        if (spec.use == Use::repeated) option.take_all();
        if (spec.use == Use::repeated && option.get_positional()) option.expected(1, -1)->allow_extra_args();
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
