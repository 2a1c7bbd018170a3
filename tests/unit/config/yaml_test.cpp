#include "yaml/yaml.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

using ::testing::HasSubstr;

std::string reread(const std::string& text, const std::vector<Override>& overrides = {}) {
  return parse_yaml(text, "f.yaml", overrides).to_yaml();
}

std::string yaml_error(const std::string& text, const std::vector<Override>& overrides = {}) {
  return error_of([&] {
    const Section section(parse_yaml(text, "f.yaml", overrides), {"range", "type"});
    double range = 0;
    section.read("range", range, kPositive);
  });
}

TEST(Yaml, AnUnknownKeySuggestsTheNearest) {
  EXPECT_EQ(yaml_error("type: a\nrnage:\n  - 1\n"),
            "f.yaml:2: rnage is not a known key; did you mean 'range'?");
  EXPECT_THAT(yaml_error("{range:1}"), HasSubstr("put a space after the colon"));
}

TEST(Yaml, ARepeatedKeyIsAnErrorInAnyCase) {
  EXPECT_EQ(yaml_error("range: 1\ntype: a\nrange: 2"),
            "f.yaml:3: the key 'range' is repeated from line 1; keep one");
  EXPECT_THAT(yaml_error("range: 1\nRange: 2"), HasSubstr("f.yaml:2: Range is repeated"));
}

TEST(Yaml, ABadValueIsNamedWhereItWasWritten) {
  EXPECT_EQ(yaml_error("\nrange: 0"), "f.yaml:2: range is '0', but must be a number above 0");
  EXPECT_EQ(yaml_error("range: 1", {{"range", "inf"}}),
            "--set range is 'inf', but must be a number above 0");
  EXPECT_THAT(yaml_error("", {{"range", "[1"}}), HasSubstr("--set range: this is not valid YAML"));
  EXPECT_THAT(yaml_error("type: a\nrange: [1}"), HasSubstr("f.yaml:2: this is not valid YAML"));
}

TEST(Yaml, ATabOrANoBreakSpaceAmongSpacesKeepsItsMeaning) {
  EXPECT_EQ(reread("a:\n  b: 1\n\tc:\n    d:\u00A02\n"), "{a: {b: 1, c: {d: 2}}}");
  EXPECT_THAT(yaml_error("```yaml\nrange: 1\n"), HasSubstr("at '```yaml'"));
}

TEST(Yaml, OneFileHoldsOneDocument) {
  EXPECT_EQ(reread("---\na: 1\n---\n"), "{a: 1}");
  EXPECT_THAT(yaml_error("range: 1\n---\nrange: 2"), HasSubstr(":3: a second document"));
  EXPECT_THAT(yaml_error(","), HasSubstr("stray comma"));
}

TEST(Yaml, AliasesAndMergesAreWrittenOut) {
  EXPECT_EQ(reread("a: &s {x: 1, y: 2}\nb: {<<: *s, y: 3}\nc: *s", {{"c.x", "5"}}),
            "{a: {x: 1, y: 2}, b: {y: 3, x: 1}, c: {x: 5, y: 2}}");
}

TEST(Yaml, NestingAndAliasesAreLimited) {
  EXPECT_THAT(yaml_error(std::string(5000, '[')), HasSubstr("nests more than 32 deep"));
  EXPECT_THAT(yaml_error(std::string(1'000'000, '[')), HasSubstr("too long for YAML"));
  EXPECT_THAT(yaml_error("&a [*a]"), HasSubstr("inside its own anchor"));
  std::string doubling = "- &n0 [x]\n";
  std::string deepening = doubling;
  for (int i = 1; i < 60; ++i) {
    const std::string start = "- &n" + std::to_string(i) + " [*n" + std::to_string(i - 1);
    doubling += start + ", *n" + std::to_string(i - 1) + "]\n";
    deepening += start + "]\n";
  }
  EXPECT_THAT(yaml_error(doubling), HasSubstr("passes the limit of 200000 values"));
  EXPECT_THAT(yaml_error(deepening), HasSubstr("nests more than 32 deep"));
}

TEST(Yaml, OverridesReachIntoMappingsAndLists) {
  EXPECT_EQ(reread("Up: [{b: 1}, {b: 2}]", {{"up.1.b", "[3, 4]"}, {"c.R", "x"}, {"c.r", "y"}}),
            "{Up: [{b: 1}, {b: [3, 4]}], c: {R: x, r: y}}");
  EXPECT_THAT(yaml_error("a: [1]", {{"a.1", "2"}}), HasSubstr("not an index in a list of 1"));
  EXPECT_THAT(yaml_error("", {{"a..b", "2"}}), HasSubstr("has an empty key"));
  EXPECT_EQ(parse_override("a.b=c=d").value, "c=d");
  EXPECT_THROW(parse_override("a.b"), Error);
}

TEST(Yaml, AnyTextSurvivesBeingWrittenAndRead) {
  for (const std::string text : {"", "null", "-", "a: b", "#", "\"\\", "1\n2\t", "é", "*a", "~"}) {
    EXPECT_EQ(parse_yaml(yaml_scalar(text), "f").text(), text);
  }
}

TEST(Yaml, AFileInAnOverrideIsSoughtInItsOwnFolderFirst) {
  ScratchFolder folder;
  const auto document = folder.write("in/f.yaml", "map: m");
  const auto beside = folder.write("in/m", "");
  const auto file_with = [&](const std::vector<Override>& overrides) {
    return Section(load_yaml(document, overrides), {"map"}).require("map").file();
  };
  EXPECT_EQ(file_with({{"map", "m", folder.path()}}), beside);
  const auto own = folder.write("m", "");
  EXPECT_EQ(file_with({{"map", "m", folder.path()}}), own);
  EXPECT_EQ(file_with({}), beside);
}

}  // namespace
}  // namespace veer::testing
