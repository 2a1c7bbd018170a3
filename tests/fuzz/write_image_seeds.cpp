// Writes one small map in each binary image format to the folder that it is given.

#include <fstream>

#include "tests/unit/config/image_files.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const veer::testing::Greys greys = {{0, 1, 1, 0, 1}, {1, 1, 0, 1, 0}, {0, 1, 1, 1, 0}};
  std::vector<std::string> files = {
      veer::testing::bmp_file(greys, 8),
      veer::testing::bmp_file(greys, 24),
      veer::testing::bmp_of(
          veer::testing::bmp_header(16, 3) + veer::testing::bmp_words({0xF00, 0xF0, 0xF, 0xF000}),
          "gap", "3 pixels"),
      veer::testing::gif_file(greys),
      veer::testing::png_file(greys, 0, 1),
      "P1 3 1 100",
      "P4 3 1\n\x80",
      veer::testing::png_file(greys, 3, 4, true, {{0, 0, 0}, {9, 9, 9}}, {128})};
  for (const int kind : {2, 3, 5, 6}) files.push_back(veer::testing::netpbm_file(greys, kind, 999));
  for (const int type : {0, 2, 4, 6}) files.push_back(veer::testing::png_file(greys, type, 16));
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!(std::ofstream(argv[1] + ("/" + std::to_string(i)), std::ios::binary) << files[i]))
      return 1;
  }
}
