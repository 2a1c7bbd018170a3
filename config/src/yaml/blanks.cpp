#include "yaml/blanks.hpp"

#include <algorithm>

#include "io/lines.hpp"

namespace veer {
namespace {

// A tab stands for one level: the least that any line is indented by spaces alone.
std::size_t tab_width_in(std::string_view text) {
  std::size_t width = 8;
  for (Lines lines(text, {}); lines.next();) {
    const std::size_t spaces = lines.whole().find_first_not_of(' ');
    const bool by_spaces_alone = lines.whole().data() + spaces == lines.rest().data();
    if (spaces > 0 && by_spaces_alone && !lines.rest().starts_with('#')) {
      width = std::min(width, spaces);
    }
  }
  return width;
}

// Only a no-break space after punctuation is changed, for one in a file's name is part of it.
void append_with_plain_spaces(std::string& text, std::string_view content) {
  for (std::size_t i = 0; i < content.size(); ++i) {
    text += content[i];
    const bool is_punctuation = content[i] == ':' || content[i] == ',' || content[i] == '-';
    if (!is_punctuation || !content.substr(i + 1).starts_with("\xC2\xA0")) continue;
    text += ' ';
    i += 2;
  }
}

}  // namespace

std::string with_plain_blanks(std::string_view text, std::size_t limit) {
  const std::size_t tab = tab_width_in(text);
  std::string result;
  int lines_written = 0;
  for (Lines lines(text, {}); result.size() <= limit && lines.next();) {
    std::size_t column = 0;
    for (const char* blank = lines.whole().data(); blank != lines.rest().data(); ++blank) {
      if (*blank != '\xC2') column += *blank == '\t' ? tab - column % tab : 1;
    }
    result.append(lines.line_number() - 1 - lines_written, '\n').append(column, ' ');
    append_with_plain_spaces(result, lines.rest());
    result += '\n';
    lines_written = lines.line_number();
  }
  return result;
}

}  // namespace veer
