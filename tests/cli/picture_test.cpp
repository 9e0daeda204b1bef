// Pictures in and out: PNG boards, and `--picture`.
#include <png.h>

#include <cstdint>
#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "cli/process.hpp"

namespace fewest::testing {
namespace {

using Picture = Command;
using Bytes = std::vector<png_byte>;

struct PngForm {
    int colour_type;
    int depth;
    Bytes black;
    Bytes white;
};

// A board as a PNG. With no rows it stops after the header, which may then promise any size.
std::string png_of(int width, int height, const std::vector<std::string>& board, const PngForm& form, int interlace) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep bytes, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(self))->append(bytes, bytes + size);
    };
    png_set_write_fn(png, &file, append, [](png_structp /*self*/) {});
    png_set_IHDR(png, info, width, height, form.depth, form.colour_type, interlace, 0, 0);
    const std::array<png_color, 2> palette{{{255, 255, 200}, {0, 0, 128}}};
    if (form.colour_type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), palette.size());
    png_write_info(png, info);
    png_set_packing(png);
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (const std::string& row : board) {
            Bytes pixels;
            for (const char tile : row) {
                for (const png_byte byte : tile == 'X' ? form.black : form.white) pixels.push_back(byte);
            }
            png_write_row(png, pixels.data());
        }
    }
    if (!board.empty()) png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return board.empty() ? file + std::string("\0\0\0\1IDAT", 8) : file;
}

std::string grey_png(const std::string& row, png_byte black = 0) {
    return png_of(static_cast<int>(row.size()), 1, {row}, {PNG_COLOR_TYPE_GRAY, 8, {black}, {255}}, PNG_INTERLACE_NONE);
}

struct Pixels {
    explicit Pixels(const char* path) {
        image.version = PNG_IMAGE_VERSION;
        EXPECT_NE(png_image_begin_read_from_file(&image, path), 0);
        image.format = PNG_FORMAT_RGB;
        bytes.resize(PNG_IMAGE_SIZE(image));
        EXPECT_NE(png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr), 0);
    }
    [[nodiscard]] int at(std::size_t x, std::size_t y) const {
        const std::size_t first = 3 * (y * image.width + x);
        return bytes.at(first) << 16 | bytes.at(first + 1) << 8 | bytes.at(first + 2);
    }

    png_image image{};
    Bytes bytes;
};

TEST_F(Picture, EveryKindOfPngReadsAsItsBoard) {
    const std::vector<PngForm> forms{{PNG_COLOR_TYPE_GRAY, 1, {0}, {1}},
                                     {PNG_COLOR_TYPE_GRAY, 16, {0, 255}, {255, 0}},
                                     {PNG_COLOR_TYPE_GRAY_ALPHA, 8, {0, 255}, {0, 0}},
                                     {PNG_COLOR_TYPE_PALETTE, 2, {1}, {0}},
                                     {PNG_COLOR_TYPE_RGB, 8, {200, 0, 0}, {255, 255, 255}},
                                     {PNG_COLOR_TYPE_RGB_ALPHA, 8, {9, 9, 9, 255}, {250, 250, 250, 255}}};
    std::mt19937 random(1);
    std::string pictures;
    std::string texts;
    for (const PngForm& form : forms) {
        for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
            for (const auto& [width, height] : {std::pair{1, 1}, {1, 9}, {9, 1}, {4, 3}, {8, 8}, {65, 11}}) {
                std::vector<std::string> board(height);
                texts += std::to_string(height) + ' ' + std::to_string(width) + '\n';
                for (std::string& row : board) {
                    while (std::ssize(row) < width) row += random() % 2 == 0 ? 'X' : '.';
                    texts += row + '\n';
                }
                pictures += png_of(width, height, board, form, interlace);
            }
        }
    }
    save("pictures", pictures);
    save("texts", texts);
    EXPECT_EQ(output_of("cat pictures | fewest taps --pattern X --json"),
              output_of("fewest taps --pattern X --json < texts"));
}

