#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace veer {

struct FreeZeroed {
  void operator()(void* memory) const;
};

// Throws std::bad_alloc.
void* allocate_zeroed(std::size_t bytes);
// Makes the system supply the pages now rather than at their first use.
void prefault(void* memory, std::size_t bytes);

// A large array of plain values that start as zero bytes. The system zeroes its pages when they are
// first used, so making one is quick enough for a call on a deadline.
template <class Value>
class CellArray {
  static_assert(std::is_trivially_copyable_v<Value>);

 public:
  // Keeps the memory and the values if the size is the same, and returns whether it did not.
  bool resize(std::size_t size) {
    if (size == size_) return false;
    values_.reset();
    size_ = 0;
    values_.reset(static_cast<Value*>(allocate_zeroed(size * sizeof(Value))));
    size_ = size;
    return true;
  }
  // Call it straight after a resize in a constructor: it pays for the pages, so no query does.
  void touch() { prefault(values_.get(), bytes()); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Value); }
  Value* data() { return values_.get(); }
  [[nodiscard]] const Value* data() const { return values_.get(); }
  std::span<Value> all() { return {values_.get(), size_}; }
  Value& operator[](std::size_t index) { return values_.get()[index]; }
  const Value& operator[](std::size_t index) const { return values_.get()[index]; }

 private:
  std::unique_ptr<Value, FreeZeroed> values_;
  std::size_t size_ = 0;
};

}  // namespace veer
