#include <csignal>
#include <ctime>
#include <thread>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <veer/core/version.hpp>
#include <veer/sim/interrupted.hpp>

#include "cli/command.hpp"
#include "cli/invocation.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/run_veer.hpp"
#include "tests/support/scratch_folder.hpp"

namespace veer::testing {
namespace {

constexpr const char* kYardMap = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n";

// Acts as if Ctrl-C came in the middle of its search.
class Interrupter : public Planner {
 public:
  Interrupter(const Grid& grid, const PlannerOptions& options) : Planner(grid, options, {}) {}

 private:
  Outcome answer(Search& search) override {
    std::raise(SIGINT);
    while (!search.request().stop.stop_requested()) std::this_thread::yield();
    return Outcome::paused();
  }
};

// Draws one straight line, and so suits only empty maps.
class Crow : public Planner {
 public:
  Crow(const Grid& grid, const PlannerOptions& options) : Planner(grid, options, {}) {}

 private:
  Outcome answer(Search& search) override {
    search.waypoints() = {search.request().start, search.request().goal};
    for (const Cell cell : search.waypoints()) search.path().extend_to(cell);
    return Outcome::found(steps().along(search.path()));
  }
};

class Cli : public ::testing::Test {
 protected:
  static CliResult cli(const std::vector<std::string>& words) {
    Registry registry = Registry::built_in();
    registry.add<Interrupter>("interrupter", "");
    registry.add<Crow>("crow", "");
    registry.add("glutton", "", [](const Grid& grid, const PlannerOptions& options) {
      if (grid.width() > 2) throw std::bad_alloc();
      return std::make_unique<Crow>(grid, options);
    });
    return run_veer(words, registry);
  }

  static void expect_refusal(const std::vector<std::string>& words, const std::string& cause) {
    const CliResult result = cli(words);
    EXPECT_EQ(result.code, 2) << cause;
    EXPECT_EQ(result.out, "");
    EXPECT_NE(result.err.find(cause), std::string::npos) << result.err;
  }

  // Each file of the output folder, by its name.
  [[nodiscard]] std::map<std::string, std::string> output() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(out)) {
      files[entry.path().filename()] = folder.read(entry.path());
    }
    return files;
  }

  ScratchFolder folder;
  const std::string map = folder.write("the yard.map", kYardMap);
  const std::string scenario = folder.write(
      "yard.yaml", "world: {map: the yard.map}\nagent: {start: [0, 0], goal: [2, 2]}\n");
  const std::string out = folder / "out";
};

TEST_F(Cli, RunPrintsItsKeysAndWritesItsFiles) {
  const CliResult result = cli({"run", scenario, "--json", "--out", out});
  ASSERT_EQ(result.code, 0) << result.err;
  const Json json = result.json();
  EXPECT_EQ(json.at("outcome").get<std::string>(), "reached");
  for (const char* key : {"steps", "time", "distance", "cost"})
    EXPECT_EQ(json.at(key).get<double>(), 4);
  EXPECT_EQ(json.at("replans").get<int>(), 0);
  EXPECT_GT(json.at("expansions").get<int>(), 0);
  EXPECT_GT(json.at("plan_seconds_max").get<double>(), 0);
  EXPECT_GE(json.at("plan_seconds").get<double>(), json.at("plan_seconds_max").get<double>());
  EXPECT_EQ(std::ranges::count(output().at("trace.jsonl"), '\n'), 5);
  EXPECT_TRUE(output().at("run.png").starts_with("\x89PNG"));
}

TEST_F(Cli, RunExitsOneAndStillPrintsJsonWhenItDoesNotArrive) {
  const CliResult result = cli({"run", scenario, "--set", "agent.goal=[4, 0]", "--json"});
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.json().at("outcome").get<std::string>(), "unreachable");
}

TEST_F(Cli, TheSameSeedGivesTheSameTraceAndAnotherDoesNot) {
  const auto trace = [&](const std::string& seed) {
    cli({"run", "examples/warehouse.yaml", "--seed", seed, "--out", out});
    return output().at("trace.jsonl");
  };
  const std::string first = trace("3");
  EXPECT_TRUE(trace("3") == first);
  EXPECT_FALSE(trace("4") == first);
}

