#pragma once

#include <veer/planners/search.hpp>

namespace veer {

// Brings a field up to date within the budget, and returns whether it got there. The field offers
// `bool ready()` and `int advance()`, which does a little and says how many cells it looked at.
template <class Field>
bool make_ready(Field& field, Search& search) {
  constexpr int kCellsPerUnit = 8;
  while (!field.ready()) {
    if (!search.may_work()) return false;
    search.count_work(1 + field.advance() / kCellsPerUnit);
  }
  return true;
}

}  // namespace veer
