#include "vehicle/vehicle.hpp"

#include "vehicle/jerk_limit.hpp"

namespace veer::navigation {
namespace {

// Plans use half of each acceleration, and leave the rest for corrections.
constexpr double kComfortShare = 0.5;

// The rate from which `final_rate` can be reached within `distance`, starting `late` seconds late.
double approach_rate(double distance, double final_rate, double deceleration, double late) {
  const double lost = deceleration * late;
  const double square = final_rate * final_rate + 2 * deceleration * std::max(distance, 0.0);
  return std::max(final_rate, std::sqrt(square + lost * lost) - lost);
}

// Pulses of the least rate, whenever the wheels are slower than they should be.
double outside_dead_band(double demand, double least, double wheels) {
  if (std::abs(demand) >= least) return demand;
  return demand * (demand - wheels) > 0 ? std::copysign(least, demand) : 0;
}

}  // namespace

Vehicle::Vehicle(const Footprint& footprint, const Settings& settings)
    : told_(settings),
      body_(footprint),
      clock_(settings.period),
      linear_({&Twist::linear, settings.delay, settings.limits.acceleration, 0.6, 1.1, 1.5e-4}),
      angular_(
          {&Twist::angular, settings.delay, settings.limits.angular_acceleration, 0.6, 1.5, 6e-4}),
      response_{.delay = settings.delay,
                .acceleration = settings.limits.acceleration,
                .angular_acceleration = settings.limits.angular_acceleration},
      model_(settings.limits),
      shaping_(settings.limits) {}

void Vehicle::observe(const Observation& seen) {
  const double before = clock_.now();
  if (!clock_.tick(seen.time)) {
    restart(model_.clamped(seen.velocity));
  } else if (seen.time > before) {
    learn(seen);
  }
  seen_ = seen;
  next_ = predict();
}

// After a pause, the last command says nothing about what the wheels are doing.
void Vehicle::restart(Twist velocity) {
  log_.fill(velocity);
  linear_.restart(velocity.linear);
  angular_.restart(velocity.angular);
  measured_ = demand_ = velocity;
  slip_ = {};
  acceleration_ = side_slip_ = 0;
}

void Vehicle::learn(const Observation& seen) {
  constexpr double kSlipSeconds = 0.05;
  constexpr double kMostPlausible = 3;  // Times the limits. Anything faster was not driven.
  const double seconds = clock_.elapsed();
  const double turn = seen.travelled.yaw;
  const double distance = dot(seen.travelled.position(), unit_at(turn / 2));
  const double sideways = cross(unit_at(turn / 2), seen.travelled.position());
  measured_ = {distance / seconds, turn / seconds, model_.slides() ? sideways / seconds : 0};
  const Twist wheels = (seen.velocity + seen_.velocity) * 0.5;
  const double fastest =
      std::max({told_.limits.speed, told_.limits.reverse_speed, model_.lateral_speed(), 1.0});
  if (!(std::abs(measured_.linear) < kMostPlausible * fastest &&
        wheels.speed() < kMostPlausible * fastest &&
        std::abs(wheels.angular) < kMostPlausible * told_.limits.turn_rate)) {
    return;
  }
  odometry_ = Axes(odometry_).to_world(seen.travelled);
  const auto blend = [&](double& mean, double sample) {
    mean += (sample - mean) * seconds / (seconds + kSlipSeconds);
  };
  // A noisy pose says less about one step's distance than the wheels do.
  const double speed = seen.is_noisy ? wheels.linear : measured_.linear;
  blend(slip_.linear, speed - wheels.linear);
  blend(slip_.angular, measured_.angular - wheels.angular);
  blend(side_slip_, sideways / seconds - wheels.lateral);
  linear_.observe(log_, seen.time, seconds, speed * seconds);
  angular_.observe(log_, seen.time, seconds, turn);

  // The model has one delay. To first order, a turn that starts later is one that lags more.
  const AxisEstimator::Response along = linear_.response();
  const AxisEstimator::Response about = angular_.response();
  response_ = {along.delay, along.lag, std::max(0.0, about.lag + about.delay - along.delay),
               along.acceleration, about.acceleration};
  model_ = model_with(1);
  // Demands ask for more than is believed, or a belief that is too low could never be disproved.
  shaping_ = model_with(1.5);
}

// Tyres that slip look like a lag too, and demands that change much faster than a lagging body can
// follow only make it swing. So the later a robot responds, the less acceleration is counted on.
MotionModel Vehicle::model_with(double share) const {
  const auto usable = [&](double believed, double told, double top_rate, double lag) {
    return std::min({share * believed, told, lag > 0 ? top_rate / (2.5 * lag) : told});
  };
  DriveLimits limits = told_.limits;
  limits.acceleration = usable(response_.acceleration, limits.acceleration, limits.speed,
                               response_.lag + response_.delay - told_.delay);
  limits.angular_acceleration = usable(response_.angular_acceleration, limits.angular_acceleration,
                                       limits.turn_rate, response_.turn_lag);
  return MotionModel(limits, {response_.lag, response_.turn_lag});
}

Motion Vehicle::predict() const {
  constexpr double kMostOverspeed = 2;  // An absurd reading must not make the guard look for ever.
  const DriveLimits& most = limits();
  const auto bounded = [](double rate, double limit) {
    return std::clamp(rate, -kMostOverspeed * limit, kMostOverspeed * limit);
  };
  constexpr double kNoise = 0.05;  // m/s: less slip than this may be the pose's noise.
  const double sliding = slip_.linear - std::clamp(slip_.linear, -kNoise, kNoise);
  Motion motion{
      seen_.pose,
      {bounded(seen_.velocity.linear + sliding, std::max({most.speed, most.reverse_speed, 1.0})),
       bounded(seen_.velocity.angular + slip_.angular, most.turn_rate),
       bounded(seen_.velocity.lateral, model_.lateral_speed())}};
  if (response_.lag > 0) motion.lagging.linear = linear_.drive() - motion.velocity.linear;
  if (response_.turn_lag > 0) motion.lagging.angular = angular_.drive() - motion.velocity.angular;
  // A slide is taken to last this long, and is put at the start. A slow robot does not slide.
  constexpr double kSlideSeconds = 0.15;
  const double slide =
      side_slip_ * std::min(kSlideSeconds, (std::abs(motion.velocity.linear) +
                                            std::abs(motion.velocity.angular) * body_.radius()) /
                                               4);
  motion.pose = Axes(motion.pose).to_world(Pose{0, slide, 0});
  log_.replay(seen_.time - response_.delay, seen_.time, [&](Twist command, double seconds) {
    motion = model_.driven(motion, command, seconds);
  });
  return motion;
}

bool Vehicle::is_slower_than_told() const {
  return response_ != DriveResponse{told_.delay, 0, 0, told_.limits.acceleration,
                                    told_.limits.angular_acceleration};
}

Twist Vehicle::abrupt(Twist wanted) const {
  if (wanted == Twist{}) return shaping_.braked(demand_, clock_.elapsed());
  return shaping_.approach(demand_, model_.clamped(wanted), clock_.elapsed());
}

Twist Vehicle::smooth(Twist wanted, double braking_share) const {
  Twist demand = abrupt(wanted);
  constexpr double kRounding = 1e-9;
  const double seconds = clock_.elapsed();
  const double target = model_.clamped(wanted).linear;
  const double missing = target - demand_.linear;
  const bool brakes_gently = missing * demand_.linear < 0 && braking_share < 1;
  const double most =
      brakes_gently ? braking_share * limits().acceleration : shaping_.limits().acceleration;
  if (std::isinf(limits().jerk)) {
    demand.linear = ramped(demand_.linear, demand.linear, most * seconds);
    return {demand.linear, model_.steered(demand.angular, demand.linear), demand.lateral};
  }
  demand.linear = demand_.linear + seconds * smooth_acceleration(missing, acceleration_, most,
                                                                 limits().jerk, seconds);
  if (std::abs(demand.linear - target) < kRounding) demand.linear = target;
  // Braking that the guard began may be too hard to ease off in time. It ends at rest.
  const bool overshoots_rest = demand.linear * demand_.linear < 0 && demand.linear * target <= 0;
  if (overshoots_rest && std::abs(acceleration_) > 2 * limits().jerk * seconds) demand.linear = 0;
  return model_.clamped(demand);
}

bool Vehicle::breaks_jerk_limit(Twist demand) const {
  const double seconds = clock_.elapsed();
  const double acceleration = (demand.linear - demand_.linear) / seconds;
  return std::abs(acceleration - acceleration_) > limits().jerk * seconds * (1 + 1e-6);
}

// It asks for all that the robot was told it has, whatever is believed. A demand may be ahead of
// wheels that are weaker than that, and braking then starts from the wheels.
Twist Vehicle::hardest_braking() const {
  const auto nearer_rest = [](double demand, double wheels) {
    return std::clamp(wheels, std::min(demand, 0.0), std::max(demand, 0.0));
  };
  const Twist wheels = next_.drive();
  const Twist from{nearer_rest(demand_.linear, wheels.linear),
                   nearer_rest(demand_.angular, wheels.angular),
                   nearer_rest(demand_.lateral, wheels.lateral)};
  const double seconds = clock_.hold();
  const MotionModel told(told_.limits);
  if (!is_slower_than_told()) return told.braked(demand_, seconds);
  return told.approach(demand_, told.braked(from, seconds), seconds);
}

Twist Vehicle::on_arc(Twist wanted) const {
  const Twist reached = abrupt(wanted);
  const bool speeds_up = std::abs(wanted.linear) > std::abs(demand_.linear);
  if (!speeds_up || wanted.lateral != 0) return wanted;
  const auto share = [](double part, double whole) {
    return std::abs(part) < std::abs(whole) ? std::max(0.0, part / whole) : 1;
  };
  const double present = std::max(0.0, demand_.linear / wanted.linear);
  const double turning = std::max(present, share(reached.angular, wanted.angular));
  const double driving = share(smooth(wanted).linear, wanted.linear);
  return {wanted.linear * turning, wanted.angular * driving};
}

Twist Vehicle::command_for(Twist demand) const {
  const Twist wheels = next_.drive();
  const double least_speed =
      std::min(limits().least_speed, demand.linear < 0 ? limits().reverse_speed : limits().speed);
  const double linear = outside_dead_band(demand.linear, least_speed, wheels.linear);
  if (!model_.spins() && linear != demand.linear)
    return model_.clamped(demand * (linear / demand.linear));
  return {linear, outside_dead_band(demand.angular, limits().least_turn_rate, wheels.angular),
          outside_dead_band(demand.lateral, std::min(limits().least_speed, model_.lateral_speed()),
                            wheels.lateral)};
}

Twist Vehicle::send(Twist demand) {
  const Twist command = command_for(demand);
  acceleration_ = (demand.linear - demand_.linear) / clock_.elapsed();
  demand_ = demand;
  if (!model_.spins() && command.linear != 0) {
    steering_angle_ = std::atan(limits().wheelbase * command.angular / command.linear);
  }
  log_.push(clock_.now(), command);
  return command;
}

void Vehicle::halt() {
  demand_ = {};
  acceleration_ = 0;
  log_.push(clock_.now(), {});
}

Pose Vehicle::resting_pose() const {
  const Twist drive = next_.drive();
  const double speed = std::abs(drive.linear);
  const double braking = model_.seconds_to_rest(drive);
  const double easing =
      std::min(limits().acceleration / limits().jerk, 2 * std::sqrt(speed / limits().jerk));
  return MotionModel::moved(leading_pose(), drive, (braking + easing) / 2);
}

bool Vehicle::is_at_rest() const {
  constexpr Twist kStill{0.005, 0.01};
  // A noisy pose or velocity never looks still, so a long enough silence counts too.
  constexpr double kSettleSeconds = 1;
  constexpr double kLagsToSettle = 5;
  if (log_.last() != Twist{} || demand_ != Twist{}) return false;
  // Under a jerk limit, braking that has not been eased off yet carries on through rest.
  if (acceleration_ != 0 && std::isfinite(limits().jerk)) return false;
  const double silence = clock_.now() - log_.changed_at() - response_.delay;
  const auto is_still = [&](Twist velocity) {
    return velocity.speed() < kStill.linear && std::abs(velocity.angular) < kStill.angular;
  };
  if (silence > 0 && is_still(seen_.velocity) && is_still(measured_)) return true;
  const bool is_noise = seen_.velocity.speed() < 10 * kStill.linear &&
                        std::abs(seen_.velocity.angular) < 10 * kStill.angular;
  return is_noise &&
         silence > kSettleSeconds + kLagsToSettle * std::max(response_.lag, response_.turn_lag);
}

double Vehicle::speed_to_reach(double distance, double final_speed) const {
  const double deceleration = kComfortShare * limits().acceleration;
  return approach_rate(distance, final_speed, deceleration,
                       clock_.hold() + deceleration / limits().jerk);
}

double Vehicle::rate_to_turn(double angle) const {
  const double rate = approach_rate(std::abs(angle), 0,
                                    kComfortShare * limits().angular_acceleration, clock_.hold());
  return std::copysign(std::min(rate, limits().turn_rate), angle);
}

void Vehicle::archive(Archive& archive) {
  archive(body_, clock_, log_, linear_, angular_, response_, model_, shaping_, seen_, odometry_,
          measured_, slip_, side_slip_, next_, demand_, acceleration_, steering_angle_);
}

}  // namespace veer::navigation
