// Builds the tree from yaml-cpp's events, rather than using its nodes, so that the limits hold
// while the document is still being read.

#include <algorithm>
#include <map>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"
#include "config/io/words.hpp"
#include "io/lines.hpp"
#include "yaml/blanks.hpp"
#include "yaml/node.hpp"
#include "yaml/yaml.hpp"

namespace veer {
namespace {

constexpr std::size_t kMaxYamlBytes = 8 * kMegabyte;
constexpr std::size_t kMaxYamlValues = 200'000;
// yaml-cpp may hold all the tokens of a [list] at once, before the first event.
constexpr std::size_t kMaxYamlTokens = 600'000;

// A finished node, and its size with every alias written out.
struct Subtree {
  YamlTree node;
  std::size_t values = 1;
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(std::shared_ptr<const YamlSource> source)
      : source_(std::move(source)), root_(node_at(YamlNode::Kind::kNull, 1)) {}

  [[nodiscard]] YamlTree root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({node_at(YamlNode::Kind::kNull, mark.line + 1)}, mark, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    const auto node = node_at(YamlNode::Kind::kScalar, mark.line + 1);
    node->text = text;
    add({node, 1, text.size()}, mark, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw YAML::Exception(mark, "an alias is inside its own anchor");
    add(found->second, mark, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::kList, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(YamlNode::Kind::kMapping, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    std::shared_ptr<YamlNode> node;
    YAML::Mark mark;
    YAML::anchor_t anchor = YAML::NullAnchor;
    Subtree size{};
    YamlTree key{};  // Waiting for its value.
    std::map<std::string, int> key_lines{};
    std::vector<YamlTree> merged{};  // The mappings given to "<<".
  };

  [[nodiscard]] std::shared_ptr<YamlNode> node_at(YamlNode::Kind kind, int line) const {
    return std::make_shared<YamlNode>(YamlNode{kind, line, source_});
  }

  void check_depth(std::size_t below, const YAML::Mark& mark) const {
    if (open_.size() + below <= kMaxYamlDepth) return;
    throw YAML::Exception(mark, "it nests more than " + std::to_string(kMaxYamlDepth) + " deep");
  }

  void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    check_depth(1, mark);
    open_.push_back({node_at(kind, mark.line + 1), mark, anchor});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const YamlTree& mapping : done.merged) {
      if (mapping->kind != YamlNode::Kind::kMapping) {
        throw YAML::Exception(done.mark, "'<<' takes a mapping or a list of mappings");
      }
      for (const YamlNode::Child& child : mapping->children) {
        if (done.key_lines.emplace(child.key, 0).second) done.node->children.push_back(child);
      }
    }
    // Its values were counted as they came, and add() counts them again.
    values_ -= done.size.values - 1;
    bytes_ -= done.size.bytes;
    add({done.node, done.size.values, done.size.bytes, done.size.depth + 1}, done.mark,
        done.anchor);
  }

  void add(const Subtree& tree, const YAML::Mark& mark, YAML::anchor_t anchor) {
    check_depth(tree.depth, mark);
    values_ += tree.values;
    bytes_ += tree.bytes;
    if (values_ > kMaxYamlValues || bytes_ > kMaxYamlBytes) {
      throw YAML::Exception(mark, "with its aliases written out, it passes the limit of " +
                                      std::to_string(kMaxYamlValues) + " values or " +
                                      std::to_string(kMaxYamlBytes / kMegabyte) + " MB");
    }
    if (anchor != YAML::NullAnchor) anchors_[anchor] = tree;
    if (open_.empty()) return add_document(tree.node, mark);
    Open& parent = open_.back();
    parent.size.values += tree.values;
    parent.size.bytes += tree.bytes;
    parent.size.depth = std::max(parent.size.depth, tree.depth);
    if (parent.node->kind == YamlNode::Kind::kList) {
      parent.node->children.push_back({{}, tree.node});
    } else if (parent.key) {
      add_value(parent, tree.node);
    } else {
      add_key(parent, tree.node, mark);
    }
  }

  void add_document(const YamlTree& node, const YAML::Mark& mark) {
    if (node->kind == YamlNode::Kind::kNull) return;
    if (root_->kind != YamlNode::Kind::kNull) {
      throw YAML::Exception(mark, "a second document starts here; a file holds one");
    }
    root_ = node;
  }

  static void add_key(Open& mapping, const YamlTree& key, const YAML::Mark& mark) {
    if (key->kind != YamlNode::Kind::kScalar) throw YAML::Exception(mark, "a key must be a word");
    const auto [first, is_new] = mapping.key_lines.emplace(key->text, mark.line + 1);
    if (!is_new) {
      throw YAML::Exception(mark, "the key " + in_quotes(key->text) + " is repeated from line " +
                                      std::to_string(first->second) + "; keep one");
    }
    mapping.key = key;
  }

  static void add_value(Open& mapping, const YamlTree& value) {
    const YamlTree key = std::move(mapping.key);
    if (key->text != "<<") {
      auto placed = std::make_shared<YamlNode>(*value);
      placed->line = key->line;
      mapping.node->children.push_back({key->text, std::move(placed)});
    } else if (value->kind == YamlNode::Kind::kList) {
      for (const YamlNode::Child& child : value->children) mapping.merged.push_back(child.node);
    } else {
      mapping.merged.push_back(value);
    }
  }

  std::shared_ptr<const YamlSource> source_;
  YamlTree root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Subtree> anchors_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

// At least as many as yaml-cpp will make, give or take the few that it adds for each key.
std::size_t count_tokens(std::string_view text) {
  constexpr std::string_view kMarks = ",[]{}:'\"";
  std::size_t count = 0;
  bool in_word = false;
  for (const char letter : text) {
    const bool is_mark = kMarks.find(letter) != std::string_view::npos;
    const bool is_word = !is_mark && letter != ' ' && letter != '\n' && letter != '\t';
    if (is_mark || (is_word && !in_word)) count += letter == '[' || letter == '{' ? 3 : 1;
    in_word = is_word;
  }
  return count;
}

std::string describe_syntax_error(std::string_view text, int line, const std::string& cause) {
  Lines lines(text, {});
  bool has_line = lines.next();
  while (has_line && lines.line_number() < line) has_line = lines.next();
  const bool has_tabs = text.find("\n\t") != std::string_view::npos;
  return "this is not valid YAML: " + cause + (has_line ? " at " + in_quotes(lines.rest()) : "") +
         (has_tabs ? "; indent with spaces, not tabs" : "");
}

}  // namespace

std::string YamlSource::prefix(int line) const {
  return is_override ? "--set " : document.string() + ":" + std::to_string(line) + ": ";
}

YamlTree parse_yaml_tree(std::string_view text, const std::shared_ptr<const YamlSource>& source,
                         const std::string& key) {
  TreeBuilder builder(source);
  try {
    const std::string plain = with_plain_blanks(text, kMaxYamlBytes);
    if (plain.size() > kMaxYamlBytes || count_tokens(plain) > kMaxYamlTokens) {
      throw YAML::Exception({}, "it is too long for YAML; put large maps in files of their own");
    }
    std::istringstream stream(plain);
    YAML::Parser parser(stream);
    // At a stray comma, yaml-cpp gives empty documents without end.
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
      if (documents > 8) throw YAML::Exception({}, "it has a stray comma or many '---' lines");
    }
  } catch (const YAML::Exception& error) {
    const bool is_syntax = dynamic_cast<const YAML::ParserException*>(&error) != nullptr;
    const int line = std::max(error.mark.line + 1, 1);
    throw Error(source->prefix(line) + (key.empty() ? "" : key + ": ") +
                (is_syntax ? describe_syntax_error(text, line, error.msg) : error.msg));
  }
  return builder.root();
}

YamlValue parse_yaml(std::string_view text, const std::filesystem::path& file,
                     const std::vector<Override>& overrides) {
  YamlTree root = parse_yaml_tree(text, std::make_shared<YamlSource>(YamlSource{file}));
  for (const Override& change : overrides) root = with_override(root, change);
  return {root, ""};
}

YamlValue load_yaml(const std::filesystem::path& file, const std::vector<Override>& overrides) {
  return parse_yaml(read_text(file, kMaxYamlBytes), file, overrides);
}

}  // namespace veer
