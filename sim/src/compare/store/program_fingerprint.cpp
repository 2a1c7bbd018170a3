#include "compare/store/program_fingerprint.hpp"

#include <chrono>
#include <cstring>
#include <fstream>
#include <span>
#include <string_view>
#include <vector>

#ifdef __linux__
#include <link.h>
#include <sys/auxv.h>
#endif
#include <unistd.h>

#include "compare/store/fingerprint.hpp"

namespace veer {
namespace {

// The program or a shared library.
struct LoadedCode {
  std::string build_id;            // The linker's hash of it; empty if it was linked without one.
  std::vector<std::string> files;  // Where it may be read.
};

#ifdef __linux__
// `notes` is an ELF note segment, whose names and contents are padded to `alignment`.
std::string_view build_id_among(std::string_view notes, std::size_t alignment) {
  constexpr std::string_view kOwner("GNU\0", 4);
  const auto padded = [&](std::size_t size) { return (size + alignment - 1) & ~(alignment - 1); };
  for (std::size_t at = 0; at + sizeof(ElfW(Nhdr)) <= notes.size();) {
    ElfW(Nhdr) note{};
    std::memcpy(&note, &notes[at], sizeof note);
    const std::size_t contents = padded(at + sizeof note + note.n_namesz);
    if (contents > notes.size()) break;
    if (note.n_type == NT_GNU_BUILD_ID && notes.substr(at + sizeof note, note.n_namesz) == kOwner) {
      return notes.substr(contents, note.n_descsz);
    }
    at = padded(contents + note.n_descsz);
  }
  return {};
}

// NOLINTBEGIN(performance-no-int-to-ptr): the loader gives addresses as numbers.
int list_loaded_object(dl_phdr_info* object, std::size_t /*size*/, void* list) {
  LoadedCode code{.build_id = {}, .files = {object->dlpi_name}};
  if (code.files.front().empty()) {
    code.files = {"/proc/self/exe", reinterpret_cast<const char*>(getauxval(AT_EXECFN))};
  }
  for (const ElfW(Phdr) & segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    const std::size_t address = object->dlpi_addr + segment.p_vaddr;
    // The kernel's own library has no file, and is no part of the build.
    if (segment.p_type == PT_LOAD && address == getauxval(AT_SYSINFO_EHDR)) return 0;
    if (segment.p_type != PT_NOTE) continue;
    code.build_id += build_id_among({reinterpret_cast<const char*>(address), segment.p_memsz},
                                    segment.p_align == 8 ? 8 : 4);
  }
  static_cast<std::vector<LoadedCode>*>(list)->push_back(std::move(code));
  return 0;
}
// NOLINTEND(performance-no-int-to-ptr)
#endif

// Returns whether any of `files` could be read.
bool add_first_readable(const std::vector<std::string>& files, Fingerprint& fingerprint) {
  for (const std::string& name : files) {
    std::ifstream file(name, std::ios::binary);
    if (!file) continue;
    std::string block(std::size_t{1} << 16, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
      fingerprint.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    return !file.bad();
  }
  return false;
}

}  // namespace

std::string program_fingerprint() {
  std::vector<LoadedCode> loaded;
#ifdef __linux__
  dl_iterate_phdr(list_loaded_object, &loaded);
#endif
  Fingerprint fingerprint;
  bool is_known = !loaded.empty();
  for (const LoadedCode& code : loaded) {
    fingerprint.add(code.build_id);
    if (code.build_id.empty() && !add_first_readable(code.files, fingerprint)) is_known = false;
  }
  if (!is_known) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    fingerprint.add(std::to_string(now.count())).add(std::to_string(getpid()));
  }
  return fingerprint.text();
}

}  // namespace veer
