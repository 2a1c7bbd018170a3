#include "picture/scene.hpp"

#include <algorithm>

#include "picture/map_view.hpp"
#include "picture/palette.hpp"
#include "picture/robot_layer.hpp"

namespace veer {
namespace {

constexpr int kPageMargin = 40;
constexpr int kLeastContentWidth = 900;
constexpr int kHeadingHeight = 120;
constexpr int kGapAboveLegend = 16;
constexpr TextStyle kTitleText{.height = 25, .colour = palette::kInk, .bold = true};
constexpr TextStyle kCaptionText{.height = 16, .colour = palette::kFaintInk};

Colour track_colour(std::size_t index) { return palette::kTracks[index % palette::kTracks.size()]; }

constexpr double kFaintRoute = 0.45;

void explain_descent(const DescentScene& descent, PictureLegend& legend) {
  if (!descent.minima.empty()) legend.add(Symbol::kRing, palette::kMinimum, "local minimum");
  if (!descent.escapes.empty()) legend.add(Symbol::kLine, palette::kEscape, "walk that escaped");
  if (!descent.failed_walks.empty())
    legend.add(Symbol::kFaintLine, palette::kFailedWalk, "walk that failed");
}

void draw_descent(Canvas& canvas, const DescentScene& descent, const MapView& view) {
  for (const auto& walk : descent.failed_walks)
    canvas.line(view.spots_of(walk), 1.5, palette::kFailedWalk, 0.35);
  for (const auto& walk : descent.escapes)
    canvas.line(view.spots_of(walk), 3, palette::kEscape, 0.9);
}

void explain_tracks(const Scene& scene, PictureLegend& legend) {
  if (!scene.tracks.empty()) legend.add(Symbol::kStart, track_colour(0), "start");
  if (!scene.goals.empty()) legend.add(Symbol::kGoal, palette::kGoal, "goal");
  for (std::size_t i = 0; i < scene.tracks.size(); ++i) {
    const TravelLine& track = scene.tracks[i];
    if (track.points.size() > 1) legend.add(Symbol::kLine, track_colour(i), track.label);
  }
  for (const TravelLine& track : scene.tracks) {
    if (!track.replans.empty()) legend.add(Symbol::kDot, palette::kReplan, "replanned");
    if (!track.dropped_routes.empty()) {
      legend.add(Symbol::kFaintLine, track_colour(0), "earlier plan");
    }
    if (!track.route.empty()) legend.add(Symbol::kFaintLine, track_colour(0), "route ahead");
  }
}

// Where the legend cannot name every track, each has its number beside its start.
void number_tracks(Canvas& canvas, const Scene& scene, const MapView& view, double radius) {
  constexpr std::size_t kMostNumbered = 100;
  const std::vector<TravelLine>& tracks = scene.tracks;
  if (tracks.size() < 2 || tracks.size() > kMostNumbered || tracks[0].label != tracks[1].label)
    return;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].points.empty()) continue;
    const Spot start = view.spot_of(tracks[i].points.front());
    const TextStyle style{.height = 9, .colour = palette::kPaper, .bold = true};
    const std::string number = std::to_string(i);
    canvas.disc(start, radius, track_colour(i));
    canvas.text({start.x - Canvas::text_width(number, style) / 2, start.y + style.height / 2},
                number, style);
  }
}

