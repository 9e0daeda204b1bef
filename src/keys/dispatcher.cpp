// A request in JSON goes in and its answer in JSON comes out: all that C and JavaScript know of the library.
#include <array>
#include <chrono>
#include <type_traits>
#include <utility>

#include "formats/pipeline.hpp"
#include "formats/write/result_json.hpp"
#include "keys/table.hpp"

namespace fewest::keys {
namespace {

using formats::json_string;

template <class Write>
std::string text_of(const Write& write) {
    std::string text;
    write([&text](std::string_view piece) { text += piece; });
    return text;
}

std::string json_list(const std::vector<std::string>& items) { return fmt::format("[{}]", fmt::join(items, ",")); }

std::string json_of(const InputError& error, std::string_view key) {
    return fmt::format(R"({{"{}":{},"line":{},"column":{}}})", key, json_string(error.what()), error.line(),
                       error.column());
}

const Json& member_of(const Json& request, const char* key) {
    static const Json none;
    return request.contains(key) ? request[key] : none;
}

template <class Builder, class Request>
class Call {
public:
    Call(const Json& json, const Caller& caller) : json_(json), caller_(caller) {
        set_options(request_, json, "command puzzle input answers");
        request_.reading.ready = [] { return true; };
        request_.reading.on_note = [this](std::int64_t line, std::string_view text) {
            tell("note", fmt::format(R"({{"line":{},"text":{}}})", line, json_string(text)), &notes_);
        };
        request_.limits.stop = caller.stop;
        request_.limits.on_failed_save = [this](const std::system_error& error) {
            request_.reading.on_note(0, error.what());
        };
    }

    std::string answer(std::string_view command) {
        const Json& input = member_of(json_, "input");
        bool is_rows = input.is_array() && command != "read" && command != "check";
        if constexpr (!of_taps) is_rows = is_rows && !request_.reading.points;
        // Only in a level is null a hole.
        text_ = input.is_null()     ? ""
                : input.is_string() ? input.get<std::string>()
                                    : fmt::format(fmt::runtime(is_rows ? R"({{"grid":{}}})" : "{}"), input.dump());
        try {
            std::string object = run(command);
            if (!notes_.empty()) object.insert(object.size() - 1, R"(,"notes":)" + json_list(notes_));
            return object;
        } catch (const InputError& error) {
            // A place in text that the caller never saw would not help.
            if (input.is_structured()) throw std::invalid_argument(std::string(formats::cause_of(error)));
            throw;
        }
    }

private:
    using Board = typename Builder::Board;
    using Clock = std::chrono::steady_clock;
    static constexpr bool of_taps = std::is_same_v<Board, taps::Board>;

    std::string run(std::string_view command) {
        if (command == "generate") return generate_levels();
        if (request_.last_size) throw std::invalid_argument("found a range of sizes, expected one only for generate");
        if (command == "read") return read_levels();
        if (command == "check") return check_levels();
        if constexpr (of_taps) {
            if (command == "size") return describe_shape();
        }
        if (!formats::is_one_of(command, "solve optima export")) {
            throw std::invalid_argument(fmt::format(
                "found the command {}, expected solve, optima, generate, read, check, export, or for taps size",
                formats::quote(command)));
        }
        const Level<Board> level = parse_level(input(), request_.reading);
        if (command == "export") {
            if (!request_.to) throw std::invalid_argument("found no format to export to, expected 'to'");
            return fmt::format(
                R"({{"model":{}}})",
                Json(text_of([&](const Sink& sink) { write_model(level.board, *request_.to, sink); })).dump());
        }
        const auto json_of_result = [&level](const Result& result) {
            return text_of([&](const Sink& sink) { write_result(sink, level, result); });
        };
        Options limits = watched_limits(level.board.weight_scale());
        if (command == "optima")
            return text_of([&](const Sink& sink) { write_optima(sink, level, request_.optima, limits); });
        if (limits.progress)
            limits.on_better = [&](Result better) {
                better.stop_reason = StopReason::requested;
                tell("solution", json_of_result(better));
            };
        return json_of_result(solve(level.board, limits));
    }

    [[nodiscard]] std::string_view input() const { return caller_.input.value_or(text_); }

    void tell(std::string_view kind, std::string value, std::vector<std::string>* list = nullptr,
              std::string_view more = "") const {
        if (caller_.hear) caller_.hear(fmt::format(R"({{"kind":"{}","value":{}{}}})", kind, value, more));
        if (!caller_.hear && list != nullptr) list->push_back(std::move(value));
    }

    Options watched_limits(WeightScale scale) const {
        Options limits = request_.limits;
        if (!caller_.hear || !caller_.stop) return limits;
        limits.progress = [this, scale, next = Clock::time_point()](const Progress& bounds) mutable {
            if (Clock::now() < next) return;
            next = Clock::now() + std::chrono::milliseconds(50);
            tell("progress", fmt::format(R"({{"lower_bound":{},"count":{}}})", cost_text(bounds.lower_bound, scale),
                                         cost_text(bounds.count, scale)));
        };
        return limits;
    }

