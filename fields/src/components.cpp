namespace veer {}
