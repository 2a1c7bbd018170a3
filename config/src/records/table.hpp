#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace veer {

// A header may give the unit after the name, as in "x (m)".
struct TableColumn {
  std::string name;
  std::string unit{};
};

// Finite numbers, in the columns that were asked for.
class NumberTable {
 public:
  [[nodiscard]] std::size_t rows() const { return lines_.size(); }
  [[nodiscard]] double at(std::size_t row, std::size_t column) const {
    return values_[row * columns_ + column];
  }
  // Throws Error("FILE:LINE: cause").
  [[noreturn]] void fail(std::size_t row, const std::string& cause) const;

 private:
  friend NumberTable parse_table(std::string_view text, const std::filesystem::path& file,
                                 const std::vector<TableColumn>& columns);

  std::filesystem::path file_;
  std::size_t columns_ = 0;
  std::vector<double> values_;
  std::vector<int> lines_;
};

// Reads a table as a person or a spreadsheet saved it, from the text that decode_text() gives.
// With no header, it must have just these columns, in this order.
NumberTable parse_table(std::string_view text, const std::filesystem::path& file,
                        const std::vector<TableColumn>& columns);

}  // namespace veer
