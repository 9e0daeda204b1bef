// Requests through the C interface, and the check of answers.
#include <fewest/fewest.h>

#include <fstream>
#include <sstream>

#include "formats/examples.hpp"

namespace fewest::testing {
namespace {

std::string answer_to(const char* request) {
    char* const answer = fewest_call(request);
    std::string text = answer;
    fewest_free(answer);
    return text;
}

// In docs/c.md, each line of a `json` block is a request, and the line after it its answer.
TEST(Requests, AreAnsweredAsTheManualSays) {
    std::ifstream page(FEWEST_SOURCE_DIR "/docs/c.md");
    int requests = 0;
    for (std::string line; std::getline(page, line);) {
        if (line != "```json") continue;
        for (std::string answer; std::getline(page, line) && line != "```" && std::getline(page, answer); ++requests) {
            EXPECT_EQ(answer_to(line.c_str()), answer);
        }
    }
    EXPECT_GE(requests, 8);
}

TEST(Requests, AFaultIsAnAnswer) {
    for (const auto& [request, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {nullptr, "an object"},
             {R"({"command":"solve")", "valid JSON"},
             {R"({"command":"solve","puzzle":"taps","input":"X"} 1)", "nothing after"},
             {R"({"puzzle":"taps"})", "'command'"},
             {R"({"command":"fly","puzzle":"taps","input":"X"})", "'fly'"},
             {R"({"command":"size","puzzle":"removals","size":[2,2]})", "for taps size"},
             {R"({"command":"solve","input":"X"})", "taps or removals"},
             {R"({"command":"solve","puzzle":"taps"})", "no board"},
             {R"({"command":"solve","puzzle":"taps","input":"X","torus":true})", "'torus'"},
             {R"({"command":"solve","puzzle":"taps","input":"X","wrap":true,"Wrap":false})", "once"},
             {R"({"command":"solve","puzzle":"taps","input":"X","threads":0})", "from 1"},
             {R"({"command":"export","puzzle":"taps","input":"X"})", "'to'"},
             {R"({"command":"generate","puzzle":"taps","par":1})", "a size"}}) {
        const std::string answer = answer_to(request);
        EXPECT_TRUE(answer.starts_with(R"({"error":")") && answer.find(cause) != std::string::npos) << answer;
    }
    fewest_free(nullptr);
}

TEST(Requests, ACallerHearsOfEachLevelAndFaultWithItsPlace) {
    std::string news;
    const std::string pack =
        "\xEF\xBB\xBF"
        R"({"é":1,"levels":[{"grid":["?"]}, {"grid":["X"]}]})";
    const Caller caller{.input = pack, .hear = [&news](std::string_view text) { news += text; }};
    EXPECT_EQ(call(R"({"command":"read","puzzle":"taps"})", caller), R"({"levels":[]})");
    EXPECT_TRUE(news.starts_with(R"({"kind":"fault","value":{"message":"1:28: found '?')")) << news;
    EXPECT_NE(
        news.find(
            R"("place":{"start":18,"end":32}}{"kind":"level","value":{"grid":["X"]},"place":{"start":34,"end":48}})"),
        std::string::npos)
        << news;
}

TEST(Requests, ControlCharactersAreEscaped) {
    const std::string answer = answer_to(
        R"({"command":"read","puzzle":"taps","input":{"name":"a\u007f\u009b\u202e","grid":["X"],"\u202e":1}})");
    EXPECT_EQ(
        answer,
        R"({"levels":[{"name":"a\u007f\u009b\u202e","grid":["X"]}],"notes":[{"line":1,"text":"ignored the key '\\u202e'"}]})");
}

TEST(Requests, EveryKeyIsInTheManualAndInTheTypesForJavaScript) {
    const auto text_of_file = [](const std::string& path) {
        std::ostringstream text;
        text << std::ifstream(FEWEST_SOURCE_DIR + path).rdbuf();
        return text.str();
    };
    const std::string formats = text_of_file("/docs/formats.md");
    const std::string javascript = text_of_file("/web/package/types.ts");
    for (const Puzzle puzzle : {Puzzle::taps, Puzzle::removals}) {
        for (const Key& key : keys_of(puzzle)) {
            const std::string name(key.name);
            EXPECT_TRUE(key.group > KeyGroup::rule || formats.find('`' + name + '`') != std::string::npos) << name;
            // WebAssembly has one thread and no files.
            const bool is_typed = javascript.find(' ' + name + "?:") != std::string::npos ||
                                  javascript.find(' ' + name + ':') != std::string::npos;
            EXPECT_NE(is_typed, name == "threads" || name == "checkpoint") << name;
        }
    }
}

template <class Level>
Verdict verdict_on(const Level& level, const char* answer, CheckOptions options = {}) {
    return AnswerChecker(source_of(answer), options).check(level).verdict;
}

TEST(Check, AValidSolutionMustBeMinimalToo) {
    const auto level = taps::parse_level("...XX");
    const char* answer = R"({"status":"optimal","count":3,"lower_bound":3,"solution":["XX.X."]})";
    EXPECT_EQ(verdict_on(level, answer), Verdict::wrong);
    EXPECT_EQ(verdict_on(level, answer, {.replay = true}), Verdict::right);
    EXPECT_EQ(verdict_on(level, answer, {.prove = true, .replay = true}), Verdict::wrong);
    EXPECT_EQ(verdict_on(level, R"({"status":"stopped","count":3,"lower_bound":2,"solution":["XX.X."]})"),
              Verdict::wrong);
    EXPECT_THROW(verdict_on(level, R"({"count":3,"count":1,"solution":["....X"]})"), InputError);
    EXPECT_EQ(verdict_on(level, "You have to tap 1 tiles.\r\n", {.strict = true}), Verdict::right);
    for (const char* other :
         {"1", "You have to tap 01 tiles.", "you have to tap 1 tiles.", "\nYou have to tap 1 tiles.", "what",
          "You have to tap between 1 and 1 tiles.", R"({"solution":["....X"]})"}) {
        EXPECT_EQ(verdict_on(level, other, {.strict = true}), Verdict::wrong) << other;
    }
}

TEST(Check, AWrongCostOrBoundIsAMismatch) {
    const auto level = removals::parse_level(R"({"grid":["KKK"],"weights":[[2,5,2]]})");
    for (const char* right :
         {"4", "Least cost: 4", "Least cost: between 3 and 4", R"({"solution":["X.X"],"cost":4,"kept":1})"}) {
        EXPECT_EQ(verdict_on(level, right), Verdict::right) << right;
    }
    for (const char* wrong :
         {"2", "5", "4.5", "none", "Minimum Number of Pieces to be removed: 4", R"({"solution":[".X."]})"}) {
        EXPECT_EQ(verdict_on(level, wrong), Verdict::wrong) << wrong;
    }
    for (const char* wrong :
         {R"({"solution":["X.X"],"cost":3})", R"({"solution":["X.X"],"kept_weight":4})", R"({"solution":["X.."]})",
          R"({"solution":["X.2"]})", R"({"solution":["X.X"],"status":"optimal","cost_bound":3})"}) {
        EXPECT_EQ(verdict_on(level, wrong, {.replay = true}), Verdict::wrong) << wrong;
    }
    EXPECT_EQ(verdict_on(level, "Least cost: between 3 and 4", {.exact = true}), Verdict::wrong);
}

TEST(Check, TakesTheAnswersOfGraphsAndOfLockedPieces) {
    const auto graph = removals::parse_level(R"({"vertices":3,"edges":[[0,1],[1,2]],"weights":[0.1,0.4,0.2]})");
    const std::string line = answer_line(graph.board, solve(graph.board));
    EXPECT_EQ(line, "Minimum vertex cover: 0.3. Maximum independent set: 0.4.");
    EXPECT_EQ(verdict_on(graph, line.c_str()), Verdict::right);
    EXPECT_EQ(verdict_on(graph, "0.30000000000000004"), Verdict::right);
    EXPECT_EQ(verdict_on(graph, "0.31"), Verdict::wrong);
    EXPECT_EQ(verdict_on(graph, "Minimum vertex cover: 0.3. Maximum independent set: 0.5."), Verdict::wrong);
    EXPECT_EQ(answer_line(graph.board, {.count = 1, .cost = 4, .cost_bound = 2, .scale = {1}}),
              "Minimum vertex cover: between 0.2 and 0.4. Maximum independent set: between 0.3 and 0.5.");
    const auto locked = removals::parse_level(R"({"grid":["KKK"],"locked":["XX."]})");
    EXPECT_EQ(verdict_on(locked, removals::answer_line(solve(locked.board)).c_str()), Verdict::right);
    EXPECT_EQ(verdict_on(locked, R"({"status":"unsolvable","witness":["XX."]})"), Verdict::right);
    EXPECT_EQ(verdict_on(locked, R"({"status":"unsolvable","witness":[".XX"]})"), Verdict::wrong);
    EXPECT_EQ(verdict_on(locked, R"({"solution":[".X."]})", {.replay = true}), Verdict::wrong);
}

}  // namespace
}  // namespace fewest::testing
