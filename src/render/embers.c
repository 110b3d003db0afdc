#include "base/error.h"
#include "geometry/sample.h"
#include "render/passes.h"
#include "render/vertices.h"

static bool feed_points(ld_logo_asset *asset, uint32_t count, ld_sampling sampling, GLuint first,
                        ld_error *error) {
  ld_points *points = &asset->points[sampling];
  if (points->count != count) {
    ld_vertex *made = ld_sample_surface(asset->logo, count, sampling);
    if (!made) return ld_fail_without_memory(error);
    glDeleteBuffers(1, &points->buffer);
    *points = (ld_points){ld_buffer_make(GL_ARRAY_BUFFER, made, count * sizeof *made), count};
    for (uint32_t i = 0; i < LD_SLICES; i++)
      points->starts[i] = made[i * count / LD_SLICES].position.x;
    free(made);
  }
  ld_feed_attributes(points->buffer, first);
  return true;
}

uint32_t ld_ember_features(const ld_frame *frame, uint32_t more) {
  uint32_t kept = LD_WITH_REVEAL | LD_WITH_MORPH | LD_WITH_TEXTURED | LD_WITH_MELTS |
                  LD_WITH_TRAIL | LD_MAP_FEATURES |
                  (more & LD_WITH_SMOKE ? LD_WITH_LIT | LD_WITH_POLISHED : 0);
  return (frame->features & kept) | more;
}

/* Feeds the points that dust leaves from, and in a morph also those that it lands on. Returns the
 * first, or NULL after an error. */
static const ld_points *prepare(const ld_drawing *drawing, uint32_t more, uint32_t count) {
  ld_assets *assets = drawing->assets;
  uint32_t features = ld_ember_features(drawing->frame, more);
  ld_logo_asset *from =
      features & LD_WITH_MORPH ? &assets->current : ld_asset_of(assets, drawing->frame->logo);
  ld_sampling sampling = more & LD_WITH_SMOKE ? LD_SAMPLING_SMOKE : LD_SAMPLING_EMBERS;
  bool ready = feed_points(from, count, sampling, 0, drawing->error) &&
               (!(features & LD_WITH_MORPH) || feed_points(&assets->next, count, sampling,
                                                           LD_VERTEX_ATTRIBUTES, drawing->error)) &&
               ld_programs_use(drawing->programs, LD_PASS_EMBERS, features, drawing->error);
  return ready ? &from->points[sampling] : NULL;
}

static bool draw_embers(const ld_drawing *drawing, uint32_t more) {
  if (!prepare(drawing, more, LD_MAX_EMBERS)) return false;
  glDrawArrays(GL_POINTS, 0, (GLsizei)drawing->frame->ember_count);
  return true;
}

/* Its points are in order, so that the slices far from the pointer can be left out. */
static bool draw_smoke(const ld_drawing *drawing, uint32_t more) {
  const ld_smoke smoke = drawing->frame->smoke;
  const ld_points *points = prepare(drawing, more | LD_WITH_SMOKE, smoke.points);
  if (!points) return false;
  int first = 0, end = LD_SLICES, slice = (int)smoke.points / LD_SLICES;
  while (first + 1 < end && points->starts[first + 1] < smoke.left) first++;
  while (first + 1 < end && points->starts[end - 1] > smoke.right) end--;
  glDrawArraysInstanced(GL_POINTS, first * slice, (end - first) * slice, (GLsizei)smoke.copies);
  return true;
}

bool ld_draw_embers(const ld_drawing *drawing, uint32_t features) {
  glBindVertexArray(0);
  bool drawn = (!drawing->frame->smoke.copies || draw_smoke(drawing, features)) &&
               (!drawing->frame->ember_count || draw_embers(drawing, features));
  /* The default vertex array is shared, and must not keep a buffer that is later deleted. */
  ld_feed_attributes(0, 0);
  ld_feed_attributes(0, LD_VERTEX_ATTRIBUTES);
  return drawn;
}

uint32_t ld_drop_features(const ld_frame *frame, uint32_t more) {
  return ld_sheet_features(frame, (frame->features & LD_WITH_RAGGED) | more);
}

static void set_divisors(GLuint divisor) {
  for (GLuint i = 0; i < LD_VERTEX_ATTRIBUTES; i++) glVertexAttribDivisor(i, divisor);
}

bool ld_draw_drops(const ld_drawing *drawing, uint32_t more) {
  if (!drawing->frame->drop_count) return true;
  glBindVertexArray(0);
  bool ready = feed_points(ld_asset_of(drawing->assets, drawing->frame->logo), LD_MAX_DROPS,
                           LD_SAMPLING_DROPS, 0, drawing->error) &&
               ld_programs_use(drawing->programs, LD_PASS_DROPS,
                               ld_drop_features(drawing->frame, more), drawing->error);
  set_divisors(1);
  if (ready) glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)drawing->frame->drop_count);
  set_divisors(0);
  ld_feed_attributes(0, 0);
  return ready;
}
