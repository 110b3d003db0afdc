# The viewer's command line, as a user types it.
cmake_policy(VERSION 3.21)
set(logo ${ROOT}/assets/logo.glb)

function(expect_refusal message)
  execute_process(COMMAND ${VIEWER} ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE said TIMEOUT 60)
  if(NOT status MATCHES "^[12]$" OR out OR NOT said MATCHES "^logo-dissolve: [^\n]*${message}[^\n]*\n$")
    message(SEND_ERROR "${ARGN} gave ${status}: ${out}${said}")
  endif()
endfunction()

file(WRITE page.glb "<!doctype html><title>Not found</title>")
file(WRITE notes.txt "Our logo is blue.")
file(WRITE commas.obj "v 0 0 0\nv 1,5 0 0\n")
expect_refusal("name a file")
expect_refusal("gone.glb cannot be opened: No such file" gone.glb)
expect_refusal("cannot be read: Is a directory" ${ROOT})
expect_refusal("page.glb is an HTML page" page.glb)
expect_refusal("notes.txt is not in a format" notes.txt)
expect_refusal("\"1,5\".*line 2" commas.obj)
expect_refusal("no flag --shine" ${logo} --shine 1)
expect_refusal("--glow takes a number from 0 to 1, and not \"lots\"" ${logo} --glow lots)
expect_refusal("--glow takes a number" ${logo} --glow)
expect_refusal("--preset takes dust, bubbles.*\"water\"" ${logo} --preset=water)
expect_refusal("--ember-color takes edge, source, or a colour" ${logo} --ember-color=sauce)
expect_refusal("--grid takes nothing, or" ${logo} --grid=no)
expect_refusal("--screenshot takes a file" ${logo} --screenshot --grid)
expect_refusal("--size takes" ${logo} --size 99999x1)
expect_refusal("gone.png cannot be opened" ${logo} --texture gone.png)
expect_refusal("--effect takes burn, pixel" ${logo} --effect pixle)
expect_refusal("gone.glsl cannot be read" ${logo} --effect gone.glsl)
file(WRITE bad.glsl "vec4 effect(vec2 p, float time) {\n  return 1.0;\n}")
expect_refusal("does not compile, at line 2" ${logo} --effect bad.glsl --pointer 0.5,0.5 --screenshot bad.png)
expect_refusal("could not be saved" ${logo} --screenshot gone/out.png)

execute_process(COMMAND ${VIEWER} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
if(NOT help MATCHES "--screenshot.*--edge-color.*--map [^(]*\\(noise, up, down, left, right, radial, or an image\\).*--float ")
  message(SEND_ERROR "The help lacks a flag: ${help}")
endif()

execute_process(COMMAND ${VIEWER} ${logo} --depth 0.5 --swirl 2 --glow 1 --size 32x32 --screenshot idle.png
  ERROR_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
if(NOT said MATCHES "--depth has no effect. It needs a picture[^\n]*\n[^\n]*--swirl has no effect. It needs some `smoke`, or another `effect`.\n$")
  message(SEND_ERROR "It said of flags that do nothing: ${said}")
endif()

# Each of these must give another picture. drawing/desktop_test.c looks inside them.
set(seen "")
string(ASCII 239 187 191 bom)
file(WRITE "My fade.GLSL" "${bom}vec4 effect(vec2 p, float time) {\r\n  return source(p, 0.0) * (1.0 - amount(p));\r\n}")
foreach(flags "" "--preset;wildfire;--pointer;0.5,0.5" "--preset=frost;--pointer=0.5,0.5" "--progress;0.4" "--grid"
    "--smoke=1;--pointer=0.5,0.5" "--smoke=1;--pointer=0.5,0.5;--ember-color=source"
    "--smoke=1;--pointer=0.5,0.5;--ember-color=#08f" "--material=gold"
    "--preset=ink;--pointer=0.5,0.5" "--effect;My fade.GLSL;--pointer=0.5,0.5" "--edge-color=source;--pointer=0.5,0.5"
    "--tilt;-40" "--color;#08f" "--background;#fff" "--texture;${ROOT}/assets/marks/tidal.svg")
  file(REMOVE "my shot.png")
  execute_process(COMMAND ${VIEWER} ${flags} ${logo} --size 320x160 --screenshot "my shot.png" COMMAND_ERROR_IS_FATAL ANY)
  file(SHA256 "my shot.png" picture)
  if(picture IN_LIST seen)
    message(SEND_ERROR "${flags} changed nothing")
  endif()
  list(APPEND seen ${picture})
endforeach()
