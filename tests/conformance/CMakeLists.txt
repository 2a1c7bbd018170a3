veer_test(conformance_test suite veer::conformance $<TARGET_NAME_IF_EXISTS:veer_roadmap>)
