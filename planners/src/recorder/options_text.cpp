#include "recorder/options_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <type_traits>
#include <utility>

#include <veer/core/error.hpp>

namespace veer::recording {
namespace {

constexpr std::size_t kMostOptionWarnings = 20;

// These call `visit(name, option)` for each option. Names are part of the format, and never change.

template <class Visit>
void visit_driving(NavigatorOptions& options, Visit& visit) {
  visit("footprint", options.footprint);
  visit("limits.speed", options.limits.speed);
  visit("limits.acceleration", options.limits.acceleration);
  visit("limits.turn_rate", options.limits.turn_rate);
  visit("limits.angular_acceleration", options.limits.angular_acceleration);
  visit("limits.reverse_speed", options.limits.reverse_speed);
  visit("limits.jerk", options.limits.jerk);
  visit("limits.least_speed", options.limits.least_speed);
  visit("limits.least_turn_rate", options.limits.least_turn_rate);
  visit("limits.base", options.limits.base);
  visit("limits.lateral_speed", options.limits.lateral_speed);
  visit("limits.turning_radius", options.limits.turning_radius);
  visit("limits.wheelbase", options.limits.wheelbase);
  visit("period", options.period);
  visit("command_delay", options.command_delay);
  visit("safety_margin", options.safety_margin);
  visit("goal_tolerance", options.goal_tolerance);
  visit("heading_tolerance", options.heading_tolerance);
  visit("patience", options.patience);
  visit("progress_distance", options.progress_distance);
  visit("controller", options.controller);
  visit("personal_space", options.personal_space);
  visit("seed", options.seed);
}

template <class Visit>
void visit_perception(NavigatorOptions& options, Visit& visit) {
  visit("scan_timeout", options.scan_timeout);
  visit("jump_distance", options.jump_distance);
  visit("jump_angle", options.jump_angle);
  visit("inflation", options.inflation);
  visit("mapping.mark_range", options.mapping.mark_range);
  visit("mapping.clear_range", options.mapping.clear_range);
  visit("mapping.forget_after", options.mapping.forget_after);
  visit("mapping.hit", options.mapping.hit);
  visit("mapping.miss", options.mapping.miss);
  visit("mapping.least", options.mapping.least);
  visit("mapping.most", options.mapping.most);
  visit("mapping.max_beams", options.mapping.max_beams);
  visit("mapping.trust_scans", options.mapping.trust_scans);
  visit("tracking.enabled", options.tracking.enabled);
  visit("tracking.range", options.tracking.range);
  visit("tracking.person_radius", options.tracking.person_radius);
  visit("tracking.max_radius", options.tracking.max_radius);
  visit("tracking.min_speed", options.tracking.min_speed);
  visit("tracking.settle_time", options.tracking.settle_time);
  visit("tracking.coast_time", options.tracking.coast_time);
  visit("tracking.max_tracks", options.tracking.max_tracks);
}

// What only the planner reads need not be complete, since its answers are recorded.
template <class Visit>
void visit_planning(NavigatorOptions& options, Visit& visit) {
  visit("switch_margin", options.switch_margin);
  visit("replan_interval", options.replan_interval);
  visit("planner", options.planner);
  visit("planning.costs.moves", options.planning.costs.moves);
  visit("planning.costs.weight", options.planning.costs.weight);
  visit("planning.costs.unknown", options.planning.costs.unknown);
  visit("planning.costs.terrain", options.planning.costs.terrain);
  visit("planning.costs.turn_penalty", options.planning.costs.turn_penalty);
  visit("planning.heuristic", options.planning.heuristic);
  visit("planning.heuristic_weight", options.planning.heuristic_weight);
  visit("planning.tie_break", options.planning.tie_break);
  visit("planning.queue", options.planning.queue);
  visit("planning.capacity", options.planning.capacity);
  visit("planning.seed", options.planning.seed);
  visit("budget.expansions", options.budget.expansions);
}

template <class Visit>
void visit_sensor(SensorOptions& sensor, Visit& visit) {
  visit("sensor", sensor.name);
  visit("sensor.timeout", sensor.timeout);
  visit("sensor.blind_range", sensor.blind_range);
  visit("sensor.masked", sensor.masked);
  visit("sensor.zero", sensor.zero);
  visit("sensor.min_height", sensor.min_height);
  visit("sensor.max_height", sensor.max_height);
}

template <class Visit>
void visit_options(NavigatorOptions& options, Visit& visit) {
  visit_driving(options, visit);
  visit_perception(options, visit);
  visit_planning(options, visit);
}

class OptionWriter {
 public:
  template <class Value>
  void operator()(std::string_view name, const Value& value) {
    text += name;
    put(value);
    text += '\n';
  }

  std::string text;

