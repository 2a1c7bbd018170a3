#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace veer {

// Saves and restores what a stage of the Navigator remembers from one step to the next, so that a
// replay can start in the middle of a run. One member does both:
//
//   void archive(Archive& archive) { archive(last_command_, tracks_, random_); }
//
// It is restored into a stage that was built from the same options, so settings and scratch space
// are left out. A value is copied as bytes, unless it has an archive() of its own: it must hold no
// pointer that is followed later.
class Archive {
 public:
  template <class... Values>
  void operator()(Values&&... values) {
    (visit(values), ...);
  }

  // For a stage that must rebuild what it derives from its state.
  [[nodiscard]] virtual bool restoring() const = 0;

 protected:
  ~Archive() = default;

  // Copies `count` values of `size` bytes each, to or from `data`.
  virtual void copy(void* data, std::size_t size, std::size_t count) = 0;
  // Saves `count` and returns it, or returns the count that was saved.
  virtual std::size_t length(std::size_t count) = 0;

 private:
  template <class T>
  static constexpr bool kArchivesItself = requires(T& value, Archive& a) {
    value.archive(a);
  };
  template <class T>
  static constexpr bool kIsPlain = std::is_trivially_copyable_v<T> && !kArchivesItself<T>;

  template <class T>
  void visit(T& value) {
    if constexpr (kArchivesItself<T>) {
      value.archive(*this);
    } else {
      static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>,
                    "give this type a member `void archive(Archive&)`");
      copy(&value, sizeof(T), 1);
    }
  }

  // The items themselves: the span is as long when it is restored as when it was saved.
  template <class T, std::size_t N>
  void visit(std::span<T, N>& items) {
    if constexpr (kIsPlain<T>) {
      copy(items.data(), sizeof(T), items.size());
    } else {
      for (T& item : items) visit(item);
    }
  }

  template <class T, std::size_t N>
  void visit(std::array<T, N>& items) {
    (*this)(std::span<T>(items));
  }

  template <class T>
  void visit(std::vector<T>& items) {
    items.resize(length(items.size()));
    (*this)(std::span<T>(items));
  }

  template <class T>
  void visit(std::optional<T>& value) {
    if constexpr (kIsPlain<std::optional<T>> && kIsPlain<T>) {
      copy(&value, sizeof(value), 1);
    } else if (length(value ? 1 : 0) == 0) {
      value.reset();
    } else {
      visit(value ? *value : value.emplace());
    }
  }
};

}  // namespace veer
