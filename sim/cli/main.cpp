#include <veer/sim/cli.hpp>

int main(int argc, char** argv) { return veer::run_cli(argc, argv, veer::Registry::built_in()); }
