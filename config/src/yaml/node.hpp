#pragma once

// The tree behind YamlValue. Nodes are immutable and shared, so an alias costs no memory.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "config/yaml/override.hpp"

namespace veer {

inline constexpr std::size_t kMaxYamlDepth = 32;

// Where a node was written.
struct YamlSource {
  std::filesystem::path document;
  bool is_override = false;
  std::filesystem::path override_folder{};

  // "doors.yaml:9: " or "--set "
  [[nodiscard]] std::string prefix(int line) const;
};

struct YamlNode {
  enum class Kind : std::uint8_t { kNull, kScalar, kList, kMapping };
  struct Child {
    std::string key;  // Empty in a list.
    std::shared_ptr<const YamlNode> node;
  };

  Kind kind = Kind::kNull;
  int line = 0;  // Of its key, if it has one.
  std::shared_ptr<const YamlSource> source{};
  // A scalar's text. A mapping keeps that of the scalar that an override turned into it.
  std::string text{};
  std::vector<Child> children{};
};

using YamlTree = std::shared_ptr<const YamlNode>;

// Errors in an override's text name its `key`.
YamlTree parse_yaml_tree(std::string_view text, const std::shared_ptr<const YamlSource>& source,
                         const std::string& key = {});
YamlTree with_override(const YamlTree& root, const Override& change);

}  // namespace veer
