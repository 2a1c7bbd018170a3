#include "core/cell_array.hpp"

#include <cstdint>
#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace veer {
namespace {

constexpr std::size_t kPageBytes = 4096;

// Searches hop between rows, so with small pages they miss the address cache at most steps.
void ask_for_huge_pages([[maybe_unused]] char* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory) % kHugePageBytes;
  if (bytes < skipped + kHugePageBytes) return;
  madvise(memory + skipped, (bytes - skipped) / kHugePageBytes * kHugePageBytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

void FreeZeroed::operator()(void* memory) const { std::free(memory); }

void* allocate_zeroed(std::size_t bytes) {
  void* const memory = std::calloc(bytes + 1, 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void prefault(void* memory, std::size_t bytes) {
  ask_for_huge_pages(static_cast<char*>(memory), bytes);
  volatile char* const first = static_cast<char*>(memory);
  for (std::size_t at = 0; at < bytes; at += kPageBytes) first[at] = 0;
}

}  // namespace veer
