#include <veer/sim/cli.hpp>
#ifdef VEER_WITH_ROADMAP
#include <veer/roadmap/roadmap.hpp>
#endif

int main(int argc, char** argv) {
  veer::Registry registry = veer::Registry::built_in();
#ifdef VEER_WITH_ROADMAP
  veer::add_roadmap(registry);
#endif
  return veer::run_cli(argc, argv, registry);
}
