#include "render/passes.h"

enum { LINES = 2 * 101 };

bool ld_draw_grid(const ld_drawing *drawing) {
  if (!ld_programs_use(drawing->programs, LD_PASS_GRID, 0, drawing->error)) return false;
  glBindVertexArray(0);
  glEnable(GL_BLEND);
  glDrawArrays(GL_LINES, 0, 2 * LINES);
  return true;
}
