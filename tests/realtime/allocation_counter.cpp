// Counts at the level of malloc, which operator new calls, because large arrays come from calloc.

#include "tests/realtime/allocation_counter.hpp"

#include <cstddef>
#include <cstdlib>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define VEER_SANITIZER_OWNS_MALLOC
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define VEER_SANITIZER_OWNS_MALLOC
#endif
#endif

namespace {
thread_local std::int64_t allocation_count = 0;
}

std::int64_t veer::testing::allocations_so_far() { return allocation_count; }

extern "C" {
#ifdef VEER_SANITIZER_OWNS_MALLOC

// The sanitizer's allocator calls this if the program defines it.
void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
  ++allocation_count;
}

#else

// The GNU C library lets a program replace its allocator, and keeps the original under these names.
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* memory, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);

void* malloc(std::size_t size) noexcept {
  ++allocation_count;
  return __libc_malloc(size);
}

void* calloc(std::size_t count, std::size_t size) noexcept {
  ++allocation_count;
  return __libc_calloc(count, size);
}

void* realloc(void* memory, std::size_t size) noexcept {
  ++allocation_count;
  return __libc_realloc(memory, size);
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  ++allocation_count;
  return __libc_memalign(alignment, size);
}

#endif
}
