#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "config/io/input.hpp"
#include "config/queries/query_file.hpp"
#include "records/posts.hpp"
#include "records/table.hpp"
#include "tests/support/drawn_grid.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/unit/config/saved_forms.hpp"

namespace veer::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Benchmarks : public ::testing::Test {
 protected:
  void SetUp() override {
    folder_.write("old hall.map", map_);
    folder_.write("doors.patch", patches_);
  }
  std::string map_error(const std::string& from, const std::string& to) {
    return error_of(
        [&] { std::ignore = load_map(folder_.write("m.map", replaced(map_, from, to))); });
  }
  std::string query_error(const std::string& text, const std::string& from, const std::string& to) {
    return error_of([&] { load_queries(folder_.write("q.scen", replaced(text, from, to))); });
  }

  const std::string map_ = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
  const std::string queries_ =
      "version 1.0\n0 maps/old hall.map 4 2 0 0 2 0 2\n1 maps/old hall.map 4 2 0 0 3 1 -1\n";
  const std::string patches_ =
      "type patch\npatches 2\npatch 0\nheight 2\nwidth 1\nmap\n@\n@\n"
      "patch 1\nheight 1\nwidth 1\nmap\n.\n";
  const std::string script_ =
      "version 2\nheight 2\nwidth 3\ncost 2 other octile\npatch doors.patch\ncommands\n"
      "Q 0 0 0 2 0 9 2\nP 1 0 1 0\nQ 1 0 0 2 0 9 -1\nP 2 0 1 0\nP 2 1 1 1\nQ 2 0 0 2 0 9 4\n";
  ScratchFolder folder_;
};

TEST_F(Benchmarks, AMapReadsTheSameHoweverItWasSaved) {
  for (const auto& [name, text] : saved_forms(map_)) {
    const Map map = load_map(folder_.write("m.map", text));
    EXPECT_THAT(picture_of(map), ElementsAre("...@", "@@@.")) << name;
    EXPECT_EQ(map.grid.frame().centre_of({3, 0}), (Point{3, 0}));
    EXPECT_EQ(map.grid.at({3, 0}), kLethal);
  }
}

TEST_F(Benchmarks, FaultsInAMapAreNamedWithTheirLine) {
  EXPECT_THAT(map_error("OTW.", "OTW"),
              HasSubstr("m.map:6: the row has 3 letters, but the map is 4"));
  EXPECT_THAT(map_error("OTW.", "OTé."), HasSubstr(":6: the row has 'é' at x = 2"));
  EXPECT_THAT(map_error("height 2", "height 60000"), HasSubstr("holds 2 of the 60000 rows"));
  EXPECT_THAT(map_error("height 2", "height 1"), HasSubstr(":6: the header promises 1 rows"));
  EXPECT_THAT(map_error("height 2", "height 65536"), HasSubstr(":2: expected the height"));
  EXPECT_THAT(map_error("2\nwidth 4", "40000\nwidth 40000"), HasSubstr("limit of 2^30"));
  EXPECT_THAT(map_error(map_, ""), HasSubstr(":1: the file ends where 'type octile'"));
}

TEST_F(Benchmarks, ConvertingKeepsThePictureAndSaysWhatIsLost) {
  const Map ros{drawn_grid({"@.?", ".5!"}, {.resolution = 0.05}), YAxis::kUp};
  EXPECT_THAT(save_map_with_warnings(ros, folder_ / "m.map"),
              ElementsAre(HasSubstr("1 unknown"), HasSubstr("2 graded"), HasSubstr("resolution")));
  EXPECT_EQ(folder_.read("m.map"), "type octile\nheight 2\nwidth 3\nmap\n..@\n@.@\n");
  save_map(load_map(folder_ / "m.map"), folder_ / "m.yaml");
  EXPECT_THAT(picture_of(load_map(folder_ / "m.yaml")), ElementsAre("..@", "@.@"));
}

