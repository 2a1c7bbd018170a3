#include <numbers>

#include <gmock/gmock.h>

#include "config/images/png.hpp"
#include "config/io/input.hpp"
#include "core/random.hpp"
#include "images/grey_image.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/config/image_files.hpp"
#include "tests/unit/config/saved_forms.hpp"

namespace veer::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class RosMap : public ::testing::Test {
 protected:
  // `changes` are pairs of text in the description, and what is to replace it.
  Map load(const std::string& image, const std::map<std::string, std::string>& changes = {}) {
    std::string text = description_;
    for (const auto& [from, to] : changes) text = replaced(text, from, to);
    folder_.write("floor.img", image);
    return load_map(folder_.write("floor.yaml", text));
  }

  std::map<std::string, std::string> every_format() const {
    const Greys indices = {{0, 1, 2, 1, 1}, {1, 1, 0, 2, 0}, {2, 1, 1, 1, 0}};
    const std::vector<png_color> palette = {{0, 0, 0}, {254, 254, 254}, {205, 205, 205}};
    std::map<std::string, std::string> files = {
        {"P2", netpbm_file(greys_, 2)},
        {"P3", netpbm_file(greys_, 3)},
        {"P5", netpbm_file(greys_, 5)},
        {"P6", netpbm_file(greys_, 6)},
        {"P2 of 16 bits", netpbm_file(greys_, 2, 65535)},
        {"P5 of 16 bits", netpbm_file(greys_, 5, 65535)},
        {"P5 out of 100", netpbm_file(greys_, 5, 100)},
        {"P5 with CRLF", replaced(netpbm_file(greys_, 5), "\n", "\r\n")},
        {"BMP 8", bmp_file(greys_, 8)},
        {"BMP 24", bmp_file(greys_, 24)},
        {"GIF", gif_file(greys_)}};
    for (const bool interlaced : {false, true}) {
      const std::string name = interlaced ? "interlaced PNG " : "PNG ";
      for (const int depth : {2, 4, 8}) {
        files[name + "palette " + std::to_string(depth)] =
            png_file(indices, PNG_COLOR_TYPE_PALETTE, depth, interlaced, palette);
      }
      for (const int type : {0, 2, 4, 6}) {
        files[name + "8, type " + std::to_string(type)] = png_file(greys_, type, 8, interlaced);
        files[name + "16, type " + std::to_string(type)] = png_file(greys_, type, 16, interlaced);
      }
    }
    return files;
  }

  const Greys greys_ = {{0, 254, 205, 254, 254}, {254, 254, 0, 205, 0}, {205, 254, 254, 254, 0}};
  const std::vector<std::string> picture_ = {"@.?..", "..@?@", "?...@"};
  const std::string pgm_ = netpbm_file(greys_, 5);
  const std::string description_ =
      "image: floor.img\nresolution: 1\norigin: [0, 0, 0.0]\nnegate: 0\n"
      "occupied_thresh: 0.65\nfree_thresh: 0.196\nmode: trinary\n";
  ScratchFolder folder_;
};

TEST_F(RosMap, EveryImageFormatGivesTheSameGrid) {
  for (const auto& [name, bytes] : every_format()) {
    EXPECT_EQ(picture_of(load(bytes)), picture_) << name;
  }
  EXPECT_EQ(load(pgm_).grid.at({0, 2}), kLethal) << "the top row has the highest y";
}

TEST_F(RosMap, ImagesOfFewGreysSpanBlackToWhite) {
  EXPECT_THAT(picture_of(load(png_file({{0, 1, 1}}, 0, 1))), ElementsAre("@.."));
  EXPECT_THAT(picture_of(load(png_file({{0, 15, 8}}, 0, 4))), ElementsAre("@.?"));
  EXPECT_THAT(picture_of(load("P1 3 1 100")), ElementsAre("@.."));
  EXPECT_THAT(picture_of(load("P4 3 1\n\x80")), ElementsAre("@.."));
}