    [[nodiscard]] bool must_stop() const { return caller_.stop && caller_.stop(); }

    std::string read_levels() {
        formats::Pipeline<Builder> reader(source_of(input()), request_.reading);
        const auto place = [&reader] {
            return reader.extent
                       ? fmt::format(R"(,"place":{{"start":{},"end":{}}})", reader.extent->start, reader.extent->end)
                       : "";
        };
        if (caller_.hear)
            reader.on_fault = [&](const InputError& error) {
                tell("fault", json_of(error, "message"), nullptr, place());
            };
        std::vector<std::string> levels;
        for (Level<Board> level; !must_stop() && reader.next(level);) {
            tell("level", text_of([&](const Sink& sink) { write_level(sink, level); }), &levels, place());
        }
        return fmt::format(R"({{"levels":{}}})", json_list(levels));
    }

    std::string generate_levels() {
        std::optional<Board> shape;
        if (!input().empty()) shape = parse(input(), request_.reading);
        std::vector<std::string> levels;
        const Making making =
            make_levels(request_, shape ? &*shape : nullptr, [&](const Level<Board>& level, const Result* solved) {
                tell("level", text_of([&](const Sink& sink) { write_level(sink, level, solved); }), &levels);
            });
        Json answer{{"missing", making.missing}};
        if (making.stop_reason != StopReason::none) answer["stop_reason"] = formats::name_of(making.stop_reason);
        return answer.dump().insert(1, fmt::format(R"("levels":{},)", json_list(levels)));
    }

    std::string describe_shape() {
        if (input().empty() && !request_.reading.size)
            throw std::invalid_argument("found no shape, expected a size or a board");
        const Board board = input().empty() ? board_of(request_.reading.size.value_or(Size{}), {}, request_.reading)
                                            : parse(input(), request_.reading);
        return text_of(
            [&](const Sink& sink) { write_size(sink, {board.rows(), board.columns()}, taps::QuietPatterns(board)); });
    }

    std::string check_levels() {
        const Json& given = member_of(json_, "answers");
        std::string answers;
        for (const Json& answer : given)
            answers +=
                (answer.is_string() ? answer.get<std::string>() : answer.dump()) + (given.is_array() ? "\n" : "");
        AnswerChecker checker(source_of(answers), request_.check);
        std::vector<std::string> findings;
        Verdict verdict = Verdict::right;
        const auto add = [&](const Finding& finding, std::string_view board, std::string_view name) {
            if (verdict != Verdict::wrong && finding.verdict != Verdict::right) verdict = finding.verdict;
            findings.push_back(fmt::format(R"({{"board":{},"name":{},"verdict":"{}","message":{},"only_replayed":{}}})",
                                           board, name.empty() ? "null" : json_string(name), name_of(finding.verdict),
                                           json_string(finding.message), finding.only_replayed));
        };
        formats::Pipeline<Builder> reader(source_of(input()), request_.reading);
        for (Level<Board> level; reader.next(level);) {
            add(given.is_null() ? check_par(level, request_.limits) : checker.check(level, request_.limits),
                std::to_string(findings.size() + 1), level.name);
        }
        while (const std::optional<Finding> surplus = checker.surplus()) add(*surplus, "null", "");
        return fmt::format(R"({{"verdict":"{}","findings":{}}})", name_of(verdict), json_list(findings));
    }

    static const char* name_of(Verdict verdict) {
        return std::array{"right", "wrong", "undecided"}.at(static_cast<int>(verdict));
    }

    const Json& json_;
    const Caller& caller_;
    Request request_;
    std::string text_;
    std::vector<std::string> notes_;
};

}  // namespace
}  // namespace fewest::keys

std::string fewest::call(std::string_view request, const Caller& caller) try {
    formats::Document document;
    keys::read_request(request, document);
    const formats::Json& json = document.root();
    const std::string& command = formats::text_in(keys::member_of(json, "command"), "command", "one such as solve");
    const formats::Json& puzzle = keys::member_of(json, "puzzle");
    if (puzzle == "removals")
        return keys::Call<formats::RemovalsBuilder, removals::Request>(json, caller).answer(command);
    if (puzzle != "taps" && (command != "size" || !puzzle.is_null()))
        formats::refuse(puzzle, "puzzle", "taps or removals");
    return keys::Call<formats::TapsBuilder, taps::Request>(json, caller).answer(command);
} catch (const InputError& error) {
    return keys::json_of(error, "error");
} catch (const std::invalid_argument& error) {
    return fmt::format(R"({{"error":{}}})", formats::json_string(error.what()));
} catch (const std::bad_alloc&) {
    throw;
} catch (const std::exception& error) {
    return fmt::format(R"({{"error":{},"failed":true}})", formats::json_string(error.what()));
}