TEST_F(Cli, BadInputAnInterruptOrAFailedWriteLeavesEarlierOutputWhole) {
  ASSERT_EQ(cli({"run", scenario, "--out", out}).code, 0);
  const auto before = output();

  expect_refusal({"run", scenario, "--out", out, "--set", "agent.goal=[9, 9]"}, "outside");
  expect_refusal({"run", scenario, "--out", out, "--planner", "glutton"}, "out of memory");
  EXPECT_EQ(cli({"run", scenario, "--out", out, "--planner", "interrupter"}).code, 130);

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{1000, usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  const CliResult full = cli({"run", scenario, "--out", out, "--set", "agent.goal=[2, 0]"});
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(full.code, 2);
  EXPECT_NE(full.err.find(out), std::string::npos) << full.err;

  EXPECT_TRUE(output() == before);
}

TEST_F(Cli, AnInterruptEndsAStepThatIgnoresItAndLeavesNoUnfinishedFile) {
  ASSERT_EQ(cli({"run", scenario, "--out", out}).code, 0);
  const auto before = output();
  Registry registry;
  registry.add("deaf", "", [](const Grid& grid, const PlannerOptions& options) {
    if (grid.width() > 2) {
      std::raise(SIGINT);
      while (std::clock() < 20 * CLOCKS_PER_SEC) std::this_thread::yield();
      std::abort();
    }
    return std::make_unique<Crow>(grid, options);
  });
  std::vector<std::string> words{"veer", "run", scenario, "--out", out, "--planner", "deaf"};
  std::vector<char*> argv(words.size());
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  EXPECT_EXIT(static_cast<void>(run_cli(static_cast<int>(argv.size()), argv.data(), registry)),
              ::testing::ExitedWithCode(130), "interrupted");
  EXPECT_TRUE(output() == before);
}

TEST_F(Cli, AnInterruptedMapCommandReplacesNothing) {
  const std::string saved = out + "/floor.yaml";
  const std::string trip = out + "/trip.yaml";
  ASSERT_EQ(cli({"map", "generate", "--out", saved, "--scenario", trip}).code, 0);
  const auto before = output();
  std::stop_source source;
  source.request_stop();
  const Registry registry;
  const std::vector<Command> commands = all_commands();
  const auto perform = [&](const std::string& name, const FlagValues& values) {
    std::ranges::find(commands, name, &Command::name)
        ->perform(Invocation("veer", values, registry, source.get_token()));
  };
  EXPECT_THROW(
      perform("map generate", {{"--out", {saved}}, {"--scenario", {trip}}, {"--width", {"20"}}}),
      Interrupted);
  EXPECT_THROW(perform("map convert", {{"IN", {map}}, {"OUT", {saved}}}), Interrupted);
  expect_refusal({"map", "generate", "--out", saved, "--width", "20", "--scenario", map + "/x"},
                 "cannot write it");
  EXPECT_TRUE(output() == before);
}

TEST_F(Cli, ACapacityTooLargeForMemoryIsNamed) {
  const std::string setting = "planner.capacity=123456";
  const std::string cause = "planner.capacity of 123456";
  expect_refusal({"run", scenario, "--planner", "glutton", "--set", setting}, cause);
  expect_refusal(
      {"plan", map, "--from", "0,0", "--to", "2,2", "--planner", "glutton", "--set", setting},
      cause);
  const Grid grid(4, 4);
  const std::string error = error_of(
      [&] { static_cast<void>(make_planner("astar", grid, {.capacity = std::size_t{1} << 62})); });
  EXPECT_NE(error.find("planner.capacity of 4611686018427387904"), std::string::npos) << error;
}

TEST_F(Cli, PlanListsEveryCellOfTheRoute) {
  const std::string image = folder / "route.png";
  const CliResult result =
      cli({"plan", map, "--from", "0,0", "--to", "2,1", "--json", "--image", image});
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_EQ(result.json().at("path").dump(), "[[0,0],[1,0],[2,0],[2,1]]");
  EXPECT_EQ(result.json().at("cost").get<double>(), 3);
  EXPECT_EQ(result.json().at("length").get<double>(), 3);
  EXPECT_TRUE(folder.read("route.png").starts_with("\x89PNG"));
}

TEST_F(Cli, PlanSaysWhyThereIsNoRoute) {
  const CliResult result = cli({"plan", map, "--from", "0,0", "--to", "4,0", "--json"});
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.json().at("status").get<std::string>(), "no_path");
  EXPECT_EQ(result.json().at("reason").get<std::string>(), "walled_off");
  EXPECT_TRUE(result.json().at("cost").is_null());
  EXPECT_TRUE(result.json().at("path").empty());
}

