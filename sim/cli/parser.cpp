// The only file that includes CLI11, which is slow to compile.

#include "cli/parser.hpp"

#include <algorithm>
#include <map>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <veer/core/error.hpp>
#include <veer/core/version.hpp>

#include "core/spelling.hpp"

namespace veer {
namespace {

// The parser's node for each command and group, by name. The root is "".
using ParserNodes = std::map<std::string, CLI::App*>;

// Lists "--seed N", and leaves it to the help text to say the rest.
class PlainFormatter : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : " " + option->get_type_name();
  }
};

std::string examples_text(const std::string& program, const std::vector<std::string>& examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) text.append("\n  " + program).append(" " + example);
  return text;
}

// The first example of each command in `group`; the root has them all.
std::vector<std::string> group_examples(const std::string& group,
                                        std::span<const Command> commands) {
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    if (!command.examples.empty() && (group.empty() || command.group() == group)) {
      examples.push_back(command.examples.front());
    }
  }
  return examples;
}

void declare_flag(CLI::App& node, const Flag& flag) {
  if (flag.is_switch()) {
    node.add_flag(flag.name)->description(flag.help);
    return;
  }
  CLI::Option* const option = node.add_option(flag.name);
  option->description(flag.help)->type_name(flag.value)->required(flag.required);
  if (flag.repeated && flag.positional()) option->expected(1, -1)->allow_extra_args();
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

ParserNodes declare_commands(CLI::App& root, std::span<const Command> commands) {
  ParserNodes nodes{{"", &root}};
  for (const Command& command : commands) {
    CLI::App* const node =
        nodes.at(command.group())->add_subcommand(command.word(), command.summary);
    node->group("Commands");
    node->footer(examples_text(root.get_name(), command.perform != nullptr
                                                    ? command.examples
                                                    : group_examples(command.name, commands)));
    for (const Flag& flag : command.flags) declare_flag(*node, flag);
    nodes[command.name] = node;
  }
  return nodes;
}

// Throws if `node`, which is the command or group `name`, was given a word that it does not know.
void refuse_unknown_words(const CLI::App& node, const std::string& name,
                          std::span<const Command> commands) {
  std::vector<std::string> extras = node.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  const bool is_flag = extras.front().starts_with('-');
  const std::string word = extras.front().substr(0, extras.front().find('='));
  std::vector<std::string> known;
  if (is_flag) known.emplace_back("--help");
  for (const Command& command : commands) {
    if (!is_flag && command.group() == name) known.push_back(command.word());
    if (!is_flag || command.name != name) continue;
    for (const Flag& flag : command.flags) {
      if (!flag.positional()) known.push_back(flag.name);
    }
  }
  if (known.empty()) throw Error("'" + extras.front() + "' is one argument too many");
  throw Error(std::string("there is no ") + (is_flag ? "option" : "command") + " '" + word + "'; " +
              suggest(word, known));
}

FlagValues values_given(const CLI::App& node, const Command& command) {
  FlagValues values;
  for (const Flag& flag : command.flags) {
    const std::vector<std::string>& given = node.get_option(flag.name)->results();
    if (given.empty()) continue;
    if (flag.is_switch()) {
      values[flag.name] = {""};
      continue;
    }
    if (given.size() > 1 && !flag.repeated) throw Error(flag.name + " is given more than once");
    for (const std::string& value : given) {
      if (value.empty()) throw Error(flag.name + " is empty");
      if (!flag.choices.empty() && std::ranges::find(flag.choices, value) == flag.choices.end()) {
        throw Error(flag.name + " cannot be '" + value + "'; " + suggest(value, flag.choices));
      }
    }
    values[flag.name] = given;
  }
  return values;
}

}  // namespace

CommandLine parse_command_line(const std::string& program, const std::vector<std::string>& words,
                               std::span<const Command> commands) {
  CLI::App root("Veer keeps a robot's route right while the map changes.", program);
  root.formatter(std::make_shared<PlainFormatter>());
  root.get_formatter()->label("SUBCOMMAND", "COMMAND");
  root.get_formatter()->label("Positionals", "Arguments");
  root.set_help_flag("-h,--help", "Show this help");
  root.set_version_flag("--version", "veer " + std::string(version()), "Show the version");
  root.allow_extras()->require_subcommand(0, 1);
  root.footer(examples_text(program, group_examples("", commands)));
  const ParserNodes nodes = declare_commands(root, commands);

  std::string fault;
  try {
    root.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForVersion& shown) {
    return {.text = std::string(shown.what()) + '\n'};
  } catch (const CLI::CallForHelp&) {
    const std::string help = root.help();
    return {.text = help};
  } catch (const CLI::ParseError& error) {
    fault = error.what();
  }

  // A misspelt word comes first, since it is often the cause of another fault.
  const Command* chosen = nullptr;
  refuse_unknown_words(root, "", commands);
  for (const Command& command : commands) {
    if (!nodes.at(command.name)->parsed()) continue;
    refuse_unknown_words(*nodes.at(command.name), command.name, commands);
    chosen = &command;
  }
  const std::string path = chosen != nullptr ? program + " " + chosen->name : program;
  if (!fault.empty()) throw Error(fault + "; see '" + path + " --help'");
  if (chosen == nullptr || chosen->perform == nullptr) {
    throw Error("'" + path + "' needs a command\n\n" + root.help());
  }
  return {.command = chosen, .values = values_given(*nodes.at(chosen->name), *chosen)};
}

}  // namespace veer
