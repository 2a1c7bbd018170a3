#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include <veer/roadmap/roadmap.hpp>

#include "tests/gallery/gallery.hpp"

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  veer::Registry registry = veer::Registry::built_in();
  veer::add_roadmap(registry);
  if (words.size() == 2 && words[0] == "picture") {
    veer::gallery::draw_routes(registry, words[1]);
  } else if (words.size() == 3 && words[0] == "figures") {
    veer::gallery::print_figures(registry, words[1], words[2]);
  } else {
    std::cerr << "usage: veer_gallery picture FILE.png | figures QUERIES.scen MAP\n";
    return 2;
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