TEST_F(Picture, TwoValuesAreTwoColoursAndMoreAreShades) {
    for (const PngForm& form :
         {PngForm{PNG_COLOR_TYPE_GRAY, 8, {0}, {1}}, PngForm{PNG_COLOR_TYPE_GRAY, 16, {0, 0}, {0, 255}},
          PngForm{PNG_COLOR_TYPE_GRAY, 8, {254}, {255}}}) {
        save("two.png", png_of(3, 1, {".XX"}, form, PNG_INTERLACE_NONE));
        EXPECT_TRUE(holds(output_of("fewest taps two.png --pattern X --json"), R"([".XX"])"));
    }
    save("shades.png", png_of(6, 1, {"X.X"}, {PNG_COLOR_TYPE_GRAY, 8, {0, 9}, {250, 255}}, PNG_INTERLACE_NONE));
    EXPECT_TRUE(holds(output_of("fewest taps shades.png --pattern X --json"), R"(["XX..XX"])"));
}

TEST_F(Picture, APngServesAsTheGoalAndIsAnsweredAsItArrives) {
    save("goal.png", grey_png("XX."));
    Process process("exec fewest taps --goal goal.png");
    const std::string board = grey_png("...");
    process.send(board.substr(0, 2));
    process.send(board.substr(2));
    EXPECT_TRUE(process.prints("You have to tap 1 tiles.\n"));
    EXPECT_EQ(process.finish().code, 0);
}

TEST_F(Picture, RefusesAPngThatIsNoBoard) {
    const PngForm bits{PNG_COLOR_TYPE_GRAY, 1, {0}, {1}};
    save("wide.png", png_of(70000, 2, {}, bits, PNG_INTERLACE_NONE));
    EXPECT_TRUE(fails("fewest taps wide.png", 2, "wide.png:1:1: found a PNG 70000 pixels wide"));
    save("hollow.png", png_of(65536, 65536, {}, bits, PNG_INTERLACE_ADAM7));
    EXPECT_TRUE(fails("fewest taps hollow.png", 2, "ends too soon"));
    EXPECT_TRUE(fails("fewest taps hollow.png --wrap", 2, "65536x65536"));

    save("grey.png", grey_png("XX", 128));
    EXPECT_TRUE(fails("fewest taps grey.png", 2, "grey.png:1:1: found a pixel of colour #808080"));
    // Two bytes a tile make two pixels, and so three values.
    save("dark.png", png_of(4, 1, {"X."}, {PNG_COLOR_TYPE_GRAY, 8, {0, 1}, {2, 2}}, PNG_INTERLACE_NONE));
    EXPECT_TRUE(
        fails("fewest taps dark.png", 2, "dark.png:1:3: found a pixel of colour #020202, expected a PNG in one dark"));

    std::string spoiled = grey_png("XXX");
    spoiled[spoiled.size() - 13] ^= 1;  // the checksum of the pixels
    save("spoiled.png", spoiled);
    const Outcome outcome = run("fewest taps spoiled.png");
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(holds(outcome.err, "damaged PNG"));
    EXPECT_TRUE(fails("fewest removals grey.png", 2, "fewest taps"));
    EXPECT_TRUE(fails("fewest taps --strict grey.png", 2, "--strict"));
}

TEST_F(Picture, LaterBoardsGetNumberedFiles) {
    output_of(
        "fewest taps examples/billboard.txt --picture a.b.SVG && fewest removals examples/chess.txt --picture c.png");
    EXPECT_EQ(output_of("ls -A"), "a.b-2.SVG\na.b-3.SVG\na.b.SVG\nc-2.png\nc.png\nexamples\n");
}

