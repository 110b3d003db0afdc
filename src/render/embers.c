#include "base/error.h"
#include "geometry/sample.h"
#include "render/passes.h"
#include "render/vertices.h"

static bool feed_points(ld_logo_asset *asset, GLuint first, ld_error *error) {
  if (!asset->embers) {
    ld_vertex *points = ld_sample_surface(asset->logo, LD_MAX_EMBERS);
    if (!points) return ld_fail_without_memory(error);
    asset->embers = ld_buffer_make(GL_ARRAY_BUFFER, points, LD_MAX_EMBERS * sizeof *points);
    free(points);
  }
  ld_feed_attributes(asset->embers, first);
  return true;
}

bool ld_draw_embers(const ld_drawing *drawing) {
  const ld_frame *frame = drawing->frame;
  uint32_t features =
      frame->features & (LD_WITH_REVEAL | LD_WITH_TRANSITION | LD_WITH_TEXTURED | LD_MAP_FEATURES);
  glBindVertexArray(0);
  bool ready = feed_points(&drawing->assets->current, 0, drawing->error) &&
               (!(features & LD_WITH_TRANSITION) ||
                feed_points(&drawing->assets->next, LD_VERTEX_ATTRIBUTES, drawing->error)) &&
               ld_programs_use(drawing->programs, LD_PASS_EMBERS, features, drawing->error);
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  if (ready) glDrawArrays(GL_POINTS, 0, (GLsizei)frame->ember_count);
  /* The default vertex array is shared, and must not keep a buffer that is later deleted. */
  ld_feed_attributes(0, 0);
  ld_feed_attributes(0, LD_VERTEX_ATTRIBUTES);
  return ready;
}
