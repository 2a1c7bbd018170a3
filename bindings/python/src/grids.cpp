#include <veer/config/map.hpp>
#include <veer/core/error.hpp>

#include "config/scenario/scenario.hpp"
#include "module.hpp"
#include "shared_grid.hpp"

namespace veer::python {
namespace {

void check_inside(const Grid& grid, Cell corner, py::ssize_t width, py::ssize_t height) {
  if (corner.x < 0 || corner.y < 0 || width < 0 || height < 0 || width > grid.width() - corner.x ||
      height > grid.height() - corner.y) {
    throw py::index_error("those cells are not all inside the grid");
  }
}

ArrayOf<CellCost> read_block(SharedGrid& shared, Cell corner, int width, int height) {
  return shared.read([&](const Grid& grid) {
    check_inside(grid, corner, width, height);
    ArrayOf<CellCost> block({height, width});
    for (int y = 0; y < height && width > 0; ++y) {
      std::memcpy(block.mutable_data(y), &grid.row(corner.y + y)[corner.x], width);
    }
    return block;
  });
}

void write_block(SharedGrid& shared, Cell corner, const ArrayOf<CellCost>& block,
                 const ArrayOf<bool>& picked) {
  shared.write([&](Grid& grid) {
    const auto costs = block.unchecked<2>();
    const auto is_picked = picked.unchecked<2>();
    if (costs.shape(0) != is_picked.shape(0) || costs.shape(1) != is_picked.shape(1)) {
      throw Error("the costs and the cells that are picked differ in shape");
    }
    check_inside(grid, corner, costs.shape(1), costs.shape(0));
    for (int y = 0; y < costs.shape(0); ++y) {
      for (int x = 0; x < costs.shape(1); ++x) {
        if (is_picked(y, x)) grid.set(corner + Offset{x, y}, costs(y, x));
      }
    }
  });
}

// Makes `name` a property for an optional layer, which is flat, and empty if absent.
template <class Class, class Value>
void bind_layer(Class& type, const char* name, std::span<const Value> (Grid::*get)() const,
                void (Grid::*set)(std::vector<Value>)) {
  const auto read = [get](SharedGrid& shared) {
    return shared.read([&](const Grid& grid) {
      const std::span<const Value> layer = (grid.*get)();
      return ArrayOf<Value>(std::ssize(layer), layer.data());
    });
  };
  type.def_property(name, read, [set](SharedGrid& shared, const ArrayOf<Value>& layer) {
    shared.write([&](Grid& grid) { (grid.*set)(copy_of(layer)); });
  });
}

py::tuple describe(SharedGrid& shared) {
  return shared.read([](const Grid& grid) {
    return py::make_tuple(grid.width(), grid.height(), grid.frame().resolution(),
                          grid.frame().origin());
  });
}

Frame frame_of(SharedGrid& shared) {
  return shared.read([](const Grid& grid) { return grid.frame(); });
}

void bind_map_files(py::module_& module) {
  module.def("load_map", [](const std::filesystem::path& file) {
    Map map = without_gil([&] { return load_map(file); });
    return py::make_tuple(std::make_shared<SharedGrid>(std::move(map.grid)),
                          map.y_axis == YAxis::kUp, map.warnings);
  });
  module.def("save_map", [](SharedGrid& shared, bool y_up, const std::filesystem::path& file) {
    const Map map{shared.read([](const Grid& grid) { return grid; }),
                  y_up ? YAxis::kUp : YAxis::kDown};
    without_gil([&] { save_map(map, file); });
  });
}

}  // namespace

void bind_grids(py::module_& module) {
  auto type = made_class<SharedGrid>(module, "Grid");
  type.def("describe", describe).def("read", read_block).def("write", write_block);
  type.def("revision", [](SharedGrid& shared) {
    return shared.read([](const Grid& grid) { return grid.revision(); });
  });
  type.def("cell_at", [](SharedGrid& grid, Point point) { return frame_of(grid).cell_at(point); });
  type.def("centre_of", [](SharedGrid& grid, Cell cell) { return frame_of(grid).centre_of(cell); });
  type.def("inflated", [](SharedGrid& source, const Settings& settings) {
    const QuerySettings given = read_query_settings(parse_overrides(settings));
    return std::make_shared<SharedGrid>(source, given.inflation.value_or(InflationOptions{}));
  });
  bind_layer(type, "terrain", &Grid::terrain, &Grid::set_terrain);
  bind_layer(type, "altitude", &Grid::altitude, &Grid::set_altitude);

  module.def("make_grid", [](int width, int height, double resolution, Pose origin, CellCost fill) {
    return std::make_shared<SharedGrid>(Grid(width, height, {resolution, origin, fill}));
  });
  bind_map_files(module);
}

}  // namespace veer::python
