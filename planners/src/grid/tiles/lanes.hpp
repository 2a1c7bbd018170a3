#pragma once

// One row of a tile, held in vectors of kBytes: 32 for AVX2, and 16 for NEON, SSE and the rest.
// Compilers turn a shuffle of vectors wider than the processor's into scalar code, so every
// operation here is written on vectors of the true width.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "grid/tiles/tile.hpp"

// All of this is inlined into the kernel's entry points, so no vector is passed to a function.
#pragma GCC diagnostic ignored "-Wpsabi"
#define VEER_INLINED [[gnu::always_inline]] inline

namespace veer {

template <class Value, int kBytes>
struct VectorOf {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef Value Type __attribute__((vector_size(kBytes)));
};

template <class Value, int kBytes>
struct Lanes {
  using Vector = typename VectorOf<Value, kBytes>::Type;
  static constexpr int kWidth = kBytes / sizeof(Value);
  static constexpr int kParts = kTileSide / kWidth;

  Vector parts[kParts];  // NOLINT(modernize-avoid-c-arrays): a template would drop the attribute.

  VEER_INLINED static Lanes all(Value value) {
    Lanes lanes;
    for (Vector& part : lanes.parts) part = value - Vector{};
    return lanes;
  }
  VEER_INLINED static Lanes load(const Value* from) {
    Lanes lanes;
    for (int i = 0; i < kParts; ++i) std::memcpy(&lanes.parts[i], from + i * kWidth, kBytes);
    return lanes;
  }
  VEER_INLINED void store(Value* to) const {
    for (int i = 0; i < kParts; ++i) std::memcpy(to + i * kWidth, &parts[i], kBytes);
  }
  [[nodiscard]] VEER_INLINED Value front() const { return parts[0][0]; }
  [[nodiscard]] VEER_INLINED Value back() const { return parts[kParts - 1][kWidth - 1]; }

#define VEER_LANEWISE(name, expression)                                   \
  VEER_INLINED friend Lanes name(const Lanes& left, const Lanes& right) { \
    Lanes lanes;                                                          \
    for (int i = 0; i < kParts; ++i) {                                    \
      const Vector a = left.parts[i];                                     \
      const Vector b = right.parts[i];                                    \
      lanes.parts[i] = (expression);                                      \
    }                                                                     \
    return lanes;                                                         \
  }
  VEER_LANEWISE(operator+, a + b)
  VEER_LANEWISE(operator-, a - b)
  VEER_LANEWISE(operator*, a* b)
  VEER_LANEWISE(operator/, a / b)
  VEER_LANEWISE(operator|, a | b)
  VEER_LANEWISE(operator&, a& b)
  VEER_LANEWISE(operator^, a ^ b)
  VEER_LANEWISE(least, a < b ? a : b)
  VEER_LANEWISE(most, a > b ? a : b)
#undef VEER_LANEWISE

