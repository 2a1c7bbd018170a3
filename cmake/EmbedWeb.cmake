# Turns the report's page, styles and script in the folder WEB into the C++ file OUTPUT.
# The script's modules become one: each is listed after those that it imports, and the imports go.

set(styles page tables drawings key)
set(modules dom format measures answer chart plots sweeps filter runs
  tape shapes camera cells agents robots names scene key panel player frame report main)

file(READ "${WEB}/page.html" Page)
foreach(name IN LISTS styles)
  file(READ "${WEB}/${name}.css" text)
  string(APPEND Styles "${text}")
endforeach()
foreach(name IN LISTS modules)
  file(READ "${WEB}/${name}.js" text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(APPEND Script "${text}\n")
endforeach()

set(source "#include \"report/page.hpp\"\n")
foreach(part Page Styles Script)
  string(APPEND source "const std::string_view veer::kWeb${part} = R\"web(${${part}})web\";\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
