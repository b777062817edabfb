set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Assertions guard our own invariants, never input, and stay on in every build.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

# Most of a file's compile time goes into its headers, which a batch of files reads only once.
option(CMAKE_UNITY_BUILD "Compile each target's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes a batched file for a header, and so warns of its anonymous namespace.
  add_compile_options(-Wno-subobject-linkage)
endif()

if(MINGW)
  # Windows 10. MinGW protects the stack only when asked, and libsodium and libopus have asked.
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX _USE_MATH_DEFINES)
  add_compile_options(-fstack-protector-strong)
  add_link_options(-fstack-protector-strong)
endif()

if(SOTTO_HARDEN)
  include(CheckCXXCompilerFlag)
  add_compile_options(-fstack-protector-strong -D_GLIBCXX_ASSERTIONS)
  if(MINGW)
    add_link_options(LINKER:--dynamicbase,--high-entropy-va,--nxcompat)
  else()
    include(CheckPIESupported)
    check_pie_supported()
    add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
    foreach(flag -fstack-clash-protection -fcf-protection -mbranch-protection=standard)
      string(MAKE_C_IDENTIFIER has${flag} supported)
      check_cxx_compiler_flag("-Werror ${flag}" ${supported})
      if(${supported})
        add_compile_options(${flag})
      endif()
    endforeach()
    # It needs optimisation, hides calls from the sanitizers, and a packager may have chosen a level.
    if(NOT CMAKE_CXX_FLAGS MATCHES "_FORTIFY_SOURCE|-fsanitize")
      add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
    endif()
  endif()
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# The strict warnings, for product code.
function(sotto_strict target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
                                           $<$<BOOL:${SOTTO_WERROR}>:-Werror>)
endfunction()
