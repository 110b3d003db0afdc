#include "render/programs.h"

#include "shaders.h"

#define QUOTE(text) #text
#define DEFINE(name, value) "#define " name " " QUOTE(value) "\n"

static const char PREAMBLE[] =
    "#version 300 es\n" DEFINE("TRAIL_LENGTH", LD_TRAIL_LENGTH) DEFINE("EMBER_LIFE", LD_EMBER_LIFE);

/* In the order of ld_feature's bits. */
static const char *const FEATURES[] = {
    "#define POINTER\n",       "#define PROGRESS\n",   "#define STYLED\n",
    "#define LIT\n",           "#define TEXTURED\n",   "#define SECOND_MATERIAL\n",
    "#define STEP_VIEW\n",     "#define TRAVELLING\n", "#define VERTEX_COLOURS\n",
    "#define IMAGE_COLOURS\n", "#define ALPHA\n",      "#define FITTED\n"};

/* In the order of ld_texture_unit. */
static const char *const SAMPLERS[] = {"mapImage", "surfaceImage", "toImage", "noiseMap",
                                       "partImage"};

enum { MOST_FILES = 4 };

static const struct {
  const char *vertex[MOST_FILES], *fragment[MOST_FILES];
} FILES[] = {
    [LD_PASS_SURFACE] = {{FIELDS_GLSL, SURFACE_VERT},
                         {FIELDS_GLSL, NOISE_GLSL, PAINT_GLSL, SURFACE_FRAG}},
    [LD_PASS_EMBERS] = {{FIELDS_GLSL, EMBER_VERT}, {EMBER_FRAG}},
    [LD_PASS_GRID] = {{GRID_VERT}, {GRID_FRAG}},
};

static void attach(GLuint program, GLenum stage, const char *const *files, uint32_t features) {
  const char *pieces[2 + LD_COUNT_OF(FEATURES) + MOST_FILES] = {PREAMBLE};
  GLsizei count = 1;
  for (size_t bit = 0; bit < LD_COUNT_OF(FEATURES); bit++)
    if (features >> bit & 1) pieces[count++] = FEATURES[bit];
  pieces[count++] = FRAME_GLSL;
  for (int i = 0; i < MOST_FILES && files[i]; i++) pieces[count++] = files[i];

  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, count, pieces, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

ld_program *ld_programs_prepare(ld_programs *programs, ld_pass pass, uint32_t features) {
  for (uint32_t i = 0; i < programs->count; i++)
    if (programs->items[i].pass == pass && programs->items[i].features == features)
      return &programs->items[i];
  GLuint name = glCreateProgram();
  attach(name, GL_VERTEX_SHADER, FILES[pass].vertex, features);
  attach(name, GL_FRAGMENT_SHADER, FILES[pass].fragment, features);
  glLinkProgram(name);
  LD_PUSH(*programs, (ld_program){.pass = pass, .features = features, .name = name});
  return &programs->items[programs->count - 1];
}

const ld_program *ld_programs_use(ld_programs *programs, ld_pass pass, uint32_t features) {
  ld_program *program = ld_programs_prepare(programs, pass, features);
  glUseProgram(program->name);
  if (program->configured) return program;
  /* The uniform block is on binding 0 without being told. */
  for (size_t unit = 0; unit < LD_COUNT_OF(SAMPLERS); unit++)
    glUniform1i(glGetUniformLocation(program->name, SAMPLERS[unit]), (GLint)unit);
  program->part_alpha = glGetUniformLocation(program->name, "partAlpha");
  program->configured = true;
  return program;
}

void ld_programs_destroy(ld_programs *programs) {
  for (uint32_t i = 0; i < programs->count; i++) glDeleteProgram(programs->items[i].name);
  free(programs->items);
  *programs = (ld_programs){0};
}
