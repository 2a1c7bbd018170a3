// Every command of `veer`, with one more planner:
//   my_veer compare suite.yaml --out out

#include <veer/sim/cli.hpp>

#include "wavefront.hpp"

int main(int argc, char** argv) { return veer::run_cli(argc, argv, my_planners()); }
