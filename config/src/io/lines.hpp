#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace veer {

// Walks through the lines of a text that are not blank, a word at a time, and knows the place for
// an error. The text must outlive it.
class Lines {
 public:
  // `lines_before` is for a text that is only part of the file.
  Lines(std::string_view text, std::filesystem::path file, int lines_before = 0);

  // Moves to the next line; false at the end of the text.
  bool next();
  // Moves to the next line, and fails at the end of the text, where `what` was expected.
  void expect_line(std::string_view what);

  // This line as it was written.
  [[nodiscard]] std::string_view whole() const { return whole_; }
  // What is left of this line, trimmed.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] int line_number() const { return line_number_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  // These take words off the line. `what` names the value in an error.
  std::string_view word();
  // Takes the next word only if it is `keyword`, in any letter case.
  bool accept(std::string_view keyword);
  void expect(std::string_view keyword);
  int integer(std::string_view what, int low, int high);
  // It may have a decimal comma, and be infinite or NaN.
  double any_number(std::string_view what);
  double finite_number(std::string_view what);
  void expect_end() const;

  // Throws Error("FILE:LINE: cause").
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  [[noreturn]] void fail_on(std::string_view found, const std::string& expected) const;

  std::string_view text_;
  std::string_view whole_;
  std::string_view rest_;
  std::filesystem::path file_;
  int line_number_ = 0;
};

}  // namespace veer