  // `then` in the lanes where a < b, and `otherwise` in the rest.
  VEER_INLINED friend Lanes if_less(const Lanes& a, const Lanes& b, const Lanes& then,
                                    const Lanes& otherwise) {
    Lanes lanes;
    for (int i = 0; i < kParts; ++i) {
      lanes.parts[i] = a.parts[i] < b.parts[i] ? then.parts[i] : otherwise.parts[i];
    }
    return lanes;
  }
};

template <class Value, int kBytes>
using LaneRows = std::array<Lanes<Value, kBytes>, kTileSide>;

// Patterns for shuffled(): where lane `i` of `width` comes from, counting on from the first vector
// into the second.
template <int kBy>
struct Slide {
  static constexpr int source(int i, int /*width*/) { return i + kBy; }
};
template <int kDistance>
struct SwapNeighbours {
  static constexpr int source(int i, int /*width*/) { return i ^ kDistance; }
};
// Takes runs of kRun lanes from each vector in turn, from one half of each group of kGroup lanes.
template <int kRun, int kGroup, int kHalf>
struct Zip {
  static constexpr int source(int i, int width) {
    const int run = i % kGroup / kRun;
    return run % 2 * width + i / kGroup * kGroup + kHalf * kGroup / 2 + run / 2 * kRun + i % kRun;
  }
};
template <int kFirst>
struct EveryOther {
  static constexpr int source(int i, int /*width*/) { return 2 * i + kFirst; }
};

template <class Pattern, class Vector, int... kLane>
VEER_INLINED Vector shuffled(const Vector& a, const Vector& b,
                             std::integer_sequence<int, kLane...> /*lanes*/) {
#ifdef __clang__
  return __builtin_shufflevector(a, b, Pattern::source(kLane, sizeof...(kLane))...);
#else
  return __builtin_shuffle(a, b, decltype(a < b){Pattern::source(kLane, sizeof...(kLane))...});
#endif
}

template <class Pattern, class Vector>
VEER_INLINED Vector shuffled(const Vector& a, const Vector& b) {
  return shuffled<Pattern>(a, b, std::make_integer_sequence<int, sizeof a / sizeof a[0]>{});
}

// Moves every lane kBy places on, which is 1, 0 or -1. The lane left empty gets `fill`.
template <int kBy, class Value, int kBytes>
VEER_INLINED Lanes<Value, kBytes> shifted(const Lanes<Value, kBytes>& row, Value fill) {
  using Row = Lanes<Value, kBytes>;
  const Row filled = Row::all(fill);
  Row lanes = row;
  for (int i = 0; i < Row::kParts; ++i) {
    if constexpr (kBy > 0) {
      lanes.parts[i] = shuffled<Slide<Row::kWidth - 1>>(i == 0 ? filled.parts[0] : row.parts[i - 1],
                                                        row.parts[i]);
    } else if constexpr (kBy < 0) {
      lanes.parts[i] = shuffled<Slide<1>>(
          row.parts[i], i + 1 == Row::kParts ? filled.parts[0] : row.parts[i + 1]);
    }
  }
  return lanes;
}

template <int kDistance, class Vector>
VEER_INLINED auto least_of_vector(const Vector& lanes) {
  if constexpr (kDistance == 0) {
    return lanes[0];
  } else {
    const Vector other = shuffled<SwapNeighbours<kDistance>>(lanes, lanes);
    return least_of_vector<kDistance / 2>(lanes < other ? lanes : other);
  }
}

template <class Value, int kBytes>
VEER_INLINED Value least_lane(const Lanes<Value, kBytes>& row) {
  auto merged = row.parts[0];
  for (int i = 1; i < row.kParts; ++i) merged = merged < row.parts[i] ? merged : row.parts[i];
  return least_of_vector<Lanes<Value, kBytes>::kWidth / 2>(merged);
}

template <int kRun, int kGroup, class Vector>
VEER_INLINED void zip(Vector& a, Vector& b) {
  const Vector low = shuffled<Zip<kRun, kGroup, 0>>(a, b);
  b = shuffled<Zip<kRun, kGroup, 1>>(a, b);
  a = low;
}

// Transposes each square of 16 bytes a side, then swaps the squares.
template <class Value, int kBytes>
VEER_INLINED LaneRows<Value, kBytes> transposed(const LaneRows<Value, kBytes>& given) {
  LaneRows<Value, kBytes> rows = given;
  constexpr int kWidth = Lanes<Value, kBytes>::kWidth;
  constexpr int kParts = Lanes<Value, kBytes>::kParts;
  constexpr int kSquare = 16 / sizeof(Value);
#pragma GCC unroll 8
  for (int part = 0; part < kParts; ++part) {
#pragma GCC unroll 8
    for (int y = 0; y < kTileSide; y += kSquare) {
      if constexpr (kSquare == 4) {
        zip<1, 4>(rows[y].parts[part], rows[y + 2].parts[part]);
        zip<1, 4>(rows[y + 1].parts[part], rows[y + 3].parts[part]);
        zip<1, 4>(rows[y + 2].parts[part], rows[y + 3].parts[part]);
      }
      zip<1, kSquare>(rows[y].parts[part], rows[y + 1].parts[part]);
    }
    if constexpr (kWidth > kSquare) {
#pragma GCC unroll 8
      for (int y = 0; y < kTileSide; ++y) {
        if ((y & kSquare) != 0) continue;
        zip<kSquare, kWidth>(rows[y].parts[part], rows[y | kSquare].parts[part]);
      }
    }
  }
  LaneRows<Value, kBytes> result;
#pragma GCC unroll 8
  for (int y = 0; y < kTileSide; ++y) {
#pragma GCC unroll 8
    for (int part = 0; part < kParts; ++part) {
      result[y].parts[part] = rows[part * kWidth + y % kWidth].parts[y / kWidth];
    }
  }
  return result;
}

// A double from 2^52 up to 2^52 + 2^32 holds the excess in its low 32 bits, so shuffles convert.
inline constexpr double kWholeNumbersOnly = 0x1p52;

template <int kBytes>
VEER_INLINED Lanes<std::uint32_t, kBytes> low_words(const Lanes<double, kBytes>& row) {
  Lanes<std::uint32_t, kBytes> words;
  for (int i = 0; i < words.kParts; ++i) {
    using Words = typename VectorOf<std::uint32_t, kBytes>::Type;
    words.parts[i] = shuffled<EveryOther<0>>(reinterpret_cast<Words>(row.parts[2 * i]),
                                             reinterpret_cast<Words>(row.parts[2 * i + 1]));
  }
  return words;
}

// kWholeNumbersOnly + `words`.
template <int kBytes>
VEER_INLINED Lanes<double, kBytes> from_low_words(const Lanes<std::uint32_t, kBytes>& words) {
  using Doubles = typename VectorOf<double, kBytes>::Type;
  Lanes<double, kBytes> row;
  for (int i = 0; i < words.kParts; ++i) {
    auto low = words.parts[i];
    auto high = Lanes<std::uint32_t, kBytes>::all(0x4330'0000).parts[0];
    zip<1, kBytes / 4>(low, high);
    row.parts[2 * i] = reinterpret_cast<Doubles>(low);
    row.parts[2 * i + 1] = reinterpret_cast<Doubles>(high);
  }
  return row;
}

}  // namespace veer
