# Makes the target PkgConfig::Sodium, and sets Sodium_HAS_KEM if that libsodium has X-Wing.
include(CheckSymbolExists)
include(CMakePushCheckState)

set(SOTTO_SODIUM_PREFIX "" CACHE PATH "Where a libsodium is installed that replaces the system's")
option(SOTTO_REQUIRE_KEM "Refuse a libsodium that has no X-Wing" OFF)

# Nothing is remembered, so that a build folder follows a change of library.
foreach(result Sodium_FOUND pkgcfg_lib_Sodium_sodium Sodium_HAS_KEM)
  unset(${result} CACHE)
endforeach()
set(usual_path "$ENV{PKG_CONFIG_PATH}")
if(SOTTO_SODIUM_PREFIX)
  set(ENV{PKG_CONFIG_PATH} ${SOTTO_SODIUM_PREFIX}/lib/pkgconfig)
endif()
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)
set(ENV{PKG_CONFIG_PATH} "${usual_path}")

cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::Sodium Threads::Threads)
check_symbol_exists(crypto_kem_xwing_keypair sodium.h Sodium_HAS_KEM)
cmake_pop_check_state()

add_feature_info(X-Wing Sodium_HAS_KEM "libsodium 1.0.22 to protect calls against quantum computers")
if(NOT Sodium_HAS_KEM)
  set(severity WARNING)
  if(SOTTO_REQUIRE_KEM)
    set(severity FATAL_ERROR)
  endif()
  message(${severity} "Calls are not protected against quantum computers, because libsodium "
                      "${Sodium_VERSION} has no X-Wing. Install libsodium 1.0.22 or later, or set "
                      "SOTTO_SODIUM_PREFIX to where one is installed.")
endif()
