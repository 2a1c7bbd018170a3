#pragma once

// The entry points that the dynamic track of the Grid-based Path Planning Competition calls in
// libGPPCentry.so, answered by the planner "auto". The names and layouts are the competition's.
// One thread at a time may use a search; separate searches share nothing.

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(readability-identifier-naming)

/// A cell, counted from the top left.
struct gppc_point {
  uint16_t x;
  uint16_t y;
};

/// A route as its corners. A length of 0 means that there is none.
struct gppc_path {
  const struct gppc_point* path;
  uint32_t length;
  uint8_t incomplete;  ///< Always 0: Veer gives the whole route at once.
};

/// A rectangle of cells whose top left is at `pos`. The cell at y × width + x is open if that bit
/// of `bitarray`, counted from the low bit of the first byte, is set.
struct gppc_patch {
  const uint8_t* bitarray;
  uint16_t width;
  uint16_t height;
  struct gppc_point pos;
};

// NOLINTEND(readability-identifier-naming)

/// Does nothing: Veer has no preprocessing.
void gppc_preprocess_init_map(struct gppc_patch init_map, const char* preprocess_filename);
/// Makes a search on a copy of the map. Null if the map is empty or too large for memory; the
/// other functions then do nothing and find no route.
void* gppc_search_init(struct gppc_patch active_map, const char* preprocess_filename);
/// Stamps the patches on the search's map, in order.
void gppc_map_change(void* data, const struct gppc_patch* changes, uint32_t changes_length);
/// A shortest route, of two equal points if the start is the goal. Its points stay valid until the
/// next call with this search.
struct gppc_path gppc_get_path(void* data, struct gppc_point start, struct gppc_point goal);
void gppc_free_data(void* data);
const char* gppc_get_name(void);

#ifdef __cplusplus
}
#endif
