// The command with someone waiting on it: streaming, limits, the progress line and Ctrl-C.
#include <chrono>
#include <csignal>
#include <string>
#include <thread>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using namespace std::chrono_literals;

class Waiting : public Command {
protected:
    // An easy board, one far past any proof, and another easy one.
    static void save_hard_boards() {
        output_of(
            "fewest generate removals --size 1x1 --pieces 1 > easy.txt &&"
            "fewest generate removals --size 110x110 --pieces 6000 --kinds RB | cat easy.txt - easy.txt > hard.txt");
    }
};

TEST_F(Waiting, EachAnswerComesAsItsBoardArrives) {
    Process taps("exec fewest taps");
    taps.send("1 1\nX\n");
    EXPECT_TRUE(taps.prints("You have to tap 1 tiles.\n"));
    taps.send("\n1 2\nX.\n");
    EXPECT_TRUE(taps.prints("Damaged billboard.\n"));
    taps.send("\n0 0\n");
    EXPECT_EQ(taps.finish().code, 0);

    Process removals("exec fewest removals --json");
    removals.send("START\n2\n1\nK K\nEND\n");
    EXPECT_TRUE(removals.prints("]}\n"));
    EXPECT_EQ(removals.finish().code, 0);
}

TEST_F(Waiting, MemoryDoesNotGrowWithTheNumberOfBoards) {
    Process process(
        "exec fewest taps < <(yes '2 3\nX..\nXX.\n' | head -n 40000; printf '1 1\\nX\\n\\n'; read -r;"
        "yes '2 3\nX..\nXX.\n' | head -n 800000; printf '1 3\\nX.X\\n\\n1 1\\n.\\n\\n'; cat)");
    ASSERT_TRUE(process.prints("tap 1 tiles"));
    const std::int64_t early = process.peak_kilobytes();
    process.send("\n");
    ASSERT_TRUE(process.prints("tap 0 tiles"));
    EXPECT_LT(process.peak_kilobytes(), early + 2048);
}

TEST_F(Waiting, ATimeLimitGivesBoundsAndSaysWhy) {
    save_hard_boards();
    const Outcome outcome =
        run("fewest removals hard.txt --time-limit 0.1 --json > answers; code=$?;"
            "cut -c 1-130 answers; fewest check removals hard.txt answers && exit $code");
    EXPECT_EQ(outcome.code, 3);
    EXPECT_TRUE(holds(outcome.out, R"("rows":110,"columns":110,"status":"stopped","stop_reason":"time_limit")"));
    EXPECT_TRUE(holds(outcome.out, R"({"board":3,)"));
    EXPECT_EQ(outcome.err, "fewest: board 2: the time limit came before a proof\n");
}

TEST_F(Waiting, CtrlCPrintsTheBestSoFarAndErasesTheProgressLine) {
    save_hard_boards();
    Process process("exec fewest removals hard.txt", Terminal::output_and_errors);
    ASSERT_TRUE(process.prints("removed: 0\r\n\rboard 2: between "));
    process.signal(SIGINT);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.code, -SIGINT);
    EXPECT_TRUE(holds(outcome.out, "   \rMinimum Number of Pieces to be removed: between "));
    EXPECT_TRUE(outcome.out.ends_with("board 2: interrupted before a proof\r\n")) << outcome.out;
}

TEST_F(Waiting, TerminationPrintsTheBestSoFarAndEndsByItsSignal) {
    save_hard_boards();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        Process process("exec fewest removals hard.txt --json");
        ASSERT_TRUE(process.prints("]}\n"));
        std::this_thread::sleep_for(100ms);
        process.signal(signal);
        const Outcome outcome = process.wait();
        EXPECT_EQ(outcome.code, -signal);
        EXPECT_TRUE(holds(outcome.out, R"("stop_reason":"requested")"));
    }
}

TEST_F(Waiting, ASignalThatWasIgnoredStaysIgnored) {
    Process process("trap '' INT HUP; exec fewest taps");
    process.send("1 1\nX\n");
    ASSERT_TRUE(process.prints("1 tiles.\n"));
    process.signal(SIGINT);
    process.signal(SIGHUP);
    EXPECT_EQ(process.finish().code, 0);
}

TEST_F(Waiting, NoProgressLineGoesToAPipe) {
    save_hard_boards();
    const Outcome outcome = run("fewest removals hard.txt --time-limit 1.3", Terminal::output);
    EXPECT_EQ(outcome.code, 3);
    EXPECT_EQ((outcome.out + outcome.err).find("Ctrl-C"), std::string::npos);
}

