#include <algorithm>
#include <cstdint>
#include <span>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include "config/io/input.hpp"

namespace veer {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
// Windows's Latin-1, which has "€" and curly quotes where ISO's has control codes.
constexpr const char* kLatin1 = "windows-1252";

// "UTF-16LE" or "UTF-16BE" if ICU finds that it is either. Its guesses among other encodings are
// left aside: they go by the statistics of prose, and a table of numbers has none.
std::optional<std::string> utf16_encoding(std::string_view bytes) {
  constexpr std::size_t kSampleBytes = 64;
  constexpr int kLeastConfidence = 30;  // A byte-order mark, or two letters.
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(),
                 static_cast<int>(std::min(bytes.size(), kSampleBytes)), &status);
  int count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* const match : std::span(matches, count)) {
    const std::string name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) >= kLeastConfidence)
      return name;
  }
  return std::nullopt;
}

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string to_utf8(std::string_view bytes, const char* encoding,
                    const std::filesystem::path& file) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer source(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(source.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  const auto convert = [&](std::string& text) {
    return ucnv_toAlgorithmic(UCNV_UTF8, source.getAlias(), text.data(),
                              static_cast<int>(text.size()), bytes.data(),
                              static_cast<int>(bytes.size()), &status);
  };
  std::string text;
  const int length = convert(text);
  if (status == U_BUFFER_OVERFLOW_ERROR && length > 0) {
    status = U_ZERO_ERROR;
    text.resize(length);
    convert(text);
  }
  if (status == U_TRUNCATED_CHAR_FOUND)
    fail_in(file, "its UTF-16 text is cut short; save it as UTF-8");
  if (U_FAILURE(status))
    fail_in(file, std::string("it cannot be read as ") + encoding + " text; save it as UTF-8");
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size();) {
    // "\r\r\n" is what a CRLF file becomes when it is converted a second time.
    const std::size_t end = std::min(text.find_first_not_of('\r', i), text.size());
    if (end == i) {
      text[kept++] = text[i++];
    } else if (text[end] == '\n') {
      i = end;
    } else {
      for (; i < end; ++i) text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes, const std::filesystem::path& file) {
  if (const auto encoding = utf16_encoding(bytes)) bytes = to_utf8(bytes, encoding->c_str(), file);
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  if (bytes.find('\0') != std::string::npos) {
    fail_in(file, "it holds binary data where text was expected");
  }
  if (!is_utf8(bytes)) bytes = to_utf8(bytes, kLatin1, file);
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end-of-file mark of DOS.
  unify_line_ends(bytes);
  return bytes;
}

}  // namespace veer
