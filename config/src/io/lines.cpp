#include "io/lines.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <veer/core/error.hpp>

#include "config/io/words.hpp"

namespace veer {

Lines::Lines(std::string_view text, std::filesystem::path file, int lines_before)
    : text_(text), file_(std::move(file)), line_number_(lines_before) {}

bool Lines::next() {
  rest_ = {};
  while (rest_.empty() && !text_.empty()) {
    const std::size_t end = std::min(text_.find('\n'), text_.size());
    whole_ = text_.substr(0, end);
    rest_ = trimmed(whole_);
    text_.remove_prefix(std::min(end + 1, text_.size()));
    ++line_number_;
  }
  return !rest_.empty();
}

void Lines::expect_line(std::string_view what) {
  if (!next()) fail("the file ends where " + std::string(what) + " should be");
}

std::string_view Lines::word() { return take_word(rest_); }

bool Lines::accept(std::string_view keyword) {
  std::string_view after = rest_;
  if (!same_word(take_word(after), keyword)) return false;
  rest_ = after;
  return true;
}

void Lines::expect(std::string_view keyword) {
  if (!accept(keyword)) fail_on(rest_, in_quotes(keyword));
}

int Lines::integer(std::string_view what, int low, int high) {
  const std::string_view text = word();
  const std::optional<std::int64_t> value = parse_integer(text);
  if (!value || *value < low || *value > high) {
    fail_on(text, std::string(what) + ", a whole number from " + std::to_string(low) + " to " +
                      std::to_string(high));
  }
  return static_cast<int>(*value);
}

double Lines::any_number(std::string_view what) {
  const std::string_view text = word();
  std::optional<double> value = parse_number(text);
  if (!value) {
    std::string with_point(text);
    std::ranges::replace(with_point, ',', '.');
    value = parse_number(with_point);
  }
  if (!value) fail_on(text, std::string(what) + ", a number");
  return *value;
}

double Lines::finite_number(std::string_view what) {
  const double value = any_number(what);
  if (!std::isfinite(value)) fail_on(number_text(value), std::string(what) + ", a finite number");
  return value;
}

void Lines::expect_end() const {
  if (!rest_.empty()) fail_on(rest_, "the end of the line");
}

void Lines::fail(const std::string& cause) const {
  throw Error(file_.string() + ":" + std::to_string(std::max(line_number_, 1)) + ": " + cause);
}

void Lines::fail_on(std::string_view found, const std::string& expected) const {
  fail("expected " + expected + ", but found " + (found.empty() ? "nothing" : in_quotes(found)));
}

}  // namespace veer
