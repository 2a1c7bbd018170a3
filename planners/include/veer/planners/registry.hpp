#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <veer/planners/planner.hpp>

namespace veer {

/// Planners by name. A plain value: add your own to a copy, and hand that to the command line or
/// the conformance suite. Any number of threads may use one while none adds to it.
class Registry {
 public:
  /// Makes a planner for a grid, or throws Error if it refuses the options.
  using Factory = std::function<std::unique_ptr<Planner>(const Grid&, const PlannerOptions&)>;

  /// One planner that can be made by name.
  struct Entry {
    std::string name;
    std::string summary;  ///< One line for `veer planners`.
    Factory factory;
    Traits traits;  ///< With default options.
  };

  /// Every planner of veer::planners.
  [[nodiscard]] static Registry built_in();

  /// Makes one planner on a tiny grid to learn its traits. Throws Error if the name is taken.
  void add(std::string name, std::string summary, Factory factory);
  /// Adds a class whose constructor takes a grid and options.
  template <class PlannerType>
  void add(std::string name, std::string summary) {
    add(std::move(name), std::move(summary), [](const Grid& grid, const PlannerOptions& options) {
      return std::make_unique<PlannerType>(grid, options);
    });
  }

  /// In the order in which they were added. Valid until the next add().
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  /// Throws Error, with the nearest known name, if there is no such planner.
  [[nodiscard]] const Entry& find(std::string_view name) const;
  /// Throws Error if there is no such planner or it refuses the options.
  [[nodiscard]] std::unique_ptr<Planner> make(std::string_view name, const Grid& grid,
                                              const PlannerOptions& options = {}) const;

 private:
  std::vector<Entry> entries_;
};

/// Makes a built-in planner for `grid`, which must outlive it. "auto" is the one to start with.
/// Throws Error if there is no such planner or it refuses the options. Any thread may call it.
[[nodiscard]] std::unique_ptr<Planner> make_planner(std::string_view name, const Grid& grid,
                                                    const PlannerOptions& options = {});

}  // namespace veer
