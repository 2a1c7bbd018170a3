<library path="veer_planner_plugin">
  <class type="veer_ros::Planner" base_class_type="nav2_core::GlobalPlanner">
    <description>Exact grid routes that are repaired as the costmap changes.</description>
  </class>
</library>
