#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include <veer/fields/inflation.hpp>

#include "turns.hpp"

namespace veer::python {

// A grid that Python and the planners that follow it own together. Call it with the GIL held.
class SharedGrid : public std::enable_shared_from_this<SharedGrid> {
 public:
  explicit SharedGrid(Grid grid) : own_(std::move(grid)) {}
  // The inflation of `source`. It catches up whenever it is read.
  SharedGrid(SharedGrid& source, const InflationOptions& options);

  template <class Read>
  std::invoke_result_t<Read, const Grid&> read(Read&& work) {
    catch_up();
    const Turns::Turn turn(turns_, Use::kShared);
    return work(inflation_ ? inflation_->grid() : std::as_const(*own_));
  }

  template <class Write>
  auto write(Write&& work) {
    refuse_if_derived();
    const Turns::Turn turn(turns_, Use::kSole);
    return work(*own_);
  }

 private:
  void catch_up();
  void refuse_if_derived() const;

  std::optional<Grid> own_;
  std::shared_ptr<SharedGrid> source_;
  std::optional<Inflation> inflation_;
  Revision inflated_at_ = 0;
  int depth_ = 0;
  Turns turns_;
};

inline std::shared_ptr<SharedGrid> shared_copy(const Grid& grid) {
  return std::make_shared<SharedGrid>(grid);
}

}  // namespace veer::python
