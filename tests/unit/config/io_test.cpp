#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "config/io/input.hpp"
#include "config/io/output.hpp"
#include "config/io/words.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST(Text, AccentsReadTheSameInEveryEncoding) {
  EXPECT_EQ(decode_text("d\xE9p\xF4t", "f"), "dépôt");
  EXPECT_EQ(decode_text("dépôt", "f"), "dépôt");
  EXPECT_EQ(decode_text({"\xFF\xFE\xE9\0\xAC\x20\x3E\xD8\x16\xDD", 10}, "f"), "é€🤖");
}

TEST(Text, ShortFilesOpenInEveryEncoding) {
  EXPECT_EQ(decode_text("", "f"), "");
  EXPECT_EQ(decode_text("\xFF\xFE", "f"), "");
  EXPECT_EQ(decode_text("é", "f"), "é");
  EXPECT_EQ(decode_text("\xE9", "f"), "é");
  EXPECT_EQ(decode_text("5 \x80", "f"), "5 €");
  EXPECT_EQ(decode_text({"\xFE\xFF\0x", 4}, "f"), "x");
  EXPECT_EQ(decode_text({"x\0\n\0", 4}, "f"), "x\n");
  EXPECT_EQ(decode_text({"\0x\0\n", 4}, "f"), "x\n");
}

TEST(Text, OneAccentAfterMuchPlainTextDecidesTheEncoding) {
  std::string prose;
  for (int i = 0; i < 2000; ++i) prose += "the map of the hall and the doors\n";
  EXPECT_EQ(decode_text(prose + "é", "f"), prose + "é");
  EXPECT_EQ(decode_text(prose + "\xE9", "f"), prose + "é");
}

TEST(Text, BinaryDataAndBrokenUtf16AreNamed) {
  EXPECT_THAT(error_of([] { decode_text({"abc\0d", 5}, "f"); }), HasSubstr("f: it holds binary"));
  EXPECT_THAT(error_of([] { decode_text("\xFF\xFEx", "f"); }), HasSubstr("UTF-16 text is cut"));
}

TEST(Text, NumbersAreReadWholeOrNotAtAll) {
  EXPECT_EQ(parse_number("+1.5e1"), 15);
  EXPECT_EQ(parse_number("−.5"), -0.5);
  EXPECT_EQ(parse_integer("3.0"), 3);
  for (const char* const text : {"", "1 2", "1m", "+-1", "0x10", "1e999"}) {
    EXPECT_FALSE(parse_number(text)) << text;
  }
  for (const char* const text : {"3.5", "nan", "1e30"}) EXPECT_FALSE(parse_integer(text)) << text;
}

TEST(Input, SizeIsCheckedBeforeReading) {
  ScratchFolder folder;
  const auto file = folder.write("sparse", "");
  std::filesystem::resize_file(file, 4000 * kMegabyte);
  EXPECT_THAT(error_of([&] { read_bytes(file, kMaxBulkBytes); }), HasSubstr("limit of 1100 MB"));
}

TEST(Input, AMissingFileAndAFolderAreNamed) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of([&] { read_bytes(folder / "x", 9); }), HasSubstr("x: cannot read it: No"));
  EXPECT_THAT(error_of([&] { read_bytes(folder.path(), 9); }), HasSubstr("Is a directory"));
}

TEST(Input, NamesFromWindowsAndOtherMachinesAreFound) {
  ScratchFolder folder;
  const auto file = folder.write("maps/étage 2.pgm", "");
  EXPECT_EQ(find_file(folder.path(), "Maps\\étage 2.PGM"), file);
  EXPECT_EQ(find_moved_file(folder / "maps", "C:\\robot\\étage 2.pgm"), file);
  EXPECT_FALSE(find_file(folder / "maps", "elsewhere/étage 2.pgm"));
}

TEST(Output, AnEarlierFileStaysUntilTheCommit) {
  ScratchFolder folder;
  const auto file = folder.write("out", "old");
  OutputFile(file).write("dropped");
  EXPECT_EQ(files_in(folder), 1);
  OutputFile output(file);
  output.write("new");
  output.finish();
  EXPECT_EQ(folder.read("out"), "old");
  output.commit();
  EXPECT_EQ(folder.read("out"), "new");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(Output, MakesFoldersAndWritesThroughLinks) {
  const ScratchFolder folder;
  write_file(folder / "a/b", "1");
  std::filesystem::create_symlink("a/b", folder / "link");
  write_file(folder / "link", "2");
  EXPECT_EQ(folder.read("a/b"), "2");
}

TEST(Output, AWriteThatFailsHalfWayLeavesTheEarlierFileWhole) {
  ScratchFolder folder;
  const auto file = folder.write("out", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string error = error_of([&] { write_file(file, std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(error, HasSubstr("out: cannot write it"));
  EXPECT_EQ(folder.read("out"), "old");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(Output, AFullDiskIsNamed) {
  if (!std::filesystem::is_character_file("/dev/full")) GTEST_SKIP() << "there is no /dev/full";
  EXPECT_THAT(error_of([] { write_file("/dev/full", "x"); }), HasSubstr("the disk is full"));
}

}  // namespace
}  // namespace veer::testing
