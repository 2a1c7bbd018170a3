#include "picture/canvas.hpp"

#include <cmath>
#include <cstring>
#include <numbers>

#include <cairo.h>

#include <veer/core/error.hpp>

#include "config/io/input.hpp"

namespace veer {
namespace {

constexpr const char* kFontFamily = "DejaVu Sans";
constexpr double kCapitalsInEm = 0.73;

void set_colour(cairo_t* cairo, Colour colour, double opacity = 1) {
  cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                        opacity);
}

void set_font(cairo_t* cairo, const TextStyle& style) {
  cairo_select_font_face(cairo, kFontFamily, CAIRO_FONT_SLANT_NORMAL,
                         style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cairo, style.height / kCapitalsInEm);
}

// Cairo stops drawing at a byte that is not UTF-8, and a file's name may hold one.
std::string drawable(std::string_view text) { return decode_text(std::string(text), "a label"); }

void trace_path(cairo_t* cairo, std::span<const Spot> spots) {
  cairo_new_path(cairo);
  // Twice to the first, so that a single spot is a dot.
  if (!spots.empty()) cairo_move_to(cairo, spots.front().x, spots.front().y);
  for (const Spot spot : spots) cairo_line_to(cairo, spot.x, spot.y);
}

}  // namespace

Colour Colour::towards(Colour other, double share) const {
  const auto mix = [share](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
  };
  return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue)};
}

Canvas::Canvas(int width, int height, Colour background)
    : width_(width), height_(height), cairo_(nullptr, cairo_destroy) {
  cairo_surface_t* const surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  cairo_.reset(cairo_create(surface));
  cairo_surface_destroy(surface);
  cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
  // Whatever the desktop prefers for its own screen.
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo_.get(), options);
  cairo_font_options_destroy(options);
  rectangle(0, 0, width, height, background);
}

Colour Canvas::at(int x, int y) const {
  cairo_surface_t* const surface = cairo_get_target(cairo_.get());
  cairo_surface_flush(surface);
  std::uint32_t pixel = 0;
  std::memcpy(&pixel,
              cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface) +
                  x * sizeof pixel,
              sizeof pixel);
  return Colour::of(pixel);
}

std::vector<std::uint32_t> Canvas::pixels() const {
  cairo_surface_t* const surface = cairo_get_target(cairo_.get());
  cairo_surface_flush(surface);
  // Rows of four-byte pixels have no padding.
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width_) * height_);
  std::memcpy(pixels.data(), cairo_image_surface_get_data(surface),
              pixels.size() * sizeof pixels[0]);
  for (std::uint32_t& pixel : pixels) pixel &= 0xff'ffff;
  return pixels;
}

void Canvas::clip(int left, int top, int width, int height) {
  cairo_reset_clip(cairo_.get());
  cairo_rectangle(cairo_.get(), left, top, width, height);
  cairo_clip(cairo_.get());
}

void Canvas::rectangle(int left, int top, int width, int height, Colour colour) {
  set_colour(cairo_.get(), colour);
  cairo_rectangle(cairo_.get(), left, top, width, height);
  cairo_fill(cairo_.get());
}

void Canvas::blocks(int left, int top, int columns, std::span<const Colour> colours, int size) {
  const int rows = static_cast<int>(colours.size()) / columns;
  std::vector<std::uint32_t> pixels;
  pixels.reserve(colours.size());
  for (const Colour colour : colours)
    pixels.push_back(colour.red << 16 | colour.green << 8 | colour.blue);
  cairo_surface_t* const image =
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                          CAIRO_FORMAT_RGB24, columns, rows, columns * 4);
  cairo_t* const cairo = cairo_.get();
  cairo_save(cairo);
  cairo_translate(cairo, left, top);
  cairo_scale(cairo, size, size);
  cairo_set_source_surface(cairo, image, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
  cairo_rectangle(cairo, 0, 0, columns, rows);
  cairo_fill(cairo);
  cairo_restore(cairo);
  cairo_surface_destroy(image);
}

void Canvas::line(std::span<const Spot> spots, double thickness, Colour colour, double opacity) {
  set_colour(cairo_.get(), colour, opacity);
  cairo_set_line_width(cairo_.get(), thickness);
  trace_path(cairo_.get(), spots);
  cairo_stroke(cairo_.get());
}

void Canvas::polygon(std::span<const Spot> corners, Colour colour, double opacity) {
  set_colour(cairo_.get(), colour, opacity);
  trace_path(cairo_.get(), corners);
  cairo_fill(cairo_.get());
}

void Canvas::disc(Spot centre, double radius, Colour colour, double opacity) {
  set_colour(cairo_.get(), colour, opacity);
  cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
  cairo_fill(cairo_.get());
}

void Canvas::ring(Spot centre, double radius, double thickness, Colour colour) {
  set_colour(cairo_.get(), colour);
  cairo_set_line_width(cairo_.get(), thickness);
  cairo_arc(cairo_.get(), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
  cairo_stroke(cairo_.get());
}

void Canvas::text(Spot origin, std::string_view text, const TextStyle& style) {
  set_colour(cairo_.get(), style.colour);
  set_font(cairo_.get(), style);
  cairo_move_to(cairo_.get(), origin.x, origin.y);
  cairo_show_text(cairo_.get(), drawable(text).c_str());
  cairo_new_path(cairo_.get());
}

double Canvas::text_width(std::string_view text, const TextStyle& style) {
  const Canvas scrap(1, 1, {});
  set_font(scrap.cairo_.get(), style);
  cairo_text_extents_t extents{};
  cairo_text_extents(scrap.cairo_.get(), drawable(text).c_str(), &extents);
  return extents.x_advance;
}

std::string Canvas::png() const {
  std::string bytes;
  const auto append = [](void* target, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(target)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_status_t status = cairo_status(cairo_.get());
  if (status == CAIRO_STATUS_SUCCESS) {
    status = cairo_surface_write_to_png_stream(cairo_get_target(cairo_.get()), append, &bytes);
  }
  if (status != CAIRO_STATUS_SUCCESS) {
    throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
  }
  return bytes;
}

}  // namespace veer
