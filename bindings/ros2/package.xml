<?xml version="1.0"?>
<package format="3">
  <name>veer_ros</name>
  <version>1.1.0</version>
  <description>Veer's Navigator as a lifecycle node, and its planners as a Nav2 plugin.</description>
  <maintainer email="veer@example.org">The Veer project</maintainer>
  <license>Unspecified</license>

  <buildtool_depend>ament_cmake</buildtool_depend>

  <depend>geometry_msgs</depend>
  <depend>nav2_core</depend>
  <depend>nav2_costmap_2d</depend>
  <depend>nav2_msgs</depend>
  <depend>nav_msgs</depend>
  <depend>pluginlib</depend>
  <depend>rclcpp</depend>
  <depend>rclcpp_action</depend>
  <depend>rclcpp_lifecycle</depend>
  <depend>sensor_msgs</depend>
  <depend>tf2</depend>
  <depend>tf2_ros</depend>
  <depend>visualization_msgs</depend>

  <test_depend>nav2_navfn_planner</test_depend>
  <test_depend>nav2_planner</test_depend>

  <export>
    <build_type>ament_cmake</build_type>
    <nav2_core plugin="${prefix}/planner_plugin.xml"/>
  </export>
</package>
