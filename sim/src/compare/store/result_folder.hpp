#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>

#include "compare/store/results_format.hpp"

namespace veer {

inline constexpr const char* kRunsFile = "runs.csv";
inline constexpr const char* kSummaryFile = "summary.json";
inline constexpr const char* kReportFile = "report.html";

// The folder of one comparison, held against other processes while this lives.
// Every failure throws Error, and leaves what was stored before it readable.
class ResultFolder {
 public:
  explicit ResultFolder(std::filesystem::path path);
  ResultFolder(const ResultFolder&) = delete;
  ResultFolder& operator=(const ResultFolder&) = delete;
  ~ResultFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Nothing if it holds no results yet.
  [[nodiscard]] std::optional<ResultsFile> read() const;

  // Copies the results to a new folder below earlier/, moves their outputs there, and names it.
  std::filesystem::path set_aside();
  // Replaces the stored results at a stroke.
  void replace(const Results& results);
  // Adds a line to the stored results. Once it returns, the line survives a kill.
  void append(std::string_view line);

 private:
  void close_results();

  std::filesystem::path path_;
  int lock_ = -1;
  int results_ = -1;
  std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

}  // namespace veer
