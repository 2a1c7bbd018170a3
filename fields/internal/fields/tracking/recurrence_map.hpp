#pragma once

#include <cstdint>
#include <vector>

#include "fields/sensing/view.hpp"

namespace veer::tracking {

// Where returns keep coming from, in squares of a decimetre. Some scans miss a surface that is
// thin, dark or slanted, and this is what tells such flicker from a walker.
class RecurrenceMap {
 public:
  RecurrenceMap();

  void add(const sensing::View& view, double range);
  // Whether returns have come from within about `reach` of `point` for longer than a foot rests.
  [[nodiscard]] bool recurs_near(Point point, double reach, double time) const;
  void clear();

  void archive(Archive& archive);

 private:
  struct Square {
    std::int32_t x = 0;
    std::int32_t y = 0;
    double last = -HUGE_VAL;  // The time of its last return,
    double span = 0;          // and for how long they had come.
  };

  [[nodiscard]] static std::size_t slot_of(std::int32_t x, std::int32_t y);

  std::vector<Square> squares_;  // A hash table, in which a newcomer replaces what is there.
};

}  // namespace veer::tracking