 private:
  template <class Number>
  void put(Number value) {
    if constexpr (std::is_enum_v<Number> || std::is_same_v<Number, bool>) {
      put(static_cast<int>(value));
    } else {
      std::array<char, 32> digits{};
      (text += ' ')
          .append(digits.data(),
                  std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    }
  }
  template <class Value>
  void put(const std::optional<Value>& value) {
    if (value) put(*value);
  }
  void put(const std::string& value) { text += ' ' + value; }
  void put(const InflationOptions& inflation) {
    for (const double value : {inflation.robot_radius, inflation.radius, inflation.decay})
      put(value);
  }
  void put(const Footprint& footprint) {
    if (footprint.corners().empty()) put(footprint.circumscribed_radius());
    put_pairs(footprint.corners());
  }
  void put(const std::vector<Sector>& sectors) { put_pairs(sectors); }
  void put(const std::map<TerrainKind, double>& weights) { put_pairs(weights); }
  template <class Pairs>
  void put_pairs(const Pairs& pairs) {
    for (const auto& [first, second] : pairs) {
      put(first);
      put(second);
    }
  }
};

// Gives one line's values to the option that it names.
class OptionReader {
 public:
  explicit OptionReader(std::string_view line)
      : name_(line.substr(0, line.find(' '))),
        rest_(line.substr(std::min(name_.size() + 1, line.size()))) {}

  template <class Value>
  void operator()(std::string_view name, Value& value) {
    if (name != name_) return;
    found_ = true;
    get(value);
    if (has_more()) fail();
  }
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] bool found() const { return found_; }

 private:
  [[noreturn]] void fail() const {
    throw Error("the values of the option '" + std::string(name_) + "' do not fit it");
  }
  bool has_more() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
    return !rest_.empty();
  }

  template <class Number>
  void get(Number& value) {
    if constexpr (std::is_enum_v<Number> || std::is_same_v<Number, bool>) {
      std::uint8_t number = 0;
      get(number);
      if (number > static_cast<std::uint8_t>(last_of(value))) fail();
      value = static_cast<Number>(number);
    } else {
      if (!has_more()) fail();
      const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
      if (error != std::errc()) fail();
      rest_.remove_prefix(end - rest_.data());
    }
  }
  static bool last_of(bool /*kind*/) { return true; }
  static Base last_of(Base /*kind*/) { return Base::kCar; }
  static Moves last_of(Moves /*kind*/) { return Moves::kEightUniform; }
  static UnknownCells last_of(UnknownCells /*kind*/) { return UnknownCells::kBlocked; }
  static Heuristic last_of(Heuristic /*kind*/) { return Heuristic::kPortals; }
  static TieBreak last_of(TieBreak /*kind*/) { return TieBreak::kLifo; }
  static QueueKind last_of(QueueKind /*kind*/) { return QueueKind::kHeap; }
  static ZeroReading last_of(ZeroReading /*kind*/) { return ZeroReading::kTooClose; }

  template <class Value>
  void get(std::optional<Value>& value) {
    value.reset();
    if (has_more()) get(value.emplace());
  }
  void get(std::string& value) { value = std::exchange(rest_, {}); }
  void get(InflationOptions& inflation) {
    for (double* const value : {&inflation.robot_radius, &inflation.radius, &inflation.decay})
      get(*value);
  }
  void get(Footprint& footprint) {
    Point first;
    get(first.x);
    std::vector<Point> corners;
    if (has_more()) {
      get(first.y);
      corners = get_pairs<Point>();
      corners.insert(corners.begin(), first);
    }
    footprint = footprint_from(first.x, std::move(corners));
  }
  void get(std::vector<Sector>& sectors) { sectors = get_pairs<Sector>(); }
  void get(std::map<TerrainKind, double>& weights) {
    const auto pairs = get_pairs<std::pair<TerrainKind, double>>();
    weights = {pairs.begin(), pairs.end()};
  }
  template <class Pair>
  std::vector<Pair> get_pairs() {
    std::vector<Pair> pairs;
    while (has_more()) {
      auto& [first, second] = pairs.emplace_back();
      get(first);
      get(second);
    }
    return pairs;
  }

  std::string_view name_;
  std::string_view rest_;
  bool found_ = false;
};

}  // namespace

std::string options_text(NavigatorOptions options) {
  OptionWriter writer;
  visit_options(options, writer);
  for (SensorOptions& sensor : options.sensors) visit_sensor(sensor, writer);
  return std::move(writer.text);
}

NavigatorOptions parse_options(std::string_view text, std::vector<std::string>& warnings) {
  NavigatorOptions options;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) continue;
    OptionReader reader(line);
    if (reader.name() == "sensor") options.sensors.emplace_back();
    visit_options(options, reader);
    if (!options.sensors.empty()) visit_sensor(options.sensors.back(), reader);
    if (!reader.found() && warnings.size() < kMostOptionWarnings) {
      warnings.push_back("this release has no option '" + std::string(reader.name().substr(0, 60)) +
                         "'");
    }
  }
  return options;
}

Footprint footprint_from(double radius, std::vector<Point> corners) {
  if (!corners.empty()) return Footprint::polygon(std::move(corners));
  return radius == 0 ? Footprint() : Footprint::disc(radius);
}

}  // namespace veer::recording
