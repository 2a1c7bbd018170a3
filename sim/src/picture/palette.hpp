#pragma once

#include <array>

#include "picture/canvas.hpp"

namespace veer::palette {

inline constexpr Colour kPaper = Colour::of(0xffffff);
inline constexpr Colour kInk = Colour::of(0x1c2433);
inline constexpr Colour kFaintInk = Colour::of(0x566175);
inline constexpr Colour kRule = Colour::of(0xb4bcca);

inline constexpr Colour kFloor = Colour::of(0xfffdf6);
inline constexpr Colour kWall = Colour::of(0x273246);
inline constexpr Colour kUnknownGround = Colour::of(0xbcc3cd);
inline constexpr Colour kFog = Colour::of(0xd5dbe6);
inline constexpr Colour kMargin = Colour::of(0xcbb8ea);
inline constexpr Colour kTooNear = Colour::of(0xa690d2);
inline constexpr Colour kHighGround = Colour::of(0xc9a66b);
inline constexpr Colour kWater = Colour::of(0xbfdff0);
inline constexpr Colour kClosed = Colour::of(0xe5484d);
inline constexpr Colour kOpened = Colour::of(0x86dfb0);
inline constexpr Colour kMover = Colour::of(0x9333ea);
inline constexpr Colour kExpanded = Colour::of(0xa9d3f7);
inline constexpr Colour kReplan = Colour::of(0xffb020);
inline constexpr Colour kGoalRegion = Colour::of(0x4cbf8f);
inline constexpr Colour kGoal = Colour::of(0x0f9d63);

inline constexpr Colour kLowField = Colour::of(0xfff3c4);
inline constexpr Colour kHighField = Colour::of(0x7fc4dc);
inline constexpr Colour kMinimum = Colour::of(0x7c2bd6);
inline constexpr Colour kEscape = Colour::of(0x0b8f6a);
inline constexpr Colour kFailedWalk = Colour::of(0xe5484d);

inline constexpr Colour kRobot = Colour::of(0xffffff);
inline constexpr Colour kReturn = Colour::of(0xe5484d);
inline constexpr Colour kTrajectory = Colour::of(0xf2711c);
inline constexpr Colour kTracked = Colour::of(0x0b8f6a);
inline constexpr Colour kWalker = Colour::of(0xc9a2f2);
inline constexpr Colour kLowObstacle = Colour::of(0xd9b98a);
inline constexpr Colour kCollision = Colour::of(0xc40018);

inline constexpr std::array kTerrains{Colour::of(0xcfe8c0), Colour::of(0xf3d3d9),
                                      Colour::of(0xf5eeb0), Colour::of(0xc5e8e0),
                                      Colour::of(0xe9dcc0)};
inline constexpr std::array kTracks{
    Colour::of(0x1d6ff2), Colour::of(0xf2711c), Colour::of(0x0fa3a3), Colour::of(0xd6339a),
    Colour::of(0x6aa312), Colour::of(0x7c4dff), Colour::of(0xc79a00), Colour::of(0x8d5a3b),
    Colour::of(0x38b6ff), Colour::of(0xc81e1e), Colour::of(0x14632e), Colour::of(0xff8fb1),
    Colour::of(0x1e3a8a), Colour::of(0x737b89)};

}  // namespace veer::palette
