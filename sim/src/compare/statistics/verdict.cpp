// Measures are taken in order of importance. At each, the best of the rivals that are left puts out
// those that it is shown to beat. A difference in arrivals or collisions that the seeds cannot
// settle ends this with a tie, since no gain in speed would make up for it; only a rival that never
// failed may still go on to win.

#include "compare/statistics/verdict.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compare/statistics/paired_test.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

constexpr double kSignificance = 0.05;
constexpr std::size_t kFewestSeeds = 6;  // With fewer, no split is that unlikely.
constexpr std::size_t kMostNamed = 4;

struct Criterion {
  Measure measure;
  const char* name;
  std::string (*text)(double);
  bool more_is_better = false;
  bool is_vital = false;
  // The least relative difference that counts. The order of runs alone can move a clock that much.
  double margin = 0;
};

std::string percent_text(double share) { return decimal_text(100 * share, 1) + "%"; }
std::string excess_text(double ratio) {
  return (ratio > 1 ? "+" : "") + decimal_text(100 * (ratio - 1), 2) + "%";
}
template <int kPlaces>
std::string rounded_text(double value) {
  return decimal_text(value, kPlaces);
}

constexpr Criterion kArrivals{Measure::kArrival, "arrivals", percent_text, true, true};
constexpr Criterion kPlanningTime{
    Measure::kPlanSeconds, "planning time", duration_text, false, false, 0.1};
constexpr std::array kGridCriteria{
    kArrivals, Criterion{Measure::kCostRatio, "route cost over the optimum", excess_text},
    kPlanningTime};
constexpr std::array kGridAsides{Criterion{Measure::kCost, "travel cost", rounded_text<1>},
                                 Criterion{Measure::kExpansions, "expansions", rounded_text<0>}};
constexpr std::array kRobotCriteria{
    kArrivals, Criterion{Measure::kCollision, "collisions", percent_text, false, true},
    Criterion{Measure::kTime, "travel time", [](double s) { return decimal_text(s, 2) + " s"; }},
    Criterion{Measure::kClearance, "clearance", [](double m) { return decimal_text(m, 3) + " m"; },
              true},
    Criterion{Measure::kPeakJerk, "peak jerk",
              [](double j) { return decimal_text(j, 1) + " m/s³"; }}};
constexpr std::array kRobotAsides{kPlanningTime};

std::string chance_text(double p) { return p < 0.001 ? "p < 0.001" : fmt::format("p = {:.2g}", p); }

