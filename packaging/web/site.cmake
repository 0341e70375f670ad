# Lays out the site as it is installed: three files, and a folder that is named by its contents.
set(site ${CMAKE_INSTALL_PREFIX})
set(page ${source}/packaging/web/page)
set(templates index.html manifest.json service-worker.js)

file(GLOB program ${page}/*.js)
list(FILTER program EXCLUDE REGEX "/service-worker.js$")
list(APPEND program ${build}/game.js ${build}/game.wasm ${source}/assets/font/dino.ttf
     ${source}/assets/icons/dino-runner-256.png)
file(GLOB sounds ${source}/assets/sounds/*.ogg)

list(TRANSFORM templates PREPEND ${page}/ OUTPUT_VARIABLE template_paths)
foreach(file ${program} ${sounds} ${template_paths})
  file(SHA256 ${file} hash)
  string(SHA256 all "${all}${hash}")
endforeach()
string(SUBSTRING ${all} 0 12 all)
set(RELEASE game-${all})

file(COPY ${program} DESTINATION ${site}/${RELEASE})
file(COPY ${sounds} DESTINATION ${site}/${RELEASE}/sounds)
file(GLOB_RECURSE FILES RELATIVE ${site}/${RELEASE} ${site}/${RELEASE}/*)
file(SIZE ${build}/game.wasm WASM_BYTES)

# Named in index.html, the modules are fetched together and not one after another.
set(MODULES ${FILES})
list(FILTER MODULES INCLUDE REGEX "\\.js$")
list(REMOVE_ITEM MODULES start.js)
list(TRANSFORM MODULES REPLACE ".+" "<link rel=\"modulepreload\" href=\"${RELEASE}/\\0\">")
list(JOIN MODULES "\n" MODULES)

foreach(name ${templates})
  configure_file(${page}/${name} ${site}/${name} @ONLY)
endforeach()