TEST_F(RosMap, ColoursBecomeGreyByLumaWithAWarningWhereAveragesDiffer) {
  const auto load_colour = [&](png_color colour) {
    return load(png_file({{0, 1, 0}}, 3, 8, false, {{255, 255, 255}, colour}));
  };
  const Map light_blue = load_colour({40, 40, 255});
  EXPECT_THAT(picture_of(light_blue), ElementsAre(".@."));
  EXPECT_THAT(light_blue.warnings, ElementsAre(HasSubstr("would change 1 of its cells")));
  EXPECT_THAT(load_colour({0, 0, 90}).warnings, IsEmpty());
}

TEST_F(RosMap, AlphaBelowFullIsUnknownExceptInRawMode) {
  const std::string image =
      png_file({{0, 1, 2}}, 3, 8, false, {{0, 0, 0}, {100, 100, 100}, {0, 0, 0}}, {255, 254, 0});
  EXPECT_THAT(picture_of(load(image)), ElementsAre("@??"));
  EXPECT_THAT(picture_of(load(image, {{"trinary", "raw"}})), ElementsAre(".@."));
}

TEST_F(RosMap, EveryKindOfBmpHeaderIsRead) {
  const std::string os2 = low_byte_first(3, 2) + low_byte_first(1, 2) + low_byte_first(0x10001, 4);
  EXPECT_THAT(
      picture_of(load(bmp_of(os2, low_byte_first(0xFFFFFF000000, 6), low_byte_first(0x60, 4)))),
      ElementsAre("@.."));

  const std::string row =
      low_byte_first(0, 4) + low_byte_first(0xFF000000, 4) + low_byte_first(0xFFFEFEFE, 4);
  EXPECT_THAT(picture_of(load(bmp_of(bmp_header(32, 0), "", row))), ElementsAre("@@."))
      << "the fourth byte is padding";
  const std::string masks = bmp_words({0xFF0000, 0xFF00, 0xFF, 0xFF000000});
  for (const std::size_t size : {56, 108, 124}) {
    const std::string header = bmp_header(32, 3) + masks + std::string(size - 56, '\0');
    EXPECT_THAT(picture_of(load(bmp_of(header, "", row))), ElementsAre("?@.")) << size;
  }
}

TEST_F(RosMap, ABmpsPixelsStartWhereItsHeaderSays) {
  const std::string palette = bmp_words({0, 0xFFFFFF});
  const std::string masks = bmp_words({0xF800, 0x7E0, 0x1F});
  for (const std::size_t size : {0, 6, 2000}) {
    const std::string gap(size, '\0');
    for (const int colours : {0, 2, 300}) {
      const std::string bytes =
          bmp_of(bmp_header(8, 0, colours), palette + gap, bmp_words({0x10100}));
      EXPECT_THAT(picture_of(load(bytes)), ElementsAre("@..")) << size << ", " << colours;
    }
    const std::string bytes =
        bmp_of(bmp_header(16, 3), masks + gap, bmp_words({0xFFFF0000, 0xFFFF}));
    EXPECT_THAT(picture_of(load(bytes)), ElementsAre("@..")) << size;
  }
}

TEST_F(RosMap, ABmpOfSixteenBitsKeepsItsAlpha) {
  const std::string header = bmp_header(16, 3) + bmp_words({0xF00, 0xF0, 0xF, 0xF000});
  EXPECT_THAT(picture_of(load(bmp_of(header, "", bmp_words({0xF000EFFF, 0xFFFF})))),
              ElementsAre("?@."));
}

TEST_F(RosMap, AJpegLoadsWithAWarningUnlessItIsCut) {
  const std::string jpeg = read_bytes("tests/fuzz/files/half_wall.jpg", kMegabyte);
  const Map map = load(jpeg);
  EXPECT_EQ(picture_of(map), std::vector<std::string>(8, "@@@@@@@@........"));
  EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("JPEG blurs")));
  for (std::size_t size = 3; size < jpeg.size(); size += 7)
    EXPECT_THROW(decode_image(jpeg.substr(0, size), "f"), Error) << size;
}

