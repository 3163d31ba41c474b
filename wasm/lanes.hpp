// Eight 16-bit lanes, as compiler vector extensions: the same source becomes WebAssembly SIMD
// and, for the tests, native code under the sanitizers.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace leaper {

constexpr int kLanes = 8;
using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
using SignedLanes [[gnu::vector_size(16)]] = std::int16_t;
using Halves [[gnu::vector_size(16)]] = std::uint64_t;

inline Lanes splat(int value) { return Lanes{} + static_cast<std::uint16_t>(value); }

inline Lanes load(const void* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(void* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline Lanes min(Lanes a, Lanes b) { return a < b ? a : b; }

template <class Vector>
Vector max(Vector a, Vector b) {
  return a > b ? a : b;
}

inline bool any(Lanes lanes) {
#ifdef __wasm_simd128__
  using Bytes [[gnu::vector_size(16)]] = signed char;
  return __builtin_wasm_any_true_v128(std::bit_cast<Bytes>(lanes));
#else
  const auto halves = std::bit_cast<Halves>(lanes);
  return (halves[0] | halves[1]) != 0;
#endif
}

inline int countBits(Lanes lanes) {
  const auto halves = std::bit_cast<Halves>(lanes);
  return std::popcount(halves[0]) + std::popcount(halves[1]);
}

}  // namespace leaper
