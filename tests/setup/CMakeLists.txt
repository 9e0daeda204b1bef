# The ways to take fewest away from its checkout. Two more build everything again, so only .ci/run runs them:
# fetch_content.sh and fresh_clone.sh.
if(NOT TARGET fewest_command)
  return()
endif()

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES
  LABELS setup RESOURCE_LOCK install_manifest ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
if(EXISTS /etc/debian_version)
  add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package PROPERTIES LABELS setup RESOURCE_LOCK install_manifest)
endif()