TEST_F(Picture, PbmIsTheBareSolution) {
    output_of("echo X......X.X/.X........ | fewest taps --pattern X --picture s.pbm");
    EXPECT_EQ(contents_of("s.pbm"), std::string("P4\n10 2\n\x81\x40\x40\0", 12));
    EXPECT_TRUE(fails("echo X. | fewest taps --picture none.pbm", 0, "no solution"));
    EXPECT_FALSE(std::filesystem::exists("none.pbm"));
}

TEST_F(Picture, PngMarksTheRightSquares) {
    output_of("echo ...XX | fewest taps --picture small.png");
    const Pixels small("small.png");
    const auto centre = [&](int column) { return small.at(28 + 64 * column + 32, 30 + 32); };
    EXPECT_EQ(centre(2), 0xF1F3F6);
    EXPECT_EQ(centre(3), 0x252B36);
    EXPECT_EQ(centre(4), 0xF59E0B);

    save("long", "XXX" + std::string(2997, '.') + '\n');
    output_of("fewest taps long --picture flat.png");
    const Pixels flat("flat.png");
    EXPECT_EQ(flat.image.width, 3000U);
    EXPECT_EQ((std::array{flat.at(0, 0), flat.at(1, 0), flat.at(3, 0)}), (std::array{0x252B36, 0xB45F06, 0xF1F3F6}));
    output_of("fewest taps long --picture flat.svg");
    EXPECT_TRUE(holds(contents_of("flat.svg"), R"(<path d="M0 0.5m1 0h1" stroke="#b45f06"/>)"));
}

TEST_F(Picture, ATitleStaysTextInAnSvg) {
    save("board", "</title><script>alert &\tdone</script>\nXX\n");
    EXPECT_EQ(run("fewest taps board --picture p.svg").code, 0);
    EXPECT_TRUE(holds(contents_of("p.svg"), "<title>&lt;/title&gt;&lt;script&gt;alert &amp; done&lt;/script&gt;: You"));
}

TEST_F(Picture, NeverOverwritesAnInput) {
    save("in-2.pbm", "P1 1 1 1\n");
    EXPECT_TRUE(fails("fewest taps in-2.pbm --picture ./in-2.pbm", 2, "is an input"));
    EXPECT_TRUE(fails("fewest taps --picture in-2.pbm < in-2.pbm", 2, "is an input"));
    EXPECT_TRUE(
        fails("ln -s in-2.pbm link.svg; echo X | fewest taps --goal in-2.pbm --picture link.svg", 2, "is an input"));
    EXPECT_TRUE(fails("fewest taps in-2.pbm in-2.pbm --picture in.pbm", 2, "in-2.pbm is an input"));
    EXPECT_EQ(contents_of("in-2.pbm"), "P1 1 1 1\n");
}

TEST_F(Picture, AFailedWriteLeavesTheOldFileAndNoOther) {
    save("old.png", "old");
    EXPECT_TRUE(fails("ulimit -f 1; fewest removals examples/chess.txt --picture old.png", 1, "cannot write old.png"));
    EXPECT_EQ(contents_of("old.png"), "old");
    EXPECT_EQ(output_of("ls -A"), "examples\nold.png\n");
}

TEST_F(Picture, RefusesABadNameBeforeSolving) {
    EXPECT_TRUE(fails("fewest taps --picture a.jpg", 2, ".svg, .png or .pbm"));
    EXPECT_TRUE(fails("fewest removals --picture a.pbm", 2, ".svg or .png"));
    EXPECT_TRUE(fails("fewest taps --picture absent/a.svg", 1, "cannot write absent/a.svg"));
}

TEST_F(Picture, WritesThroughALinkAndKeepsTheFilesMode) {
    save("real.svg", "old");
    EXPECT_EQ(
        output_of("chmod 640 real.svg; ln -s real.svg link.svg; echo X | fewest taps --picture link.svg >/dev/null;"
                  "stat -c '%a %F' real.svg; head -c 4 real.svg"),
        "640 regular file\n<svg");
}

}  // namespace
}  // namespace fewest::testing
