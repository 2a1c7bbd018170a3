#include "recorder/saved_state.hpp"

#include <algorithm>
#include <cstring>

#include <veer/core/error.hpp>
#include <veer/core/version.hpp>

#include "recorder/decoding.hpp"
#include "recorder/encoding.hpp"
#include "recorder/navigator_access.hpp"

namespace veer::recording {
namespace {

class LayoutArchive final : public Archive {
 public:
  [[nodiscard]] bool restoring() const override { return false; }

  Checksum layout;

 private:
  void copy(void* /*data*/, std::size_t size, std::size_t /*count*/) override { layout.add(size); }
  std::size_t length(std::size_t count) override {
    layout.add(0);
    return count;
  }
};

class SavingArchive final : public Archive {
 public:
  explicit SavingArchive(ByteRing& ring) : ring_(ring) {}
  [[nodiscard]] bool restoring() const override { return false; }

 private:
  void copy(void* data, std::size_t size, std::size_t count) override {
    ring_.append(static_cast<const char*>(data), size * count);
  }
  std::size_t length(std::size_t count) override {
    Encoder<ByteRing>{ring_}(static_cast<std::uint32_t>(count));
    return count;
  }

  ByteRing& ring_;
};

class RestoringArchive final : public Archive {
 public:
  explicit RestoringArchive(std::string_view bytes) : bytes_(bytes) {}
  [[nodiscard]] bool restoring() const override { return true; }
  [[nodiscard]] bool is_used_up() const { return bytes_.left() == 0; }

 private:
  void copy(void* data, std::size_t size, std::size_t count) override {
    std::ranges::copy(bytes_.take_bytes(size * count), static_cast<char*>(data));
  }
  std::size_t length(std::size_t /*count*/) override {
    const auto count = bytes_.take<std::uint32_t>();
    if (count > bytes_.left()) throw Error("the saved state is too short");
    return count;
  }

  Decoder bytes_;
};

}  // namespace

std::uint64_t state_layout(Navigator& fresh) {
  LayoutArchive archive;
  archive.layout.add(checksum_of(version()));
  NavigatorAccess::archive(fresh, archive);
  return archive.layout.value();
}

void save_state(Navigator& navigator, ByteRing& ring) {
  SavingArchive archive(ring);
  NavigatorAccess::archive(navigator, archive);
}

void restore_state(Navigator& navigator, std::string_view bytes) {
  RestoringArchive archive(bytes);
  NavigatorAccess::archive(navigator, archive);
  if (!archive.is_used_up()) throw Error("the saved state is too long");
}

}  // namespace veer::recording
