// Completion scripts, written from the commands' own descriptions.

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/invocation.hpp"

namespace veer {
namespace {

// Names go into the scripts unquoted, so one that a shell would read as more than a word is left
// out.
bool is_shell_word(const std::string& name) {
  return std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == '.';
  });
}

std::string shell_words(const std::vector<std::string>& names) {
  std::string words;
  for (const std::string& name : names) {
    if (is_shell_word(name)) words.append(words.empty() ? "" : " ").append(name);
  }
  return words;
}

struct CompletionSource {
  std::string program;
  std::vector<Command> commands;  // With the root, named "", first.
  std::vector<std::string> planners;

  [[nodiscard]] std::string values_of(const Flag& flag) const {
    return shell_words(flag.completes == Completes::kPlanner ? planners : flag.choices);
  }
};

// Shell code that offers the values of `flag`, through the three functions of the script.
std::string offer_values(const CompletionSource& source, const Flag& flag) {
  if (flag.completes == Completes::kFile) return "_veer_files";
  if (flag.completes == Completes::kFolder) return "_veer_folders";
  return "_veer_words " + source.values_of(flag);
}

std::string offer_for_command(const CompletionSource& source, const Command& command) {
  std::string cases;
  std::vector<std::string> options{"--help"};
  std::string argument = "_veer_words";
  for (const Command& member : source.commands) {
    if (!member.name.empty() && member.group() == command.name) argument += " " + member.word();
  }
  for (const Flag& flag : command.flags) {
    if (flag.positional()) {
      argument = offer_values(source, flag);
      continue;
    }
    options.push_back(flag.name);
    if (flag.is_switch()) continue;
    cases += fmt::format("        {}:*) {} ;;\n", flag.name, offer_values(source, flag));
  }
  return fmt::format(R"(    '{}')
      case $previous:$current in
{}        *:-*) _veer_words {} ;;
        *) {} ;;
      esac ;;
)",
                     command.name, cases, shell_words(options), argument);
}

// A function that bash and zsh share. It takes the previous word, the current one, and then all
// those before the current one.
std::string offer_function(const CompletionSource& source) {
  std::string names;
  std::string cases;
  for (const Command& command : source.commands) {
    if (!command.name.empty()) names += (names.empty() ? "'" : "|'") + command.name + "'";
    cases += offer_for_command(source, command);
  }
  return fmt::format(R"(_{}_offer() {{
  local previous=$1 current=$2 name='' word
  shift 2
  for word in "$@"; do
    case ${{name:+$name }}$word in
      {}) name=${{name:+$name }}$word ;;
    esac
  done
  case $name in
{}  esac
}}
)",
                     source.program, names, cases);
}

std::string bash_script(const CompletionSource& source) {
  return offer_function(source) + fmt::format(R"(
_veer_words() {{ mapfile -t COMPREPLY < <(compgen -W "$*" -- "$current"); }}
_veer_files() {{ mapfile -t COMPREPLY < <(compgen -f -- "$current"); }}
_veer_folders() {{ mapfile -t COMPREPLY < <(compgen -d -- "$current"); }}
_{0}() {{
  _{0}_offer "${{COMP_WORDS[COMP_CWORD - 1]}}" "${{COMP_WORDS[COMP_CWORD]}}" \
    "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"
}}
complete -o filenames -F _{0} {0}
)",
                                              source.program);
}

std::string zsh_script(const CompletionSource& source) {
  return fmt::format(R"(#compdef {0}
{1}
_veer_words() {{ compadd -- "$@"; }}
_veer_files() {{ _files; }}
_veer_folders() {{ _files -/; }}
_{0}() {{
  _{0}_offer "$words[CURRENT-1]" "$words[CURRENT]" "${{(@)words[2,CURRENT-1]}}"
}}
if [[ $funcstack[1] == _{0} ]]; then _{0} "$@"; else compdef _{0} {0}; fi
)",
                     source.program, offer_function(source));
}

std::string fish_quoted(const std::string& text) {
  std::string quoted = "'";
  for (const char letter : text) {
    if (letter == '\'' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + "'";
}

std::string fish_flag(const CompletionSource& source, const Flag& flag) {
  std::string options;
  if (!flag.positional()) {
    options = fmt::format(" -l {} -d {}", flag.name.substr(2), fish_quoted(flag.help));
    if (flag.is_switch()) return options;
    options += " -r";
  }
  if (flag.completes == Completes::kFile) return options + " -F";
  if (flag.completes == Completes::kFolder)
    return options + " -f -a '(__fish_complete_directories)'";
  return options + " -f -a " + fish_quoted(source.values_of(flag));
}

std::string fish_script(const CompletionSource& source) {
  std::string names;
  std::string lines;
  const auto complete = [&](const std::string& within, const std::string& options) {
    lines +=
        fmt::format("complete -c {0} -n \"__{0}_in '{1}'\"{2}\n", source.program, within, options);
  };
  for (const Command& command : source.commands) {
    if (!command.name.empty()) {
      names += " " + fish_quoted(command.name);
      complete(command.group(), " -a " + command.word() + " -d " + fish_quoted(command.summary));
    }
    for (const Flag& flag : command.flags) complete(command.name, fish_flag(source, flag));
  }
  return fmt::format(R"(function __{0}_in
  set -l name ''
  for word in (commandline -opc)[2..]
    set -l longer (string trim -- "$name $word")
    contains -- "$longer"{1}; and set name $longer
  end
  test "$name" = "$argv[1]"
end
complete -c {0} -f
complete -c {0} -l help -d 'Show this help'
{2})",
                     source.program, names, lines);
}

ExitCode print_completion(const Invocation& call) {
  CompletionSource source{is_shell_word(call.program()) ? call.program() : "veer", all_commands()};
  source.commands.insert(source.commands.begin(),
                         {.flags = {{.name = "--version", .help = "Show the version"}}});
  for (const auto& entry : call.registry().entries()) source.planners.push_back(entry.name);
  const std::string shell = call.text("SHELL");
  const auto script = shell == "bash" ? bash_script : shell == "zsh" ? zsh_script : fish_script;
  print_text(script(source));
  return ExitCode::kDone;
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .summary = "Print a script that completes commands in a shell",
          .flags = {{.name = "SHELL",
                     .help = "bash, zsh or fish",
                     .required = true,
                     .choices = {"bash", "zsh", "fish"}}},
          .examples = {"completion bash > ~/.local/share/bash-completion/completions/veer",
                       "completion zsh > \"${fpath[1]}/_veer\"",
                       "completion fish > ~/.config/fish/completions/veer.fish"},
          .perform = print_completion};
}

}  // namespace veer
