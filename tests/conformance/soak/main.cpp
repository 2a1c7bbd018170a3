// The conformance suite's trials, for as long as asked, on all exact planners at once. They share
// each trial's grid and right answers, which is what makes a hundred million answers affordable.

#include <algorithm>
#include <atomic>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <mutex>
#include <thread>

#include "round.hpp"
#include "scenario_text.hpp"
#include "shrink.hpp"
#include "tests/conformance/variants.hpp"

namespace veer::conformance {
namespace {

class Soak {
 public:
  Soak(std::int64_t answers, std::int64_t on_large_maps, std::uint64_t seed)
      : wanted_(answers), wanted_large_(on_large_maps), seed_(seed) {
    for (const Registry::Entry& entry : registry_.entries()) enlist(entry.name, entry, {});
    defaults_ = blank_.size();
    for (const testing::Variant& variant : testing::variants()) {
      enlist(variant.name, registry_.find(variant.planner), variant.options);
    }
  }

  // Any number of threads may share the work.
  void work() {
    std::vector<Candidate> own = blank_;
    while ((answers_ < wanted_ || large_answers_ < wanted_large_) && !failed_) {
      const MapSize size = large_maps_lag() ? MapSize::kLarge : MapSize::kSmall;
      const std::uint64_t round = next_round_++;
      // One trial in ten goes to the planners with other options than their defaults.
      const bool variants = round % 10 == 9 && size == MapSize::kSmall;
      const std::span<Candidate> group =
          variants ? std::span(own).subspan(defaults_) : std::span(own).first(defaults_);
      record(own, play_round(group, seed_, round, size), round, size);
    }
  }

  [[nodiscard]] bool failed() const { return failed_; }

  void print_counts() const {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      std::cout << std::left << std::setw(24) << names_[i] << std::right << std::setw(12)
                << counts_[i] << '\n';
    }
    std::cout << answers_ << " answers checked, " << large_answers_
              << " of them on maps over 256 cells a side, after " << edits_ << " edits in "
              << next_round_ << " trials of seed " << seed_ << ": " << (failed_ ? "a" : "no")
              << " mismatch\n";
  }

  void save_fault(const std::filesystem::path& file) const {
    const std::string text = scenario_text(shrink(fault_));
    std::cout << "Trial " << failed_round_ << " failed. Shrunk, it is:\n" << text;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream out(file);
    out << text << std::flush;
    std::cout << (out ? "Written to " : "It could not be written to ") << file.string() << '\n';
  }

 private:
  [[nodiscard]] bool large_maps_lag() const {
    return static_cast<double>(large_answers_) * static_cast<double>(wanted_) <
           static_cast<double>(answers_) * static_cast<double>(wanted_large_);
  }

  void enlist(const std::string& name, const Registry::Entry& entry, PlannerOptions options) {
    if (!entry.traits.complete) options.give_up_after = testing::kPatienceOnSmallMaps;
    Candidate candidate = candidate_for(entry, options);
    if (!candidate.traits.exact) return;
    blank_.push_back(std::move(candidate));
    names_.push_back(name);
    counts_.push_back(0);
  }

  void record(std::vector<Candidate>& candidates, RoundResult result, std::uint64_t round,
              MapSize size) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const Tally tally = std::exchange(candidates[i].tally, {});
      // Giving up is checked too, but only a definite answer counts towards the total.
      counts_[i] += tally.answers - tally.gave_up;
      answers_ += tally.answers - tally.gave_up;
      if (size == MapSize::kLarge) large_answers_ += tally.answers - tally.gave_up;
    }
    edits_ += result.edits;
    if (!result.fault || failed_) return;
    fault_ = std::move(*result.fault);
    failed_round_ = round;
    failed_ = true;
  }

  const Registry registry_ = Registry::built_in();
  std::int64_t wanted_;
  std::int64_t wanted_large_;
  std::uint64_t seed_;
  std::vector<Candidate> blank_;
  std::vector<std::string> names_;
  std::size_t defaults_ = 0;  // How many of the candidates have default options. They come first.

  std::atomic<std::uint64_t> next_round_ = 0;
  std::atomic<std::int64_t> answers_ = 0;
  std::atomic<std::int64_t> large_answers_ = 0;
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;  // Guards the rest.
  std::vector<std::int64_t> counts_;
  std::int64_t edits_ = 0;
  Fault fault_;
  std::uint64_t failed_round_ = 0;
};

bool read_count(std::string_view text, std::int64_t& count, std::int64_t least = 1) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  return error == std::errc() && end == text.end() && count >= least;
}

int run_soak(std::span<char*> arguments) {
  std::int64_t answers = 100'000'000;
  std::int64_t seed = 1000;  // Not one that the conformance tests play.
  std::int64_t large = -1;
  if (arguments.size() > 3 || (!arguments.empty() && !read_count(arguments[0], answers)) ||
      (arguments.size() > 1 && !read_count(arguments[1], seed)) ||
      (arguments.size() > 2 && !read_count(arguments[2], large, 0))) {
    std::cerr << "usage: veer_soak [ANSWERS [SEED [ANSWERS_ON_LARGE_MAPS]]], all whole numbers and "
                 "the first two positive\n";
    return 2;
  }
  Soak soak(answers, large >= 0 ? large : answers / 500, seed);
  std::vector<std::jthread> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::jthread& worker : workers) worker = std::jthread([&] { soak.work(); });
  for (std::jthread& worker : workers) worker.join();
  soak.print_counts();
  if (soak.failed()) soak.save_fault("out/soak-failure.yaml");
  return soak.failed() ? 1 : 0;
}

}  // namespace
}  // namespace veer::conformance

int main(int argc, char** argv) try {
  return veer::conformance::run_soak(std::span(argv, argc).subspan(1));
} catch (const std::exception& error) {
  std::cerr << "veer_soak: " << error.what() << '\n';
  return 2;
}
