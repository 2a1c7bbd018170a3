#include "records/csv.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>

#include "config/io/words.hpp"

namespace veer {
namespace {

constexpr std::size_t kMostCsvFields = 16'384;

// libcsv, fed a line at a time until it has one row.
class CsvRowParser {
 public:
  CsvRowParser(char separator, unsigned char options) : separator_(separator) {
    csv_init(&parser_, options | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
  }
  CsvRowParser(const CsvRowParser&) = delete;
  CsvRowParser& operator=(const CsvRowParser&) = delete;
  ~CsvRowParser() { csv_free(&parser_); }

  // Returns whether the row was well formed.
  bool parse(std::string_view text) {
    while (!ended_ && row_.length < text.size()) {
      const std::size_t end = std::min(text.find('\n', row_.length), text.size() - 1) + 1;
      std::string line(text.substr(row_.length, end - row_.length));
      if (separator_ == ' ') std::ranges::replace(line, '\t', ' ');
      row_.length = end;
      if (csv_parse(&parser_, line.data(), line.size(), on_field, on_end, this) < line.size())
        return false;
    }
    return csv_fini(&parser_, on_field, on_end, this) == 0;
  }

  CsvRow take() {
    while (!row_.fields.empty() && row_.fields.back().empty()) row_.fields.pop_back();
    return std::move(row_);
  }

 private:
  static void on_field(void* bytes, std::size_t size, void* context) {
    auto& self = *static_cast<CsvRowParser*>(context);
    const std::string_view field = trimmed({static_cast<const char*>(bytes), size});
    if (self.row_.fields.size() == kMostCsvFields || (field.empty() && self.separator_ == ' '))
      return;
    self.row_.fields.emplace_back(field);
  }
  static void on_end(int /*line_end*/, void* context) {
    static_cast<CsvRowParser*>(context)->ended_ = true;
  }

  char separator_;
  csv_parser parser_{};
  CsvRow row_;
  bool ended_ = false;
};

}  // namespace

CsvRow first_csv_row(std::string_view text, char separator) {
  CsvRowParser strict(separator, CSV_STRICT | CSV_STRICT_FINI);
  if (strict.parse(text)) return strict.take();
  CsvRowParser lenient(separator, 0);
  lenient.parse(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
  return lenient.take();
}

}  // namespace veer