// Layer by layer, so that no line hides another track's symbols.
void draw_tracks(Canvas& canvas, const Scene& scene, const MapView& view) {
  const std::vector<TravelLine>& tracks = scene.tracks;
  const double pen =
      std::clamp(view.pixels_a_cell() * 0.3, 4.0, 7.0) * (tracks.size() > 4 ? 0.6 : 1);
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    for (const auto& route : tracks[i].dropped_routes) {
      canvas.line(view.spots_of(route), pen * 0.35, track_colour(i), 0.22);
    }
    canvas.line(view.spots_of(tracks[i].route), pen * 0.5, track_colour(i), kFaintRoute);
  }
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const std::vector<Spot> spots = view.spots_of(tracks[i].points);
    if (tracks.size() == 1) canvas.line(spots, pen * 1.6, palette::kPaper, 0.8);
    canvas.line(spots, pen, track_colour(i), tracks.size() == 1 ? 1 : 0.85);
    if (!spots.empty()) canvas.disc(spots.back(), pen * 1.3, track_colour(i));
  }
  for (const TravelLine& track : tracks) {
    // Dots that would overlap are thinned out, or they would bury the line.
    Spot last{-1000, -1000};
    for (const Spot spot : view.spots_of(track.replans)) {
      if (std::max(std::abs(spot.x - last.x), std::abs(spot.y - last.y)) < pen * 2.5) continue;
      draw_symbol(canvas, Symbol::kDot, last = spot, pen * 1.6, palette::kReplan);
    }
  }
  const double end_size = pen * 1.5 + 3;
  for (const Spot spot : view.spots_of(scene.goals)) {
    draw_symbol(canvas, Symbol::kGoal, spot, end_size, palette::kGoal);
  }
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].points.empty()) continue;
    draw_symbol(canvas, Symbol::kStart, view.spot_of(tracks[i].points.front()), end_size,
                track_colour(i));
  }
  number_tracks(canvas, scene, view, std::max(end_size, 11.0));
}

void draw_heading_line(Canvas& canvas, double baseline, const std::string& text, TextStyle style) {
  const double room = canvas.width() - 2 * kPageMargin;
  style.height *= room / std::max(room, Canvas::text_width(text, style));
  canvas.text({kPageMargin, baseline}, text, style);
}

}  // namespace

void RobotMoment::show(const Tick& tick, std::size_t most_returns) {
  time = tick.time;
  robots.resize(std::max<std::size_t>(robots.size(), tick.agent + 1));
  robots[tick.agent] = view_of_robot(tick, most_returns);
  movers.assign(tick.robot->movers.begin(), tick.robot->movers.end());
  low_obstacles = outlines_of(tick.robot->low_obstacles);
}

std::vector<Point> centres_of(std::span<const Cell> cells, const Frame& frame) {
  std::vector<Point> centres(cells.size());
  std::ranges::transform(cells, centres.begin(), [&](Cell cell) { return frame.centre_of(cell); });
  return centres;
}

void explain_scene(const Scene& scene, PictureLegend& legend) {
  explain_tracks(scene, legend);
  explain_descent(scene.descent, legend);
  explain_robots(scene.moment, legend);
  MapView(scene).explain(legend);
}

Canvas draw_scene(const Scene& scene) {
  PictureLegend legend;
  explain_scene(scene, legend);
  return draw_scene(scene, legend);
}

Canvas draw_scene(const Scene& scene, const PictureLegend& legend) {
  MapView view(scene);
  const int content_width = std::max(view.width(), kLeastContentWidth);
  const int legend_top = kHeadingHeight + view.height() + kGapAboveLegend;
  view.place(kPageMargin + (content_width - view.width()) / 2, kHeadingHeight);

  Canvas canvas(content_width + 2 * kPageMargin,
                legend_top + legend.height(content_width) + kPageMargin / 2, palette::kPaper);
  draw_heading_line(canvas, 58, scene.title, kTitleText);
  draw_heading_line(canvas, 95, scene.caption, kCaptionText);
  view.draw(canvas);
  draw_descent(canvas, scene.descent, view);
  draw_tracks(canvas, scene, view);
  for (const Spot spot : view.spots_of(scene.descent.minima))
    draw_symbol(canvas, Symbol::kRing, spot, 10, palette::kMinimum);
  draw_robots(canvas, scene.moment, view);
  legend.draw(canvas, {kPageMargin, static_cast<double>(legend_top)}, content_width);
  return canvas;
}

}  // namespace veer