TEST_F(Cli, PlanTakesNegativeMetresAndListsOnlyTheCornersOfAnAnyAngleRoute) {
  folder.write("floor.pgm", "P5 5 4 255\n" + std::string(20, '\xfe'));
  const std::string floor = folder.write("floor.yaml",
                                         "image: floor.pgm\nresolution: 0.5\norigin: [-2, -3, 0]\n"
                                         "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  const CliResult result =
      cli({"plan", floor, "--from", "-1.8,-2.8", "--to=.3,-1.2", "--planner", "crow", "--json"});
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_EQ(result.json().at("path").dump(), "[[-1.75,-2.75],[0.25,-1.25]]");
  EXPECT_DOUBLE_EQ(result.json().at("length").get<double>(), 2.5);
  EXPECT_DOUBLE_EQ(result.json().at("cost").get<double>(), 2.5);
  EXPECT_EQ(cli({"plan", floor, "--from=-1.8,-2.8", "--to", "-.3,-2"}).code, 0);
  expect_refusal({"plan", floor, "--from=-1,-2", "--to=-1,-2", "--image", folder / "floor.pgm"},
                 "is part of the map");
}

TEST_F(Cli, PlanWithHeadingsListsPosesForTheBodyThatIsDescribed) {
  folder.write("floor.pgm", "P5 60 40 255\n" + std::string(2400, '\xfe'));
  const std::string floor = folder.write("floor.yaml",
                                         "image: floor.pgm\nresolution: 0.1\norigin: [-2, -3, 0]\n"
                                         "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  const auto answer_for = [&](const std::string& model) {
    return cli({"plan", floor, "--from", "-1,-1,0", "--to=-1,-0.5,0", "--set",
                "agent.model=" + model, "--bound", "1.5", "--json", "--image",
                folder / "route.png"})
        .json();
  };
  const Json omni = answer_for("omni");
  EXPECT_EQ(omni.at("poses").front().dump(), "[-1.0,-1.0,0.0]");
  EXPECT_NEAR(omni.at("poses").back().at(1).get<double>(), -0.5, 1e-9);
  EXPECT_EQ(omni.at("gears").back().get<std::string>(), "sideways");
  const Json car = answer_for("car");
  EXPECT_GT(car.at("length").get<double>(), 2 * omni.at("length").get<double>());
  EXPECT_LE(car.at("bound").get<double>(), 1.5);
  EXPECT_TRUE(folder.read("route.png").starts_with("\x89PNG"));
  expect_refusal({"plan", floor, "--from=-1,-1", "--to=1,0,0"}, "--from needs one too");
  expect_refusal({"plan", floor, "--from=-1,-1,0,1", "--to=1,0"}, "X,Y,YAW");
}

TEST_F(Cli, CheckCountsAndNamesMismatches) {
  const std::string queries = folder.write("yard.scen",
                                           "version 1\n"
                                           "0 yard.map 5 3 0 0 2 2 4\n"
                                           "0 yard.map 5 3 0 0 2 0 2.01\n");
  const CliResult result = cli({"check", queries, "--map", map, "--json"});
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.json().at("queries").get<int>(), 2);
  EXPECT_EQ(result.json().at("mismatches").get<int>(), 1);
  EXPECT_NE(result.err.find("yard.scen:3: expected 2.01, but got 2"), std::string::npos);
}

