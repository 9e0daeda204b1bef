// `fewest check`: every way for an answer to be written, and to be wrong.
#include <fmt/format.h>

#include <string>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

class Check : public Command {
protected:
    // The minima are 1, none and 2.
    static Outcome check(const std::string& answers) {
        save("boards", "...XX\n\nX.\n\nX.X\n");
        save("answers", answers);
        return run("fewest check taps boards answers");
    }

    static std::string fault_in(const std::string& board, const std::string& puzzle, const std::string& answer) {
        save("answer", answer);
        const Outcome outcome = run("echo '" + board + "' | fewest check " + puzzle + " - answer");
        EXPECT_EQ(outcome.code, 1) << answer << outcome.err;
        return outcome.out;
    }
};

TEST_F(Check, AcceptsRightAnswersHoweverTheyAreSaved) {
    using namespace std::string_literals;
    for (const std::string& answers : {
             "1\n-1\n2\n"s,
             "\xEF\xBB\xBF# pars\r\n1\r\n\r\nNone\r\n2"s,
             "[1, null, 2]"s,
             "\"1\";\"none\";\"2\""s,
             "\xFF\xFE\x31\0 \0-\0\x31\0 \0\x32\0"s,
             "\xFE\xFF\0\x31\0 \0-\0\x31\0 \0\x32"s,
             "You have to tap 1 tiles.\nDamaged billboard. \r\nYou have to tap between 1 and 3 tiles.\n"s,
         }) {
        const Outcome outcome = check(answers);
        EXPECT_EQ(outcome.code, 0) << answers << outcome.err;
        EXPECT_TRUE(outcome.out.starts_with("Checked 3 boards: no mismatch.\n")) << outcome.out;
    }
}

TEST_F(Check, ListsEachMismatchWithTheRightNumber) {
    const Outcome outcome = check("none\n4\nYou have to tap between 3 and 5 tiles.\n7\n");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(outcome.out,
              "answers:1: board 1: the answer says unsolvable, but the minimum is 1\n"
              "answers:2: board 2: the answer says 4, but the board is unsolvable\n"
              "answers:3: board 3: the answer says between 3 and 5, but the minimum is 2\n"
              "answers:4: there is no board for this answer\n"
              "Checked 3 boards: 4 mismatches.\n");
    EXPECT_TRUE(holds(check("1 -1").out, "answers: board 3: there is no answer\n"));
}

TEST_F(Check, ReplaysJsonOnlyOnRequestAndSaysWhatThatProves) {
    // Three taps solve this board, but one is enough.
    save("long", "{\n \"status\": \"optimal\", \"later\": {\"count\": [{}]},\n \"solution\": [\"XX.X.\"]\n}\n");
    EXPECT_TRUE(holds(output_of("echo ...XX | fewest check taps - long --replay"), "valid, not minimal"));
    EXPECT_EQ(run("echo ...XX | fewest check taps - long").code, 1);
}

TEST_F(Check, FindsEachFaultOfAJsonAnswer) {
    for (const auto& [answer, words] : {
             std::pair{R"({"solution":["X...."]})", "do not solve"},
             {R"({"solution":["....X","....."]})", "not for a board of 1x5"},
             {R"({"solution":["...X"]})", "not for a board of 1x5"},
             {R"({"solution":[]})", "not for a board of 1x5"},
             {R"({"solution":["00003"]})", "not for a board of 1x5"},
             {R"({"rows":5,"solution":["....X"]})", "not for a board of 1x5"},
             {R"({"count":2,"solution":["....X"]})", "the count is 2, but the solution has 1"},
             {R"({"lower_bound":2,"solution":["....X"]})", "above the count"},
             {R"({"status":"optimal","lower_bound":0,"solution":["....X"]})", "below its count"},
             {R"({"status":"optimal","count":1,"solution":null})", "no solution"},
             {R"({"status":"unsolvable"})", "no witness"},
             {R"({"status":"unsolvable","witness":["XX.XX"]})", "does not prove"},
         }) {
        EXPECT_TRUE(holds(fault_in("...XX", "taps", answer), words));
    }
    EXPECT_TRUE(holds(fault_in("QQQ", "removals", R"({"solution":[".X."]})"), "leave an attack"));
    EXPECT_TRUE(holds(fault_in("QQQ", "removals", R"({"status":"unsolvable"})"), "no witness"));
}

TEST_F(Check, RefusesWhatIsNoAnswer) {
    for (const auto& [answers, words] : {
             std::pair<std::string, std::string>{"1\n  two\n", "answers:2:3: found 'two', expected"},
             {"-2", "answers:1:1: found '-2'"},
             {"1.5", "answers:1:1: found '1.5'"},
             {"Minimum Number of Pieces to be removed: 1", "fewest check removals"},
             {R"({"count":"1"})", "expected a number"},
             {R"({"status":"best"})", "expected optimal"},
             {R"({"solution":["oooo!"]})", "rows of X and '.'"},
             {R"({"solution":[["....X"]]})", "rows of X and '.'"},
             {R"({"solution":["....X)", "valid JSON"},
             {"{\"a\":" + std::string(100000, '['), "nested"},
         }) {
        const Outcome outcome = check(answers);
        EXPECT_EQ(outcome.code, 2) << words;
        EXPECT_TRUE(holds(outcome.err, words));
    }
}

TEST_F(Check, AcceptsTheCommandsOwnAnswersUnderEveryRule) {
    save("holes.txt", "X.X#\n.XX.\n#..X\n\nX###\n#X.#\n###.\n");
    save("goal.txt", "X...\n.X..\n..X.\n");
    for (const char* rules :
         {"", "--wrap", "--pattern XX./X.X/..X", "--pattern lines --goal either", "--goal goal.txt"}) {
        for (const char* form : {"", "--json"}) {
            output_of(fmt::format("fewest taps {0} {1} holes.txt {2} | fewest check taps {0} {1} holes.txt -",
                                  "--holes '#'", rules, form));
        }
    }
    output_of("fewest removals --wrap examples/walls.txt --json | fewest check removals --wrap examples/walls.txt -");
}

// Each folder holds what one release wrote. Add to them; never change them.
TEST_F(Check, OpensTheAnswersOfEveryRelease) {
    int releases = 0;
    for (const auto& release : std::filesystem::directory_iterator(FEWEST_SOURCE_DIR "/tests/cli/stored")) {
        ++releases;
        for (const char* puzzle : {"taps", "removals"}) {
            for (const char* form : {"jsonl", "lines"}) {
                const std::string line =
                    fmt::format("fewest check {0} '{1}/{0}'.{{txt,{2}}}", puzzle, release.path().string(), form);
                EXPECT_TRUE(holds(output_of(line), "no mismatch"));
            }
        }
    }
    EXPECT_GT(releases, 0);
}

}  // namespace
}  // namespace fewest::testing
