#pragma once

// Arithmetic on several floats at once. Every operation is exactly rounded and lanes never mix, so
// results are the same for any number of lanes, on any processor.

#include <cstdint>
#include <cstring>

// All of it is inlined into a kernel's entry points, so no vector is ever passed to a function.
#pragma GCC diagnostic ignored "-Wpsabi"
#define VEER_LANES [[gnu::always_inline]] inline
// GCC 11 takes a write to one lane for a read of unset ones.
#if __GNUC__ == 11
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace veer::lanes {

using Floats4 = float __attribute__((vector_size(16)));
using Floats8 = float __attribute__((vector_size(32)));

// What comparing two F gives: whole numbers, which are all ones where it holds.
template <class F>
using Ints = decltype(F{} < F{});
template <class F>
inline constexpr int kCount = sizeof(F) / sizeof(float);

template <class V, class T>
VEER_LANES V load(const T* from) {
  V lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}
template <class V, class T>
VEER_LANES void store(T* to, const V& lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}
template <class V, class T, class I>
VEER_LANES V gather(const T* from, const I& index) {
  V lanes{};
#pragma GCC unroll 8
  for (int i = 0; i < kCount<V>; ++i) lanes[i] = from[index[i]];
  return lanes;
}

template <class F>
VEER_LANES F all(float value) {
  return F{} + value;
}
template <class V>
VEER_LANES V least(const V& a, const V& b) {
  return a < b ? a : b;
}
template <class V>
VEER_LANES V most(const V& a, const V& b) {
  return a > b ? a : b;
}
template <class F>
VEER_LANES F least(const F& a, float b) {
  return least(a, all<F>(b));
}
template <class F>
VEER_LANES F most(const F& a, float b) {
  return most(a, all<F>(b));
}
template <class F, class Bound>
VEER_LANES F within(const F& value, const Bound& low, const Bound& high) {
  return least(most(value, low), high);
}
template <class F>
VEER_LANES F magnitude(const F& value) {
  return most(value, -value);
}
template <class F>
VEER_LANES F with_sign(const F& value, const F& sign) {
  return sign < 0 ? -value : value;
}
template <class F>
VEER_LANES F root(const F& square) {
  F lanes{};
#pragma GCC unroll 8
  for (int i = 0; i < kCount<F>; ++i) lanes[i] = __builtin_sqrtf(square[i]);
  return lanes;
}
template <class F>
VEER_LANES Ints<F> truncated(const F& value) {
  return __builtin_convertvector(value, Ints<F>);
}
template <class F>
VEER_LANES F floats(const Ints<F>& value) {
  return __builtin_convertvector(value, F);
}
template <class I>
VEER_LANES bool any(const I& mask) {
  std::uint64_t words[sizeof(I) / 8];
  std::memcpy(words, &mask, sizeof mask);
  std::uint64_t merged = 0;
  for (const std::uint64_t word : words) merged |= word;
  return merged != 0;
}

// Whether kernels of eight lanes can run here.
inline bool has_eight_lanes() {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

}  // namespace veer::lanes

#ifdef __x86_64__
#define VEER_EIGHT_LANES [[gnu::target("avx2")]]
#else
#define VEER_EIGHT_LANES
#endif