// "a", "a and b", "a, b and c"; a long list is cut short.
std::string list_text(std::vector<std::string> items) {
  if (items.size() > kMostNamed + 1) {
    items[kMostNamed] = fmt::format("{} more", items.size() - kMostNamed);
    items.resize(kMostNamed + 1);
  }
  if (items.size() == 1) return items.front();
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

class Contest {
 public:
  Contest(const Manifest& manifest, std::span<const MeasuredRun* const> runs)
      : manifest_(&manifest), runs_(manifest.planners.size()) {
    for (const MeasuredRun* const run : runs) {
      if (manifest.scenarios[run->place.scenario].ignores_planner) continue;
      runs_[run->place.planner].push_back(run);
      if (!run->record->result.driving) continue;
      criteria_ = kRobotCriteria;
      asides_ = kRobotAsides;
    }
    for (std::size_t planner = 0; planner < runs_.size(); ++planner) {
      if (!runs_[planner].empty()) entrants_.push_back(planner);
    }
    if (entrants_.empty() && !runs.empty()) {
      verdict_.headline =
          "Nothing is ranked: groups and ferries have searches of their own, and ignore the "
          "planner.";
    }
  }

  Verdict decide() {
    if (entrants_.empty()) {
      if (verdict_.headline.empty()) verdict_.headline = "There are no runs.";
    } else if (entrants_.size() == 1) {
      verdict_.headline = arrivals_text(entrants_) + ". It has no rival to be ranked against.";
    } else if (mean(best_of(entrants_, kArrivals), kArrivals) == 0) {
      verdict_.headline = "Nothing is ranked: no run reached its goal.";
    } else {
      rank();
    }
    return verdict_;
  }

 private:
  using Rivals = std::vector<std::size_t>;

  void rank() {
    Rivals& left = verdict_.leaders = entrants_;
    put_out_the_wrong(left);
    if (left.empty()) {
      verdict_.headline = "Nothing is ranked: every planner gave wrong answers.";
      return;
    }
    std::string grounds = "right answers";
    for (const Criterion& criterion : criteria_) {
      if (left.size() == 1) break;
      Rivals able = left;
      if (!criterion.is_vital && differ_vitally(left))
        std::erase_if(able,
                      [&](std::size_t rival) { return arrivals_of(rival) < runs_[rival].size(); });
      if (able.empty()) break;
      if (put_out_the_beaten(left, best_of(able, criterion), criterion)) grounds = criterion.name;
    }
    if (left.size() > 1) return call_a_tie(left);
    verdict_.headline =
        fmt::format("{} wins on {}. {}", label(left[0]), grounds, drawbacks_of(left[0]));
  }

  void put_out_the_wrong(Rivals& left) {
    const auto is_wrong = [](const MeasuredRun* run) {
      return run->record->grades.wrong_answers > 0;
    };
    std::erase_if(left, [&](std::size_t planner) {
      if (std::ranges::none_of(runs_[planner], is_wrong)) return false;
      verdict_.details.push_back(label(planner) + " gave wrong answers, and is not ranked.");
      return true;
    });
  }

  bool put_out_the_beaten(Rivals& left, std::size_t best, const Criterion& criterion) {
    std::vector<std::string> beaten;
    std::erase_if(left, [&](std::size_t rival) {
      const std::optional<std::string> proof = evidence(best, rival, criterion);
      if (proof) beaten.push_back(fmt::format("{} ({})", label(rival), *proof));
      return proof.has_value();
    });
    if (beaten.empty()) return false;
    verdict_.details.push_back(
        fmt::format("On {}, {} beats {}.", criterion.name, label(best), list_text(beaten)));
    return true;
  }

  void call_a_tie(const Rivals& left) {
    const std::size_t seeds = pair_up(runs_[left[0]], runs_[left[1]], Measure::kArrival).seeds;
    std::string why = fmt::format("{} show no difference that ranks them",
                                  count_text(static_cast<std::int64_t>(seeds), "seed"));
    if (seeds < kFewestSeeds) {
      why = fmt::format("A paired test needs at least {} seeds, and there {} {}", kFewestSeeds,
                        seeds == 1 ? "is" : "are", seeds);
    } else if (differ_vitally(left)) {
      why = fmt::format("Over {} seeds, chance could explain the difference in {}", seeds,
                        differ_on(left, kArrivals) ? "arrivals" : "collisions");
    }
    verdict_.headline = fmt::format("A tie: {}. {}.", arrivals_text(left), why);
    std::vector<std::string> leads;
    for (const Criterion& criterion : criteria_) {
      Rivals lesser = left;
      if (!criterion.is_vital) put_out_the_beaten(lesser, best_of(left, criterion), criterion);
      if (lesser.size() == 1)
        leads.push_back(fmt::format("{} does better on {}", label(lesser[0]), criterion.name));
    }
    if (!leads.empty()) verdict_.headline += fmt::format(" Beyond that, {}.", list_text(leads));
  }

  [[nodiscard]] std::string drawbacks_of(std::size_t winner) const {
    std::vector<std::string> faults;
    std::vector<std::string> tested;
    if (const std::size_t failed = runs_[winner].size() - arrivals_of(winner); failed > 0)
      faults.push_back(fmt::format("it failed in {} of {} runs", failed, runs_[winner].size()));
    for (const std::span<const Criterion> list : {criteria_, asides_}) {
      for (const Criterion& criterion : list) {
        tested.emplace_back(criterion.name);
        Rivals better = entrants_;
        std::erase_if(better,
                      [&](std::size_t rival) { return !evidence(rival, winner, criterion); });
        if (better.empty()) continue;
        const std::size_t rival = best_of(better, criterion);
        const Pairing pairing = pair_up(runs_[rival], runs_[winner], criterion.measure);
        faults.push_back(fmt::format("{} does better on {} ({} against {})", label(rival),
                                     criterion.name, criterion.text(pairing.first),
                                     criterion.text(pairing.second)));
      }
    }
    if (faults.empty())
      return fmt::format("No rival was shown to do better on {} or {}.",
                         fmt::join(tested.begin(), tested.end() - 1, ", "), tested.back());
    return fmt::format("Its drawback{}: {}.", faults.size() > 1 ? "s" : "",
                       fmt::join(faults, "; "));
  }

  // The figures, if they show that `one` beats `other`.
  [[nodiscard]] std::optional<std::string> evidence(std::size_t one, std::size_t other,
                                                    const Criterion& criterion) const {
    const Pairing pairing = pair_up(runs_[one], runs_[other], criterion.measure);
    const std::size_t won = criterion.more_is_better ? pairing.higher : pairing.lower;
    const std::size_t lost = pairing.higher + pairing.lower - won;
    const double gain = (pairing.first - pairing.second) * (criterion.more_is_better ? 1 : -1);
    const double p = sign_test(won, lost);
    if (won <= lost || p > kSignificance || gain <= criterion.margin * std::abs(pairing.second))
      return std::nullopt;
    return fmt::format("{} against {}; better on {} and worse on {} of {} seeds, {}",
                       criterion.text(pairing.first), criterion.text(pairing.second), won, lost,
                       pairing.seeds, chance_text(p));
  }

  [[nodiscard]] bool differ_on(const Rivals& rivals, const Criterion& criterion) const {
    return std::ranges::any_of(rivals, [&](std::size_t rival) {
      return std::abs(mean(rival, criterion) - mean(rivals[0], criterion)) > 1e-9;
    });
  }
  [[nodiscard]] bool differ_vitally(const Rivals& rivals) const {
    return std::ranges::any_of(criteria_, [&](const Criterion& criterion) {
      return criterion.is_vital && differ_on(rivals, criterion);
    });
  }

  [[nodiscard]] double mean(std::size_t planner, const Criterion& criterion) const {
    return pair_up(runs_[planner], runs_[planner], criterion.measure).first;
  }
  [[nodiscard]] std::size_t best_of(const Rivals& rivals, const Criterion& criterion) const {
    return std::ranges::min(rivals, {}, [&](std::size_t rival) {
      const double value = mean(rival, criterion);
      if (std::isnan(value)) return HUGE_VAL;
      return criterion.more_is_better ? -value : value;
    });
  }

  [[nodiscard]] std::size_t arrivals_of(std::size_t planner) const {
    return std::ranges::count_if(runs_[planner],
                                 [](const MeasuredRun* run) { return run->record->reached(); });
  }
  [[nodiscard]] std::string arrivals_text(const Rivals& rivals) const {
    const bool alike = !differ_on(rivals, kArrivals);
    std::vector<std::string> parts;
    for (const std::size_t rival : rivals) {
      parts.push_back(alike ? label(rival)
                            : fmt::format("{} {}in {}", label(rival),
                                          parts.empty() ? "arrived " : "", arrivals_of(rival)));
    }
    const std::string all = count_text(std::ssize(runs_[rivals[0]]), "run");
    if (!alike) return fmt::format("{}, of {}", list_text(parts), all);
    return fmt::format("{} arrived in {} of {}", list_text(parts), arrivals_of(rivals[0]), all);
  }
  [[nodiscard]] const std::string& label(std::size_t planner) const {
    return manifest_->planners[planner].label;
  }

  const Manifest* manifest_;
  std::vector<std::vector<const MeasuredRun*>> runs_;  // Of each planner.
  Rivals entrants_;
  std::span<const Criterion> criteria_ = kGridCriteria;
  std::span<const Criterion> asides_ = kGridAsides;  // They rank nobody, but may be a drawback.
  Verdict verdict_;
};

}  // namespace

Verdict judge(const Manifest& manifest, std::span<const MeasuredRun* const> runs) {
  return Contest(manifest, runs).decide();
}

}  // namespace veer
