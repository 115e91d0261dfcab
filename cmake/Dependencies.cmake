# Sets LEAPER_HEADER_FOLDERS and LEAPER_LIBRARIES.
set(LEAPER_HEADER_FOLDERS "")
foreach(header hwy/highway.h tsl/robin_map.h absl/container/btree_set.h nlohmann/json.hpp utf8cpp/utf8.h stb/stb_easy_font.h gmp.h)
  string(MAKE_C_IDENTIFIER "LEAPER_FOLDER_${header}" variable)
  find_path(${variable} ${header} REQUIRED)
  list(APPEND LEAPER_HEADER_FOLDERS "${${variable}}")
endforeach()

find_package(Threads REQUIRED)
# The archive where there is one: each shared library adds a tenth to the time of a small question.
find_library(LEAPER_GMP NAMES libgmp.a gmp REQUIRED)
set(LEAPER_LIBRARIES Threads::Threads "${LEAPER_GMP}")
