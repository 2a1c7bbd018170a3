# `cpack` in the build folder makes veer_VERSION_ARCH.deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME veer)
set(CPACK_PACKAGE_CONTACT "The Veer project" CACHE STRING "The Debian package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "The veer program, and the C++ libraries and headers that a robot's controller embeds.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libeigen3-dev")
# Only for linking the components above veer::planners.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcairo2-dev, libcgif-dev, libcsv-dev, libfmt-dev, \
libgdk-pixbuf-2.0-dev, libgeos-dev, libicu-dev, libmujoco-dev, libpng-dev, libyaml-cpp-dev, \
pkgconf, zlib1g-dev")
include(CPack)