TEST_F(Benchmarks, QueriesReadTheSameHoweverTheyWereSaved) {
  for (const auto& [name, text] : saved_forms(queries_)) {
    // The space in the map's name is part of that name.
    const QueryFile read = load_queries(folder_.write("q.scen", replaced(text, "old\t", "old ")));
    ASSERT_EQ(read.queries.size(), 2) << name;
    EXPECT_EQ(read.queries[0].cost, 2) << name;
    EXPECT_EQ(read.queries[1].goal, (Cell{3, 1})) << name;
    EXPECT_EQ(read.queries[1].cost, std::nullopt) << name;
  }
}

TEST_F(Benchmarks, QueriesOnARosMapCountRowsFromTheTop) {
  save_map(load_map(folder_ / "old hall.map"), folder_ / "hall.yaml");
  const QueryFile read = load_queries(folder_.write("q.scen", queries_), folder_ / "hall.yaml");
  EXPECT_EQ(read.queries[1].start, (Cell{0, 1}));
  EXPECT_EQ(read.queries[1].goal, (Cell{3, 0}));
  EXPECT_THAT(read.inputs,
              ElementsAre(folder_ / "q.scen", folder_ / "hall.yaml", folder_ / "hall.pgm"));
}

TEST_F(Benchmarks, FaultsInQueriesAreNamedWithTheirLine) {
  EXPECT_THAT(query_error(queries_, "3 1 -1", "4 1 -1"),
              HasSubstr("q.scen:3: expected the goal's x"));
  EXPECT_THAT(query_error(queries_, "-1", "nan"), HasSubstr(":3: expected the cost, a finite"));
  EXPECT_THAT(query_error(queries_, "4 2", "5 2"),
              HasSubstr(":2: this query is for a map of 5 × 2"));
  EXPECT_THAT(query_error(queries_, "1 maps/old", "1 new"),
              HasSubstr(":3: this query is for 'new"));
  EXPECT_THAT(query_error(queries_, "old", "gone"), HasSubstr("name it with --map"));
  EXPECT_THAT(query_error(queries_, "1.0", "3"), HasSubstr(":1: this is version 3"));
}

TEST_F(Benchmarks, AScriptStampsItsPatchesBeforeEachQuery) {
  for (const auto& [name, text] : saved_forms(script_)) {
    folder_.write("doors.patch", saved_forms(patches_).at(name));
    QueryFile read = load_queries(folder_.write("q.scen", text));
    std::vector<std::string> seen;
    for (const Query& query : read.queries) {
      read.apply_stamps(query, read.map.grid);
      seen.push_back(picture_of(read.map)[0] + "/" + picture_of(read.map)[1]);
    }
    ASSERT_THAT(seen, ElementsAre(".../...", ".@./.@.", ".@./...")) << name;
    EXPECT_EQ(read.queries[1].cost, std::nullopt) << name;
    EXPECT_EQ(read.queries[2].cost, 4) << name;
  }
}

TEST_F(Benchmarks, FaultsInAScriptAreNamedWithTheirLine) {
  EXPECT_THAT(query_error(script_, "P 1 0 1 0", "P 1 2 1 0"), HasSubstr(":8: expected the patch"));
  EXPECT_THAT(query_error(script_, "P 1 0 1 0", "P 1 0 1 1"), HasSubstr(":8: the patch is 1 × 2"));
  EXPECT_THAT(query_error(script_, "octile", "euclid"), HasSubstr(":4: Veer checks the cost"));
  folder_.write("doors.patch", replaced(patches_, "patches 2", "patches 2000000000"));
  EXPECT_THAT(query_error(script_, "Q", "Q"), HasSubstr("doors.patch:13: the file ends"));
}

TEST(CostMatch, AllowsForTwoDecimalsAndNoMore) {
  const Query query{.cost = 100};
  EXPECT_TRUE(cost_matches(100.006, query));
  EXPECT_FALSE(cost_matches(100.0062, query));
  EXPECT_FALSE(cost_matches(std::nullopt, query));
  EXPECT_TRUE(cost_matches(std::nullopt, Query{}));
}

