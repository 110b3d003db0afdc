#include "render/programs.h"

#include "base/error.h"
#include "render/texture.h"
#include "scene/frame.h"
#include "shaders.h"

#include <assert.h>
#include <string.h>

#define QUOTE(text) #text
#define EXPAND(text) QUOTE(text)
#define NAME(unit, name) #name,
#define MEMBER(type, name, length) #type " " #name EXPAND(length) ";"

/* clang-format off */
static const char PREAMBLE[] = "#version 300 es\nprecision highp float;precision highp int;\n";
static const char FRAME[] =
    "const int HISTORY_LENGTH = " EXPAND(LD_HISTORY_LENGTH) ";"
    "const float HISTORY_STEP = " EXPAND(LD_HISTORY_STEP) ", PARTICLE_LIFE = " EXPAND(LD_PARTICLE_LIFE) ";"
    "layout(std140) uniform Frame{" LD_MOTION(MEMBER) LD_LOOK(MEMBER) "};\n";
/* clang-format on */
static const char *const SAMPLERS[] = {LD_TEXTURE_UNITS(NAME)};

static GLuint compile(GLenum stage, const ld_program_key *key, const ld_sources *own) {
  const char *pieces[6 + 2 * LD_MOST_SOURCES] = {PREAMBLE, key->custom ? "" : FRAME};
  GLsizei count = 2;
  for (const char *const *each = key->common.items; *each; each++) pieces[count++] = *each;
  if (!key->custom) pieces[count++] = COMMON_BASE_GLSL;
  if (stage == GL_FRAGMENT_SHADER) pieces[count++] = "out vec4 fragment;\n";
  for (const char *const *each = own->items; *each; each++) pieces[count++] = *each;
  if (stage == GL_FRAGMENT_SHADER && key->custom) {
    pieces[count++] = "#line 1\n";
    pieces[count++] = key->custom;
  }

  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, count, pieces, NULL);
  glCompileShader(shader);
  return shader;
}

/* Replaces each source that the build has left out, and is only a name. It asks for all of them at
 * once. */
static bool fetch(const ld_programs *programs, ld_sources *sources, ld_error *error) {
  bool has_all = true;
  for (int i = 0; i < LD_MOST_SOURCES; i++) {
    const char *name = sources->items[i];
    if (!name || name[0] != '@') continue;
    if (!programs->host.fetch(name + 1, &sources->items[i]))
      ld_fail_because(error, LD_ERROR_NETWORK,
                      "needs a part of the runtime that could not be fetched", name + 1);
    has_all &= sources->items[i] != name;
  }
  return has_all;
}

ld_program *ld_programs_find(ld_programs *programs, const ld_program_key *key, ld_error *error) {
  ld_program *program = programs->first;
  while (program && memcmp(&program->key, key, sizeof *key) != 0) program = program->next;
  if (program) return program;
  ld_sources vertex = key->vertex, fragment = key->fragment;
  bool has_vertex = fetch(programs, &vertex, error);
  if (!fetch(programs, &fragment, error) || !has_vertex) return NULL;
  program = malloc(sizeof *program);
  if (!program) return ld_fail_without_memory(error), NULL;
  *program = (ld_program){programs->first, *key, glCreateProgram(),
                          .shaders = {compile(GL_VERTEX_SHADER, key, &vertex),
                                      compile(GL_FRAGMENT_SHADER, key, &fragment)}};
  for (int i = 0; i < 2; i++) glAttachShader(program->name, program->shaders[i]);
  glLinkProgram(program->name);
  return programs->first = program;
}

bool ld_program_is_linked(const ld_programs *programs, ld_program *program) {
  return program->is_linked = program->is_linked || program->checked || !programs->host.is_linked ||
                              programs->host.is_linked(program->name);
}

GLuint ld_programs_binding(ld_programs *programs, const ld_block *block) {
  GLuint slot = 0;
  while (programs->blocks[slot] && programs->blocks[slot] != block) slot++;
  assert(slot < LD_MOST_BLOCKS);
  programs->blocks[slot] = block;
  return slot + 1;
}

/* Drivers write a line as "0:12:", "0:12(" or "0(12)". It is 0 if the log has none. */
static uint32_t line_in(const char *log) {
  uint32_t line = 0;
  while (*log && !(log[0] == '0' && (log[1] == ':' || log[1] == '('))) log++;
  for (log += *log ? 2 : 0; *log >= '0' && *log <= '9'; log++)
    line = 10 * line + (uint32_t)(*log - '0');
  return line;
}

static bool check(const ld_program *program, ld_error *error) {
  GLint linked = 0;
  glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
  /* In a lost context nothing links and nothing is a program, and that is no fault of the shader.
   */
  if (linked || !glIsProgram(program->name)) return true;
  if (program->key.custom)
    ld_fail_advising(error, LD_ERROR_SHADER, "has an effect that does not compile",
                     "Correct its GLSL, which must define vec4 effect(vec2 p, float time)");
  else ld_fail(error, LD_ERROR_SHADER, "needs a shader that this graphics driver does not accept");
  for (int i = 0; i < 2 && !error->cause[0]; i++)
    glGetShaderInfoLog(program->shaders[i], sizeof error->cause, NULL, error->cause);
  if (!error->cause[0]) glGetProgramInfoLog(program->name, sizeof error->cause, NULL, error->cause);
  uint32_t line = program->key.custom ? line_in(error->cause) : 0;
  return line && ld_error_add_number(error, ", at line ", line);
}

/* The frame's block is on binding 0 without being told. */
static void connect(const ld_programs *programs, ld_program *program) {
  for (GLuint slot = 0; programs->blocks[slot]; slot++) {
    GLuint index = glGetUniformBlockIndex(program->name, programs->blocks[slot]->name);
    if (index != GL_INVALID_INDEX) glUniformBlockBinding(program->name, index, slot + 1);
  }
  for (GLint unit = 0; unit < (GLint)LD_COUNT_OF(SAMPLERS); unit++) {
    GLint location = glGetUniformLocation(program->name, SAMPLERS[unit]);
    if (location < 0) continue;
    glUniform1i(location, unit);
    program->units |= 1u << unit;
  }
  program->per_draw = glGetUniformLocation(program->name, "per_draw");
  program->input_area = glGetUniformLocation(program->name, "input_area");
}

ld_program *ld_programs_use(ld_programs *programs, const ld_program_key *key, ld_error *error) {
  ld_program *program = ld_programs_find(programs, key, error);
  if (!program || !(program->checked || check(program, error))) return NULL;
  glUseProgram(program->name);
  if (!program->checked) connect(programs, program);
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
