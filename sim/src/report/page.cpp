#include "report/page.hpp"

#include "text/json.hpp"

namespace veer {

std::string page_with(const Json& data) {
  // With no "<" in it, no text of the user's can end the script element that holds the data.
  std::string escaped;
  for (const char letter : json_text(data)) {
    if (letter == '<') {
      escaped += "\\u003c";
    } else {
      escaped += letter;
    }
  }
  std::string page(kWebPage);
  const auto fill = [&](std::string_view slot, std::string_view text) {
    page.replace(page.find(slot), slot.size(), text);
  };
  // From the last slot to the first, so that what is put in is never searched.
  fill("@SCRIPT@", kWebScript);
  fill("@DATA@", escaped);
  fill("@STYLES@", kWebStyles);
  return page;
}

}  // namespace veer
