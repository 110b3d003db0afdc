#include "render/programs.h"

#include "base/error.h"
#include "render/texture.h"
#include "shaders.h"

#define QUOTE(text) #text
#define EXPAND(text) QUOTE(text)
#define NAME(unit, name) #name,

/* clang-format off */
static const char VERSION[] = "#version 300 es\n";
static const char PREAMBLE[] =
    "#define HISTORY_LENGTH " EXPAND(LD_HISTORY_LENGTH) "\n"
    "#define TRAIL_LENGTH " EXPAND(LD_TRAIL_LENGTH) "\n"
    "#define EMBER_LIFE " EXPAND(LD_EMBER_LIFE) "\n"
    ALIAS_LINES
    "precision highp float;precision highp int;"
    "layout(std140) uniform Frame{" UNIFORMS_H "};\n";
/* clang-format on */
static const char *const FEATURES[] = {FEATURE_LINES};
_Static_assert(LD_COUNT_OF(FEATURES) == LD_FEATURE_COUNT, "CMake has misread LD_FEATURES");
static const char *const SAMPLERS[] = {LD_TEXTURE_UNITS(NAME)};

enum { MOST_FILES = 12 };

#define OF_THE_SURFACE(...) \
  { \
    {FIELDS_GLSL, SURFACE_VERT}, { \
      FIELDS_GLSL, SIMPLEX_GLSL, HEAT_GLSL, STUDIO_GLSL, MATERIALS_GLSL, PAINT_GLSL, RAGGED_GLSL, \
          CUT_GLSL, __VA_ARGS__ \
    } \
  }

/* For each pass, the files of its vertex shader and of its fragment shader. */
static const char *const FILES[][2][MOST_FILES] = {
    [LD_PASS_SURFACE] = OF_THE_SURFACE(SURFACE_FRAG),
    [LD_PASS_EDGE] = OF_THE_SURFACE(EDGE_FRAG),
    [LD_PASS_RELIEF] = OF_THE_SURFACE(RELIEF_FRAG),
    [LD_PASS_LIP] = OF_THE_SURFACE(LIQUID_GLSL, LIP_FRAG),
    [LD_PASS_EMBERS] = {{FIELDS_GLSL, HEAT_GLSL, STUDIO_GLSL, MATERIALS_GLSL, AIR_GLSL, EMBER_GLSL,
                         SMOKE_GLSL, BIRTH_GLSL, GRAIN_GLSL, EMBER_VERT, SMOKE_VERT, MORPH_VERT},
                        {HEAT_GLSL, EMBER_FRAG}},
    [LD_PASS_SHEETS] = {{FIELDS_GLSL, HEAT_GLSL, AIR_GLSL, EMBER_GLSL, SMOKE_GLSL, BIRTH_GLSL,
                         SHEET_VERT},
                        {HEAT_GLSL, SHEET_FRAG}},
    [LD_PASS_DROPS] = {{FIELDS_GLSL, HEAT_GLSL, EMBER_GLSL, BIRTH_GLSL, DROP_VERT},
                       {HEAT_GLSL, LIQUID_GLSL, DROP_FRAG}},
    [LD_PASS_SMEAR] = {{SCREEN_VERT}, {HEAT_GLSL, BLUR_GLSL, SMEAR_FRAG}},
    [LD_PASS_MELT] = {{SCREEN_VERT}, {HEAT_GLSL, BLUR_GLSL, MELT_FRAG}},
    [LD_PASS_BLUR] = {{SCREEN_VERT}, {BLUR_GLSL, BLUR_FRAG}},
    [LD_PASS_SHADOW] = {{SCREEN_VERT}, {HEAT_GLSL, BLUR_GLSL, SHADOW_FRAG}},
    [LD_PASS_LIGHT] = {{SCREEN_VERT}, {HEAT_GLSL, BLUR_GLSL, DUST_GLSL, LIGHT_FRAG}},
    [LD_PASS_GRID] = {{GRID_VERT}, {GRID_FRAG}},
};

static GLuint compile(GLenum stage, const char *const *files, uint32_t features) {
  const char *pieces[2 + LD_FEATURE_COUNT + MOST_FILES] = {VERSION, PREAMBLE};
  GLsizei count = 2;
  for (int bit = 0; bit < LD_FEATURE_COUNT; bit++)
    if (features >> bit & 1) pieces[count++] = FEATURES[bit];
  for (int i = 0; i < MOST_FILES && files[i]; i++) pieces[count++] = files[i];

  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, count, pieces, NULL);
  glCompileShader(shader);
  return shader;
}

ld_program *ld_programs_prepare(ld_programs *programs, ld_pass pass, uint32_t features) {
  ld_program *program = programs->first;
  while (program && (program->pass != pass || program->features != features))
    program = program->next;
  if (program) return program;
  program = malloc(sizeof *program);
  if (!program) return NULL;
  *program = (ld_program){
      .next = programs->first, .pass = pass, .features = features, .name = glCreateProgram()};
  for (int i = 0; i < 2; i++) {
    program->shaders[i] =
        compile(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER, FILES[pass][i], features);
    glAttachShader(program->name, program->shaders[i]);
  }
  glLinkProgram(program->name);
  return programs->first = program;
}

static bool check(const ld_program *program, ld_error *error) {
  GLint linked = 0;
  glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
  /* In a lost context nothing links and nothing is a program, and that is no fault of the shader.
   */
  if (linked || !glIsProgram(program->name)) return true;
  ld_fail(error, LD_ERROR_SHADER, "needs a shader that this graphics driver does not accept");
  for (int i = 0; i < 2 && !error->cause[0]; i++)
    glGetShaderInfoLog(program->shaders[i], sizeof error->cause, NULL, error->cause);
  if (!error->cause[0]) glGetProgramInfoLog(program->name, sizeof error->cause, NULL, error->cause);
  return false;
}

const ld_program *ld_programs_use(ld_programs *programs, ld_pass pass, uint32_t features,
                                  ld_error *error) {
  ld_program *program = ld_programs_prepare(programs, pass, features);
  if (!program) ld_fail_without_memory(error);
  if (!program || !(program->checked || check(program, error))) return NULL;
  glUseProgram(program->name);
  if (program->checked) return program;
  /* The uniform block is on binding 0 without being told. */
  for (size_t unit = 0; unit < LD_COUNT_OF(SAMPLERS); unit++)
    glUniform1i(glGetUniformLocation(program->name, SAMPLERS[unit]), (GLint)unit);
  program->per_draw = glGetUniformLocation(program->name, "per_draw");
  program->checked = true;
  return program;
}

void ld_programs_destroy(ld_programs *programs) {
  while (programs->first) {
    ld_program *program = programs->first;
    programs->first = program->next;
    for (int i = 0; i < 2; i++) glDeleteShader(program->shaders[i]);
    glDeleteProgram(program->name);
    free(program);
  }
}
