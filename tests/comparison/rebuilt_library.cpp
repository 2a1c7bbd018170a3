// Stands for a shared library that holds a user's planner.
extern "C" int library_edition() { return VEER_EDITION; }