TEST_F(RosMap, AFirstPixelThatLooksLikeABlankIsAPixel) {
  EXPECT_THAT(picture_of(load("P5 3 1 255\n\n \xFE")), ElementsAre("@@."));
  EXPECT_THAT(picture_of(load("P5 3 1 255\r\n \xFE")), ElementsAre("@@."));
}

TEST_F(RosMap, ReadsTheSameHoweverItWasSaved) {
  for (const auto& [name, text] : saved_forms(netpbm_file(greys_, 2))) {
    EXPECT_EQ(picture_of(load(text)), picture_) << name;
  }
  for (const auto& [name, text] : saved_forms(description_)) {
    EXPECT_EQ(picture_of(load_map(folder_.write("FLOOR.YML", text))), picture_) << name;
  }
}

TEST_F(RosMap, Grey205IsUnknownUntilTheThresholdFreesItWithAWarning) {
  EXPECT_THAT(load(pgm_).warnings, IsEmpty());
  const Map map = load(pgm_, {{"0.196", "0.25"}});
  EXPECT_THAT(picture_of(map), ElementsAre("@....", "..@.@", "....@"));
  EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("makes 3 pixels of grey 205 free")));
}

TEST_F(RosMap, NegateIsANumberOrAWord) {
  for (const char* const yes : {"negate: 1", "negate: true", "negate: Y"}) {
    EXPECT_EQ(picture_of(load(pgm_, {{"negate: 0", yes}}))[0], ".@@@@");
  }
  EXPECT_EQ(picture_of(load(pgm_, {{"negate: 0", "negate: false"}})), picture_);
  EXPECT_EQ(picture_of(load(pgm_, {{"negate: 0", "negate: n"}})), picture_);
}

TEST_F(RosMap, ScaleAndRawGiveGradedCosts) {
  const Map scaled = load(netpbm_file({{255, 252, 128, 3, 0}}, 5),
                          {{"trinary", "scale"}, {"0.65", "1"}, {"0.196", "0"}});
  EXPECT_THAT(scaled.grid.cells(), ElementsAre(0, 1, 128, 253, 254));
  const Map raw = load(netpbm_file({{0, 1, 98, 99, 100, 101, 255}}, 5), {{"trinary", "raw"}});
  EXPECT_THAT(raw.grid.cells(), ElementsAre(0, 1, 252, 253, 254, 255, 255));
}

TEST_F(RosMap, YawTurnsTheMapAboutItsOrigin) {
  const Point centre = load(pgm_, {{"0.0]", "1.5707963267948966]"}}).grid.frame().centre_of({2, 0});
  EXPECT_NEAR(centre.x, -0.5, 1e-12);
  EXPECT_NEAR(centre.y, 2.5, 1e-12);
}

TEST_F(RosMap, CellsComeBackFromTheWorldAtAnyOrigin) {
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    const auto any = [&](double reach) { return std::to_string(random.uniform(-reach, reach)); };
    const Map map = load(pgm_, {{"0, 0, 0.0", any(1e6) + ", " + any(50) + ", " + any(4)},
                                {"resolution: 1", "resolution: 0.03"}});
    const Frame& frame = map.grid.frame();
    for_each_cell(map.grid.bounds(),
                  [&](Cell cell) { EXPECT_EQ(frame.cell_at(frame.centre_of(cell)), cell); });
  }
  EXPECT_EQ(load(pgm_).grid.frame().centre_of({0, 0}), (Point{0.5, 0.5}));
}

TEST_F(RosMap, OdditiesOfRealFilesAreForgiven) {
  EXPECT_THAT(load(pgm_, {{"0.0]", "-nan]"}}).warnings, ElementsAre(HasSubstr("yaw")));
  EXPECT_THAT(load(pgm_, {{"mode", "mdoe"}}).warnings, ElementsAre(HasSubstr("mean 'mode'")));
  EXPECT_EQ(picture_of(load(pgm_, {{"floor.img", "/no/such/folder/floor.img"}})), picture_);
}

