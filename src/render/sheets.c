#include "render/passes.h"

/* What the cut has just set free, and two that peel off after it. sheet.vert counts on this. */
enum { SHEETS = 3 };

uint32_t ld_sheet_features(const ld_frame *frame, uint32_t more) {
  return (frame->features & (LD_WITH_REVEAL | LD_WITH_MELTS | LD_WITH_TRAIL | LD_MAP_FEATURES)) |
         LD_WITH_SMOKE | more;
}

/* A sheet is a net over the surface that smokes, and each instance is one column of it. */
bool ld_draw_sheets(const ld_drawing *drawing, ld_rect smoking, uint32_t more) {
  const ld_smoke smoke = drawing->frame->smoke;
  const ld_program *program = ld_programs_use(
      drawing->programs, LD_PASS_SHEETS, ld_sheet_features(drawing->frame, more), drawing->error);
  if (!program) return false;
  float spacing = glm_max(sqrtf((float)ld_rect_area(smoking) / smoke.nodes), 1);
  int columns = (int)((float)(smoking.x1 - smoking.x0) / spacing) + 1,
      rows = (int)((float)(smoking.y1 - smoking.y0) / spacing) + 1;
  glUniform4f(program->per_draw, (float)smoking.x0, (float)smoking.y0, spacing, smoke.sheets);
  glBindVertexArray(0);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (rows + 1), SHEETS * columns);
  return true;
}