TEST_F(Cli, CheckFollowsPatches) {
  folder.write("door.patch", "type patch\npatches 1\npatch 0\nheight 1\nwidth 1\nmap\n@\n");
  const std::string script = folder.write("door.scen",
                                          "version 2\nheight 2\nwidth 3\ncost 1 octile\n"
                                          "patch door.patch\ncommands\n"
                                          "Q 0 0 0 2 0 2\nP 0 0 1 0\n"
                                          "Q 0 0 0 2 0 4\nP 0 0 1 1\n"
                                          "Q 0 0 0 2 0 -1\n");
  const CliResult result = cli({"check", script, "--json"});
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_EQ(result.json().at("queries").get<int>(), 3);
}

TEST_F(Cli, PlannersListsTheCallersOwnToo) {
  const Json list = cli({"planners", "--json"}).json();
  const auto entry = [&](const std::string& name) {
    const auto named = [&](const Json& item) { return item.at("name").get<std::string>() == name; };
    const auto found = std::find_if(list.begin(), list.end(), named);
    return found == list.end() ? Json() : *found;
  };
  EXPECT_TRUE(entry("astar").at("exact").get<bool>());
  EXPECT_FALSE(entry("astar").at("incremental").get<bool>());
  EXPECT_FALSE(entry("crow").at("complete").get<bool>());
}

TEST_F(Cli, MistakesOnTheCommandLineNameTheWayOut) {
  expect_refusal({}, "needs a command");
  expect_refusal({"chek", scenario}, "did you mean 'check'");
  expect_refusal({"run"}, "SCENARIO is required");
  expect_refusal({"run", scenario, scenario}, "one argument too many");
  expect_refusal({"run", scenario, "--planer", "astar"}, "did you mean '--planner'");
  expect_refusal({"run", scenario, "--seed", "x"}, "seed");
  expect_refusal({"run", scenario, "--out", out, "--out", out}, "more than once");
  expect_refusal({"run", scenario, "--planner", "astra"}, "did you mean 'astar'");
  expect_refusal({"run", scenario, "--set", "seed"}, "KEY=VALUE");
  expect_refusal({"run", folder / "absent.yaml"}, "absent.yaml");
  expect_refusal({"plan", map, "--from", "0", "--to", "1,0"}, "--from must be X,Y");
  expect_refusal({"plan", map, "--from", "0,0", "--to", "nan,0"}, "--to must be X,Y");
  expect_refusal({"plan", map, "--from", "0,0", "--to", "5,0"}, "outside the 5 × 3 map");
  expect_refusal({"plan", map, "--from=0,0", "--to=1,0", "--image", folder / "a.svg"}, ".png");
  expect_refusal({"completion", "bsh"}, "did you mean 'bash'");
}

TEST_F(Cli, EveryCommandsHelpShowsItsFlagsAndAnExample) {
  EXPECT_EQ(cli({"--version"}).out, "veer " + std::string(version()) + "\n");
  for (const Command& command : all_commands()) {
    std::vector<std::string> words{command.group(), command.word(), "--help"};
    std::erase(words, "");
    const CliResult help = cli(words);
    EXPECT_EQ(help.code, 0);
    EXPECT_NE(help.out.find("Examples:\n  veer " + command.name), std::string::npos) << help.out;
    for (const Flag& flag : command.flags) EXPECT_NE(help.out.find(flag.name), std::string::npos);
  }
}

TEST_F(Cli, TheExamplesArrive) {
  for (const std::string name : {"doors", "u_trap", "warehouse"}) {
    const CliResult result = cli({"run", "examples/" + name + ".yaml"});
    EXPECT_EQ(result.code, 0) << name << '\n' << result.out << result.err;
    EXPECT_EQ(result.err, "");
  }
}

}  // namespace
}  // namespace veer::testing