TEST_F(RosMap, BadValuesAreNamedWithTheirLine) {
  const auto error_with = [&](const std::string& from, const std::string& to) {
    return error_of([&] { load(pgm_, {{from, to}}); });
  };
  EXPECT_THAT(error_with("n: 1", "n: 0"), HasSubstr("floor.yaml:2: resolution is '0', but must"));
  EXPECT_THAT(error_with("n: 1", "n: nan"), HasSubstr(":2: resolution is 'nan'"));
  EXPECT_THAT(error_with("n: 1", "n: 0,05"), HasSubstr("no comma"));
  EXPECT_THAT(error_with("[0,", "[.nan,"), HasSubstr(":3: origin.0 is '.nan'"));
  EXPECT_THAT(error_with("0.65", "65"), HasSubstr(":5: occupied_thresh is '65'"));
  EXPECT_THAT(error_with("floor.img", "gone.pgm"), HasSubstr(":1: image is 'gone.pgm', but"));
  EXPECT_THAT(error_with("mode: trinary", "Negate: 1"), HasSubstr(":7: Negate is repeated"));
}

TEST_F(RosMap, NoImageThatLacksPixelsIsAccepted) {
  for (const auto& [name, bytes] : every_format()) {
    // The last bytes of some formats hold no pixel.
    const std::size_t needed = bytes.size() - (name.find("PNG") != std::string::npos ? 4 : 1);
    for (std::size_t size = 0; size < needed; size += 1 + size / 40) {
      EXPECT_THROW(decode_image(bytes.substr(0, size), "f"), Error) << name << " cut to " << size;
    }
  }
}

TEST_F(RosMap, AHeaderThatPromisesTooMuchIsRefusedBeforeAllocating) {
  const auto error_for = [](const std::string& bytes) {
    return error_of([&] { decode_image(bytes, "f"); });
  };
  for (const char* const header : {"P5 32768 32768 255\n1", "P2 32768 32768 255\n1"}) {
    EXPECT_THAT(error_for(header), HasSubstr("does not hold the 32768 × 32768 pixels"));
  }
  EXPECT_THAT(error_for("P5 65536 1 255\n"), HasSubstr("each side must be 1 to 65535"));
  EXPECT_THAT(error_for("P5 40000 40000 255\n"), HasSubstr("at most 2^30"));
  const std::string side = low_byte_first(30000, 2);
  EXPECT_THAT(error_for(gif_file(greys_).replace(6, 4, side + side)), HasSubstr("cut short"));
  EXPECT_THAT(error_for(bmp_file(greys_, 24).replace(18, 2, side)), HasSubstr("cut short"));
}

TEST_F(RosMap, AGifIsItsFirstFrameWhichMustLieInsideIt) {
  const std::string gif = gif_file(greys_);
  constexpr std::size_t kFrame = 13 + 3 * 256;
  const auto with_frame = [&](int left, int top, int width, int height) {
    return std::string(gif).replace(kFrame + 1, 8,
                                    low_byte_first(left, 2) + low_byte_first(top, 2) +
                                        low_byte_first(width, 2) + low_byte_first(height, 2));
  };
  const std::string huge = with_frame(0, 0, 60000, 60000);
  for (const std::string& bytes : {huge, with_frame(1, 0, 5, 3), with_frame(0, 1, 5, 3),
                                   with_frame(0, 0, 0, 3), with_frame(0, 0, 5, 0)}) {
    EXPECT_THAT(error_of([&] { load(bytes); }), HasSubstr("outside the GIF image, of 5 × 3"));
  }
  EXPECT_THAT(picture_of(load(with_frame(0, 1, 5, 2))), ElementsAre("?????", "@.?..", "..@?@"));
  constexpr std::size_t kBackground = 11;
  EXPECT_THAT(picture_of(load(with_frame(0, 1, 5, 2).replace(kBackground, 1, "\x01"))),
              ElementsAre("@@@@@", "@.?..", "..@?@"));
  EXPECT_THAT(picture_of(load(with_frame(1, 0, 3, 2).replace(kBackground, 1, "\xFE"))),
              ElementsAre(".@.?.", ".....", "....."));

  const std::string unended = gif.substr(0, gif.size() - 1);
  EXPECT_EQ(picture_of(load(unended + huge.substr(kFrame))), picture_);
  EXPECT_EQ(picture_of(load(unended + gif.substr(kFrame, 14))), picture_);
  EXPECT_EQ(picture_of(load(std::string(gif).insert(kFrame, 1, '\0'))), picture_);
  EXPECT_THAT(error_of([&] { load(std::string(gif).insert(kFrame, "x")); }), HasSubstr("damaged"));
}