TEST_F(Waiting, CtrlCWhileWaitingForInputEndsByItsSignal) {
    Process process("exec fewest taps");
    process.send("1 1\nX\n");
    ASSERT_TRUE(process.prints("1 tiles.\n"));
    process.signal(SIGINT);
    const Outcome outcome = process.wait();
    EXPECT_EQ(outcome.code, -SIGINT);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Waiting, ASecondCtrlCEndsItAtOnce) {
    // Nobody reads the picture, so the command can never finish it.
    Process process("mkfifo stuck.svg && exec fewest taps examples/billboard.txt --picture stuck.svg");
    ASSERT_TRUE(process.prints("1 tiles.\n"));
    for (int interrupts = 0; interrupts < 4; ++interrupts) {
        process.signal(SIGINT);
        std::this_thread::sleep_for(60ms);
    }
    EXPECT_EQ(process.wait().code, -SIGINT);
}

TEST_F(Waiting, ASecondRunOnACheckpointIsRefused) {
    output_of("fewest generate removals --size 110x110 --pieces 10000 --kinds KN > hard.txt");
    const std::string line = "exec fewest removals hard.txt --threads 1 --checkpoint saved";
    Process first(line);
    output_of("until [ -s saved ]; do sleep 0.01; done");
    EXPECT_TRUE(fails(line, 2, "saved: found a checkpoint that another search is using"));
    first.signal(SIGKILL);
    first.wait();
    EXPECT_EQ(run(line + " --time-limit 0").code, 3);
}

TEST_F(Waiting, TheAnswerComesBeforeAFailedSave) {
    const std::string line = "printf 'XXXXXXXXXXXXXXXXXXX\\n%.0s' {1..19} | fewest taps --checkpoint saved 2>&1";
    const std::string answer = output_of(line);
    const std::string saved = contents_of("saved");
    const Outcome outcome = run("ulimit -f 0;" + line);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_EQ(outcome.out, answer + "fewest: cannot write the checkpoint saved: File too large\n");
    EXPECT_EQ(contents_of("saved"), saved);
    EXPECT_EQ(output_of("ls -A"), "examples\nsaved\n");
}

TEST_F(Waiting, ACheckpointKeepsItsLinkAndItsModeAndSparesItsNeighbours) {
    const std::string line = "fewest taps z.part --checkpoint z > /dev/null;";
    EXPECT_EQ(output_of("cp examples/hexagon.json z.part; mkdir far; ln -s far/saved z;" + line + "chmod 640 z;" +
                        line + "readlink z; stat -c %a far/saved; ls -A far; cmp z.part examples/hexagon.json"),
              "far/saved\n640\nsaved\n");
}

TEST_F(Waiting, NoOutputReplacesAnInputOrAnotherOutput) {
    output_of("cp examples/hexagon.json in.opb; ln in.opb hard.svg; ln -s ./new.pbp link.svg");
    for (const auto& [options, words] : {std::pair{"--checkpoint a.svg --picture ./a.svg", "is a file of --checkpoint"},
                                         {"--checkpoint a.pbp --proof a", "is a file of --checkpoint"},
                                         {"--picture link.svg --proof new", "is a file of --picture"},
                                         {"--checkpoint in.opb", "is an input"},
                                         {"--proof in", "is an input"},
                                         {"--picture hard.svg", "is an input"},
                                         {"--checkpoint out > out", "is standard output"}}) {
        EXPECT_TRUE(fails(std::string("fewest taps in.opb ") + options, 2, words));
    }
    EXPECT_EQ(output_of("cmp in.opb examples/hexagon.json; ls -A"), "examples\nhard.svg\nin.opb\nlink.svg\nout\n");
}

TEST_F(Waiting, CheckLeavesAnUnprovenParUndecided) {
    save_hard_boards();
    const Outcome outcome =
        run("fewest removals hard.txt --time-limit 0 --threads 1 2>/dev/null | sed -n 's/.* and //p' |"
            "(echo 0; cat; echo 0) > pars; fewest check removals hard.txt pars --time-limit 0 --threads 1");
    EXPECT_EQ(outcome.code, 3);
    EXPECT_TRUE(holds(outcome.out, "which is undecided: the minimum is between"));
    EXPECT_TRUE(holds(outcome.out, "no mismatch, 1 undecided."));
    EXPECT_TRUE(holds(run("echo 0 9999 0 | fewest check removals hard.txt - --time-limit 0").out, "1 mismatch."));
}

}  // namespace
}  // namespace fewest::testing