TEST_F(Benchmarks, CostZeroBetweenDifferentCellsMeansNoRoute) {
  const QueryFile file = load_queries(folder_.write(
      "q.scen", "version 1\n0 old hall.map 4 2 0 0 3 1 0\n0 old hall.map 4 2 1 0 1 0 0\n"));
  EXPECT_EQ(file.queries.at(0).cost, std::nullopt);
  EXPECT_EQ(file.queries.at(1).cost, 0);
}

TEST_F(Benchmarks, TheEndpointsOfWarehouseMapsAreFree) {
  EXPECT_THAT(picture_of(load_map(folder_.write("m.map", replaced(map_, "GS", "Ee")))),
              ElementsAre("...@", "@@@."));
}

TEST(Posts, ReadTheSameAsPeopleAndSpreadsheetsSaveThem) {
  std::map<std::string, std::string> forms = saved_forms("x,y\n-1.5,2\n0.25,3\n");
  forms["semicolons"] = "x;y\n-1,5;2\n0,25;3\n";
  forms["title"] = "Posts by x and y\n,\nx,y,\n-1.5,2,\n,,\n0.25,3,\n";
  forms["quotes"] = "\"x\",\"y\"\n\"-1,5\",\"2\"\n\"0,25\",\"3\"\n";
  forms["other columns"] = "\tY (m)\tnote\tX (m)\n\t2\t\t-1.5\n\t3\ta, b\t0.25\n";
  forms["spaces"] = "# x y\n  -1.5   2\n 0.25 3\n";
  forms["line break"] =
      "x,y,\"a\nnote\"\n-1.5,2,\"moved from\n2.25,0.9, in \"\"May\"\"\"\n0.25,3,ok\n";
  forms["stray quotes"] = "\"Hall A\" posts\nx,y,note\n-1.5,2,\"big\" one\n0.25,3,5\" pipe\n";
  forms["open quote"] = "x,y,note\n-1.5,2,\"big\n0.25,3,\n";
  forms["no header"] = "-1,5;2\n0,25;3\n";
  for (const auto& [name, text] : forms) {
    EXPECT_THAT(parse_posts(decode_text(text, "p"), "p"),
                ElementsAre(Point{-1.5, 2}, Point{0.25, 3}))
        << name;
  }
}

TEST(Posts, WhatIsAmbiguousIsRefusedWithItsCause) {
  const auto error_for = [](const char* text) { return error_of([&] { parse_posts(text, "p"); }); };
  EXPECT_THAT(error_for("x,y\n1,5,2,5\n"), HasSubstr("p:2: this row has 4 fields"));
  EXPECT_THAT(error_for("x;y\n1.234,5;2\n"), HasSubstr("p:2: x is '1.234,5'"));
  EXPECT_THAT(error_for("x,y\n1,2\n3\n"), HasSubstr("p:3: y is missing"));
  EXPECT_THAT(error_for("x,y\nnan,2\n"), HasSubstr("p:2: x is 'nan'"));
  EXPECT_THAT(error_for("x,y,x\n1,2,3\n"), HasSubstr("two columns are called 'x'"));
  EXPECT_THAT(error_for("east,north\n1,2\n"), HasSubstr("no header with the columns x and y"));
}

TEST(Table, GivesTheColumnsAskedForAndTheLineOfEachRow) {
  const NumberTable table =
      parse_table("id;note;T (s)\n7;\"a\nb\";1700000000,5\n8;;2\n", "f", {{"t", "s"}, {"id"}});
  ASSERT_EQ(table.rows(), 2);
  EXPECT_EQ(table.at(0, 0), 1700000000.5);
  EXPECT_EQ(table.at(1, 1), 8);
  EXPECT_EQ(error_of([&] { table.fail(1, "too early"); }), "f:4: too early");
}

}  // namespace
}  // namespace veer::testing