TEST_F(RosMap, AJpegCannotHideAnotherSizeFromTheCheck) {
  const std::string jpeg = read_bytes("tests/fuzz/files/half_wall.jpg", kMegabyte);
  std::string huge = jpeg.substr(2);
  huge.replace(huge.find("\xFF\xC0") + 5, 4, "\x7F\xFF\x7F\xFF");
  // These markers have no length, so the decoder would read on into what seems to be their body.
  const std::size_t size = huge.size() + 2;
  const std::string length = {static_cast<char>(size >> 8), static_cast<char>(size)};
  for (const char* const marker : {"\xFF\x01", "\xFF\xD0", "\xFF\xD7"}) {
    const std::string bytes = std::string(jpeg).insert(2, huge).insert(2, length).insert(2, marker);
    EXPECT_THAT(error_of([&] { load(bytes); }), HasSubstr("header of the JPEG image is damaged"));
  }
}

TEST_F(RosMap, SavingKeepsCellsAndFrame) {
  const Map map{
      drawn_grid(picture_, {.resolution = 0.05, .origin = {-1.1, 2e-7, std::numbers::e}})};
  for (const std::string name : {"a.yaml", "b #1: \"é\".png", "c.pgm"}) {
    EXPECT_THAT(save_map_with_warnings(map, folder_ / name), IsEmpty());
    const Map again = load_map((folder_ / name).replace_extension(".yaml"));
    EXPECT_EQ(picture_of(again), picture_of(map));
    EXPECT_EQ(again.grid.frame(), map.grid.frame());
    EXPECT_THAT(again.warnings, IsEmpty());
  }
}

TEST_F(RosMap, GradedCostsSurviveToTheNearestPercent) {
  Map map{Grid(256, 1)};
  for (int cost = 0; cost < 256; ++cost) map.grid.set({cost, 0}, static_cast<CellCost>(cost));
  EXPECT_THAT(save_map_with_warnings(map, folder_ / "a.yaml"), ElementsAre(HasSubstr("rounded")));
  const Map again = load_map(folder_ / "a.yaml");
  for (int cost = 0; cost < 256; ++cost) {
    EXPECT_NEAR(again.grid.at({cost, 0}), cost, cost > 1 && cost < kMaxGraded ? 1 : 0);
  }
  EXPECT_THAT(save_map_with_warnings(again, folder_ / "b.yaml"), IsEmpty());
}

TEST(PngWriter, NoiseThatDoesNotCompressIsKeptExactly) {
  Random random(2);
  std::vector<std::uint8_t> noise(200 * 100);
  for (std::uint8_t& grey : noise) grey = static_cast<std::uint8_t>(random.bits());
  const GreyImage image = decode_image(encode_png({200, 100, noise}), "f");
  EXPECT_TRUE(std::ranges::equal(image.levels, noise));
  EXPECT_THROW(encode_png({200, 101, noise}), Error);
}

}  // namespace
}  // namespace veer::testing
